"""What a puzzle can be about: the solver's patterns, and two more that only the course uses."""

from itertools import pairwise

from games.solver import PATTERNS

__all__ = ["FIRST_RATINGS", "FIRST_STEP", "GUESS", "NAMES", "following"]

FIRST_STEP, GUESS = "numbers", "guess"

# In the course's order.
NAMES = {FIRST_STEP: "What a number means", **PATTERNS, GUESS: "Choosing a guess"}

# A new puzzle's rating, which players' tries then correct. Other themes are never rated.
FIRST_RATINGS = {
    "1-1": 1100,
    "1-2": 1250,
    "1-2-1": 1000,
    "1-2-2-1": 1100,
    "reduced-1-1": 1400,
    "reduced-1-2": 1550,
    "reduced-1-2-1": 1400,
    "reduced-1-2-2-1": 1500,
    "hole": 1400,
    "triangle": 1650,
    "two-numbers": 1700,
    "corner": 1800,
    "chain": 2050,
    "counter": 1950,
}


def following(theme: str) -> str | None:
    """The course's next theme."""
    return dict(pairwise(NAMES)).get(theme)
