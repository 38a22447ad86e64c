"""Clears away visitors who left nothing but an unfinished game, if the owner has asked for it."""

import time
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from clearfield.hooks import accounts, data_holders
from clearfield.models import Player
from clearfield.server import space
from games.board.advice import COST_TOLD
from games.models import Run
from games.play.kinds import Origin

__all__ = ["clear"]

BATCH = 200
# A session with any other key holds more than a game: a sign-in, say, or a daily try.
_ONLY_A_GAME = {"visitor", "game", "choice", COST_TOLD}


def clear() -> None:
    if not settings.ABANDONED_DAYS:
        return
    # Playing keeps a session's end a year ahead, so its end tells when it was last played.
    age = timedelta(seconds=settings.SESSION_COOKIE_AGE) - timedelta(days=settings.ABANDONED_DAYS)
    idle_before, last = timezone.now() + age, ""
    idle = Session.objects.filter(expire_date__lt=idle_before).order_by("pk")
    while batch := list(idle.filter(pk__gt=last)[:BATCH]):
        last = batch[-1].pk
        if players := _with_only_a_game({each.pk: each.get_decoded() for each in batch}):
            _delete(players, idle_before)
            time.sleep(0.05)  # moves wait while SQLite's one write lock is held
    space.shrink()


def _with_only_a_game(sessions: dict[str, dict[str, Any]]) -> dict[str, str]:
    """The player of each such session, by its key. Some have no player yet."""
    plain = {key: data for key, data in sessions.items() if "game" in data}
    players = {
        key: data.get("visitor", "") for key, data in plain.items() if data.keys() <= _ONLY_A_GAME
    }
    runs = Run.objects.filter(player__in=players.values())
    lasting = Q(ended__isnull=False) | ~Q(origin=Origin.FRESH)
    to_keep = set(runs.filter(lasting).values_list("player", flat=True))
    with_a_run = set(runs.values_list("player", flat=True))

    def has_more(player: str) -> bool:
        # Their summary has one part for their games, and one for each other thing that is theirs.
        return accounts.is_kept(player) or len(data_holders.summarise_all(player)) > (
            player in with_a_run
        )

    return {
        key: player
        for key, player in players.items()
        if not player or not (player in to_keep or has_more(player))
    }


@transaction.atomic
def _delete(players: dict[str, str], idle_before: datetime) -> None:
    # Skip sessions that were used since we listed them.
    sessions = Session.objects.filter(pk__in=players, expire_date__lt=idle_before)
    keys = list(sessions.select_for_update().values_list("pk", flat=True))
    ids = [players[key] for key in keys]
    Session.objects.filter(pk__in=keys).delete()
    runs = Run.objects.filter(player__in=ids)
    runs.update(hidden=True)  # so that no table looks for a successor to each
    runs.only("hidden").delete()
    Player.objects.filter(pk__in=ids).delete()
