"""The puzzles that come with the site. To replace those that are not fair:

    python -m games.puzzles.stock

The first of a theme opens its lesson, and the second of `OPENING_THEME` opens the rated puzzles,
so that a page can be read without storing anything. The rest are a new site's first puzzles, and
the examples from which `making.search` finds rare themes quickly.
"""

from functools import cache
from pathlib import Path
from random import Random

from . import making
from .positions import Position
from .themes import NAMES

__all__ = ["examples", "opener", "opener_keys"]

FILE = Path(__file__).with_name("stock.txt")
A_THEME = 16
OPENING_THEME = "1-2"


@cache
def examples(theme: str) -> tuple[Position, ...]:
    lines = (line.partition(" ") for line in FILE.read_text(encoding="ascii").splitlines())
    return tuple(Position.read(theme, board) for name, _, board in lines if name == theme)


def opener(lesson: str) -> Position:
    """Everyone's first puzzle in a lesson, or with no lesson their first rated one."""
    return examples(lesson)[0] if lesson else examples(OPENING_THEME)[1]


@cache
def opener_keys() -> frozenset[str]:
    return frozenset(opener(lesson).key for lesson in ["", *NAMES])


def _write() -> None:
    rng = Random(FILE.read_text(encoding="ascii"))  # other games than those already used
    found = {theme: [*filter(making.is_fair, examples(theme))] for theme in NAMES}
    known = {each.key for theme in NAMES for each in examples(theme)}
    while wanted := [theme for theme in NAMES if len(found[theme]) < A_THEME]:
        game = making.random_game(rng)
        played = [*making.positions(game, first_steps=True), *making.positions(game)]
        # One from a game at most, since a later position shows an earlier one's answer.
        fresh = (each for each in played if each.theme in wanted and each.key not in known)
        if fair := [*filter(making.is_fair, fresh)]:
            rarest = min(fair, key=lambda each: len(found[each.theme]))
            found[rarest.theme].append(rarest)
    lines = [f"{theme} {each.board}\n" for theme in NAMES for each in found[theme]]
    FILE.write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    _write()
