"""A player's record on each kind of board."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Q

from games.engine import LEVELS
from games.models import Origin, Outcome, Run

from .tables import kind_title

CHARTED = 50


class Kind(NamedTuple):
    title: str
    runs: Q


def _key(level: str, no_guess: bool) -> str:
    return f"{level}-no-guess" if no_guess else level


KINDS = {
    _key(level, no_guess): Kind(
        kind_title(level, no_guess), Q(origin=Origin.FRESH, level=level, no_guess=no_guess)
    )
    for level in [*LEVELS, "custom"]
    for no_guess in (False, True)
} | {"daily": Kind("Daily", Q(origin=Origin.DAILY))}


@dataclass
class Record:
    key: str
    played: int = 0
    won: int = 0
    streak: int = 0
    longest: int = 0
    best: int | None = None  # milliseconds
    latest: int = 0  # where its last game stands among all the player's
    scores: deque[tuple[int, bool]] = field(default_factory=lambda: deque(maxlen=CHARTED))
    # Each timed win, with the best time once it was played.
    times: deque[tuple[int, int]] = field(default_factory=lambda: deque(maxlen=CHARTED))

    @property
    def title(self) -> str:
        return KINDS[self.key].title

    @property
    def win_rate(self) -> int:
        """Rounded, but 100 only without a loss and 0 only without a win."""
        rate = round(100 * self.won / self.played)
        return min(99, max(1, rate)) if 0 < self.won < self.played else rate

    def add(self, won: bool, score: int) -> None:
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.longest = max(self.longest, self.streak)
        self.scores.append((score, won))

    def add_time(self, milliseconds: int) -> None:
        self.best = milliseconds if self.best is None else min(self.best, milliseconds)
        self.times.append((milliseconds, self.best))


def records(player: str) -> dict[str, Record]:
    """Of finished games on boards that the player could not have seen before."""
    runs = Run.objects.filter(player=player, origin__in=[Origin.FRESH, Origin.DAILY])
    rows = (
        runs.exclude(outcome=Outcome.PLAYING)
        .order_by("started")
        .values_list("origin", "level", "no_guess", "outcome", "score", "milliseconds", "assisted")
    )
    found = {key: Record(key) for key in KINDS}
    for n, (origin, level, no_guess, outcome, score, ms, assisted) in enumerate(rows.iterator()):
        record = found["daily" if origin == Origin.DAILY else _key(level, no_guess)]
        record.add(outcome == Outcome.WON, score)
        record.latest = n
        # Custom boards differ in size, so their times cannot be compared.
        if outcome == Outcome.WON and not assisted and level in LEVELS:
            record.add_time(ms)
    return {key: record for key, record in found.items() if record.played}
