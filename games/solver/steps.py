"""A reason as data: short steps, each with its own counts and marks, and no words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from games.engine import Square

__all__: list[str] = []

Squares = tuple[Square, ...]


class Group(NamedTuple):
    """Covered squares that carry one letter, and hold at least, at most or exactly `mines`."""

    letter: str
    squares: Squares
    bound: Literal["least", "most", "exactly"]
    mines: int


@dataclass(frozen=True, slots=True)
class ReasonStep:
    """`marks` holds the squares of each mark, and `groups` the lettered ones. None is in two."""

    kind: str
    counts: Mapping[str, int] = field(default_factory=dict, hash=False)
    marks: Mapping[str, Squares] = field(default_factory=dict, hash=False)
    groups: tuple[Group, ...] = ()

    def squares(self, *marks: str) -> Squares:
        """The squares with any of these marks, or with any mark at all. Letters are `shared`."""
        found = {at for mark in marks or self.marks for at in self.marks.get(mark, ())}
        if not marks or "shared" in marks:
            found.update(at for group in self.groups for at in group.squares)
        return tuple(sorted(found))

    def to_json(self) -> list[Any]:
        marks = {mark: _flat(squares) for mark, squares in self.marks.items()}
        groups = [[g.letter, _flat(g.squares), g.bound, g.mines] for g in self.groups]
        return [self.kind, dict(self.counts), marks, groups]

    @classmethod
    def from_json(cls, data: Any) -> "ReasonStep":
        kind, counts, marks, groups = data
        return cls(
            kind,
            dict(counts),
            {mark: _paired(flat) for mark, flat in marks.items()},
            tuple(Group(letter, _paired(flat), *bound) for letter, flat, *bound in groups),
        )


@dataclass(frozen=True, slots=True)
class Explanation:
    """`lead` is a verdict that stands above the steps. `pattern` names the lesson behind them."""

    steps: tuple[ReasonStep, ...] = ()
    lead: ReasonStep | None = None
    pattern: str | None = None

    @property
    def explained(self) -> bool:
        """Whether there is a proof, and every link of it is told."""
        kinds = {step.kind for step in self.steps}
        return bool(kinds) and kinds.isdisjoint(("omitted", "unexplained", "guess-rough"))

    def squares(self, *marks: str) -> Squares:
        """The squares that the lead or any step gives one of these marks, or any mark at all."""
        steps = (self.lead, *self.steps) if self.lead else self.steps
        return tuple(sorted({at for step in steps for at in step.squares(*marks)}))

    def to_json(self) -> dict[str, Any]:
        return {
            "steps": [step.to_json() for step in self.steps],
            "lead": self.lead.to_json() if self.lead else None,
            "pattern": self.pattern,
        }

    @classmethod
    def from_json(cls, data: Any) -> "Explanation":
        try:
            lead = ReasonStep.from_json(data["lead"]) if data["lead"] else None
            return cls(tuple(map(ReasonStep.from_json, data["steps"])), lead, data["pattern"])
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(f"This is not a stored explanation: {error!r}.") from None


def make_step(kind: str, counts: Mapping[str, int] | None = None, **marks: Squares) -> ReasonStep:
    """A step with no groups. Marks without squares are left out."""
    return ReasonStep(kind, counts or {}, {mark: each for mark, each in marks.items() if each})


def as_percent(chance: float) -> int:
    """A chance that is not certain, as a step counts it: 0 is below 1%, and 100 above 99%."""
    if not 0.01 <= chance <= 0.99:
        return 0 if chance < 0.5 else 100
    return int(chance * 100 + 0.5)  # halves go up, as on the rest of the site


def _flat(squares: Squares) -> list[int]:
    return [part for square in squares for part in square]


def _paired(flat: list[int]) -> Squares:
    return tuple(zip(flat[::2], flat[1::2], strict=True))
