"""What a review finds, and its stored form, which holds no words."""

from dataclasses import dataclass, field
from typing import Any

from games.engine import Square
from games.solver import Explanation
from games.solver.sentences.english import english

from .speed.results import Speed

__all__ = [
    "FORCED",
    "GIVEN_UP",
    "NEEDLESS",
    "PAUSE",
    "PROVABLE",
    "UNJUDGED",
    "VERDICTS",
    "WRONG_FLAG",
    "Findings",
    "Moment",
]

# Raise this when the same game would be judged or explained differently: stored reviews and
# losses are then worked out again. Version 1 stored English, and no number.
VERSION = 3

# The kinds of `look_back`.
VERDICTS = PROVABLE, NEEDLESS, FORCED, UNJUDGED = (
    "provable-mine",
    "needless-guess",
    "forced-guess",
    "unavailable",
)
WRONG_FLAG, PAUSE, GIVEN_UP = "wrong-flag", "pause", "given-up"

# The safest square is not always the best guess: one a little riskier may reveal more.
CLOSE_TO_BEST = 0.05


@dataclass
class Moment:
    """Something to say about the position just before move number `step`."""

    step: int
    kind: str
    text: str  # in English, for programs
    square: Square | None = None  # the one that was aimed at, or flagged
    marks: dict[str, list[Square]] = field(default_factory=dict)  # by data-mark
    pattern: str | None = None  # a key of solver.PATTERNS
    chance: float | None = None
    best_chance: float | None = None
    chord: bool = False
    hit: bool = False
    waited: int = 0  # milliseconds, if this was one of the longest pauses
    explanation: Explanation = field(default_factory=Explanation)

    @property
    def anchor(self) -> str:
        """Its name in addresses, such as `move-12` or `pause-12`."""
        return f"{'move' if self.kind in VERDICTS else self.kind}-{self.step}"

    @property
    def lost_by_chord(self) -> bool:
        return self.chord and self.hit

    @property
    def sound(self) -> bool:
        """Whether this was a guess that had to be made, and about as safe as any."""
        over = (self.chance or 0) - (self.best_chance or 0)
        return self.kind == FORCED and over <= CLOSE_TO_BEST + 1e-9

    @property
    def mistake(self) -> bool:
        return self.kind in (PROVABLE, NEEDLESS, FORCED) and not self.sound


@dataclass
class Findings:
    certain: int = 0  # uncovers and chords, after the first, that could not have hit a mine
    wrong_flags: int = 0
    moments: list[Moment] = field(default_factory=list)
    complete: bool = True
    speed: Speed | None = None  # of a win

    @property
    def verdicts(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.kind in VERDICTS]

    @property
    def loss(self) -> Moment | None:
        return next((moment for moment in self.moments if moment.hit), None)

    @property
    def mistakes(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.mistake]

    @property
    def worst(self) -> Moment | None:
        """The mistake with the highest chance of a mine."""
        return max(self.mistakes, key=lambda moment: moment.chance or 0, default=None)

    @property
    def accuracy(self) -> int | None:
        """The percentage of judged moves that were certain or sound, rounded down."""
        judged = [moment for moment in self.verdicts if moment.kind != UNJUDGED]
        good = self.certain + sum(moment.sound for moment in judged)
        return good * 100 // total if (total := self.certain + len(judged)) else None

    def dump(self) -> dict[str, Any]:
        moments, speed = [_dump(each) for each in self.moments], self.speed and self.speed.dump()
        return vars(self) | {"version": VERSION, "moments": moments, "speed": speed}

    @classmethod
    def load(cls, data: dict[str, Any]) -> "Findings":
        moments = [_load(each) for each in data["moments"]]
        speed = Speed.load(data["speed"]) if data.get("speed") else None
        return cls(data["certain"], data["wrong_flags"], moments, data["complete"], speed)


def _dump(moment: Moment) -> dict[str, Any]:
    data = vars(moment) | {"explanation": moment.explanation.to_json()}
    # A moment of version 1, or one that a program made, has nothing but its text.
    if moment.explanation != Explanation():
        del data["text"]
    return data


def _load(data: dict[str, Any]) -> Moment:
    why = Explanation.from_json(data["explanation"]) if "explanation" in data else Explanation()
    moment = Moment(**{"text": english(why), **data, "explanation": why})
    moment.square = moment.square and (moment.square[0], moment.square[1])
    moment.marks = {mark: [(r, c) for r, c in at] for mark, at in moment.marks.items()}
    return moment
