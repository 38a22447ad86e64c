"""The Hint and Odds buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal, is_htmx
from games import runs
from games.forms import checked
from games.play.state import Play

from . import advice, answers, current_game
from .forms import HintForm
from .notes import advice_notes
from .turns import check_game


@require_POST
@answers.catches_up
def hint(request: HttpRequest) -> HttpResponse:
    step = checked(HintForm(request.POST))["step"]
    with current_game.locked(request) as play:
        helps = _may_help(request, play)
        asks_first = helps and _asks_first(request, play)
        if helps and not asks_first:
            advice.HINTS.take(visitor_id(request))
            runs.mark_assisted(play)
    if asks_first:
        return _tell_cost(request, play, "hint")
    if not helps:
        return answers.whole(request, play)
    play = advice.give_hint(request, play, step)
    return answers.whole(request, play, next(reversed(advice_notes(play)), None))


@require_POST
@answers.catches_up
def odds(request: HttpRequest) -> HttpResponse:
    with current_game.locked(request) as play:
        wanted = _may_help(request, play) and request.POST.get("odds") != "off"
        asks_first = wanted and _asks_first(request, play)
        play.odds = wanted and not asks_first
        if play.odds:
            runs.mark_assisted(play)
    return _tell_cost(request, play, "odds") if asks_first else answers.whole(request, play)


def _may_help(request: HttpRequest, play: Play) -> bool:
    check_game(play, request.POST.get("game"))
    if not play.rights.help:
        raise Refusal("This board is played without hints or odds.", 409)
    if play.paused:
        raise Refusal("The game is paused. Resume it first.", 409)
    return not play.game.finished


def _asks_first(request: HttpRequest, play: Play) -> bool:
    """The page adds `ask` to the buttons until the player has been told what help costs."""
    return "ask" in request.GET and play.can_rank


def _tell_cost(request: HttpRequest, play: Play, cost_of: str) -> HttpResponse:
    request.session[advice.COST_TOLD] = True
    if is_htmx(request):
        return answers.whole(request, play, cost_of=cost_of)
    return redirect(reverse("games:home", query={"cost": cost_of}))
