"""Sets of squares held as integers, so that a flood is a few shifts and masks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

Square = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Grid:
    """Square (row, col) is bit `row * stride + col`.

    Each row ends in a spare bit, which keeps a sideways shift out of the next row.
    """

    rows: int
    cols: int
    stride: int
    all: int

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rows: int, cols: int) -> "Grid":
        if rows < 1 or cols < 1:
            raise ValueError(f"A board of {rows} × {cols} has no squares.")
        return Grid(rows, cols, cols + 1, int(("0" + "1" * cols) * rows, 2))

    def bit(self, row: int, col: int) -> int:
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise ValueError(f"Square {row},{col} is outside the {self.rows} × {self.cols} board.")
        return 1 << (row * self.stride + col)

    def bits(self, squares: Iterable[Square]) -> int:
        result = 0
        for row, col in squares:
            result |= self.bit(row, col)
        return result

    def squares(self, bits: int) -> Iterator[Square]:
        """The squares of a set, in reading order."""
        while bits:
            lowest = bits & -bits
            yield divmod(lowest.bit_length() - 1, self.stride)
            bits ^= lowest

    def spread(self, bits: int) -> int:
        """A set of squares together with all their neighbours."""
        wide = bits | bits << 1 | bits >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def counts(self, bits: int) -> int:
        """For every square at once, a hex digit: how many of it and its neighbours are in a set."""
        ones = digits(bits)
        wide = ones + (ones << 4) + (ones >> 4)
        return wide + (wide << 4 * self.stride) + (wide >> 4 * self.stride)


def digits(bits: int) -> int:
    """Widen each bit to a hex digit, so that adding two sets carries nothing between squares."""
    return int(f"{bits:b}", 16)
