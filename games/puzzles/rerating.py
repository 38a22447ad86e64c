"""Works a player's rating out again from all their tries, after two players have become one."""

from collections import defaultdict
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from clearfield.models import Player
from clearfield.server.long_work import run_gently

from . import glicko
from .models import PlayerRating, Try

__all__: list[str] = []

BATCH = 300


def rate_again(player_id: str) -> None:
    """Call it with the player locked. A long history is rated in steps, once that lock is free.

    If those are cut short, the player keeps the rating that they had.
    """
    if _rated(player_id)[BATCH:].exists():
        transaction.on_commit(lambda: run_gently(_steps(player_id)), robust=True)
    else:
        _Rater(player_id).finish(0)


def _rated(player_id: str) -> QuerySet[Try]:
    return Try.objects.filter(player=player_id, change__isnull=False)


def _steps(player_id: str) -> list[partial[None]]:
    rater = _Rater(player_id)
    ids = list(_rated(player_id).order_by("made", "pk").values_list("pk", flat=True))
    steps = [partial(rater.take, ids[at : at + BATCH]) for at in range(0, len(ids), BATCH)]
    return [*steps, partial(rater.finish, max(ids, default=0))]


class _Rater:
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self.rating: glicko.Rating | None = None

    @transaction.atomic
    def take(self, ids: list[int]) -> None:
        if self._lock():
            self._rate(Try.objects.filter(pk__in=ids, change__isnull=False))

    @transaction.atomic
    def finish(self, last_id: int) -> None:
        """Takes the tries that were made meanwhile, and saves the rating."""
        if self._lock():
            self._rate(_rated(self.player_id).filter(pk__gt=last_id))
            PlayerRating.objects.filter(player=self.player_id).delete()
            if self.rating:
                PlayerRating(player_id=self.player_id).save_rating(self.rating)

    def _lock(self) -> bool:
        # Not `players.lock`, which would bring back a player who has just deleted their data.
        return Player.objects.select_for_update().filter(pk=self.player_id).first() is not None

    def _rate(self, tries: QuerySet[Try]) -> None:
        changed = defaultdict(list)
        for each in tries.order_by("made", "pk"):
            if each.puzzle_rating is None or each.puzzle_deviation is None:
                continue
            before = self.rating or glicko.Rating()
            puzzle = glicko.Rating(each.puzzle_rating, each.puzzle_deviation)
            self.rating = glicko.update(before, [(puzzle, each.solved)])
            if (change := round(self.rating.value) - round(before.value)) != each.change:
                changed[change].append(each.pk)
        for change, ids in changed.items():
            Try.objects.filter(pk__in=ids).update(change=change)
