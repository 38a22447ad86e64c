"""A daily result as text to send to friends."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, ngettext

from clearfield.web.http import absolute_url
from clearfield.words import formats
from games.models import Outcome, Run

__all__ = ["share_text"]


def share_text(request: HttpRequest, run: Run, streak: int) -> str:
    """How far and how fast, with nothing of where."""
    tenths = run.percent_uncovered // 10
    if run.won:
        bar = "🟩" * 10
        result = gettext("Cleared in %(time)s s") % {"time": formats.seconds(run.milliseconds)}
    else:
        ending = "💥" if run.outcome == Outcome.LOST else "⬜"
        bar = "🟩" * tenths + ending + "⬜" * (9 - tenths)
        result = ngettext(
            "%(percent)s uncovered, %(points)s point",
            "%(percent)s uncovered, %(points)s points",
            run.score,
        ) % {"percent": formats.percent(run.percent_uncovered), "points": formats.number(run.score)}
    # Translators: the first line of a shared result. %(site)s is the site's name.
    heading = gettext("%(site)s daily board, %(day)s")
    day = formats.day(run.day or run.started)
    lines = [heading % {"site": settings.SITE_NAME, "day": day}, bar, result]
    if streak > 1:
        days = ngettext("%(count)s day in a row", "%(count)s days in a row", streak)
        lines.append(days % {"count": formats.number(streak)})
    return "\n".join([*lines, absolute_url(request, reverse("games:daily"))])
