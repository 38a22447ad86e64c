"""Playing a known layout with the three-number rule as well, which makes a board hard."""

from collections.abc import Iterator

from games.solver.budget import Meter
from games.solver.position import Clues
from games.solver.triples import three_numbers

from .playthrough import Field, play

__all__ = ["play_hard"]


def play_hard(field: Field, mines: int, hidden: int, meter: Meter) -> tuple[int, bool]:
    """The squares left undecided, and whether play needed three numbers at once to get so far."""
    needed = False
    while (hidden := play(field, mines, hidden, meter)) & ~mines:
        step = next(three_numbers(_clues(field, mines, hidden, meter), meter), None)
        if not step:
            break
        hidden ^= sum(1 << bit for bit in step.safe | step.mines)
        needed = True
    return hidden, needed


def _clues(field: Field, mines: int, hidden: int, meter: Meter) -> Clues:
    """The clues that a player would have, with bit numbers for cells."""
    numbers = field.all & ~(mines | hidden) & field.spread(hidden)
    meter.spend(numbers.bit_count() * (4 + 30 * field.cost))
    block = field.spread(1 << field.stride + 1)
    clues = {}
    for number in _bits(numbers):
        corner = number - field.stride - 1
        near = hidden >> corner & block
        cells = frozenset([corner + bit for bit in _bits(near)])
        clues[number] = (mines >> corner & near).bit_count(), cells
    return clues


def _bits(bits: int) -> Iterator[int]:
    while bits:
        yield (bit := bits.bit_length() - 1)
        bits ^= 1 << bit
