"""Where the other apps meet accounts. A kept player is one who can sign in on any device.

Apps register in `ready()`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.http import HttpRequest
from django.utils.translation import gettext

from clearfield.identity.sessions import SessionStore, session_of
from clearfield.identity.visitors import USES, known_visitor, visitor_id
from clearfield.server import lanes
from clearfield.server.logs import DATABASE_FAILURES, log_database_failure
from clearfield.web import limits
from clearfield.web.http import Refusal

from . import data_holders

__all__ = [
    "KEPT",
    "PLAYER_COOKIES",
    "SET_ASIDE",
    "SIGNED_OUT",
    "clear",
    "erase_visitor",
    "is_kept",
    "leave",
    "name_of",
    "register_accounts",
    "register_leaving",
    "register_names",
    "signed_in",
]

# Keys in the session.
KEPT = "kept"
SET_ASIDE = "set_aside"  # the browser's own player, who was not merged and returns at sign-out
SIGNED_OUT = "signed_out"  # "here" or "elsewhere", until the browser has been told
_ERASING = "erasing"  # the id of a player whose deletion this browser began, until it is done
# Cookies that speak of the player: a copy of their theme, and a mark that they have commented.
PLAYER_COOKIES = ("look", "writer")


@dataclass
class _Registry:
    is_kept: Callable[[str], bool] = lambda player_id: False
    sign_out_others: Callable[[HttpRequest], None] = lambda request: None
    name_of: Callable[[str], str] = lambda player_id: "a player"
    leaving: list[Callable[[SessionStore, str], None]] = field(default_factory=list)


_registry = _Registry()


def register_accounts(
    is_kept: Callable[[str], bool], sign_out_others: Callable[[HttpRequest], None]
) -> None:
    _registry.is_kept, _registry.sign_out_others = is_kept, sign_out_others


def register_names(name_of: Callable[[str], str]) -> None:
    _registry.name_of = name_of


def register_leaving(finish: Callable[[SessionStore, str], None]) -> None:
    """`finish(session, player_id)` saves what a locked session holds, before it is signed out.

    It gets no request, since the session may be another device's.
    """
    _registry.leaving.append(finish)


def signed_in(request: HttpRequest) -> bool:
    """Whether this browser's player is kept. It reads only the session."""
    return KEPT in request.session


def is_kept(player_id: str) -> bool:
    return _registry.is_kept(player_id)


def name_of(player_id: str) -> str:
    return _registry.name_of(player_id)


def leave(session: SessionStore, player_id: str) -> None:
    """Take a player out of a locked session, with their game in progress saved as it stands."""
    for finish in _registry.leaving:
        finish(session, player_id)
    clear(session)
    if uses := limits.uses_of(player_id):
        session[USES] = uses


def clear(session: SessionStore) -> None:
    """Take the player and the game out of a locked session, and bring back any set aside."""
    earlier = session.get(SET_ASIDE)
    data_holders.forget_player(session)
    if earlier:
        session["visitor"] = earlier


def erase_visitor(request: HttpRequest) -> None:
    """Delete all of this browser's player, on every device.

    A long history is first taken from the browser and then deleted in steps. So if that is cut
    short, what finishes it later can delete no game that was played meanwhile.
    """
    _finish_erasing(request)
    is_long = data_holders.is_long(known_visitor(request))
    if is_long:
        lanes.step_aside(lanes.LONG)
    # First and apart: a session's lock is never awaited while its player's is held.
    _registry.sign_out_others(request)
    with session_of(request).locked() as session:
        was_kept, sanctions = signed_in(request), []
        if player_id := known_visitor(request):
            sanctions = data_holders.sanctions_on(player_id)
            (data_holders.begin_erasing if is_long else data_holders.erase_all)(player_id)
        clear(session)
        if is_long:
            session[_ERASING] = player_id
        # A player who was set aside and now returns may be another person.
        if not known_visitor(request):
            for impose in sanctions:
                impose(visitor_id(request))
        if was_kept:
            session[SIGNED_OUT] = "here"
    _finish_erasing(request)


def _finish_erasing(request: HttpRequest) -> None:
    if not (player_id := request.session.get(_ERASING)):
        return
    try:
        data_holders.finish_erasing(player_id)
        with session_of(request).locked() as session:
            session.pop(_ERASING, None)
    except DATABASE_FAILURES as error:
        log_database_failure(error)
        message = gettext(
            "Only part of your data is deleted, because the site’s database is busy or full. "
            "The site will delete the rest as soon as it can. You do not need to do anything."
        )
        raise Refusal(message, 503) from None
