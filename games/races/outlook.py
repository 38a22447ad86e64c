"""A room as one visitor meets it, on its own page and on the game's: what it says and offers."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from clearfield.identity.visitors import known_visitor
from clearfield.words import formats
from games.board import introducing
from games.contests import Company, Host
from games.play.kinds import Origin
from games.play.state import Play

from . import roster, seats, standings, watching
from .roster import Person, Roster

__all__: list[str] = []

RELOAD_SECONDS = 3


class RoomHost(Host):
    def arrive(self, request: HttpRequest) -> None:
        seats.take_if_due(request)

    def company(self, request: HttpRequest, play: Play) -> Company:
        room_id = standings.room_of(play)
        room = roster.roster_of(room_id) if room_id else seats.followed(request)
        if not (room and room.person(known_visitor(request))):
            seats.tell_if_removed(request)
        if not room:
            return Company()
        context = outlook(request, room, play)
        context["in_round"] = bool(room_id)
        # A race draws the strip itself.
        top = SafeString() if play.origin == Origin.RACE else strip(room, play, context["own"])
        top += render_to_string("games/races/notices.html", context, request)
        if not (room_id and play.game.finished):
            return Company(top)
        action, story = (
            render_to_string(f"games/races/after.html#{part}", context, request)
            for part in ("action", "story")
        )
        return Company(top, action, story, RELOAD_SECONDS if context["inside"] else 0)


def strip(room: Roster, play: Play, own: Person | None) -> SafeString:
    """The row above the board: the racers, or else a way to the room."""
    in_this_round = bool(room.round) and play.seat.contest == room.round
    seated = in_this_round and bool(own and own.game == play.id and own.part != "out")
    if standings.room_of(play):
        removed = in_this_round and room.live and not own  # which a message of its own says
        ended = play.in_progress and not (seated and room.live) and not removed
    else:  # a round that ends before it is cleared can leave a blank board
        ended = bool(own and own.part == "playing") and room.phase == "over" and not play.game.laid
    context = {
        "room": room,
        "own": own,
        "lanes": roster.draw(room, own),
        "ended": ended,
        # A result can stay on the page for days, and must not bring its player back to the room.
        "polls": bool(own and not own.gone) or (seated and room.live),
        "shows_lanes": in_this_round and (play.game.finished or (seated and room.live)),
        # A round in another mode has its own row, and its own quicker poll.
        "in_background": play.rights.shared,
        "slow": play.rights.shared and not play.game.finished,
    }
    return render_to_string("games/races/strip.html", context)


def outlook(request: HttpRequest, room: Roster, play: Play) -> dict[str, Any]:
    own = room.person(known_visitor(request))
    inside = bool(own and not own.gone)
    playing = bool(own and room.live and own.part == "playing" and own.game == play.id)
    due = seats.is_due(room, own, play)
    costs = seats.would_cost(play) and not playing and not due
    return {
        "room": room,
        "own": own,
        "play": play,
        "inside": inside,
        "playing": playing,
        "due": due,
        "lobby_open": seats.lobby_is_open_to(room, own, play),
        "seat_open": seats.is_open_to(room, own, play),
        "may_start": inside and not room.awaited(but=own.player if own else None),
        "waits_for": waits_for(room, own),
        "watchable": watching.watchable(room, own),
        "has_wins": any(person.wins for person in room.here),
        "wait": -(-play.wait_left() // 1000),
    } | (introducing.giving_up(request, play) if costs else {})


def waits_for(room: Roster, own: Person | None) -> SafeString:
    if room.phase == "countdown":
        return escape(gettext("Get ready!"))
    if awaited := room.awaited(but=own.player if own else None):
        names = formats.listed_html(standings.named(person.name) for person in awaited)
        # Translators: %(names)s is one name or a list of names.
        return SafeString(escape(gettext("Waiting for %(names)s to finish.")) % {"names": names})
    if room.awaited():
        return escape(gettext("The others are waiting for you to finish."))
    if room.too_few():
        return escape(gettext("Waiting for a friend to join."))
    return escape(gettext("Anyone in the room can start a round."))
