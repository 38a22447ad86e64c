"""A player's ranked tries: whether one is spent, their streaks, and a result to share."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from django.conf import settings
from django.http import HttpRequest

from clearfield.http import absolute_url
from clearfield.visitors import known_visitor
from games.models import Origin, Outcome, Run
from games.scores.figures import seconds

from .boards import DAY

# The session's key for the last day tried. It outlasts the run, so deleting gives no second try.
TRIED = "daily_tried"


@dataclass(frozen=True)
class Streaks:
    played: int  # days in a row
    won: int
    longest: int  # of days played


def tries_of(request: HttpRequest) -> dict[date, Run]:
    runs = Run.objects.brief().filter(player=known_visitor(request) or "", origin=Origin.DAILY)
    return {run.day: run for run in runs if run.day}


def spent(request: HttpRequest, day: date) -> bool:
    runs = Run.objects.filter(player=known_visitor(request) or "", origin=Origin.DAILY, day=day)
    return request.session.get(TRIED) == day.isoformat() or runs.exists()


def streaks(tries: Mapping[date, Run], today: date) -> Streaks:
    """Today breaks no streak while it can still be played or won."""
    won = {day for day, run in tries.items() if run.won and not run.late}
    decided = today in tries and tries[today].ended
    return Streaks(
        played=_in_a_row(tries, today if today in tries else today - DAY),
        won=_in_a_row(won, today if decided else today - DAY),
        longest=max((_in_a_row(tries, day) for day in tries if day + DAY not in tries), default=0),
    )


def share_text(request: HttpRequest, run: Run, streak: int) -> str:
    """How far and how fast, with nothing of where."""
    tenths = run.percent_uncovered // 10
    if run.won:
        bar, result = "🟩" * 10, f"Cleared in {seconds(run.milliseconds)} s"
    else:
        ending = "💥" if run.outcome == Outcome.LOST else "⬜"
        bar = "🟩" * tenths + ending + "⬜" * (9 - tenths)
        result = f"{run.percent_uncovered}% uncovered, {run.score} points"
    lines = [f"{settings.SITE_NAME} daily {run.day}", bar, result]
    if streak > 1:
        lines.append(f"{streak} days in a row")
    return "\n".join([*lines, absolute_url(request, "/daily/")])


def _in_a_row(days: Collection[date], last: date) -> int:
    count = 0
    while last - count * DAY in days:
        count += 1
    return count
