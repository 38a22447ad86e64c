"""What the coach is showing on a game, and how the session keeps it."""

from dataclasses import dataclass
from typing import Any

from .notation import read_bits, write_bits

__all__ = ["Advice"]


@dataclass(frozen=True)
class Advice:
    """A hint or a look back, with the sets of squares that it marks."""

    text: str
    marks: dict[str, int]
    pattern: str = ""
    next_step: int = 0  # of a hint that has more to say


def dump(advice: Advice) -> dict[str, Any]:
    """The keys that it adds to a stored game."""
    marks = {name: write_bits(bits) for name, bits in advice.marks.items()}
    data: dict[str, Any] = {"advice": [advice.text, marks, advice.pattern]}
    if advice.next_step:
        data["next_step"] = advice.next_step
    return data


def load(data: Any) -> Advice | None:
    if "advice" not in data:
        return None
    text, marks, pattern = data["advice"]
    marks = {name: read_bits(bits) for name, bits in marks.items()}
    return Advice(text, marks, pattern, int(data.get("next_step", 0)))
