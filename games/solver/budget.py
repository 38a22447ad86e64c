"""Work is counted, not timed, so that one question always gets one answer.

Each loop charges about a unit for each microsecond that it takes; `benchmarks.solver` checks this.
"""

from math import inf

QUICK = 20_000
FULL = 900_000


class OverBudget(Exception):
    """The answer needs more work than the budget allows."""


class Meter:
    """What is left of a budget. `None` is a budget without end."""

    __slots__ = ("left",)

    def __init__(self, budget: float | None) -> None:
        self.left = inf if budget is None else budget

    def spend(self, units: float) -> None:
        self.left -= units
        if self.left < 0:
            raise OverBudget("This position needs more work than the budget allows.")


def thinking_and_explaining(budget: int | None) -> tuple[Meter, Meter]:
    """Split a budget, so that a count that runs out leaves enough to explain what it found."""
    whole = Meter(budget).left
    return Meter(whole * 0.75), Meter(whole * 0.25)
