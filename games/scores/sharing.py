"""A daily result as text to send to friends."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from clearfield.web.http import absolute_url
from games.models import Outcome, Run

from .figures import seconds

__all__ = ["share_text"]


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
    return "\n".join([*lines, absolute_url(request, reverse("games:daily"))])
