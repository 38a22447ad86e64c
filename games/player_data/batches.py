"""Splits a player's runs into batches, each small enough to write while others are playing."""

from django.db.models import QuerySet

from games.models import Run

__all__ = ["batches_of", "newest_batch"]

MOST_RUNS = 100
MOST_MOVES = 50_000  # a run's log is most of its row


def batches_of(player: str) -> list[list[str]]:
    """Ids, newest first."""
    return _split(_newest_first(player))


def newest_batch(player: str) -> list[str]:
    """It reads no more than that batch, so it can be called under a lock."""
    return next(iter(_split(_newest_first(player)[:MOST_RUNS])), [])


def _newest_first(player: str) -> QuerySet[Run]:
    return Run.objects.filter(player=player).order_by("-started")


def _split(runs: QuerySet[Run]) -> list[list[str]]:
    batches: list[list[str]] = []
    moves = 0
    for run_id, clicks in runs.values_list("pk", "clicks").iterator():
        if not batches or len(batches[-1]) == MOST_RUNS or moves + clicks > MOST_MOVES:
            batches.append([])
            moves = 0
        batches[-1].append(run_id)
        moves += clicks
    return batches
