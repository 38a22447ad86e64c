"""Choosing among the safest squares by what each is likely to reveal."""

from contextlib import suppress
from math import exp

from .analysis import Analysis
from .budget import Meter, OverBudget
from .position import Clues, first_cell
from .regions import NoLayout, count_region, split
from .weights import Chances, weigh

# Small enough that a hint on the quick budget nearly always picks as it would on the full one.
LOOK_AHEAD = 14_000
MOST_CANDIDATES = 12
# What a certain next move is worth, beyond surviving it.
PROGRESS = 0.1


def best_guess(analysis: Analysis, spare: float) -> tuple[int, float]:
    """The cell to open where none is certainly safe, and its chance of a mine."""
    chances = analysis.finish()
    candidates = _safest(analysis, chances)
    best, best_worth = next(iter(candidates)), -1.0
    if len(candidates) > 1:
        meter = Meter(min(LOOK_AHEAD, spare))
        with suppress(OverBudget):
            for cell, chance in candidates.items():
                worth = _worth(analysis, cell, chances.log_layouts, 1 - chance, meter)
                if worth > best_worth + 1e-9:
                    best, best_worth = cell, worth
    return best, candidates[best]


def rough_guess(analysis: Analysis) -> int:
    """A cell that is not a proved mine, for when the count is unfinished."""
    position = analysis.position
    board = analysis.undecided & ~position.flags or analysis.undecided or position.covered
    return first_cell(board & ~position.shape.spread(position.opened) or board)


def _safest(analysis: Analysis, chances: Chances) -> dict[int, float]:
    """The cells that tie for safest, those with the fewest unknown neighbours first."""
    position, shape = analysis.position, analysis.position.shape
    groups = [*chances.groups, (list(shape.cells(analysis.loose)), chances.loose)]
    least = min(chance for cells, chance in groups if cells)
    tied = {cell: chance for cells, chance in groups if chance <= least + 1e-12 for cell in cells}
    unflagged = [cell for cell in tied if position.text[cell] != ord("F")]
    # A loose neighbour counts twice, since no number says anything about it yet.
    unknown = shape.count(analysis.undecided) + shape.count(analysis.loose)
    crowding = unknown.to_bytes(shape.size + shape.stride + 1, "little")
    cells = sorted(sorted(unflagged or tied), key=crowding.__getitem__)
    return {cell: tied[cell] for cell in cells[:MOST_CANDIDATES]}


def _worth(analysis: Analysis, cell: int, log_layouts: float, safety: float, meter: Meter) -> float:
    """The chance of surviving the next move too, averaged over the numbers that may show here."""
    shape = analysis.position.shape
    meter.spend(10 + shape.size / 40 + len(analysis.clues) / 2)
    near = shape.spread(1 << 8 * cell)
    around = frozenset(shape.cells(near & (analysis.undecided | analysis.loose))) - {cell}
    loose = (analysis.loose & ~near).bit_count()
    clues: Clues = {
        number: (need, cells - {cell} if cell in cells else cells)
        for number, (need, cells) in analysis.clues.items()
    }
    if not around:
        return 0.0
    worth = seen = 0.0
    for shown in range(len(around) + 1):
        clues[cell] = shown, around
        try:
            regions = [count_region(part, meter, analysis.counted) for part in split(clues, meter)]
            after = weigh(regions, loose, analysis.mines_left, meter)
        except NoLayout:
            continue
        share = exp(after.log_layouts - log_layouts) / safety
        risks = [chance for _, chance in after.groups] + ([after.loose] if loose else [])
        risk = min(risks)
        worth += share * (1 - risk if 0 < risk < 1 else 1 + PROGRESS)
        seen += share
        if seen > 0.995:
            break
    return worth / seen if seen else 0.0
