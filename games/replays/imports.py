"""Starts a game on a board from elsewhere, or keeps a replay for review."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from clearfield.identity.visitors import visitor_id
from clearfield.server import lanes
from clearfield.web import budgets
from clearfield.web.addresses import address_hash
from clearfield.web.errors import keeps_input
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from clearfield.web.sizes import request_limit, text_length
from games import solving
from games.board import current_game, leaving
from games.engine import Level
from games.forms import problem_of
from games.models import Origin
from games.play.state import Play

from . import files, textgrid, uploads
from .forms import LARGEST, BoardForm, ReplayForm

EXAMPLE = "..*.....\n......*.\n.*......\n.....*.."
UPLOADS = Limit("upload", 200, 600, "uploads", gettext_lazy("You have sent too many files."))

_reading = threading.Lock()


def _page(
    request: HttpRequest, problem: str = "", current: Play | None = None, *, field: str = "board"
) -> HttpResponse:
    """`field` is the upload that the problem is about."""
    context = {
        "problem": problem,
        "current": current,
        "one_try": leaving.still_playing(current) if current and current.ranked_try else "",
        "example": EXAMPLE,
        "text": request.POST.get("text", "")[: textgrid.LONGEST].replace("\0", "\ufffd"),
        "upload": request.FILES.get(field),
    }
    return render(request, "games/replays/import.html", context, status=400 if problem else 200)


_replay_page = partial(_page, field="replay")


@request_limit(LARGEST, _page)
@keeps_input(_page)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_board(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, current=current_game.current(request))
    form = BoardForm(request.POST, request.FILES)
    if problem := _problem(request, form):
        return _page(request, problem, current_game.current(request))
    board = form.cleaned_data["game"]
    level = Level.custom(board.rows, board.cols, board.mine_count)
    play = Play(level, board, origin=Origin.IMPORT.value)
    # A file cannot be posted again from the page that asks, so the board goes on as text.
    return leaving.switch_to(request, play, fields={"text": textgrid.write(board)})


@request_limit(LARGEST, _replay_page)
@keeps_input(_replay_page)
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_replay(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("games:import")
    form = ReplayForm(request.POST, request.FILES)
    if problem := _problem(request, form):
        return _replay_page(request, problem, current_game.current(request))
    recording = form.cleaned_data["recording"]
    budgets.LOGS.spend(request, len(recording.log))
    run = uploads.keep(recording, visitor_id(request))
    return redirect("games:review", run.id)


def _problem(request: HttpRequest, form: forms.Form) -> str:
    """Reads the form, and gives its error or nothing."""
    if request.FILES:
        if text_length(request) > 2 * textgrid.LONGEST:  # it would be held while the file waits
            return gettext("The text is too large for a board.")
        UPLOADS.take(address_hash(request))
        lanes.step_aside(lanes.LONG)
    try:
        with _one_file_at_a_time() if request.FILES else nullcontext():
            return problem_of(form)
    except solving.Busy:
        busy = gettext("The site is reading another file. Send yours again.")
        raise Refusal(busy, 503, 2) from None


@contextmanager
def _one_file_at_a_time() -> Iterator[None]:
    """The others wait unread, on disk. Each would hold 10 MB while it waited for the child."""
    with lanes.away():
        if not _reading.acquire(timeout=files.WAIT_SECONDS):
            raise solving.Busy
    try:
        yield
    finally:
        _reading.release()
