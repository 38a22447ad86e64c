"""Gives one player's runs, name and settings to another.

Entries, daily tries and the newest runs move at once, with both players locked. The rest of a
long history follows in batches, and a `Handover` row remembers it until it has all arrived.
"""

from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import ngettext, pgettext

from clearfield.models import Player
from clearfield.server.long_work import run_gently
from clearfield.words import formats
from games.models import Ban, DisplayName, Entry, Handover, Origin, Preferences, Profile, Run
from games.models.naming import name_code
from games.scores import moderation, standings

from .batches import batches_of, newest_batch

__all__ = ["finish_handovers", "merge", "summarise"]


def summarise(player: str) -> list[str]:
    count = Run.objects.filter(player=player).count()
    words = ngettext("%(count)s game", "%(count)s games", count)
    parts = [words % {"count": formats.number(count)}] if count else []
    if DisplayName.objects.filter(player=player).exclude(name="").exists():
        parts.append(pgettext("in a list of what a player has", "a name"))
    if Preferences.objects.filter(player=player).exists():
        parts.append(pgettext("in a list of what a player has", "settings"))
    return parts


def merge(source: str, target: str) -> None:
    if Ban.objects.filter(player__in=[source, target]).exists():
        moderation.ban(target)
    _keep_earlier_tries(source, target)
    _move_ranked(source, target)
    runs = Run.objects.filter(player=source)
    _move(runs.filter(origin=Origin.DAILY), target)
    _move(Run.objects.filter(pk__in=newest_batch(source)), target)
    Handover.objects.filter(target=source).update(target=target)
    if runs.exists():
        Handover.objects.update_or_create({"target_id": target}, source=source)
        transaction.on_commit(lambda: _finish(source), robust=True)
    _merge_names(source, target)
    # The kept player's own settings win, where they chose any.
    if not Preferences.objects.filter(player=target).exists():
        Preferences.objects.filter(player=source).update(player=target)
    if Profile.objects.filter(player=source, private=True).exists():
        Profile.objects.filter(pk=Profile.of(target).pk).update(private=True)


def finish_handovers() -> None:
    """A chore, for those that were cut short."""
    for source in list(Handover.objects.values_list("source", flat=True)):
        _finish(source)


def _finish(source: str) -> None:
    run_gently(partial(_hand_over, source, batch) for batch in batches_of(source))
    # While runs were on their way, an entry may have been refilled without them.
    target = Handover.objects.filter(source=source).values_list("target", flat=True).first()
    _close(source, standings.best_runs(target) if target else set())


@transaction.atomic
def _hand_over(source: str, batch: list[str]) -> None:
    if target := _lock_target(source):
        _move(Run.objects.filter(pk__in=batch), target)


@transaction.atomic
def _close(source: str, best: set[str]) -> None:
    if not (target := _lock_target(source)):
        return
    # What the owner did to a run that was on its way was done under the old id.
    if moderation.is_banned(source):
        moderation.ban(target)
    _move_ranked(source, target)
    _move(Run.objects.filter(player=source), target)
    standings.enter_all(target, Run.objects.filter(pk__in=best))
    Player.objects.filter(pk=source).delete()
    Handover.objects.filter(source=source).delete()


def _lock_target(source: str) -> str | None:
    """Not `players.lock`, which would bring back a player who has just deleted their data."""
    target = Handover.objects.filter(source=source).values("target")
    row = Player.objects.select_for_update().filter(pk__in=target).first()
    return row.pk if row else None


def _move(runs: QuerySet[Run], target: str) -> None:
    runs.update(player=target, name_code=name_code(target))


def _keep_earlier_tries(source: str, target: str) -> None:
    """Where both tried one daily board, the later try stays in the history and does not rank."""
    tries = Run.objects.filter(player__in=[source, target], origin=Origin.DAILY)
    seen, later = set(), []
    for run_id, day in tries.order_by("started", "id").values_list("id", "day"):
        if day in seen:
            later.append(run_id)
        seen.add(day)
    Entry.objects.filter(run__in=later).delete()
    Run.objects.filter(pk__in=later).update(origin=Origin.EXTRA_TRY)


def _move_ranked(source: str, target: str) -> None:
    """In each table, the better of the two entries stays."""
    entries = Entry.objects.filter(player=source)
    runs = Run.objects.filter(pk__in=set(entries.values_list("run", flat=True)))
    entries.delete()
    _move(runs, target)
    standings.enter_all(target, runs)


def _merge_names(source: str, target: str) -> None:
    """The kept player's name wins. A name that the owner hid stays hidden for both."""
    if not (theirs := DisplayName.objects.filter(player=source).first()):
        return
    own, _made = DisplayName.objects.get_or_create(player=target)
    own.name, own.hidden = own.name or theirs.name, own.hidden or theirs.hidden
    own.save()
    theirs.delete()
