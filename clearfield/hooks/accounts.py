"""Where the other apps meet accounts. A kept player is one who can sign in on any device.

Apps register in `ready()`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.http import HttpRequest

from clearfield.identity.sessions import SessionStore, session_of
from clearfield.identity.visitors import known_visitor, visitor_id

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


def clear(session: SessionStore) -> None:
    """Take the player and the game out of a locked session, and bring back any set aside."""
    earlier = session.get(SET_ASIDE)
    data_holders.forget_player(session)
    if earlier:
        session["visitor"] = earlier


def erase_visitor(request: HttpRequest) -> None:
    """Delete all of this browser's player, on every device."""
    # First and apart: a session's lock is never awaited while its player's is held.
    _registry.sign_out_others(request)
    if player_id := known_visitor(request):
        data_holders.erase_ahead(player_id)
    with session_of(request).locked() as session:
        was_kept, sanctions = signed_in(request), []
        if player_id := known_visitor(request):
            sanctions = data_holders.sanctions_on(player_id)
            data_holders.erase_all(player_id)
        clear(session)
        # A player who was set aside and now returns may be another person.
        if not known_visitor(request):
            for impose in sanctions:
                impose(visitor_id(request))
        if was_kept:
            session[SIGNED_OUT] = "here"
