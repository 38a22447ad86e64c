"""A player's figures on one kind of board, by day, week or month."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from clearfield.words import formats
from games.models import Outcome

from .history import History
from .statistics import win_rate

__all__: list[str] = []


class Scale(NamedTuple):
    title: StrOrPromise
    column: StrOrPromise
    most: int  # periods shown
    number: Callable[[date], int]  # of the period that holds a day; the next one's is 1 more
    first_day: Callable[[int], date]
    skeleton: str

    def label(self, number: int) -> str:
        return formats.day_as(self.first_day(number), self.skeleton)


SCALES = {
    "day": Scale(
        gettext_lazy("By day"), gettext_lazy("Day"), 31, date.toordinal, date.fromordinal, "yMMMd"
    ),
    "week": Scale(
        gettext_lazy("By week"),
        # Translators: the heading of a column of dates, each a Monday.
        gettext_lazy("Week from"),
        26,
        lambda day: (day - date.min).days // 7,  # date.min is a Monday
        lambda number: date.min + timedelta(weeks=number),
        "yMMMd",
    ),
    "month": Scale(
        gettext_lazy("By month"),
        gettext_lazy("Month"),
        36,
        lambda day: day.year * 12 + day.month - 1,
        lambda number: date(number // 12, number % 12 + 1, 1),
        "yMMM",
    ),
}


@dataclass
class Figure:
    """One measure of some wins."""

    values: list[float] = field(default_factory=list)
    best: float | None = None  # the last personal best that they set

    @property
    def median(self) -> float | None:
        return median(self.values) if self.values else None

    def add(self, later: "Figure") -> None:
        self.values += later.values
        if later.best is not None:
            self.best = later.best


@dataclass
class Period:
    played: int = 0
    won: int = 0
    time: Figure = field(default_factory=Figure)  # milliseconds
    speed: Figure = field(default_factory=Figure)  # 3BV a second
    efficiency: Figure = field(default_factory=Figure)  # percent

    @property
    def win_rate(self) -> int:
        return win_rate(self.won, self.played)

    def add(self, later: "Period") -> None:
        self.played += later.played
        self.won += later.won
        self.time.add(later.time)
        self.speed.add(later.speed)
        self.efficiency.add(later.efficiency)


def days_of(history: History, kind: str) -> dict[date, Period]:
    """Oldest first. It counts the games that the player's record counts."""
    # Custom boards differ in size, so their times cannot be compared.
    one_size, won = not kind.startswith("custom"), Outcome.WON.value
    days: defaultdict[str, Period] = defaultdict(Period)
    best_time, best_speed, best_efficiency = inf, 0.0, 0.0
    for on, outcome, _, timed, milliseconds, bbbv, clicks, _, pause in history.finished[kind]:
        day = days[on]
        day.played += 1
        day.won += outcome == won
        if timed and one_size and milliseconds < best_time:
            best_time = day.time.best = milliseconds
        if pause or not timed:
            continue
        if one_size:
            day.time.values.append(milliseconds)
        if bbbv and milliseconds and clicks:
            day.speed.values.append(speed := bbbv * 1000 / milliseconds)
            day.efficiency.values.append(efficiency := bbbv * 100 / clicks)
            if speed > best_speed:
                best_speed = day.speed.best = speed
            if efficiency > best_efficiency:
                best_efficiency = day.efficiency.best = efficiency
    return {date.fromisoformat(on): day for on, day in days.items()}


def periods_of(days: dict[date, Period], scale: Scale) -> dict[int, Period]:
    """The latest that have a game, by their numbers, oldest first."""
    last = max(map(scale.number, days), default=0)
    periods: defaultdict[int, Period] = defaultdict(Period)
    for day, games in days.items():
        if last - (number := scale.number(day)) < scale.most:
            periods[number].add(games)
    return dict(periods)


def best_scale(days: dict[date, Period]) -> str:
    """The key of the scale to open with. Empty while one day holds all the games."""
    for key, fewest in (("week", 4), ("day", 2), ("week", 2), ("month", 2)):
        if len(periods_of(days, SCALES[key])) >= fewest:
            return key
    return ""
