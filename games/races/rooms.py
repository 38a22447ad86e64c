"""The course of a room: who comes and goes, and when its next round starts."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.web.http import Refusal
from games.engine import Level
from games.play.machine_time import now_ms
from games.scores import moderation

from . import course, modes, presence
from .models import Member, Race, Room
from .roster import Roster

__all__: list[str] = []

MEMBERS_KEPT = 30
ROUNDS_KEPT = 100


@contextmanager
def locked(room_id: str) -> Iterator[Room]:
    """A room to change, and its latest round. Take it after the session's lock and the player's."""
    with transaction.atomic():
        room = get_object_or_404(Room.objects.select_for_update(), pk=room_id)
        if room.round_id:
            with course.locked(room.round_id) as room.round:
                yield room
        else:
            yield room


def refuse_entry(room: Room | None, player: str) -> None:
    """With no room, it asks about a new one."""
    if moderation.is_banned(player):
        raise Refusal(gettext("The owner of this site has stopped you from using rooms."), 409)
    if not room:
        return
    if room.members.filter(player=player, removed=True).exists():
        raise Refusal(gettext("You were removed from this room."), 409)
    others = presence.in_the_room(room.id).exclude(player=player)
    if others.count() >= course.MOST or not _has_space_for(room, player):
        raise Refusal(gettext("This room is full."), 409)


def enter(room: Room, player: str) -> None:
    """Join, or come back. Whoever is in time for the round is called to it."""
    refuse_entry(room, player)
    now, members = now_ms(), room.members
    if not (member := members.filter(player=player).first()):
        if members.count() >= MEMBERS_KEPT and (forgotten := _longest_gone(room)):
            forgotten.delete()
        member = Member(room=room, player_id=player, maker=not members.exists())
    member.seen, member.left = now, False
    if (race := room.round) and _is_in_time(race, now) and not race.racers.filter(player=player):
        member.called = race.id
    member.save()
    Room.objects.filter(pk=room.id).update(used=timezone.now())


def sit_out(room: Room, player: str) -> None:
    room.members.filter(player=player).update(called="")
    if race := room.round:
        games = race.racers.filter(player=player).values_list("game", flat=True)
        # Even with no game: the round may have been open only for the seat that it kept.
        for game in list(games) or [""]:
            course.leave(race, game)


def leave(room: Room, player: str, *, removed: bool = False) -> None:
    own = room.members.filter(player=player, removed=False)
    own.update(left=True, removed=removed)
    sit_out(room, player)


def remove(room: Room, maker: str, member_id: int) -> None:
    if not room.members.filter(player=maker, maker=True).exists():
        raise Refusal(gettext("Only the person who made this room can remove someone."), 409)
    if member := room.members.filter(pk=member_id, maker=False).first():
        leave(room, member.player_id, removed=True)


def wants_round(room: Roster, player: str, after: int | None) -> bool:
    """Whether a press of Start asks for a new round. `after` is the round that its page showed.

    It does not if someone else was quicker, or the press is a second one: they have their round.
    """
    if not (own := room.person(player)) or own.gone:
        raise Refusal(gettext("Join the room first."), 409)
    if room.live and after != room.number and own.part in ("called", "playing"):
        return False
    if room.awaited(but=player):
        raise Refusal(gettext("Someone is still playing this round."), 409)
    if room.too_few():
        raise Refusal(gettext("A round needs two or more people. Send the link to a friend."), 409)
    return True


def begin(room: Room, race: Race) -> None:
    """Make a drawn board the next round, and call everyone in the room to it.

    Each takes their seat in their own request, since only that can change their session. A
    lobby with the same rules starts in the board's place, so its seats are taken already.
    """
    now, last = now_ms(), room.round
    room.rounds.filter(starts=0, closes__gt=now).update(closes=now)
    if last and is_lobby_for(last, race.rules, race.mode):
        race = last
        race.racers.exclude(player__in=presence.in_the_room(room.id).values("player")).delete()
    elif last:
        last.closes = min(last.closes, now)
    race.room, race.number = room, last.number + 1 if last else 1
    race.starts = now + course.COUNTDOWN
    race.closes = race.starts + course.IDLE_WAIT
    race.save()
    modes.registry[race.mode].begin(race)
    room.choose(race.rules, race.mode)
    room.round, room.used = race, timezone.now()
    room.save()
    presence.in_the_room(room.id).update(called=race.id)
    room.rounds.filter(number__lte=race.number - ROUNDS_KEPT).delete()


def open_lobby(room: Room, race: Race, last_number: int) -> None:
    """A race that seats people as they join. It gets a number of its own only if it starts."""
    race.room, race.number = room, last_number
    race.save()
    room.round = race
    room.save()


def is_lobby_for(race: Race, level: Level, mode: str) -> bool:
    is_open = course.phase_of(race.starts, race.closes, now_ms()) == "lobby"
    return is_open and (race.rules, race.mode) == (level, mode)


def _is_in_time(race: Race, now: int) -> bool:
    return now < (race.closes if modes.registry[race.mode].joins_late else race.starts)


def _has_space_for(room: Room, player: str) -> bool:
    return room.members.exclude(player=player).count() < MEMBERS_KEPT or bool(_longest_gone(room))


def _longest_gone(room: Room) -> Member | None:
    """The maker is never forgotten, nor is a removal."""
    gone = room.members.filter(maker=False, removed=False).exclude(
        pk__in=presence.in_the_room(room.id)
    )
    return gone.order_by("seen").first()
