"""Where a player downloads or deletes what every app keeps about them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from clearfield.hooks import accounts, data_holders
from clearfield.identity.visitors import known_visitor
from clearfield.server import lanes
from clearfield.server.long_work import json_response
from clearfield.web.limits import Limit
from games.models import Run
from games.scores import moderation

__all__ = ["DOWNLOADS", "delete", "download"]

DOWNLOADS = Limit(
    "download",
    20,
    600,
    "downloads of your data",
    gettext_lazy("You have downloaded your data too often."),
)


@require_safe
@never_cache
@lanes.in_lane(lanes.SHORT)
def download(request: HttpRequest) -> HttpResponseBase:
    if player := known_visitor(request):
        DOWNLOADS.take(player)
    response = json_response(data_holders.export_lazily(player) if player else {})
    response["Content-Disposition"] = 'attachment; filename="my-data.json"'
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@lanes.in_lane(lanes.SHORT)
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        player = known_visitor(request) or ""
        context = {
            "count": Run.objects.filter(player=player).count(),
            "signed_in": accounts.signed_in(request),
            "banned": moderation.is_banned(player),
        }
        return render(request, "games/scores/delete.html", context)
    accounts.erase_visitor(request)
    messages.success(request, gettext("Your data is deleted."))
    return redirect("games:my-games")
