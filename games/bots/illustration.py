"""A score with the flaw that ours avoids. It is made up, and no run is ever scored by it."""

from games.engine import Game
from games.engine.score import POINTS_A_SQUARE

# A round guess that finding a mine feels worth five squares; it copies no real game's formula.
POINTS_A_FLAG = 5 * POINTS_A_SQUARE


def flag_paying_score(game: Game) -> int:
    """Pays for each uncovered square and for each flag on the board, right or wrong."""
    return POINTS_A_SQUARE * game.uncovered_count + POINTS_A_FLAG * game.flags.bit_count()
