"""Whether a position can be solved, and explained, in the way that its lesson teaches."""

from fractions import Fraction
from typing import NamedTuple

from games.engine import Game, Square
from games.solver import Explanation

__all__: list[str] = []

MOST_STEPS = 9
# How many numbers a theme's pattern has. Those that are not listed have two.
_LINES = {"1-2-1": 3, "1-2-2-1": 4, "reduced-1-2-1": 3, "reduced-1-2-2-1": 4}
_NUMBERS = _LINES | {"corner": 3, "chain": 4, "counter": 5}
# The kinds of step that lessons teach. Supposing the opposite is not among them.
_TAUGHT = {"easy-mines", "safe", "mines", "group", "counter", "counter-safe"}


class Estimate(NamedTuple):
    """So many mines among so many squares, by one number, or by the mine counter if it is None."""

    mines: int
    squares: int
    number: Square | None

    @property
    def risk(self) -> Fraction:
        return Fraction(self.mines, self.squares)


def estimate(game: Game, square: Square) -> Estimate:
    """A square's risk, as the lesson on guesses reckons it."""
    grid = game.grid
    unknown = grid.all & ~game.uncovered & ~game.flags
    by_numbers = []
    for number in grid.squares(grid.spread(grid.bit(*square)) & game.uncovered):
        near = grid.spread(grid.bit(*number))
        needs = int(game.shows(*number)) - (near & game.flags).bit_count()
        by_numbers.append(Estimate(needs, (near & unknown).bit_count(), number))
    by_counter = Estimate(game.mines_left, unknown.bit_count(), None)
    return max(by_numbers, key=lambda each: each.risk, default=by_counter)


def estimates_find(game: Game, choices: list[Square], right: set[Square]) -> bool:
    """Whether the lowest estimate is on a right square, by more than a slip in rounding."""
    risks = {square: estimate(game, square).risk for square in choices}
    near_lowest = min(risks.values()) + Fraction(3, 100)
    return all(square in right for square, risk in risks.items() if risk < near_lowest)


def is_taught(theme: str, explanation: Explanation) -> bool:
    """Whether a reason is told in full, and needs only its pattern and the one-number rule."""
    steps = explanation.steps
    if not explanation.explained or len(steps) > MOST_STEPS:
        return False
    if not {step.kind for step in steps} <= _TAUGHT:
        return False
    linked = [step for step in steps if step.groups]
    numbers = {square for step in linked for square in step.squares("number")}
    if len(numbers) > _NUMBERS.get(theme, 2):
        return False
    if theme in _LINES:
        across, along = sorted(max(axis) - min(axis) for axis in zip(*numbers, strict=True))
        return bool(across == 0 and along < _LINES[theme])
    findings = [step for step in linked if step.kind != "group"]
    if theme == "counter":
        whole = all(len(s.groups) == 1 and not s.counts.get("rest") for s in linked[:-1])
        return whole and len(findings) == 1
    if theme in ("hole", "triangle"):
        # The two numbers need the same: one has no square outside the group.
        return findings[0].kind == "safe" and linked[0].groups[0].bound == "exactly"
    if theme == "corner":
        return findings[0].kind == "safe" or len(findings[0].groups) == 2
    return len(findings) <= 1
