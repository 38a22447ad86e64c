"""Holds wins that are too fast to believe, and takes players out of the tables and back."""

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from clearfield.identity import players
from games.models import Ban, Entry, Run, Speed

from . import standings
from .tables import why_unranked

__all__ = ["ban", "is_banned", "lift_ban", "pass_win", "speed_of", "waiting"]


def speed_of(run: Run) -> Speed:
    """Judged once, as a run ends. So neither an upgrade nor a new limit moves an older entry."""
    if not run.won or run.rights.table not in ("level", "day"):
        return Speed.USUAL
    # The owner can undo a hiding or a ban, and must not let a fast win in by that.
    if why_unranked(run, moderated=False):
        return Speed.USUAL
    if run.bbbv == 1:
        return Speed.ONE_TAP
    limit = settings.SPEED_LIMIT
    return Speed.HELD if limit and run.bbbv * 1000 > limit * run.milliseconds else Speed.USUAL


def waiting(runs: QuerySet[Run]) -> QuerySet[Run]:
    """The held wins that the owner has not dealt with."""
    held = runs.filter(speed=Speed.HELD, hidden=False)
    return held.exclude(player__in=Ban.objects.values("player"))


@transaction.atomic
def pass_win(run_id: str) -> None:
    """A hidden win stays held, since passing it would put it in no table."""
    held = Run.objects.filter(pk=run_id, speed=Speed.HELD, hidden=False)
    if player := held.values_list("player", flat=True).first():
        players.lock(player)
        if held.update(speed=Speed.PASSED):
            standings.enter(Run.objects.brief().get(pk=run_id))


def is_banned(player: str) -> bool:
    return Ban.objects.filter(player=player).exists()


def ban(player: str) -> None:
    with players.locked(player) as row:
        Ban.objects.get_or_create(player=row)
        Entry.objects.filter(player=player).delete()


def lift_ban(player: str) -> None:
    # A long history is searched before the lock is taken, and only its best runs are read under it.
    began = timezone.now()
    best = standings.best_runs(player)
    with players.locked(player):
        Ban.objects.filter(player=player).delete()
        since = Q(player=player, ended__gte=began)
        standings.enter_all(player, Run.objects.filter(Q(pk__in=best) | since))
