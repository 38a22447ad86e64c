"""What the study of a win finds. It is stored with the review, and holds no words."""

from dataclasses import asdict, dataclass, field
from typing import Any

from games.engine import Square

__all__: list[str] = []

# The ways to save a move.
MISSED_CHORD, MISSED_BLANK, UNUSED_FLAG, EMPTY_CHORD = (
    "missed-chord",
    "missed-blank",
    "unused-flag",
    "empty-chord",
)
# What a player thinks about, besides the keys of `solver.PATTERNS`.
GUESS, UNKNOWN = "guess", "unknown"


@dataclass
class Saving:
    """Moves that could have been spared, from the position just before move number `step`."""

    kind: str
    step: int
    moves: int
    square: Square  # the number, the blank or the flag that it is about
    to_flag: list[Square] = field(default_factory=list)
    tapped: list[Square] = field(default_factory=list)  # what the player uncovered one by one

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.step}-{self.square[0]}-{self.square[1]}"


@dataclass
class Speed:
    uncovers: int = 0
    flags: int = 0  # placed or taken off
    chords: int = 0
    wasted: int = 0  # moves of any kind that changed nothing
    spare: dict[str, int] = field(default_factory=dict)  # moves in the whole game, by kind
    savings: list[Saving] = field(default_factory=list)  # the few that are shown
    # These three add up to the game's time, in milliseconds.
    moving: int = 0
    breaks: int = 0
    thinking: dict[str, list[int]] = field(default_factory=dict)  # [times, milliseconds]

    @property
    def moves(self) -> int:
        return self.uncovers + self.flags + self.chords + self.wasted

    def dump(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def load(cls, data: dict[str, Any]) -> "Speed":
        speed = cls(**data)
        speed.savings = [Saving(**each) for each in data["savings"]]
        for saving in speed.savings:
            saving.square = saving.square[0], saving.square[1]
            saving.to_flag = [(row, col) for row, col in saving.to_flag]
            saving.tapped = [(row, col) for row, col in saving.tapped]
        return speed
