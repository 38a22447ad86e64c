"""Exact odds: settle the easy squares, count each region, and weigh them by the mine counter."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from games.engine import Square

from .budget import FULL, Meter, OverBudget
from .counting.regions import Counted, NoLayout, count_region, split
from .counting.weights import Chances, weigh
from .deduction import deduce
from .position import Clues, ImpossibleView, Position


class Analysis:
    """What is proved so far. The stages run in order, and keep their finds if the budget ends."""

    def __init__(self, position: Position, meter: Meter) -> None:
        self.position, self.meter = position, meter
        self.mines, self.safe = position.shown_mines, position.shown_safe
        self.clues: Clues = {}
        self.counted: Counted = {}
        # What only the mine counter proves; the cells beside no number; the mines in the count.
        self.by_counter = self.loose = self.mines_left = 0
        self.chances: Chances | None = None
        self._stage = 0

    @property
    def undecided(self) -> int:
        return self.position.covered ^ (self.mines | self.safe)

    def advance(self) -> None:
        (self._settle, self._pair, self._count)[self._stage]()
        self._stage += 1

    def advance_until(self, enough: Callable[[], object]) -> None:
        """Run stages until `enough` holds or none is left."""
        while self.chances is None and not enough():
            self.advance()

    def finish(self) -> Chances:
        while self.chances is None:
            self.advance()
        return self.chances

    def by_square(self) -> dict[Square, float]:
        """The chance on every covered square, or on the certain ones if the count is unfinished."""
        shape = self.position.shape
        result = dict.fromkeys(shape.squares_of(self.mines), 1.0)
        if self.safe:
            result.update(dict.fromkeys(shape.squares_of(self.safe), 0.0))
        if self.chances:
            if self.loose:
                result.update(dict.fromkeys(shape.squares_of(self.loose), self.chances.loose))
            for cells, chance in self.chances.groups:
                for cell in cells:
                    result[shape.squares[cell]] = chance
        return result

    def _settle(self) -> None:
        """Apply the one-number rule to the whole board at once, until nothing more follows."""
        position, shape = self.position, self.position.shape
        self.meter.spend(10 + shape.size / 4)  # reading the view, and writing the answer
        while True:
            self.meter.spend(3 + shape.size / 60)
            undecided = self.undecided
            met, tight = position.forced(self.mines, undecided)
            mines = shape.spread(tight) & undecided
            # A square that is both counts as a mine, and breaks a number in the next round.
            safe = shape.spread(met) & (undecided ^ mines)
            if not mines and not safe:
                return
            self.mines |= mines
            self.safe |= safe

    def _pair(self) -> None:
        self.clues = self.position.clues(self.mines, self.undecided, self.meter)
        safe: list[int] = []
        mines: list[int] = []
        try:
            for step in deduce(self.position, self.clues, self.meter):
                safe += step.safe
                mines += step.mines
        finally:
            self._learn(safe, mines)

    def _count(self) -> None:
        position, shape, meter = self.position, self.position.shape, self.meter
        self.loose = self.undecided & ~shape.spread(position.opened)
        self.mines_left = position.mine_count - self.mines.bit_count()
        regions = []
        try:
            try:
                for part in split(self.clues, meter):
                    regions.append(count_region(part, meter, self.counted))
            finally:
                self._learn(
                    [cell for region in regions for cell in region.safe],
                    [cell for region in regions for cell in region.mines],
                )
            chances = weigh(regions, self.loose.bit_count(), self.mines_left, meter)
        except NoLayout as error:
            if error.number is not None:
                raise position.unmet(error.number) from None
            raise ImpossibleView(
                f"No layout fits these numbers with a mine count of {position.mine_count}."
            ) from None
        open_before = self.undecided
        self._learn(
            [cell for cells, chance in chances.groups if chance == 0 for cell in cells],
            [cell for cells, chance in chances.groups if chance == 1 for cell in cells],
        )
        if chances.loose == 0:
            self.safe |= self.loose
        elif chances.loose == 1:
            self.mines |= self.loose
        self.by_counter = open_before ^ self.undecided
        self.chances = chances

    def _learn(self, safe: list[int], mines: list[int]) -> None:
        if safe:
            self.safe |= self.position.shape.board(safe)
        if mines:
            self.mines |= self.position.shape.board(mines)


@dataclass(frozen=True, slots=True)
class Odds:
    """Only a certain square has a chance of 0.0 or 1.0. If not `complete`, no others are given."""

    chances: dict[Square, float]
    complete: bool


def probabilities(
    view: Sequence[str], mine_count: int, budget: int | None = None
) -> dict[Square, float]:
    """The exact chance of a mine on each covered square, flagged or not.

    What a lost game shows is believed: `X` and `*` are mines, and `!` is safe.
    Raises `ImpossibleView`, or `OverBudget` when a budget is given.
    """
    analysis = Analysis(Position(view, mine_count), Meter(budget))
    analysis.finish()
    return analysis.by_square()


def odds(view: Sequence[str], mine_count: int, budget: int | None = FULL) -> Odds:
    """Like `probabilities`, but past the budget it gives the squares proved by then."""
    analysis = Analysis(Position(view, mine_count), Meter(budget))
    with suppress(OverBudget):
        analysis.finish()
    return Odds(analysis.by_square(), analysis.chances is not None)
