"""What a player can be taken to know as a game goes on, and the pattern that each move needed.

That is whatever single numbers show, and whatever followed from the patterns that they have used.
So a pattern counts once, at the first move that needed it, whether or not its mines were flagged.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from games.engine import Game
from games.solver import PATTERNS, OverBudget
from games.solver.analysis import Analysis
from games.solver.budget import Meter
from games.solver.deduction import Step
from games.solver.patterns import name_of
from games.solver.position import Clues, Position
from games.solver.reasons import needed, simplest_first

from .results import GUESS, UNKNOWN

__all__: list[str] = []

REACH = 4  # squares; no named pattern is longer
ONE_MOVE = 6_000  # of the solver's units
_HARDNESS = list(PATTERNS).index


class Knowledge:
    """`mines` and `safe` are sets of the engine's. Flags add nothing to them."""

    def __init__(self, game: Game, budget: int) -> None:
        self.mines = self.safe = 0
        self._game, self._left = game, float(budget)

    def see(self, game: Game) -> None:
        """Move on to a later position of the same game."""
        fresh = game.uncovered & ~self._game.uncovered
        self._game = game
        self._learn(fresh, 0)

    def pattern_for(self, squares: int) -> str:
        """What it takes to decide these covered squares, which are then known if they can be."""
        if not (undecided := squares & ~self.mines & ~self.safe):
            return "one-number"
        if self._left <= 0:
            return UNKNOWN
        goal, meter = undecided & -undecided, Meter(ONE_MOVE)
        position = Position(self._game.view(), self._game.mine_count)
        pattern = UNKNOWN
        with suppress(OverBudget):
            meter.spend(position.shape.size / 8)
            pattern = self._nearby(position, goal, meter) or self._counted(position, goal, meter)
        self._left -= ONE_MOVE - max(meter.left, 0)
        return pattern

    def _nearby(self, position: Position, goal: int, meter: Meter) -> str | None:
        """The hardest step of a proof from the numbers around a square, if there is one."""
        cell, steps = goal.bit_length() - 1, list[Step]()
        for step in simplest_first(position, self._clues_around(goal), cell, meter):
            steps.append(step)
            if cell in step.safe | step.mines:
                steps = needed(position, steps)
                for used in steps:
                    self._learn(_bits(used.safe), _bits(used.mines))
                return max((name_of(position, used) for used in steps), key=_HARDNESS)
        return None

    def _counted(self, position: Position, goal: int, meter: Meter) -> str:
        analysis, bit = Analysis(position, meter), 1 << 8 * (goal.bit_length() - 1)
        analysis.advance_until(lambda: (analysis.safe | analysis.mines) & bit)
        if not (analysis.safe | analysis.mines) & bit:
            return GUESS
        if analysis.by_counter & bit:
            # One count of the mines settles all of these together.
            cells = position.shape.cells
            counted = analysis.by_counter
            self._learn(
                _bits(cells(analysis.safe & counted)), _bits(cells(analysis.mines & counted))
            )
            return "counter"
        self._learn(*((goal, 0) if analysis.safe & bit else (0, goal)))
        return "chain"

    def _clues_around(self, goal: int) -> Clues:
        grid, near = self._game.grid, goal
        for _ in range(REACH):
            near = grid.spread(near)
        edge = grid.spread(grid.all & ~self.mines & ~self.safe) & self._game.uncovered
        clues = {cell: self._clue(1 << cell) for cell in _cells(near & edge)}
        return {cell: (need, frozenset(_cells(rest))) for cell, (need, rest) in clues.items()}

    def _clue(self, number: int) -> tuple[int, int]:
        """How many more mines an uncovered number needs, and the squares that could hold them."""
        near = self._game.grid.spread(number)
        shows = (near & self._game.mines).bit_count()
        return shows - (near & self.mines).bit_count(), near & ~self.mines & ~self.safe

    def _learn(self, safe: int, mines: int) -> None:
        """Take these as known, with all that single numbers then show."""
        spread, uncovered = self._game.grid.spread, self._game.uncovered
        self.safe |= safe
        self.mines |= mines
        waiting = spread(safe | mines) & uncovered
        while number := waiting & -waiting:
            need, rest = self._clue(number)
            if rest and need in (0, rest.bit_count()):
                self.safe |= 0 if need else rest
                self.mines |= rest if need else 0
                waiting |= spread(rest) & uncovered
            waiting ^= number


def _cells(bits: int) -> Iterator[int]:
    """The solver's cell for a square is the place of its bit in the engine."""
    while lowest := bits & -bits:
        yield lowest.bit_length() - 1
        bits ^= lowest


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)
