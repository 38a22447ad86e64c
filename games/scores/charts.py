"""A player's progress as SVG. A chart runs left to right in every language."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import floor, log10
from statistics import fmean
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, ngettext, pgettext

from clearfield.words import formats

WIDTH, HEIGHT = 320, 150
LEFT, RIGHT, TOP, BOTTOM = 46, 314, 10, 128
FEWEST_SLOTS = 12  # or two games would be two slabs
TREND = 5  # wins in a running mean
STAR = "m0-6 1.8 3.6 3.9.5-2.8 2.8.7 4-3.6-1.9-3.6 1.9.7-4-2.8-2.8 3.9-.5z"


class Axis(NamedTuple):
    """How a chart writes its values, and the round numbers on its scale."""

    write: Callable[[float], str]
    tick: Callable[[int], str]
    unit: int = 1  # of the scale, in the values' own unit


def score_chart(games: Sequence[tuple[int, bool]]) -> SafeString:
    """A bar for each game's score: solid for a win, hollow for a loss."""
    scores = [score for score, _ in games]
    top = _ceiling(max(scores))
    slot = (RIGHT - LEFT) / max(len(games), FEWEST_SLOTS)
    bars = [
        f'<rect class="{"won" if won else "lost"}" x="{LEFT + (n + 0.16) * slot:.1f}" '
        f'y="{_y(score, top):.1f}" width="{slot * 0.68:.1f}" height="{BOTTOM - _y(score, top):.1f}"'
        f' rx="1"><title>{escape(_result(score, won))}</title></rect>'
        for n, (score, won) in enumerate(games)
    ]
    label = gettext(
        "The scores of your latest games. The oldest is %(first)s, the newest is %(last)s, "
        "and the best is %(best)s."
    ) % {
        "first": formats.number(scores[0]),
        "last": formats.number(scores[-1]),
        "best": formats.number(max(scores)),
    }
    return _chart(label, top, formats.number, bars)


def time_chart(wins: Sequence[tuple[int, int]]) -> SafeString:
    """A dot for each of two or more winning times, over a line for the best so far."""
    top = _ceiling(max(time for time, _ in wins) / 1000)
    xs = [LEFT + 6 + n * (RIGHT - LEFT - 12) / (len(wins) - 1) for n in range(len(wins))]
    steps = [f"H{x:.1f}V{_y(best / 1000, top):.1f}" for x, (_, best) in zip(xs, wins, strict=True)]
    line = f'<path class="best" d="M{xs[0]:.1f} {_y(wins[0][1] / 1000, top):.1f}{"".join(steps)}"/>'
    dots = [
        f'<circle cx="{x:.1f}" cy="{_y(time / 1000, top):.1f}" r="3">'
        f"<title>{escape(_time(time))}</title></circle>"
        for x, (time, _) in zip(xs, wins, strict=True)
    ]
    label = gettext(
        "The times of your latest wins, in seconds. The oldest is %(first)s, the newest is "
        "%(last)s, and your best is %(best)s."
    ) % {
        "first": formats.seconds(wins[0][0]),
        "last": formats.seconds(wins[-1][0]),
        "best": formats.seconds(wins[-1][1]),
    }
    return _chart(label, top, whole_seconds, [line, *dots])


def speed_chart(speeds: Sequence[float]) -> SafeString:
    """3BV a second in two or more wins: a thin line through each, under their running mean."""
    each = list(speeds)
    means = [fmean(each[max(0, n + 1 - TREND) : n + 1]) for n in range(len(each))]
    top = _ceiling(max(each))
    lines = [_line("each", each, top), _line("trend", means, top)]
    label = gettext(
        "Your speed in your latest wins, in 3BV a second. Its average went from %(first)s "
        "to %(last)s."
    ) % {"first": formats.number(means[0], 2), "last": formats.number(means[-1], 2)}
    return _chart(label, top, formats.number, lines)


