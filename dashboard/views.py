from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from clearfield.server import lanes
from games.forms import checked, choice_field

from . import sections
from .counting import DAY, dates, first_day
from .days import LONGEST, known

__all__ = ["index"]

PERIODS = [30, LONGEST]


class PeriodForm(forms.Form):
    days = choice_field("The number of days", *map(str, PERIODS))


@require_safe
@lanes.in_lane(lanes.SHORT)
def index(request: HttpRequest) -> HttpResponse:
    """Django's own first page, with the figures above its list of models."""
    period = int(checked(PeriodForm(request.GET))["days"] or PERIODS[0])
    today = timezone.now().date()
    days = dates(today - (period - 1) * DAY, today)
    queues: list[sections.Queue] = []
    context: dict[str, Any] = {"title": "Overview", "period": period, "periods": PERIODS}
    if _may_view(request, "games", "run"):
        counts, live = known(days[0], today)
        queues.append(sections.win_queue())
        context["play"] = sections.play_charts(days, counts, first_day() or today)
        context["behind"], context["uncounted"] = not live, len(days) - len(counts)
    if _may_view(request, "comments", "comment"):
        queues += sections.comment_queues()
    if _may_view(request, "devlog", "article"):
        context |= {"reads": sections.reads_chart(days), "most_read": sections.most_read(days)}
    response = admin.site.index(request, context | {"queues": queues})
    response.template_name = "dashboard/index.html"
    return response


def _may_view(request: HttpRequest, app: str, model: str) -> bool:
    """As in the admin's own lists, whoever may change a thing may see it."""
    return any(request.user.has_perm(f"{app}.{verb}_{model}") for verb in ("view", "change"))
