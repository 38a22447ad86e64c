"""Each bot sees only what a player sees, and names its next move."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from random import Random

from games.engine import Square
from games.play.marking import gettext_noop

View = Sequence[str]
Move = tuple[str, Square]
Bot = Callable[[View, Random], Move]
Clue = tuple[frozenset[Square], int]  # covered squares, and how many of them are mines

FLAGS_TO_PLANT = 30


def random_taps(view: View, rng: Random) -> Move:
    return "open", rng.choice(_squares(view, "#"))


def flag_and_die(view: View, rng: Random) -> Move:
    """Plants thirty flags anywhere, then taps until it finds a mine."""
    kind = "flag" if len(_squares(view, "F")) < FLAGS_TO_PLANT else "open"
    return kind, rng.choice(_squares(view, "#"))


def careful(view: View, rng: Random) -> Move:
    """Uncovers and flags what one or two numbers prove; guesses only when they prove nothing."""
    for squares, mines in _clues(view):
        if mines in (0, len(squares)):
            return "flag" if mines else "open", min(squares)
    return random_taps(view, rng)


BOTS: dict[str, Bot] = {
    # Translators: the name of a bot that puts flags anywhere, and then loses on purpose.
    gettext_noop("Flag and die"): flag_and_die,
    gettext_noop("Random taps"): random_taps,
    gettext_noop("Careful player"): careful,
}


def _squares(view: View, marks: str) -> list[Square]:
    return [(r, c) for r, row in enumerate(view) for c, mark in enumerate(row) if mark in marks]


def _clues(view: View) -> Iterator[Clue]:
    """Each number's own clue, then what is left of a clue once a smaller one is taken from it."""
    covered, flagged = set(_squares(view, "#")), set(_squares(view, "F"))
    clues = []
    for row, col in _squares(view, "12345678"):
        near = frozenset((row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1))
        if squares := near & covered:
            clues.append((squares, int(view[row][col]) - len(near & flagged)))
            yield clues[-1]
    for (inner, inner_mines), (outer, outer_mines) in permutations(clues, 2):
        if inner < outer:
            yield outer - inner, outer_mines - inner_mines
