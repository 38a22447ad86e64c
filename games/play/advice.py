"""What the coach is showing on a game, and how the session keeps it."""

from dataclasses import dataclass, field
from typing import Any

from .notation import read_bits, write_bits

__all__ = ["Advice"]


@dataclass(frozen=True)
class Advice:
    """A hint or a look back. `marks` holds the sets of squares that the step on show marks.

    `found` is the solver's explanation as JSON, which is worded when it is shown. Only advice that
    release 1.1.0 or earlier stored has a `text` instead.
    """

    text: str
    marks: dict[str, int]
    pattern: str = ""  # the lesson to link to
    next_step: int = 0  # of advice that has more to say
    found: dict[str, Any] | None = field(default=None, kw_only=True)
    step: int = field(default=1, kw_only=True)


def dump(advice: Advice) -> dict[str, Any]:
    """The keys that it adds to a stored game."""
    marks = {name: write_bits(bits) for name, bits in advice.marks.items()}
    data: dict[str, Any] = {"advice": [advice.text, marks, advice.pattern]}
    if advice.next_step:
        data["next_step"] = advice.next_step
    if advice.found:
        data["explanation"] = [advice.found, advice.step]
    return data


def load(data: Any) -> Advice | None:
    if "advice" not in data:
        return None
    text, marks, pattern = data["advice"]
    marks = {name: read_bits(bits) for name, bits in marks.items()}
    found, step = data.get("explanation", (None, 1))
    return Advice(text, marks, pattern, int(data.get("next_step", 0)), found=found, step=int(step))
