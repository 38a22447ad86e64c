"""A player's own pages: their record, their name and their data."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from clearfield import personal
from clearfield.http import Refusal
from clearfield.limits import Limit
from clearfield.lockout import KNOWN_BROWSER
from clearfield.sessions import session_of
from clearfield.visitors import known_visitor, visitor_id
from games.daily.tries import TRIED
from games.models import DisplayName, Run

from . import charts, names
from .statistics import KINDS, records

PAGE_SIZE = 20
DOWNLOADS = Limit("download", 20, 600, "downloads of your data")
# These are the browser's, not the player's. Django's own keys, the owner's sign-in, stay too.
_NOT_DELETED = (TRIED, KNOWN_BROWSER)


@require_safe
@never_cache
def my_games(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("name", "")
    try:
        name = names.clean(typed)
    except ValueError as error:
        kept = "".join(filter(str.isprintable, typed[:200]))
        return _page(request, status=400, problem=str(error), name=kept)
    with session_of(request).locked():
        player = visitor_id(request)
        DisplayName.objects.update_or_create(player=player, defaults={"name": name})
        DisplayName.objects.filter(player=player, name="", hidden=False).delete()
    messages.success(request, "Your name is saved." if name else "You have a generated name.")
    return redirect("/my-games/")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    if player := known_visitor(request):
        DOWNLOADS.take(player)
    data = {name: held.export(player) for name, held in personal.registry.items() if player}
    response = JsonResponse(data, json_dumps_params={"indent": 1, "ensure_ascii": False})
    response["Content-Disposition"] = 'attachment; filename="my-data.json"'
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        count = Run.objects.filter(player=known_visitor(request) or "").count()
        return render(request, "games/scores/delete.html", {"count": count})
    # Under the lock, so that no move can write a run back in between.
    with session_of(request).locked() as session:
        if player := known_visitor(request):
            for held in personal.registry.values():
                held.erase(player)
        for key in set(session.keys()).difference(_NOT_DELETED):
            if not key.startswith("_"):
                del session[key]
    messages.success(request, "Your data is deleted.")
    return redirect("/my-games/")


def _page(request: HttpRequest, status: int = 200, **extra: Any) -> HttpResponse:
    player, level = known_visitor(request) or "", request.GET.get("level", "")
    if level and level not in KINDS:
        raise Refusal(f"The level must be one of {', '.join(KINDS)}.")
    found = records(player)
    latest = max(found.values(), key=lambda record: record.latest, default=None)
    charted = found.get(level) if level else latest
    runs = Run.objects.brief().filter(player=player).order_by("-started")
    history = Paginator(runs.filter(KINDS[level].runs) if level else runs, PAGE_SIZE)
    chosen = DisplayName.objects.filter(player=player).first()
    context = {
        "records": list(found.values()),
        "only": KINDS[level].title if level else "",
        "charted": charted,
        "score_chart": charted and charts.score_chart(charted.scores),
        "time_chart": charted and len(charted.times) > 1 and charts.time_chart(charted.times),
        "history": history.get_page(request.GET.get("page")),
        "name": chosen.name if chosen else "",
        "name_hidden": chosen and chosen.hidden,
        "generated": player and names.generated(player),
        "longest_name": DisplayName.LONGEST,
    }
    return render(request, "games/scores/my_games.html", context | extra, status=status)
