"""The Hint and Odds buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal, is_htmx
from games import runs
from games.engine import Square
from games.forms import checked
from games.play.state import Play

from . import advice, answers, current_game
from .forms import HintForm
from .turns import check_game


@require_POST
@answers.catches_up
def hint(request: HttpRequest) -> HttpResponse:
    step = checked(HintForm(request.POST))["step"]
    with current_game.locked(request) as play:
        check_game(play, request.POST.get("game"))
        # The steps that explain a loss are no help, so every kind of game has them.
        looks_back = bool(step and play.game.finished and play.advice)
        helps = not looks_back and _may_help(play)
        asks_first = helps and _asks_first(request, play)
        if helps and not asks_first:
            advice.HINTS.take(visitor_id(request))
            _assist(request, play)
    if asks_first:
        return _tell_cost(request, play, "hint")
    if looks_back:
        play = advice.turn_to(request, play, step)
    elif helps:
        play = advice.give_hint(request, play, step)
    return answers.whole(request, play, _first_marked(play))


@require_POST
@answers.catches_up
def odds(request: HttpRequest) -> HttpResponse:
    with current_game.locked(request) as play:
        check_game(play, request.POST.get("game"))
        wanted = _may_help(play) and request.POST.get("odds") != "off"
        asks_first = wanted and _asks_first(request, play)
        play.odds = wanted and not asks_first
        if play.odds:
            _assist(request, play)
    return _tell_cost(request, play, "odds") if asks_first else answers.whole(request, play)


def _may_help(play: Play) -> bool:
    if not play.rights.help:
        raise Refusal(gettext("This board is played without hints or odds."), 409)
    if play.paused:
        raise Refusal(gettext("The game is paused. Resume it first."), 409)
    return not play.game.finished


def _asks_first(request: HttpRequest, play: Play) -> bool:
    """The page's buttons send `ask` until the player has once agreed to what help costs."""
    return ("ask" in request.GET or "ask" in request.POST) and play.can_rank


def _assist(request: HttpRequest, play: Play) -> None:
    if play.can_rank:
        request.session[advice.COST_TOLD] = True
    runs.mark_assisted(play)


def _tell_cost(request: HttpRequest, play: Play, cost_of: str) -> HttpResponse:
    if is_htmx(request):
        return answers.whole(request, play, cost_of=cost_of)
    return redirect(reverse("games:home", query={"cost": cost_of}))


def _first_marked(play: Play) -> Square | None:
    """Where the page opens without script."""
    marks = play.advice.marks if play.advice else {}
    telling = (
        marks[mark] for mark in ("safe", "guess", "wrong", "mine", "number") if mark in marks
    )
    return next(iter(play.game.grid.squares(next(telling, 0))), None)
