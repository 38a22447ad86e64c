"""The game as a page, or as the few elements that a move changed.

moves.js copies each top-level element of an answer onto the one with its id.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from clearfield.http import is_htmx
from games import markup
from games.engine import Square

from . import advice, status, store
from .forms import Choice, square_size
from .notes import advice_notes, advice_text, odds_notes
from .play import Play
from .turns import OldGame, Turn

FLOOD = 8  # uncovering more squares than this earns a ripple
OLD_GAME = "That board was from an older game, so nothing was done. This is your current one."

View = Callable[[HttpRequest], HttpResponse]


def catches_up(view: View) -> View:
    """Answer a page that shows an old game with the current one."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except OldGame:
            return catch_up(request, OLD_GAME)

    return guarded


def catch_up(request: HttpRequest, why: str) -> HttpResponse:
    play = store.current(request)
    messages.info(request, why)
    response = whole(request, play)
    # Script drops the moves that it still holds: they were meant for another board.
    response["X-Old-Game"] = "1"
    return response


def page(request: HttpRequest, play: Play, **extra: Any) -> HttpResponse:
    response = render(request, "games/home.html", _context(request, play) | extra)
    # A page restored from a cache would show an old board under a wrong clock.
    response["Cache-Control"] = "no-store"
    return response


def whole(request: HttpRequest, play: Play, at: Square | None = None, **extra: Any) -> HttpResponse:
    """Everything about the game; without script, the way back to the page."""
    if not is_htmx(request):
        return redirect("/#" + markup.square_id(*at) if at else "/")
    return HttpResponse(
        render_to_string("games/whole.html", _context(request, play) | extra, request)
    )


def after_turn(request: HttpRequest, turn: Turn, at: Square | None) -> HttpResponse:
    play, game, before = turn.play, turn.play.game, turn.before
    if not is_htmx(request) or turn.behind or game.finished or play.odds:
        return whole(request, play, at, spoken=status.spoken(turn))
    opened = game.uncovered ^ before.uncovered
    notes = advice_notes(play)
    if at and opened.bit_count() > FLOOD:
        notes.setdefault(at, markup.Note("flood"))
    changed = game.grid.squares(opened | (game.flags ^ before.flags) | turn.touched)
    view = play.view() if opened.bit_count() > FLOOD else None
    parts = [
        markup.button(r, c, view[r][c] if view else game.shows(r, c), notes.get((r, c)))
        for r, c in changed
    ]
    parts.append(f"<div {status.attributes(play)}></div>")
    parts.append(f'<input id="rev" value="{play.rev}"><p id="say">{status.spoken(turn)}</p>')
    if opened:
        parts.append(status.score(play))
    if turn.banked:
        parts.append(status.marks(play))
    if turn.advice_ended:
        parts.append('<div id="advice"> </div>')
    if not request.POST.get("game"):
        parts.append(f'<input id="game-id" value="{play.id}">')
    return HttpResponse("".join(parts))


def _context(request: HttpRequest, play: Play) -> dict[str, Any]:
    game = play.game
    wrong = [] if play.sealed or not game.hit else game.grid.squares(game.flags & ~game.mines)
    chances, about_odds = (
        advice.odds(request, play) if play.odds and not game.finished else ({}, "")
    )
    return {
        "play": play,
        "finished": game.finished,
        "advice": advice_text(play),
        "about_odds": about_odds,
        "game_id": play.id if "game" in request.session else "",
        "grid": markup.grid(play.view(), odds_notes(play, chances) | advice_notes(play)),
        "status": mark_safe(status.attributes(play)),
        "counter": mark_safe(status.counter(play)),
        "clock": mark_safe(status.clock(play)),
        "score": mark_safe(status.score(play)),
        "marks": mark_safe(status.marks(play)),
        "note": " ".join(dict.fromkeys(map(str, messages.get_messages(request)))),
        "wrong_flags": [markup.place(*square) for square in wrong],
        "level": play.level.name,
        "choice": Choice.of(request),
        "seconds": f"{play.milliseconds // 10 / 100:.2f}",
        "size": square_size(request),
    }
