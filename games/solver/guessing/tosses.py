"""50/50s: two layouts that differ in a few squares, and that no number can ever tell apart.

A player wins at most one of the two. So the risk that a square owes to them costs nothing extra,
and a square whose whole risk is of that kind is best opened at once, while what it shows can help.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from math import isclose

from .outlook import Outlook

__all__ = ["tosses"]

# A 50/50 is counted only if it needs at most this many unproved mines around it.
MOST_WALLS = 2


def tosses(outlook: Outlook) -> tuple[set[int], dict[int, float]]:
    """The cells that are either safe or in a 50/50; and the risk that cells owe to 50/50s."""
    due = set(_two_way_regions(outlook))
    owed: dict[int, float] = defaultdict(float)
    for first, second, walls in _swaps(outlook):
        chance = outlook.chance_of(first + walls, second)
        due.update(c for c in first + second if isclose(chance, outlook.chances[c], rel_tol=1e-9))
        for cell in first + second + (walls if len(walls) == 1 else []):
            owed[cell] += chance
    return due, owed


def _swaps(outlook: Outlook) -> Iterator[tuple[list[int], list[int], list[int]]]:
    """Two sides of a pair or of a 2 × 2 box, and the cells that must be mines to hide which."""
    position, shape = outlook.position, outlook.position.shape
    down = shape.stride
    swaps = [
        ([0], [along], [end + side * across for end in (-along, 2 * along) for side in (-1, 0, 1)])
        for along, across in ((1, down), (down, 1))
    ]
    swaps.append(([0, down + 1], [1, down], [-down - 1, 2 - down, 2 * down - 1, 2 * down + 2]))

    def seen(board: int, gaps: list[int]) -> int:
        """For each cell, how many of the cells at these gaps from it are on a board."""
        return sum(board >> 8 * gap if gap > 0 else board << -8 * gap for gap in gaps)

    for first, second, walls in swaps:
        outlook.meter.spend(10 + shape.size / 8)
        # For each cell, its unproved walls; an open wall or a decided member rules it out.
        missing = len(first + second) * outlook.undecided - (
            seen(outlook.undecided, first + second) & outlook.undecided * 15
        )
        faults = seen(outlook.undecided, walls) + 8 * (seen(position.opened, walls) + missing)
        counts = (faults & outlook.undecided * 255).to_bytes(shape.size, "little")
        for cell in compress(range(shape.size), outlook.undecided.to_bytes(shape.size, "little")):
            if counts[cell] <= MOST_WALLS:
                unproved = [cell + gap for gap in walls if cell + gap in outlook.chances]
                yield [cell + gap for gap in first], [cell + gap for gap in second], unproved


def _two_way_regions(outlook: Outlook) -> Iterator[int]:
    """The cells of each region that has two layouts, which every square outside it sees alike."""
    for region, cells, part in outlook.parts:
        if region.ways != [2]:
            continue
        outlook.meter.spend(len(cells) * (10 + len(part)))
        # No cell is certain, so the second layout is the opposite of this one.
        if not (supposed := outlook.suppose((1, frozenset([min(cells)])))):
            continue
        mines = cells.intersection(c for group, p in supposed[1].groups if p == 1 for c in group)
        outside = {near for cell in cells for near in outlook.around(cell)} - cells
        views = (outlook.around(cell) & cells for cell in outside)
        if all(2 * len(seen & mines) == len(seen) for seen in views):
            yield from cells
