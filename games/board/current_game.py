"""The visitor's game: read it, change it under the session's lock, or replace it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop

from clearfield.identity.sessions import SessionStore, session_of
from clearfield.identity.visitors import visitor_id
from clearfield.web import budgets
from games import runs
from games.contests import contest_for
from games.engine import Square
from games.models import MoveChunk
from games.play import machine_time, session_format
from games.play.notation import read_log
from games.play.state import Play
from games.preferences import preferences_of

UNREADABLE = gettext_noop(
    "Your last game could not be loaded, so this is a new one. Your saved scores are safe."
)


def current(request: HttpRequest) -> Play:
    """The game as it stands, for showing. Makes no session."""
    try:
        return _read(request)
    except session_format.Unreadable:
        with locked(request) as play:
            return play


@contextmanager
def locked(request: HttpRequest) -> Iterator[Play]:
    """The game, to change. It is saved when the block ends, in the block's own transaction."""
    with session_of(request).locked():
        play = read_locked(request)
        yield play
        save(request, play)


def read_locked(request: HttpRequest) -> Play:
    """The game, for a caller that holds the session's lock and will `save`."""
    try:
        return _read(request)
    except session_format.Unreadable:
        messages.warning(request, gettext(UNREADABLE))
        return Play.fresh()


def save(request: HttpRequest, play: Play) -> None:
    request.session["game"] = session_format.dump(play)


def start(request: HttpRequest, play: Play) -> None:
    """Make `play` the visitor's game. The one that it replaces is banked as given up."""
    with session_of(request).locked() as session:
        player = visitor_id(request)
        budgets.GAMES.spend(request)
        _leave(old := read_locked(request), player)
        if play.clicks > runs.LONG_GAME:  # begun from a position, whose moves it stores again
            budgets.LOGS.spend(request, len(play.recent))
        if play.started:
            runs.bank(play, player)
        if runs.log_is_long(play):
            runs.flush_log(play, player)
        play.epoch = machine_time.epoch()
        # Kept, to tell a tab's moves that landed in the old game from those that never did.
        play.receipts = {name: count for name, count in old.receipts.items() if name.isalnum()}
        play.flag_mode = play.flag_mode or preferences_of(request).tap == "flag"
        save(request, play)
        session.renew = True


def give_up(session: SessionStore, player: str) -> None:
    """Bank the game in a locked session that is being signed out."""
    with suppress(session_format.Unreadable):
        if "game" in session:
            _leave(_load(session), player)


def last_square(play: Play) -> Square | None:
    """Where a game in progress was last played, by its log."""
    chunks = MoveChunk.objects.filter(run_id=play.id).order_by("id")
    log = read_log(play.recent or chunks.values_list("moves", flat=True).last() or "")
    return log[-1][0].square if log else None


def _read(request: HttpRequest) -> Play:
    session = session_of(request)
    if "game" in session:
        return _load(session)
    if session.unreadable:
        raise session_format.Unreadable
    play = Play.fresh()
    play.first = True
    return play


def _load(session: SessionStore) -> Play:
    play = session_format.load(session["game"])
    contest_for(play.origin).refresh(play)
    return play


def _leave(play: Play, player: str) -> None:
    if play.in_progress and not play.rights.shared:
        runs.bank(play, player, giving_up=True)
    contest_for(play.origin).leave(play)
