"""Who is in a room, and who of them is away."""

from django.db import connection
from django.db.models import QuerySet

from games.models import Ban
from games.play.machine_time import now_ms

from .models import Member

__all__: list[str] = []

WRITE_EVERY = 5000
AWAY_AFTER = 15_000
GONE_AFTER = 30 * 60_000

# Plain SQL, since moves and polls run it. Whoever has gone must find a free place to come back.
_HEARD = """
    UPDATE races_member SET seen = %s
    WHERE room_id = {room} AND player_id = %s AND NOT "left" AND seen > %s AND seen <= %s
"""
_IN_ROOM = _HEARD.format(room="%s")
_IN_ROUND = _HEARD.format(room="(SELECT room_id FROM races_race WHERE id = %s)")


def heard(room_id: str, player: str) -> None:
    _write(_IN_ROOM, room_id, player)


def heard_in_round(race_id: str, player: str) -> None:
    _write(_IN_ROUND, race_id, player)


def in_the_room(room_id: str) -> QuerySet[Member]:
    members = Member.objects.filter(room=room_id, left=False, seen__gt=now_ms() - GONE_AFTER)
    return members.exclude(player__in=Ban.objects.values("player"))


def away_players(room_id: str) -> set[str]:
    away = Member.objects.filter(room=room_id, seen__lte=now_ms() - AWAY_AFTER)
    return set(away.values_list("player", flat=True))


def _write(statement: str, place: str, player: str) -> None:
    now = now_ms()
    with connection.cursor() as cursor:
        cursor.execute(statement, [now, place, player, now - GONE_AFTER, now - WRITE_EVERY])
