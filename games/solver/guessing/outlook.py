"""Counting a position again, supposing that a number shows or that some squares are mines."""

from collections.abc import Iterable
from math import exp

from games.solver.analysis import Analysis
from games.solver.budget import Meter
from games.solver.counting.regions import NoLayout, count_region, split
from games.solver.counting.weights import Chances, weigh
from games.solver.deduction import NONE
from games.solver.position import Clue

__all__ = ["Outlook"]


class Outlook:
    """A finished analysis in which no square is safe. `chances` holds its undecided cells."""

    def __init__(self, analysis: Analysis, meter: Meter) -> None:
        self.position = position = analysis.position
        self.meter, self._counted = meter, analysis.counted
        shape, undecided, odds = position.shape, analysis.undecided, analysis.finish()
        meter.spend(10 + shape.size / 5)
        self.undecided = undecided
        self.loose = frozenset(shape.cells(undecided & analysis.loose))
        self.chances = dict.fromkeys(self.loose, odds.loose)
        self.chances |= {c: chance for cells, chance in odds.groups if chance < 1 for c in cells}
        self.mines_left = position.mine_count - analysis.mines.bit_count()
        self.log_layouts = odds.log_layouts
        clues = position.clues(analysis.mines, undecided, meter)
        # Each region with its cells and its clues.
        self.parts = [
            (
                count_region(part, meter, self._counted),
                NONE.union(*(c for _, c in part.values())),
                part,
            )
            for part in split(clues, meter)
        ]

    def around(self, cell: int) -> frozenset[int]:
        """A cell's undecided neighbours."""
        return frozenset(
            cell + gap for gap in self.position.shape.around if cell + gap in self.chances
        )

    def suppose(self, *supposed: Clue) -> tuple[float, Chances] | None:
        """How likely some more clues are to hold, and the chances if they do."""
        self.meter.spend(10 + len(self.parts))
        touched = NONE.union(*(cells for _, cells in supposed))
        clues = {-1 - place: clue for place, clue in enumerate(supposed) if clue[1]}
        regions = []
        for region, cells, part in self.parts:
            if cells.isdisjoint(touched):
                regions.append(region)
            else:
                clues |= part
        loose = len(self.loose) - len(touched & self.loose)
        try:
            regions += [
                count_region(p, self.meter, self._counted) for p in split(clues, self.meter)
            ]
            after = weigh(regions, loose, self.mines_left, self.meter)
        except NoLayout:
            return None
        return exp(after.log_layouts - self.log_layouts), after

    def chance_of(self, mines: Iterable[int], safe: Iterable[int]) -> float:
        mined = frozenset(mines)
        found = self.suppose((len(mined), mined), (0, frozenset(safe)))
        return found[0] if found else 0.0
