"""Playing a known layout by the one- and two-number rules, with a bit for each square.

The layout is known, so the rules need no counting: a number "has all its mines" exactly when no
undiscovered mine touches it. Each rule fires just where a player could apply it.
"""

from functools import lru_cache

from games.solver.budget import Meter

_AROUND = [(row, col) for row in (-1, 0, 1) for col in (-1, 0, 1) if row or col]

# The step from one number to another, and the steps to the squares that only the first touches
# and only the second, each from its own number.
Pairing = tuple[int, list[int], list[int]]


class Field:
    """Square (row, col) is bit `(row + 1) * stride + col + 1`: no shift is ever negative."""

    def __init__(self, rows: int, cols: int) -> None:
        self.stride = stride = cols + 2
        self.size = (rows + 2) * stride
        self.all = int(("0" + "1" * cols + "0") * rows, 2) << stride
        # The work in one shift or mask of a whole board.
        self.cost = 0.04 + self.size / 22_000
        self.pairings = [
            [self._pairing(row, col) for row, col in offsets]
            for offsets in (
                [(0, 1), (1, 0)],
                [(0, 2), (2, 0), (1, 1), (1, -1), (1, 2), (1, -2), (2, 1), (2, -1)],
            )
        ]

    def _pairing(self, down: int, across: int) -> Pairing:
        def own(sign: int) -> list[int]:
            return [
                (row + 1) * self.stride + col + 1
                for row, col in _AROUND
                if max(abs(row - sign * down), abs(col - sign * across)) > 1
            ]

        return down * self.stride + across, own(1), own(-1)

    def spread(self, bits: int) -> int:
        wide = bits | bits << 1 | bits >> 1
        return wide | wide << self.stride | wide >> self.stride


field_of = lru_cache(maxsize=16)(Field)


def play(field: Field, mines: int, hidden: int, meter: Meter) -> int:
    """Deduce all that follows, and return the squares of `hidden` that are still undecided."""
    stride, cost = field.stride, 30 * field.cost
    clear = field.all & ~mines
    mines &= hidden
    safe = hidden & clear
    while safe:
        # The spreads are written out because this loop is most of a layout's cost.
        meter.spend(cost)
        opened = clear ^ safe
        wide = mines | mines << 1 | mines >> 1
        met = opened ^ opened & (wide | wide << stride | wide >> stride)
        wide = met | met << 1 | met >> 1
        found = safe & (wide | wide << stride | wide >> stride)
        safe ^= found
        opened |= found
        wide = safe | safe << 1 | safe >> 1
        tight = opened ^ opened & (wide | wide << stride | wide >> stride)
        wide = tight | tight << 1 | tight >> 1
        flagged = mines & (wide | wide << stride | wide >> stride)
        mines ^= flagged
        if not found and not flagged:
            if not (found := _from_pairs(field, opened, mines, safe, meter)):
                break
            mines &= ~found
            safe &= ~found
    return mines | safe


def _from_pairs(field: Field, opened: int, mines: int, safe: int, meter: Meter) -> int:
    """Two numbers decide their own squares when one's are all mines and the other's all safe."""
    hidden, corner = mines | safe, field.stride + 1
    active = opened & field.spread(hidden)
    # Shifted so that `>> step` brings each number's neighbour onto the number's own bit.
    mines, safe = mines << corner, safe << corner
    for pairings in field.pairings:
        found = 0
        for gap, first_own, second_own in pairings:
            meter.spend(5 * field.cost)
            if not (pairs := active & active >> gap):
                continue
            meter.spend((10 + 10 * len(first_own)) * field.cost)
            first_mines = first_safe = second_mines = second_safe = 0
            for step in first_own:
                first_mines |= mines >> step
                first_safe |= safe >> step
            for step in second_own:
                second_mines |= mines >> step + gap
                second_safe |= safe >> step + gap
            pairs ^= pairs & (first_safe | second_mines) & (first_mines | second_safe)
            if pairs := pairs & (first_mines | first_safe | second_mines | second_safe):
                for step in first_own:
                    found |= pairs << step
                for step in second_own:
                    found |= pairs << step + gap
        if found := found >> corner & hidden:
            return found
    return 0
