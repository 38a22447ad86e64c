"""A player's record on each kind of board."""

from collections import deque
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import LEVELS
from games.models import Origin, Outcome
from games.rounding import percent

from . import streaks
from .history import History, history_of, kind_key
from .tables import kind_title

CHARTED = 50


class Kind(NamedTuple):
    title: StrOrPromise
    runs: Q


KINDS = {
    kind_key(level, no_guess, hard): Kind(
        lazy(kind_title, str)(level, no_guess, hard),
        Q(origin=Origin.FRESH, level=level, no_guess=no_guess, hard=hard),
    )
    for level in [*LEVELS, "custom"]
    for no_guess, hard in [(False, False), (True, False), (True, True)]
    if not (hard and level == "beginner")
} | {"daily": Kind(gettext_lazy("Daily"), Q(origin=Origin.DAILY))}


def win_rate(won: int, played: int) -> int:
    """Rounded, but 100 only without a loss and 0 only without a win."""
    rate = percent(won, played)
    return min(99, max(1, rate)) if 0 < won < played else rate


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
    speeds: deque[float] = field(default_factory=lambda: deque(maxlen=CHARTED))  # 3BV a second
    efficiencies: deque[float] = field(default_factory=lambda: deque(maxlen=CHARTED))

    @property
    def title(self) -> str:
        return str(KINDS[self.key].title)

    @property
    def win_rate(self) -> int:
        return win_rate(self.won, self.played)

    @property
    def average_time(self) -> int | None:
        """Like the other averages, of the latest games, which show how the player plays now."""
        return sum(time for time, _ in self.times) // len(self.times) if self.times else None

    @property
    def average_score(self) -> float | None:
        return fmean(score for score, _ in self.scores) if self.scores else None

    @property
    def average_speed(self) -> float | None:
        return fmean(self.speeds) if self.speeds else None

    @property
    def average_efficiency(self) -> int | None:
        return percent(fmean(self.efficiencies)) if self.efficiencies else None

    def add(self, won: bool, score: int, *, paused: bool = False) -> None:
        """A paused game counts as a win or a loss, but stays out of the averages and charts."""
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.longest = max(self.longest, self.streak)
        if not paused:
            self.scores.append((score, won))

    def add_time(self, milliseconds: int, *, paused: bool = False) -> None:
        self.best = milliseconds if self.best is None else min(self.best, milliseconds)
        if not paused:
            self.times.append((milliseconds, self.best))

    def add_work(self, bbbv: int, milliseconds: int, clicks: int) -> None:
        if bbbv and milliseconds and clicks:
            self.speeds.append(bbbv * 1000 / milliseconds)
            self.efficiencies.append(bbbv / clicks)


def records(player: str) -> dict[str, Record]:
    """Of finished games on boards that the player could not have seen before."""
    return records_in(history_of(player), player)


def records_in(history: History, player: str) -> dict[str, Record]:
    found = {key: _record(history, key) for key in KINDS if key in history.latest}
    if daily := found.get("daily"):
        days = streaks.streaks(streaks.tries_by(player), timezone.now().date())
        daily.streak, daily.longest = days.won, days.longest_won
    return found


def _record(history: History, key: str) -> Record:
    record, won = Record(key, latest=history.latest[key]), Outcome.WON.value
    # Custom boards differ in size, so their times cannot be compared.
    one_size = not key.startswith("custom")
    for _, outcome, score, timed, time, bbbv, clicks, left_off, pause in history.finished[key]:
        paused = left_off or pause > 0
        record.add(outcome == won, score, paused=paused)
        if timed and not paused:
            record.add_work(bbbv, time, clicks)
        if timed and one_size:
            record.add_time(time, paused=paused)
    return record
