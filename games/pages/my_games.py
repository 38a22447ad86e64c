"""A player's own page: their name, their record and their history."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.hooks import accounts
from clearfield.identity import players
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.server import lanes
from clearfield.words import formats
from games.board.introducing import NameForm
from games.forms import checked, choice_field, post_or_back_to, problem_of
from games.models import DisplayName, Outcome, Profile, Run
from games.preferences import keep_look, preferences_of
from games.review.coaching import coaching_for
from games.review.speed.habits import slowest_patterns
from games.scores import names
from games.scores.history import history_of
from games.scores.statistics import KINDS, records_in

from .progress import VIEWS, progress

__all__ = ["PAGE_SIZE", "my_games", "rename"]

PAGE_SIZE = 20
ORDERS = {
    "newest": pgettext_lazy("order of games", "Newest"),
    "score": gettext_lazy("Score"),
    "time": gettext_lazy("Time"),
    "speed": gettext_lazy("Speed"),
}


class RenameForm(NameForm):
    back = forms.BooleanField(required=False)  # to the game, whose result card asked


class HistoryForm(forms.Form):
    level = choice_field("The level", *KINDS)
    sort = choice_field("The order", *ORDERS)
    by = choice_field("The view of progress", *VIEWS)
    restarts = forms.BooleanField(required=False)


@require_safe
@never_cache
@lanes.in_lane(lanes.SHORT)
def my_games(request: HttpRequest) -> HttpResponse:
    return _page(request)


@post_or_back_to("games:my-games")
def rename(request: HttpRequest) -> HttpResponse:
    form = RenameForm(request.POST)
    if not form.is_valid():
        typed = "".join(filter(str.isprintable, form["name"].value()[:200]))
        return _page(request, status=400, problem=problem_of(form), name=typed)
    name, player = form.cleaned_data["name"], visitor_id(request)
    with players.locked(player):
        DisplayName.objects.update_or_create(player=player, defaults={"name": name})
        DisplayName.objects.filter(player=player, name="", hidden=False).delete()
    if name:
        messages.success(request, gettext("Your name is saved."))
    else:
        messages.success(request, gettext("The site has made up a name for you."))
    return redirect("games:home" if form.cleaned_data["back"] else "games:my-games")


def _page(request: HttpRequest, status: int = 200, **extra: Any) -> HttpResponse:
    player, asked = known_visitor(request) or "", checked(HistoryForm(request.GET))
    level, order = asked["level"], asked["sort"] or "newest"
    history = history_of(player)
    found = records_in(history, player)
    latest = max(found.values(), key=lambda record: record.latest, default=None)
    charted = found.get(level) if level else latest
    runs = Run.objects.brief().filter(player=player)
    runs = runs.filter(KINDS[level].runs) if level else runs
    listed = _in_order(runs if asked["restarts"] else runs.filter(restart=False), order)
    games, restarts = (
        it[level] if level else it.total() for it in (history.games, history.restarts)
    )
    pages = Paginator(listed, PAGE_SIZE)
    if order in ("newest", "score"):  # which list them all, so they need no second count
        pages.count = games + (restarts if asked["restarts"] else 0)
    chosen = DisplayName.objects.filter(player=player).first()
    context = {
        "records": list(found.values()),
        "only": KINDS[level].title if level else "",
        "charted": charted,
        "history": pages.get_page(request.GET.get("page")),
        "orders": ORDERS,
        "order": order,
        "restarts": restarts,
        "restarts_shown": asked["restarts"],
        "name": chosen.name if chosen else "",
        "name_hidden": chosen and chosen.hidden,
        "generated": player and names.generated(player),
        "longest_name": DisplayName.LONGEST,
        "signed_in": accounts.signed_in(request),
        "coaching": coaching_for(player or None),
        # Where the decimal point is a comma, spreadsheets expect semicolons between cells.
        "semicolons": "," in formats.number(0.5, 1),
        "slowest": slowest_patterns(player or None),
        "profile": Profile.objects.filter(player=player).first(),
    }
    context |= progress(history, charted, asked["by"]) if charted else {}
    preferences_of(request)  # signing in and deleting both lead here, and may change the look
    page = render(request, "games/scores/my_games.html", context | extra, status=status)
    return keep_look(request, page)


def _in_order(runs: QuerySet[Run], order: str) -> QuerySet[Run]:
    """Only wins have a time or a speed to compare."""
    wins = runs.filter(outcome=Outcome.WON, setup_moves=0)
    if order == "time":
        return wins.order_by("milliseconds", "-started")
    if order == "speed":
        speed = F("bbbv") * 1.0 / F("milliseconds")
        return wins.filter(milliseconds__gt=0).order_by(speed.desc(), "-started")
    return runs.order_by("-score", "-started") if order == "score" else runs.order_by("-started")
