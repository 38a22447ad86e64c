"""A player's part in challenges, to download, delete or merge."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import ngettext

from clearfield.hooks import data_holders
from clearfield.words import formats
from games.models import Run
from games.play.kinds import Origin

from .models import Attempt, Challenge

__all__ = ["erase", "export", "merge", "summarise"]


def export(player: str) -> list[dict[str, Any]]:
    own = Attempt.objects.filter(player=player).order_by("pk")
    return [dict(row) for row in own.values("challenge", "game", "sent")]


def erase(player: str) -> None:
    _erase(Attempt.objects.filter(player=player))


def erasures(player: str) -> list[Callable[[], None]]:
    return data_holders.in_steps(player, Attempt.objects.filter(player=player), _erase)


def _erase(own: QuerySet[Attempt]) -> None:
    """A challenge stays for the others who have tried it."""
    theirs = Challenge.objects.filter(pk__in=own.values("challenge"))
    others = Attempt.objects.filter(challenge__in=theirs).exclude(pk__in=own)
    theirs.exclude(pk__in=others.values("challenge")).delete()
    own.delete()


def merge(source: str, target: str) -> None:
    """Where both had a try, the earlier one stays in the table."""
    both = Attempt.objects.filter(player__in=[source, target])
    seen, later = set(), []
    moving = Attempt.objects.filter(player=source)
    for attempt in both.filter(challenge__in=moving.values("challenge")).order_by("pk"):
        if attempt.challenge_id in seen:
            later.append(attempt)
        seen.add(attempt.challenge_id)
    Run.objects.filter(pk__in=[attempt.game for attempt in later]).update(origin=Origin.EXTRA_TRY)
    both.filter(pk__in=[attempt.pk for attempt in later]).delete()
    moving.update(player=target)


def summarise(player: str) -> list[str]:
    count = Attempt.objects.filter(player=player).count()
    words = ngettext("%(count)s challenge", "%(count)s challenges", count)
    return [words % {"count": formats.number(count)}] if count else []
