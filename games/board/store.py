"""The visitor's game: read it, change it under the session's lock, or replace it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from clearfield.sessions import session_of
from clearfield.visitors import visitor_id
from games import runs
from games.engine import Square
from games.models import MoveChunk
from games.notation import read_log

from . import stored
from .play import Play

UNREADABLE = "Your saved game could not be read, so this is a new one. Banked scores are safe."


def current(request: HttpRequest) -> Play:
    """The game as it stands, for showing. Makes no session."""
    try:
        return _read(request)
    except stored.Unreadable:
        with locked(request) as play:
            return play


@contextmanager
def locked(request: HttpRequest) -> Iterator[Play]:
    """The game, to change. It is saved when the block ends, in the block's own transaction."""
    with session_of(request).locked() as session:
        play = _read_or_replace(request)
        yield play
        session["game"] = stored.dump(play)


def start(request: HttpRequest, play: Play) -> None:
    """Make `play` the visitor's game. The one that it replaces is banked as given up."""
    with session_of(request).locked() as session:
        player = visitor_id(request)
        if (old := _read_or_replace(request)).in_progress:
            runs.bank(old, player, giving_up=True)
        if play.started:
            runs.bank(play, player)
        session["game"] = stored.dump(play)
        session.renew = True


def last_square(play: Play) -> Square | None:
    """Where a game in progress was last played, by its log."""
    chunks = MoveChunk.objects.filter(run_id=play.id).order_by("id")
    log = read_log(play.recent or chunks.values_list("moves", flat=True).last() or "")
    return log[-1][0].square if log else None


def _read(request: HttpRequest) -> Play:
    session = session_of(request)
    if "game" in session:
        return stored.load(session["game"])
    if session.unreadable:
        raise stored.Unreadable
    play = Play.fresh()
    play.first = True
    return play


def _read_or_replace(request: HttpRequest) -> Play:
    try:
        return _read(request)
    except stored.Unreadable:
        messages.warning(request, UNREADABLE)
        return Play.fresh()
