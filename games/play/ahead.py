"""Sending ahead: what lies under the squares that the uncovered numbers already prove safe.

`proved` is the set of squares that are uncovered or decided by the one- and two-number rules.
Those rules reach the same end in any order, so a game keeps the set and each move adds to it.
0 stands for a set that is not worked out yet.

With `further`, the numbers that are sent count as shown for one more step of proof, and never for
a third. On a slow link a quick player would otherwise outrun the answers.

The page gets runs of numbers along a row, such as `3,4:120 4,4:1`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from games.engine import Game, Grid

__all__ = ["HEADER", "MAX_BYTES", "advance", "everything", "prove"]

HEADER = "X-Ahead"
# nginx reads all of an answer's headers into 4 KB. What does not fit just waits for its answer.
MAX_BYTES = 2500

_RUN = re.compile("[0-8]+")
_FEW = 24  # up to this many squares, reading each is quicker than reading the whole board


def advance(before: Game, after: Game, proved: int, *, further: bool = False) -> tuple[int, str]:
    """`proved` after some moves, and what a page that was up to date has still to be sent."""
    opened = after.uncovered & ~before.uncovered
    if not opened or after.finished:
        return proved, ""
    now = _extend(after, proved, opened | after.uncovered & ~proved)
    if not (new := _area(after, now & ~proved)):
        return now, ""
    held = _area(before, proved)
    new &= ~held
    if further and new:
        new |= _second_step(after, now, held | new, new)
    return now, _write(after, new)


def everything(game: Game, proved: int = 0, *, further: bool = False) -> str:
    """All that a page may hold of this game."""
    if game.phase != "playing":
        return ""
    proved = _extend(game, proved, game.uncovered & ~proved)
    sent = _area(game, proved)
    return _write(game, sent | _second_step(game, proved, sent, sent) if further else sent)


def prove(
    grid: Grid, uncovered: int, number: Callable[[int], int], safe: int, mines: int, changed: int
) -> tuple[int, int]:
    """Grow the sets of safe squares and of mines, starting at the numbers beside `changed`.

    This sees no layout and no flag: `number` gives what an uncovered square shows, by its bit.
    """
    safe |= uncovered
    unknown = grid.all & ~(safe | mines)
    clues: dict[int, tuple[int, int]] = {}

    def clue(bit: int) -> tuple[int, int]:
        """How many mines a number still needs, and among which squares."""
        if (index := bit.bit_length()) not in clues:
            near = grid.spread(bit)
            clues[index] = number(bit) - (near & mines).bit_count(), near & unknown
        return clues[index]

    def conclude(bit: int) -> tuple[int, int]:
        """The safe squares and the mines that follow from a number, alone or with one other."""
        need, cells = clue(bit)
        if not need:
            return cells, 0
        if need == cells.bit_count():
            return 0, cells
        # A number that is still waiting will be paired with this one in its own turn.
        for other in _each(grid.spread(cells) & uncovered & ~(waiting | bit)):
            other_need, other_cells = clue(other)
            if other_cells == cells:
                continue
            own, theirs = cells & ~other_cells, other_cells & ~cells
            if other_need - need == theirs.bit_count():
                return own, theirs
            if need - other_need == own.bit_count():
                return theirs, own
        return 0, 0

    waiting = grid.spread(changed) & uncovered & grid.spread(unknown)
    while waiting:
        bit = 1 << waiting.bit_length() - 1
        waiting ^= bit
        new_safe, new_mines = conclude(bit)
        if decided := new_safe | new_mines:
            safe, mines, unknown = safe | new_safe, mines | new_mines, unknown ^ decided
            waiting = (waiting | bit | grid.spread(decided) & uncovered) & grid.spread(unknown)
            clues.clear()
    return safe, mines


def _extend(game: Game, proved: int, changed: int) -> int:
    grid, layout = game.grid, game.mines

    def number(bit: int) -> int:
        return (grid.spread(bit) & layout).bit_count()

    # The proof is sound, so the layout splits `proved` just as the proof did when it found them.
    safe, mines = prove(grid, game.uncovered, number, proved & ~layout, proved & layout, changed)
    return safe | mines


def _second_step(game: Game, proved: int, sent: int, new: int) -> int:
    """What the `new` ones of the `sent` numbers prove in turn. A later answer may repeat it."""
    seen = replace(game, uncovered=game.uncovered | sent)
    return _area(seen, _extend(seen, proved, new))


def _area(game: Game, proved: int) -> int:
    """The covered safe squares of a set, with all that they would open if no flag stopped it."""
    grid, safe = game.grid, proved & ~(game.mines | game.uncovered)
    blanks, edge = ~grid.spread(game.mines), safe
    while edge := grid.spread(edge & blanks) & ~(game.uncovered | safe):
        safe |= edge
    return safe


def _write(game: Game, squares: int) -> str:
    grid = game.grid
    if squares.bit_count() > _FEW:
        rows = dict(enumerate(Game(grid, game.mine_count, game.mines, squares).view()))
    else:
        rows = {}
        for row, col in grid.squares(squares):
            number = (grid.spread(grid.bit(row, col)) & game.mines).bit_count()
            rows[row] = rows.get(row, "").ljust(col) + str(number)
    text = " ".join(
        f"{row},{run.start()}:{run[0]}" for row, line in rows.items() for run in _RUN.finditer(line)
    )
    return text if len(text) <= MAX_BYTES else text[:MAX_BYTES].rpartition(" ")[0]


def _each(bits: int) -> Iterator[int]:
    while bits:
        highest = 1 << bits.bit_length() - 1
        yield highest
        bits ^= highest
