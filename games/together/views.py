from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from clearfield.web.http import Refusal
from games.play import session_format
from games.play.machine_time import now_ms
from games.play.state import Play

from . import answers, people, results, rows
from .contest import open_board

__all__: list[str] = []

RELOAD = 205  # the page shows a game that its browser no longer plays


@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """What friends did since `rev`. With `team`, also who is playing, if that has changed."""
    response = _news(request)
    response["Cache-Control"] = "no-store"
    return response


def _news(request: HttpRequest) -> HttpResponse:
    game, seen, team = (request.GET.get(name, "") for name in ("game", "rev", "team"))
    if not (game.isalnum() and seen.isascii() and seen.isdigit() and len(seen) < 10):
        raise Refusal("A poll needs its page's game, and its rev as a whole number.")
    found, rev, now = rows.seated(game), int(seen), now_ms()
    is_current = found and now < found.closes and (rev == found.rev or now < found.starts)
    if is_current and not team:
        return HttpResponse(status=204)  # the usual answer, for one query and no session
    if not (play := _own_game(request, game)):
        return HttpResponse(status=RELOAD)
    if not found or not (board := open_board(found, now)):
        ended = gettext("The round ended before the board was cleared.")
        messages.info(request, ended if found else gettext("You are no longer playing that board."))
        return HttpResponse(status=RELOAD)
    race_id, response = play.seat.contest, HttpResponse(status=204)
    if now >= found.starts and rev < found.rev:
        board.show(play, found.seat)
        if play.game.finished:
            results.record(race_id)
        missed = rows.missed(race_id, rev, found.rev)
        response = answers.since(request, play, board, found.seat, missed, rev, panels=not rev)
    if team and team != people.token(everyone := people.at(race_id)):
        response.status_code = 200
        response.write(people.draw(board, everyone, found.seat))
    return response


def _own_game(request: HttpRequest, game: str) -> Play | None:
    try:
        play = session_format.load(request.session.get("game"))
    except session_format.Unreadable:
        return None
    return play if play.id == game else None
