"""A browser's side of a room: which room it is in, and taking a seat in a round."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext

from clearfield.identity import players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor
from clearfield.web.http import Refusal
from games.board import current_game, introducing
from games.board.forms import Choice
from games.play.kinds import Origin
from games.play.machine_time import now_ms
from games.play.state import Play

from . import course, modes, presence, rooms, standings
from .models import Member, Race, Racer
from .roster import Person, Roster, roster_of

__all__: list[str] = []

ROOM = "room"  # the session's key for the room whose rounds come to `/`


def show_up(request: HttpRequest, room: Roster) -> bool:
    """Note that a member is looking. Whether that changed what the room shows."""
    if not (own := room.person(known_visitor(request))):
        return False
    if own.gone:
        with suppress(Refusal), rooms.locked(room.id) as held:
            if held.members.filter(pk=own.id, left=False).exists():
                rooms.enter(held, own.player)
    elif own.player in room.overdue:
        presence.heard(room.id, own.player)
    return own.away


def follow(request: HttpRequest, room_id: str) -> None:
    if request.session.get(ROOM) != room_id:
        request.session[ROOM] = room_id


def followed(request: HttpRequest) -> Roster | None:
    """The room that this browser is in."""
    room = roster_of(request.session[ROOM]) if ROOM in request.session else None
    own = room and room.person(known_visitor(request))
    return room if own and not own.gone else None


def tell_if_removed(request: HttpRequest) -> None:
    if ROOM not in request.session:
        return
    own = Member.objects.filter(player=known_visitor(request) or "", removed=True)
    if own.filter(room=request.session[ROOM]).exists():
        del request.session[ROOM]
        messages.info(request, gettext("You were removed from this room."))


def is_open_to(room: Roster, own: Person | None, play: Play) -> bool:
    """Whether this browser can take a seat in the round."""
    if not own or own.gone or not room.live:
        return False
    if modes.registry[room.mode].joins_late:
        return not (own.part == "playing" and own.game == play.id)
    return own.part == "called"


def lobby_is_open_to(room: Roster, own: Person | None, play: Play) -> bool:
    """Whether this browser can wait in the room's lobby, and does not yet."""
    in_the_room = bool(own and not own.gone)
    return in_the_room and room.phase == "lobby" and room.round not in ("", play.seat.contest)


def is_due(room: Roster, own: Person | None, play: Play) -> bool:
    """Whether the round may take the place of `play` with no press."""
    if not (own and own.part == "called" and is_open_to(room, own, play)):
        return False
    if own.game == play.id:  # it has waited in the lobby
        return True
    # The result of a game that ended just now is still being read.
    ended = play.timer.started + play.timer.milliseconds
    return not would_cost(play) and not (play.game.finished and ended > room.starts)


def would_cost(play: Play) -> bool:
    """Whether replacing the game would lose its player anything."""
    untouched = play.origin == Origin.RACE and not play.seat.sealed and play.clicks <= 1
    return introducing.is_at_stake(play) and not untouched


def take_if_due(request: HttpRequest) -> None:
    if not (room := followed(request)):
        return
    show_up(request, room)
    own = room.person(known_visitor(request))
    if own and is_due(room, own, current_game.current(request)):
        with session_of(request).locked():
            if is_due(room, own, current_game.read_locked(request)):
                take(request, room.id)


def take(request: HttpRequest, room_id: str) -> None:
    """Make the room's round this browser's game, if it can have a seat. The caller has asked."""
    _take(request, room_id, is_open_to)


def wait_in_lobby(request: HttpRequest, room_id: str) -> None:
    """With a seat already, the race begins in this browser whatever it asks for next."""
    with session_of(request).locked():
        if not would_cost(current_game.read_locked(request)):
            _take(request, room_id, lobby_is_open_to)


def _take(
    request: HttpRequest, room_id: str, is_open: Callable[[Roster, Person | None, Play], bool]
) -> None:
    if not (player := known_visitor(request)):
        return
    with session_of(request).locked(), players.locked(player):
        old = current_game.read_locked(request)
        if not (room := roster_of(room_id)) or not is_open(room, room.person(player), old):
            return
        course.lock_both(room.round, old.seat.contest)
        with course.locked(room.round) as race:
            # Read again under the lock: another of the player's browsers may have been quicker.
            room = roster_of(room_id)
            own = room and room.person(player)
            if not (room and own and room.round == race.id and is_open(room, own, old)):
                return
            Member.objects.filter(pk=own.id).update(called="")
            if own.game == old.id and own.part == "called":
                return
            if room.phase == "lobby":
                race.closes = now_ms() + course.LOBBY_WAIT
            play = modes.registry[race.mode].play_for(race, _seat(race, player))
        current_game.start(request, play)
        follow(request, room_id)


def _seat(race: Race, player: str) -> Racer:
    racer = race.racers.filter(player=player).first() or Racer(race=race, player_id=player)
    racer.game, racer.left = secrets.token_hex(10), False
    shared = race.racers.all() if modes.registry[race.mode].joins_late else []
    racer.percent = max([race.opening_percent(), *(each.percent for each in shared)])
    racer.save()
    return racer


def stand_up(request: HttpRequest, room_id: str) -> None:
    """Swap a round of this room for an ordinary game."""
    with session_of(request).locked():
        if standings.room_of(current_game.read_locked(request)) == room_id:
            start_alone(request)


def start_alone(request: HttpRequest) -> None:
    choice = Choice.of(request)
    hard = choice.hard and choice.level != "beginner"
    current_game.start(request, Play.fresh(choice.rules(), choice.no_guess, hard))
