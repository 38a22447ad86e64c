"""Starts a game on a board from a file or from pasted text."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from clearfield.errors import keeps_input
from games.board import leaving, store
from games.board.play import Play
from games.engine import Game, Level
from games.models import Origin

from . import files, textgrid
from .boards import BadBoard

EXAMPLE = "..*.....\n......*.\n.*......\n.....*.."


def _form(request: HttpRequest, problem: str = "", current: Play | None = None) -> HttpResponse:
    context = {
        "problem": problem,
        "current": current,
        "example": EXAMPLE,
        "text": request.POST.get("text", "").replace("\0", "\ufffd"),
        "upload": request.FILES.get("board"),
    }
    return render(request, "games/replays/import.html", context, status=400 if problem else 200)


@keeps_input(_form)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_board(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request, current=store.current(request))
    try:
        board = _posted_board(request)
    except BadBoard as problem:
        return _form(request, str(problem), store.current(request))
    level = Level.custom(board.rows, board.cols, board.mine_count)
    play = Play(level, board, origin=Origin.IMPORT.value)
    # A file cannot be posted again from the page that asks, so the board goes on as text.
    return leaving.switch_to(request, play, fields={"text": textgrid.write(board)})


def _posted_board(request: HttpRequest) -> Game:
    if uploads := request.FILES.getlist("board"):
        return files.read_board(uploads[-1].read())
    if (text := request.POST.get("text", "")).strip():
        return textgrid.read(text)
    raise BadBoard("There is no board yet. Choose a file, or paste a grid into the empty box.")
