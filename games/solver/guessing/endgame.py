"""The best guess when few layouts are left, found by playing them all.

A set of layouts is an integer with a bit for each.
"""

from collections import defaultdict
from itertools import combinations
from math import comb

from games.solver.budget import Meter

from .outlook import Outlook

__all__ = ["best_ending"]

# The layouts in which a cell is safe, and those split by the number that it shows.
Outcomes = tuple[int, list[int]]


def best_ending(outlook: Outlook, cells: list[int], meter: Meter) -> tuple[int, float]:
    """The first of `cells`, all the undecided ones, that wins most often; and how often."""
    bits = {cell: 1 << place for place, cell in enumerate(cells)}
    layouts = _layouts(outlook, bits, meter)
    meter.spend(len(cells) * (5 + len(layouts) / 5))
    squares = []
    for cell, bit in bits.items():
        near = sum(bits[other] for other in outlook.around(cell))
        shown: dict[int, int] = defaultdict(int)
        for place, layout in enumerate(layouts):
            if not layout & bit:
                shown[(layout & near).bit_count()] |= 1 << place
        squares.append((sum(shown.values()), list(shown.values())))
    search, best, most = _Search(meter), cells[0], 0
    for cell, (_, parts) in zip(cells, squares, strict=True):
        # A cell that can show only one number tells nothing, so it can always wait.
        if len(parts) > 1 and (won := search.after(parts, squares, most)) > most:
            best, most = cell, won
    return best, max(most, 1) / len(layouts)


def _layouts(outlook: Outlook, bits: dict[int, int], meter: Meter) -> list[int]:
    """Every layout, with a bit for each mine."""
    left = outlook.mines_left
    clues = [clue for _, _, part in outlook.parts for clue in part.values()]
    layouts, placed = [0], 0
    for need, cells in [*clues, (left, frozenset(bits))]:
        near = sum(bits[cell] for cell in cells)
        fresh = [bits[cell] for cell in sorted(cells) if not bits[cell] & placed]
        placed |= near
        fewest = left - len(bits) + placed.bit_count()
        grown = []
        for layout in layouts:
            more = need - (layout & near).bit_count()
            if more >= 0 and fewest <= layout.bit_count() + more <= left:
                meter.spend(comb(len(fresh), more) / 2)
                grown += [layout + sum(mines) for mines in combinations(fresh, more)]
        meter.spend(3 + len(layouts))
        layouts = grown
    return layouts


class _Search:
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.known: dict[int, int] = {}

    def after(self, parts: list[int], squares: list[Outcomes], to_beat: int) -> int:
        """The layouts won once a square has split them; any figure up to `to_beat` if no more."""
        won = sum(map(int.bit_count, parts))
        for part in parts:
            if won <= to_beat:
                break
            if part & part - 1:
                if part not in self.known:
                    self.known[part] = self.wins(part, squares)
                won -= part.bit_count() - self.known[part]
        return won

    def wins(self, layouts: int, squares: list[Outcomes]) -> int:
        """How many of some layouts the best play wins."""
        self.meter.spend(4 + len(squares) * 0.8)
        telling, guesses = [], []
        for square in squares:
            if safe := layouts & square[0]:
                parts = [part for shown in square[1] if (part := safe & shown)]
                if len(parts) > 1:
                    if safe == layouts:
                        return self.after(parts, squares, 0)
                    telling.append(square)
                    guesses.append((safe.bit_count(), parts))
        most = 1
        for survived, parts in sorted(guesses, reverse=True):
            if survived <= most:
                break
            self.meter.spend(2)
            most = max(most, self.after(parts, telling, most))
        return most
