"""A bot plays small boards, and the positions where it has to think become puzzles.

Plain Python with no Django, so that a long search can run in a child process.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from random import Random

from games import solver
from games.engine import Game, Grid, Square, random_mines

from .positions import CLOSE_ENOUGH, Position, right_squares
from .teachable import estimates_find, is_taught
from .themes import FIRST_STEP, GUESS

__all__ = ["SIDE", "is_fair", "positions", "random_game", "search"]

SIDE = 9  # nine squares across fit a 360 px phone
FEWEST_MINES, MOST_MINES = 12, 20
FEWEST_UNCOVERED = 20  # smaller openings look too much like each other
GRID = Grid.of(SIDE, SIDE)


def search(
    theme: str, examples: Sequence[Position], seed: int, games: int, known: Container[str] = ()
) -> Position | None:
    """A puzzle on a theme whose key is not `known`, if one of so many games has one.

    Some themes turn up once in hundreds of random games. So every other game keeps the mines
    around the pattern of an example, and has all the rest laid afresh.
    """
    rng = Random(seed)
    for number in range(games):
        game = _game_like(rng.choice(examples), rng) if examples and number % 2 else None
        for position in positions(game or random_game(rng), first_steps=_is_easy(theme)):
            if position.theme == theme and position.key not in known and is_fair(position):
                return position
    return None


def random_game(rng: Random) -> Game:
    """A game just after its first uncover."""
    start = rng.randrange(SIDE), rng.randrange(SIDE)
    mines = random_mines(SIDE, SIDE, rng.randint(FEWEST_MINES, MOST_MINES), start, rng)
    return Game.from_mines(SIDE, SIDE, mines).open(*start)


def positions(game: Game, first_steps: bool = False) -> Iterator[Position]:
    """Play a game out, and give each position where the one-number rule has run out.

    With `first_steps`, give the opening instead, if that rule gets anywhere from it.
    """
    if first_steps:
        flagged = _flag_certain(game)
        if _open_certain(flagged) != flagged:
            yield Position(FIRST_STEP, flagged)
            yield Position("one-number", game)
        return
    while not (game := _exhaust_one_number(game)).finished:
        view = game.view()
        reason = solver.reason(view, game.mine_count, budget=solver.QUICK)
        if not reason.complete:
            return
        yield Position(reason.pattern or GUESS, game)
        for square in reason.safe or [_safest(game)]:
            game = game.open(*square)


def is_fair(position: Position) -> bool:
    """Whether it is well under way, quick to judge, and hard to get right by tapping anywhere.

    Its lesson's method must solve it too, and its reason must be short and told in full.
    """
    game = position.game
    if game.uncovered_count < FEWEST_UNCOVERED:
        return False
    odds = solver.odds(game.view(), game.mine_count, solver.QUICK)
    if not odds.complete:
        return False
    right, choices = right_squares(position.theme, odds.chances), position.choices
    if len(choices) < 5 or not 0 < len(right) <= len(choices) * 0.4:
        return False
    if position.theme != GUESS:
        reason = solver.reason(game.view(), game.mine_count, budget=solver.QUICK)
        pattern = "one-number" if position.theme == FIRST_STEP else position.theme
        return reason.pattern == pattern and is_taught(position.theme, reason.explanation)
    # A person can only estimate odds, so the safest squares must be clearly the safest.
    least = min(odds.chances.values())
    clear = all(odds.chances[at] >= least + 5 * CLOSE_ENOUGH for at in set(choices) - right)
    return clear and estimates_find(game, choices, right)


def _is_easy(theme: str) -> bool:
    return theme in (FIRST_STEP, "one-number")


def _exhaust_one_number(game: Game) -> Game:
    while not game.finished and (after := _open_certain(_flag_certain(game))) != game:
        game = after
    return game


# These two read the layout to save counting. Each acts exactly where a player could.
def _flag_certain(game: Game) -> Game:
    """Flag around each number whose covered neighbours must all be mines."""
    covered = GRID.all & ~game.uncovered
    numbers = game.uncovered & ~GRID.spread(covered & ~game.mines)
    return replace(game, flags=game.flags | GRID.spread(numbers) & covered)


def _open_certain(game: Game) -> Game:
    """Uncover around each number that has all its flags."""
    numbers = game.uncovered & ~GRID.spread(game.mines & ~game.flags)
    return replace(game, uncovered=game.uncovered | GRID.spread(numbers) & ~game.flags)


def _safest(game: Game) -> Square:
    chances = solver.probabilities(game.view(), game.mine_count)
    return min(chances, key=chances.__getitem__)


def _game_like(example: Position, rng: Random) -> Game | None:
    """A game that shares only the surroundings of an example's pattern, turned at random."""
    old = example.game
    numbers = solver.reason(old.view(), old.mine_count).numbers
    kept = GRID.spread(GRID.bits(numbers))
    # Where the example was uncovered near the pattern, a mine would most likely spoil it.
    kept |= GRID.spread(kept) & (old.uncovered | old.flags)
    free = list(GRID.squares(GRID.all & ~kept))
    count = (old.mines & ~kept).bit_count()
    if not numbers or count < 6:
        return None
    mines = old.mines & kept | GRID.bits(rng.sample(free, count))
    blanks = GRID.all & ~GRID.spread(mines)
    if not (starts := list(GRID.squares(blanks & old.uncovered))):
        return None
    flip_rows, flip_cols, swap = (rng.random() < 0.5 for _ in range(3))

    def turned(square: Square) -> Square:
        row, col = square[::-1] if swap else square
        return SIDE - 1 - row if flip_rows else row, SIDE - 1 - col if flip_cols else col

    game = Game.from_mines(SIDE, SIDE, map(turned, GRID.squares(mines)))
    return game.open(*turned(rng.choice(starts)))