def trend_chart(
    span: range,
    date: Callable[[int], str],
    values: Mapping[int, float],
    bests: Mapping[int, float],
    axis: Axis,
) -> SafeString:
    """A dot for each numbered period that has a value, and a star for each personal best."""
    top = _ceiling(max([*values.values(), *bests.values()]) / axis.unit)

    def at(period: int, value: float) -> tuple[str, str]:
        across = (period - span[0]) / (len(span) - 1) if len(span) > 1 else 0
        return f"{LEFT + 6 + across * (RIGHT - LEFT - 12):.1f}", f"{_y(value / axis.unit, top):.1f}"

    def title(period: int, value: float) -> str:
        return f"<title>{escape(date(period))} · {escape(axis.write(value))}</title>"

    corners = " ".join(",".join(at(*each)) for each in values.items())
    line = f'<polyline class="trend" points="{corners}"/>'
    stars = [
        '<path class="star" d="M{} {}{}">{}</path>'.format(*at(*each), STAR, title(*each))
        for each in bests.items()
    ]
    dots = [
        '<circle cx="{}" cy="{}" r="3">{}</circle>'.format(*at(*each), title(*each))
        for each in values.items()
    ]
    first, last = min(values), max(values)
    # Translators: describes a chart, such as "From 90.00 s (Jan 2027) to 75.20 s (Mar 2027)."
    label = gettext("From %(first)s (%(first_date)s) to %(last)s (%(last_date)s).") % {
        "first": axis.write(values[first]),
        "first_date": date(first),
        "last": axis.write(values[last]),
        "last_date": date(last),
    }
    ends = date(span[0]), date(span[-1]) if len(span) > 1 else ""
    return _chart(label, top, axis.tick, [line, *dots, *stars], ends)


def race_chart(first: Sequence[tuple[int, int]], second: Sequence[tuple[int, int]]) -> SafeString:
    """Two games as steps: each point is milliseconds and the percentage uncovered by then."""
    longest = max(first[-1][0], second[-1][0], 1)
    lines = []
    for kind, points in (("first", first), ("second", second)):
        corners = (
            f"{LEFT + (RIGHT - LEFT) * time / longest:.1f},{_y(percent, 100):.1f}"
            for (_, before), (time, after) in pairwise(points)
            for percent in (before, after)
        )
        lines.append(f'<polyline class="{kind}" points="{" ".join(corners)}"/>')
    label = gettext(
        "How much of the board two players uncovered over time. The first reached "
        "%(first_percent)s in %(first_time)s s. The second reached %(second_percent)s in "
        "%(second_time)s s."
    ) % {
        "first_percent": formats.percent(first[-1][1]),
        "first_time": formats.seconds(first[-1][0]),
        "second_percent": formats.percent(second[-1][1]),
        "second_time": formats.seconds(second[-1][0]),
    }
    return _chart(label, 100, formats.percent, lines, (whole_seconds(0), _time(longest)))


def _result(score: int, won: bool) -> str:
    if won:
        words = ngettext("Won: %(points)s point", "Won: %(points)s points", score)
    else:
        words = ngettext("Lost: %(points)s point", "Lost: %(points)s points", score)
    return words % {"points": formats.number(score)}


def _time(milliseconds: int) -> str:
    # Translators: "s" is short for seconds.
    return gettext("%(time)s s") % {"time": formats.seconds(milliseconds)}


def whole_seconds(seconds: int) -> str:
    return gettext("%(time)s s") % {"time": formats.number(seconds)}


def _line(kind: str, values: Sequence[float], top: int) -> str:
    step = (RIGHT - LEFT) / (len(values) - 1)
    points = (f"{LEFT + n * step:.1f},{_y(value, top):.1f}" for n, value in enumerate(values))
    return f'<polyline class="{kind}" points="{" ".join(points)}"/>'


def _ceiling(value: float) -> int:
    """A round number at or above `value`, whose half is round too."""
    value = max(value, 2)
    unit = 10 ** floor(log10(value))
    tops = (unit * tenths // 10 for tenths in (10, 12, 16, 20, 30, 40, 60, 80, 100))
    return int(next(top for top in tops if top >= value and top % 2 == 0))


def _y(value: float, top: int) -> float:
    return BOTTOM - (BOTTOM - TOP) * value / top


def _chart(
    label: str,
    top: int,
    tick: Callable[[int], str],
    shapes: list[str],
    ends: tuple[str, str] | None = None,
) -> SafeString:
    """`tick` writes a value on the upright axis, and `ends` name the two ends of the other."""
    left, right = ends or (pgettext("chart axis", "older"), pgettext("chart axis", "newer"))
    rules = [
        f'<path class="rule" d="M{LEFT} {_y(value, top):.1f}H{RIGHT}"/>'
        f'<text x="{LEFT - 5}" y="{_y(value, top) + 4:.1f}" text-anchor="end">'
        f"{escape(tick(value))}</text>"
        for value in (0, top // 2, top)
    ]
    return mark_safe(
        f'<svg class="progress" viewBox="0 0 {WIDTH} {HEIGHT}" direction="ltr" role="img" '
        f'aria-label="{escape(label)}">{"".join(rules + shapes)}'
        f'<text x="{LEFT}" y="{HEIGHT - 5}">{escape(left)}</text>'
        f'<text x="{RIGHT}" y="{HEIGHT - 5}" text-anchor="end">{escape(right)}</text></svg>'
    )
