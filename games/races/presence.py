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
    WHERE room_id = %s AND player_id = %s AND NOT "left" AND seen > %s AND seen <= %s
"""


def heard(room_id: str, player: str) -> None:
    now = now_ms()
    with connection.cursor() as cursor:
        cursor.execute(_HEARD, [now, room_id, player, now - GONE_AFTER, now - WRITE_EVERY])


def in_the_room(room_id: str) -> QuerySet[Member]:
    members = Member.objects.filter(room=room_id, left=False, seen__gt=now_ms() - GONE_AFTER)
    return members.exclude(player__in=Ban.objects.values("player"))


def away_players(room_id: str) -> set[str]:
    away = Member.objects.filter(room=room_id, seen__lte=now_ms() - AWAY_AFTER)
    return set(away.values_list("player", flat=True))
