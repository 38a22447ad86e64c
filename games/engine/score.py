"""The score pays for uncovered squares alone; flags never enter it."""

from dataclasses import dataclass

from .game import Game
from .levels import Level

POINTS_A_SQUARE = 10


@dataclass(frozen=True, slots=True)
class Score:
    squares: int
    clear_bonus: int = 0
    speed_bonus: int = 0

    @property
    def total(self) -> int:
        return self.squares + self.clear_bonus + self.speed_bonus


def score(game: Game, level: Level, milliseconds: int) -> Score:
    squares = POINTS_A_SQUARE * level.multiplier * game.uncovered_count
    if game.phase != "won":
        return Score(squares)
    half, par = squares // 2, level.par * 1000
    return Score(squares, half, half * par // (par + milliseconds))


def tenths(game: Game) -> int:
    """How many tenths of the safe squares are uncovered."""
    return game.uncovered_count * 10 // game.safe_count if game.uncovered else 0


def banks(before: Game, after: Game) -> bool:
    """Whether the move between two states writes the score to the lasting record."""
    return tenths(after) > tenths(before) or (after.finished and not before.finished)
