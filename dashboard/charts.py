"""A chart of days: its shapes, its scale, and the same figures as words and as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain, count, groupby

from django.utils.dateformat import format as date_format

from games.rounding import percent

__all__ = ["Chart", "Series"]

HEIGHT = 100
MOST_BARS = 31  # more days than this are drawn by week, and tabled by month
NO_FIGURE = "–"


@dataclass(frozen=True)
class Series:
    label: str
    values: Mapping[date, int]  # a day with no figure yet is left out
    out_of: Mapping[date, int] | None = None  # makes it a percentage
    averaged: bool = False  # over several days it is a mean, since a sum would count players twice
    since: date = date.min  # a mean leaves out the days before this, when there was no site

    def over(self, days: Sequence[date]) -> float | None:
        if not (known := [day for day in days if day in self.values]):
            return None
        total = sum(self.values[day] for day in known)
        if self.out_of is None:
            open_days = sum(day >= self.since for day in known)
            return total / max(open_days, 1) if self.averaged else total
        whole = sum(self.out_of[day] for day in known)
        return 100 * total / whole if whole else None

    def text(self, days: Sequence[date]) -> str:
        if (value := self.over(days)) is None:
            return NO_FIGURE
        if self.out_of is not None:
            return f"{percent(value, 100)}%"
        return f"{value:,.1f}".removesuffix(".0") if value < 100 else f"{value:,.0f}"


@dataclass(frozen=True)
class Chart:
    """The second series is a part of the first, and is drawn in front of it."""

    key: str
    title: str
    days: Sequence[date]
    series: Sequence[Series]

    @property
    def totals(self) -> list[tuple[str, str]]:
        return [(each.label, each.text(self.days)) for each in self.series]

    @property
    def long(self) -> bool:
        return len(self.days) > MOST_BARS

    @cached_property
    def bars(self) -> list[Sequence[date]]:
        """The days that each bar stands for. The last ends today, so the first may be short."""
        size = 7 if self.long else 1
        return [self.days[max(0, end - size) : end] for end in range(len(self.days), 0, -size)][
            ::-1
        ]

    @cached_property
    def heights(self) -> list[list[float]]:
        """Of each series, as figures a day, so that both periods share a scale."""
        means = [replace(each, averaged=True) for each in self.series]
        return [[each.over(days) or 0 for days in self.bars] for each in means]

    @property
    def empty(self) -> bool:
        return not any(self.heights[0])

    @cached_property
    def top(self) -> int:
        """The least round figure that holds every bar, and has a whole half."""
        rounds = (
            step * 10**power for power in count() for step in (10, 12, 16, 20, 30, 40, 60, 80)
        )
        return next(it for it in chain((2, 4, 6, 8), rounds) if it >= max(self.heights[0]))

    @property
    def scale(self) -> list[str]:
        unit = "" if self.series[0].out_of is None else "%"
        return [f"{figure:,}{unit}" for figure in (self.top, self.top // 2, 0)]

    @property
    def paths(self) -> list[str]:
        """One for each series, in a box one unit wide for each bar and HEIGHT high."""
        return [
            "".join(
                f"M{n}.1 {HEIGHT}v-{round(HEIGHT * value / self.top, 1):g}h.8V{HEIGHT}z"
                for n, value in enumerate(values)
                if value
            )
            for values in self.heights
        ]

    @property
    def description(self) -> str:
        peak = self.bars[self.heights[0].index(max(self.heights[0]))]
        highest = replace(self.series[0], averaged=True).text(peak)
        unit, when = ("week’s daily mean", "in the week to") if self.long else ("day", "on")
        return (
            f"{self.title}: a bar for each {unit}, over {len(self.days)} days. The highest is "
            f"{highest}, {when} {date_format(peak[-1], 'j F Y')}. The figures follow as a table."
        )

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        """Newest first."""
        written = "M Y" if self.long else "j M"
        periods = groupby(reversed(self.days), lambda day: day.replace(day=1) if self.long else day)
        named = [(date_format(start, written), list(days)) for start, days in periods]
        return [(name, [each.text(days) for each in self.series]) for name, days in named]
