"""The progress on My games: the latest games one by one, or dated trends."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from clearfield.words import formats
from games.rounding import percent
from games.scores import charts, trends
from games.scores.history import History
from games.scores.statistics import Record
from games.scores.trends import Figure, Period, Scale

__all__: list[str] = []

LATEST = "game"
VIEWS = {LATEST: gettext_lazy("By game")} | {key: each.title for key, each in trends.SCALES.items()}


class Measure(NamedTuple):
    title: StrOrPromise
    of: Callable[[Period], Figure]
    axis: charts.Axis


class Chart(NamedTuple):
    title: StrOrPromise
    svg: SafeString
    latest: str


class Cell(NamedTuple):
    value: str
    best: str


def _time(milliseconds: float) -> str:
    return gettext("%(time)s s") % {"time": formats.seconds(int(milliseconds))}


_PERCENT = charts.Axis(lambda value: formats.percent(percent(value, 100)), formats.percent)
_MEASURES = [
    Measure(
        gettext_lazy("Winning time"),
        attrgetter("time"),
        charts.Axis(_time, charts.whole_seconds, unit=1000),
    ),
    Measure(
        gettext_lazy("3BV a second"),
        attrgetter("speed"),
        charts.Axis(lambda speed: formats.number(speed, 2), formats.number),
    ),
    Measure(gettext_lazy("Efficiency"), attrgetter("efficiency"), _PERCENT),
    Measure(gettext_lazy("Games won"), lambda period: Figure([period.win_rate]), _PERCENT),
]


def progress(history: History, record: Record, asked: str) -> dict[str, Any]:
    """`asked` is a key of `VIEWS`, or empty for the one that suits the player's history."""
    days = {} if asked == LATEST else trends.days_of(history, record.key)
    view = (asked or trends.best_scale(days)) if days else ""
    scale = trends.SCALES.get(view)
    shown = _trends(trends.periods_of(days, scale), scale) if scale else _latest(record)
    return {"views": VIEWS, "view": view or LATEST} | shown


def _latest(record: Record) -> dict[str, Any]:
    return {
        "score_chart": bool(record.scores) and charts.score_chart(record.scores),
        "time_chart": len(record.times) > 1 and charts.time_chart(record.times),
        "speed_chart": len(record.speeds) > 1 and charts.speed_chart(record.speeds),
    }


def _trends(periods: dict[int, Period], scale: Scale) -> dict[str, Any]:
    """A chart of each measure that has a value, and the same numbers as a table."""
    measures = [each for each in _MEASURES if any(each.of(p).values for p in periods.values())]
    rows = [
        {
            "start": scale.first_day(number),
            "label": scale.label(number),
            "played": period.played,
            "cells": [_cell(each, period) for each in measures],
        }
        for number, period in reversed(periods.items())
    ]
    drawn = [_chart(each, periods, scale) for each in measures]
    return {"trends": drawn, "trend_rows": rows, "trend_column": scale.column}


def _cell(measure: Measure, period: Period) -> Cell:
    figure = measure.of(period)
    values = figure.median, figure.best
    return Cell(*("" if value is None else measure.axis.write(value) for value in values))


def _chart(measure: Measure, periods: dict[int, Period], scale: Scale) -> Chart:
    figures = {number: measure.of(period) for number, period in periods.items()}
    medians = {n: value for n, each in figures.items() if (value := each.median) is not None}
    bests = {n: each.best for n, each in figures.items() if each.best is not None}
    span = range(min(periods), max(periods) + 1)
    svg, last = charts.trend_chart(span, scale.label, medians, bests, measure.axis), max(medians)
    return Chart(measure.title, svg, measure.axis.write(medians[last]))
