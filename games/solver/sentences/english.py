"""A whole explanation as one English text, for a reader who has no board."""

import re
from itertools import groupby

from games.solver.steps import Explanation, Squares

from . import Words

__all__: list[str] = []

_MOST_PLACES = 8
_MARK = re.compile(r"(ticked|circled|crossed-out) \w+|marked “.”|([Yy]our|That) square")
_NAMELESS = (None, "one-number", "two-numbers", "chain", "counter", "chording")


class _WithPlaces(Words):
    """Each mark is followed by its rows and columns."""

    def at(self, sentence: str, squares: Squares) -> str:
        return _MARK.sub(rf"\g<0> ({_places(squares)})", sentence, 1) if squares else sentence

    def named(self, name: int | str, squares: Squares) -> str:
        return f"{name} ({_places(squares)})"


def _places(squares: Squares) -> str:
    if len(squares) > _MOST_PLACES:
        return f"{len(squares)} in all, from {_places(squares[:1])} to {_places(squares[-1:])}"
    rows = []
    for row, in_row in groupby(squares, key=lambda square: square[0]):
        *most, last = (str(col + 1) for _, col in in_row)
        columns = f"columns {', '.join(most)} and {last}" if most else f"column {last}"
        rows.append(f"row {row + 1}, {columns}")
    return "; ".join(rows)


def english(explanation: Explanation) -> str:
    """A whole explanation as one text, for the `text` of the solver's answers."""
    words, lead = _WithPlaces(), explanation.lead
    parts = [words.step(lead)] if lead else []
    if explanation.pattern not in _NAMELESS:
        parts.append(f"The pattern is “{words.pattern_name(explanation.pattern or '')}”.")
    numbered = len(explanation.steps) > 1
    for place, step in enumerate(explanation.steps, 1):
        parts.append(f"Step {place}: {words.step(step)}" if numbered else words.step(step))
    return " ".join(parts)
