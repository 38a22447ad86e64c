"""The game as a page, or as the few elements that a move changed: look up, then draw.

Script copies each top-level element of an answer onto the one with its id.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop

from clearfield.hooks import accounts
from clearfield.web.http import is_htmx
from games import markup
from games.contests import contest_for
from games.engine import Square
from games.play import ahead
from games.play.state import Play
from games.preferences import keep_look

from . import advice, current_game, drawing, facts, status
from .drawing import FLOOD
from .turns import OldGame, Turn

__all__ = ["FLOOD", "OLD_GAME", "after_turn", "catch_up", "catches_up", "page", "whole"]

OLD_GAME = gettext_noop(
    "That board was from an older game, so nothing was done. This is your current game."
)

View = Callable[[HttpRequest], HttpResponse]


def catches_up(view: View) -> View:
    """Answer a page that shows an old game with the current one."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except OldGame as old:
            why = str(old) if old.args else gettext(OLD_GAME)
            if why and _was_signed_out(request):
                request.session[accounts.SIGNED_OUT] = "here"  # so that it is said only once
                why = gettext(
                    "This browser was signed out from another device, so its game has ended. "
                    "Sign in again to see your games."
                )
            return catch_up(request, why)

    return guarded


def catch_up(request: HttpRequest, why: str, **extra: Any) -> HttpResponse:
    play = current_game.current(request)
    if why:
        messages.info(request, why)
    response = whole(request, play, **extra)
    # Script drops the moves that it still holds: they were meant for another board.
    response["X-Old-Game"] = "1"
    return response


def page(request: HttpRequest, play: Play, **extra: Any) -> HttpResponse:
    response = _render(request, drawing.PAGE, play, extra)
    keep_look(request, response)
    # A page restored from a cache would show an old board under a wrong clock.
    response["Cache-Control"] = "no-store"
    return response


def whole(request: HttpRequest, play: Play, at: Square | None = None, **extra: Any) -> HttpResponse:
    """Everything about the game; without script, the way back to the page."""
    if not is_htmx(request):
        return redirect(reverse("games:home", fragment=markup.square_id(*at) if at else None))
    return _render(request, drawing.WHOLE, play, extra)


def after_turn(request: HttpRequest, turn: Turn, at: Square | None) -> HttpResponse:
    play = turn.play
    if own := contest_for(play.origin).answer(request, turn):
        return own
    # The page already shows a countdown or a penalty, so those need no message.
    if turn.discarded and play.paused:
        messages.info(request, gettext("The game is paused, so your last moves were not played."))
    elif turn.discarded and play.game.finished:
        ended = gettext("The game had already ended, so your last moves were not played.")
        messages.info(request, ended)
    stopped = play.game.finished or play.paused or turn.discarded or play.wait_left()
    held = request.POST.get("stamps", "").split(".")
    unstamped = play.odds and len(held) != play.game.rows
    if not is_htmx(request) or turn.behind or stopped or unstamped:
        return whole(request, play, at, spoken=status.spoken(turn))
    odds = drawing.ShownOdds(*advice.odds(request, play), held) if play.odds else None
    name_game = not request.POST.get("game")
    response = HttpResponse(drawing.changes(turn, at, name_game=name_game, odds=odds))
    if turn.ahead and settings.SEND_AHEAD:
        response[ahead.HEADER] = turn.ahead
    return response


def _was_signed_out(request: HttpRequest) -> bool:
    """Whether that is what took the game away: no other has been started since."""
    session = request.session
    return session.get(accounts.SIGNED_OUT) == "elsewhere" and "game" not in session


def _render(request: HttpRequest, template: str, play: Play, extra: dict[str, Any]) -> HttpResponse:
    found = facts.look_up(request, play)
    context = drawing.context(request, play, found, extra.get("spoken", ""))
    response = render(request, template, context | extra)
    # Script cannot read a page's headers, so a page carries this itself.
    if found.ahead and template == drawing.WHOLE:
        response[ahead.HEADER] = found.ahead
    return response
