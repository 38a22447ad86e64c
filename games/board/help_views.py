"""The Hint and Odds buttons."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from clearfield.http import Refusal
from clearfield.visitors import visitor_id
from games import runs

from . import advice, answers, store
from .notes import advice_notes
from .play import Play
from .turns import check_game


@require_POST
@answers.catches_up
def hint(request: HttpRequest) -> HttpResponse:
    with store.locked(request) as play:
        if _may_help(request, play):
            advice.HINTS.take(visitor_id(request))
            runs.mark_assisted(play)
    if play.game.finished:
        return answers.whole(request, play)
    play = advice.give_hint(request, play)
    return answers.whole(request, play, next(reversed(advice_notes(play)), None))


@require_POST
@answers.catches_up
def odds(request: HttpRequest) -> HttpResponse:
    with store.locked(request) as play:
        play.odds = _may_help(request, play) and request.POST.get("odds") != "off"
        if play.odds:
            runs.mark_assisted(play)
    return answers.whole(request, play)


def _may_help(request: HttpRequest, play: Play) -> bool:
    check_game(play, request.POST.get("game"))
    if play.sealed:
        raise Refusal("Today's board is played without hints or odds.", 409)
    return not play.game.finished
