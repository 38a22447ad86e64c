"""A player's part in races, to download, delete or merge; and races that never took place."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import ngettext

from clearfield.hooks.chores import delete_gently
from clearfield.words import formats
from games.play.machine_time import now_ms

from . import course
from .models import Race, Racer

__all__ = ["erase", "export", "forget_unraced", "merge", "summarise"]


def export(player: str) -> list[dict[str, Any]]:
    fields = "race", "game", "percent", "mines_hit", "left", "place", "milliseconds"
    return [dict(row) for row in Racer.objects.filter(player=player).order_by("pk").values(*fields)]


def erase(player: str) -> None:
    own = Racer.objects.filter(player=player)
    # A race that is still on must not wait for them, and its pages must drop their name.
    for racer in _live(own):
        with course.locked(racer.race_id) as race:
            course.leave(race, racer.game)
    own.delete()


def merge(source: str, target: str) -> None:
    """A seat goes with its game, so two in one race both stay."""
    own = Racer.objects.filter(player=source)
    for racer in _live(own):
        with course.locked(racer.race_id):  # which tells its pages of the new name
            own.filter(pk=racer.pk).update(player=target)
    own.update(player=target)


def summarise(player: str) -> list[str]:
    count = Racer.objects.filter(player=player, race__starts__gt=0).count()
    words = ngettext("%(count)s race", "%(count)s races", count)
    return [words % {"count": formats.number(count)}] if count else []


def forget_unraced() -> None:
    week_ago = timezone.now() - timedelta(weeks=1)
    unraced = Race.objects.filter(starts=0, closes__lt=week_ago.timestamp() * 1000)
    delete_gently(unraced.filter(created__lt=week_ago))


def _live(racers: QuerySet[Racer]) -> list[Racer]:
    """In the order in which races are locked."""
    return list(racers.filter(race__closes__gt=now_ms()).order_by("race"))
