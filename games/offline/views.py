"""What the offline scripts ask of the server while they have a link."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.server import lanes
from clearfield.web import budgets
from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games.engine import LEVELS
from games.forms import checked

from . import judging, stock
from .forms import BoardsForm, GameForm, damaged
from .player import described, tag_of

__all__: list[str] = []

GAMES = Limit(
    "offline-game",
    300,
    3600,
    "offline games",
    gettext_lazy(
        "Too many offline games have come from your network. The rest are kept for later."
    ),
)
REFILLS = Limit("offline-boards", 300, 600, "requests for offline boards")
BAD_GAME = 422  # the browser drops a game for this answer, and keeps it for any other
_LONG_GAME = 1000  # moves


@require_safe
@never_cache
def player(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"player": described(request), "token": get_token(request)})


@require_POST
def boards(request: HttpRequest) -> HttpResponse:
    asked = checked(BoardsForm(request.POST))
    REFILLS.take(address_hash(request))
    lanes.step_aside(lanes.LONG)
    made = stock.boards(LEVELS[asked["level"]], asked["kind"], asked["count"])
    return JsonResponse({"boards": made})


@require_POST
def game(request: HttpRequest) -> HttpResponse:
    """One game to a request, so that a bad one holds up no other."""
    if request.POST.get("player", "") not in ("", tag_of(known_visitor(request))):
        raise Refusal(gettext("This game was played by another player."), 409)
    GAMES.take(address_hash(request))
    form = GameForm(request.POST)
    if not form.is_valid():
        raise Refusal(form.problem(), BAD_GAME)
    lanes.step_aside(lanes.LONG if len(form.cleaned_data["moves"]) > _LONG_GAME else lanes.SHORT)
    try:
        play = judging.judge(form.cleaned_data)
    except ValueError:
        raise Refusal(damaged(), BAD_GAME) from None
    budgets.LOGS.spend(request, len(play.recent) + len(form.cleaned_data["layout"]))
    judging.keep(play, visitor_id(request))
    return JsonResponse({"run": play.id})
