"""A player's part in rooms, to download, delete or merge; and rooms that nobody uses."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.translation import ngettext

from clearfield.hooks import data_holders
from clearfield.hooks.chores import delete_gently
from clearfield.words import formats
from games.play.machine_time import now_ms

from . import course, rooms
from .models import Member, Race, Racer, Room

__all__ = ["erase", "export", "forget_unraced", "merge", "summarise"]

KEPT_UNPLAYED = timedelta(days=30)
KEPT_UNUSED = timedelta(days=365)
ROOMS_A_STEP = 5  # each can take a hundred rounds along


def export(player: str) -> list[dict[str, Any]]:
    fields = "race", "game", "percent", "mines_hit", "left", "place", "milliseconds"
    return [dict(row) for row in Racer.objects.filter(player=player).order_by("pk").values(*fields)]


def export_rooms(player: str) -> list[dict[str, Any]]:
    own = Member.objects.filter(player=player).order_by("pk")
    return [
        dict(row) | {"seen": datetime.fromtimestamp(row["seen"] / 1000, UTC).isoformat()}
        for row in own.values("room", "maker", "wins", "left", "removed", "seen")
    ]


def leave_rooms(player: str) -> None:
    _leave(Member.objects.filter(player=player))


def room_erasures(player: str) -> list[Callable[[], None]]:
    return data_holders.in_steps(player, Member.objects.filter(player=player), _leave, ROOMS_A_STEP)


def erasures(player: str) -> list[Callable[[], None]]:
    over = Racer.objects.filter(player=player, race__closes__lte=now_ms())
    return data_holders.in_steps(player, over)


def _leave(members: QuerySet[Member]) -> None:
    """A room stays for its other members, and the earliest of them becomes its maker."""
    for member in members.order_by("room"):
        with rooms.locked(member.room_id) as room:
            rooms.leave(room, member.player_id)
            member.delete()
            heir = room.members.filter(removed=False).order_by("left", "pk").first()
            if heir and member.maker:
                room.members.filter(pk=heir.pk).update(maker=True)
        if not heir:
            room.delete()


def erase(player: str) -> None:
    leave_rooms(player)
    own = Racer.objects.filter(player=player)
    # A race that is still on must not wait for them.
    for racer in _live(own):
        with course.locked(racer.race_id) as race:
            course.leave(race, racer.game)
    own.delete()


def merge(source: str, target: str) -> None:
    """A seat goes with its game, so two in one race both stay. Wins in one room add up."""
    own, kept = (Member.objects.filter(player=each) for each in (source, target))
    shared = own.filter(room__in=kept.values("room"))
    held = Room.objects.select_for_update().filter(pk__in=shared.values("room")).order_by("pk")
    if list(held.values_list("pk")):
        _combine(shared, kept.filter(room=OuterRef("room")))
        kept.filter(room__in=own.values("room")).delete()
        # In a lobby one seat is enough: that of the browser which is signing in.
        lobbies = Racer.objects.filter(player=source, race__starts=0).values("race")
        Racer.objects.filter(player=target, race__in=lobbies).delete()
    own.update(player=target)
    Racer.objects.filter(player=source).update(player=target)


def summarise(player: str) -> list[str]:
    count = Member.objects.filter(player=player).count()
    words = ngettext("%(count)s room", "%(count)s rooms", count)
    return [words % {"count": formats.number(count)}] if count else []


def forget_unused_rooms() -> None:
    now = timezone.now()
    unplayed = Q(round=None) | Q(round__number=0)
    unused = Q(used__lt=now - KEPT_UNUSED) | (Q(used__lt=now - KEPT_UNPLAYED) & unplayed)
    # One at a time, since each can take a hundred rounds along.
    for room_id in list(Room.objects.filter(unused).values_list("pk", flat=True)):
        Room.objects.filter(unused, pk=room_id).delete()


def forget_unraced() -> None:
    week_ago = timezone.now() - timedelta(weeks=1)
    unraced = Race.objects.filter(starts=0, closes__lt=week_ago.timestamp() * 1000)
    # A room's latest lobby stays, since it holds the count of the room's rounds.
    latest = Room.objects.filter(round__number__gt=0).values("round")
    delete_gently(unraced.filter(created__lt=week_ago).exclude(pk__in=latest))


def _live(racers: QuerySet[Racer]) -> list[Racer]:
    """In the order in which races are locked."""
    return list(racers.filter(race__closes__gt=now_ms()).order_by("race"))


def _combine(members: QuerySet[Member], twin: QuerySet[Member]) -> None:
    """A few statements for any number of rooms, since the merge holds SQLite's write lock."""
    members.update(
        wins=F("wins") + Subquery(twin.values("wins")),
        seen=Greatest("seen", Subquery(twin.values("seen"))),
    )
    members.filter(called="").update(called=Subquery(twin.values("called")))
    members.filter(Exists(twin.filter(left=False))).update(left=False)
    # Signing in is no way back for someone who was removed, unless it is the maker who signs in.
    members.filter(Q(maker=True) | Exists(twin.filter(maker=True))).update(
        maker=True, removed=False
    )
    removed = Q(removed=True) | Exists(twin.filter(removed=True))
    members.filter(removed, maker=False).update(removed=True, left=True)
