"""Keeps each player's best run in each table, as runs end, are hidden and are deleted."""

from collections.abc import Iterable
from typing import Any

from django.db import connection, transaction
from django.db.models import BigIntegerField, Case, F, QuerySet, When
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from clearfield.identity import players
from games.models import Ban, Entry, Outcome, Profile, Run, Speed

from .places import sample_of
from .tables import Table, tables_for, why_unranked

_OFFER = """
    INSERT INTO games_entry AS e (table_key, player, run_id, merit, score, ended, sample)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (player, table_key) DO UPDATE SET
        run_id = excluded.run_id, merit = excluded.merit,
        score = excluded.score, ended = excluded.ended
    WHERE (excluded.merit, excluded.ended) < (e.merit, e.ended)
"""
_MERIT = Case(
    When(outcome=Outcome.WON, then=F("milliseconds")),
    default=Entry.NO_POINTS - F("score"),
    output_field=BigIntegerField(),
)


def enter(run: Run) -> None:
    """Put a run in each table where it beats its player's best. Harmless to repeat."""
    if not why_unranked(run):
        players.lock(run.player)
        Profile.of(run.player)
        _offer(run, tables_for(run))


def enter_all(player: str, runs: QuerySet[Run]) -> None:
    """`enter` for many of one player's runs. Call it with that player locked."""
    own = Run.objects.brief().filter(pk__in=runs.values("pk"))
    if ranked := [run for run in own if run.player == player and not why_unranked(run)]:
        Profile.of(player)
    for run in ranked:
        _offer(run, tables_for(run))


def best_runs(player: str) -> set[str]:
    """The ids of the runs that would be the player's entries, were there no ban. It only reads."""
    best: dict[str, tuple[int, Any, str]] = {}
    for run in Run.objects.brief().filter(player=player, hidden=False).iterator():
        if not why_unranked(run, moderated=False):
            offer = Entry.merit_of(run), run.ended, run.id
            best |= {it.key: min(offer, best.get(it.key, offer)) for it in tables_for(run)}
    return {run_id for _merit, _ended, run_id in best.values()}


@receiver(post_save, sender=Run)
def _saved(instance: Run, created: bool, raw: bool, **_: Any) -> None:
    # A fixture brings its own entries.
    if raw or (created and not instance.ended):
        return
    with transaction.atomic():
        players.lock(instance.player)
        # Read afresh: the game may have ended since the owner's copy was read.
        if run := Run.objects.brief().filter(pk=instance.pk).first():
            held, _counts = Entry.objects.filter(run=run).delete()
            if held:
                _refill(run.player, tables_for(run))
            enter(run)


@receiver(pre_delete, sender=Run)
def _deleting(instance: Run, **_: Any) -> None:
    if not instance.hidden:
        # So that no successor is chosen for an entry while that successor is being removed.
        players.lock(instance.player)


@receiver(post_delete, sender=Run)
def _deleted(instance: Run, **_: Any) -> None:
    if not instance.hidden:
        _refill(instance.player, tables_for(instance))


def _refill(player: str, tables: Iterable[Table]) -> None:
    """Where the player has lost their entry, their next best run takes its place."""
    if Ban.objects.filter(player=player).exists():
        return
    for table in tables:
        if Entry.objects.filter(player=player, table_key=table.key).exists():
            continue
        # `why_unranked` decides. The filter only spares it a program's thousands of held wins.
        runs = Run.objects.brief().filter(table.runs(), player=player, hidden=False)
        in_order = runs.exclude(speed=Speed.HELD).order_by(_MERIT, "ended").iterator(100)
        if best := next((run for run in in_order if not why_unranked(run)), None):
            _offer(best, [table])


def _offer(run: Run, tables: Iterable[Table]) -> None:
    ended = connection.ops.adapt_datetimefield_value(run.ended)
    values = (run.player, run.id, Entry.merit_of(run), run.score, ended, sample_of(run.player))
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(_OFFER, (table.key, *values))
