"""All that the site keeps about a player: to download, to delete, or to move to another player.

Each app registers its own part in `ready()`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from django.apps import apps
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import QuerySet

from clearfield.identity import players
from clearfield.server import lanes
from clearfield.server.long_work import run_gently

__all__ = [
    "Holder",
    "Merger",
    "erase_ahead",
    "erase_all",
    "export_all",
    "export_lazily",
    "forget_player",
    "merge_all",
    "of_the_browser",
    "register",
    "register_long",
    "register_merge",
    "register_sanction",
    "registry",
    "sanctions_on",
    "summarise_all",
]

BATCH = 200  # rows in one step


class Holder(NamedTuple):
    export: Callable[[str], Any]  # player id -> JSON-ready data
    erase: Callable[[str], None]


class Merger(NamedTuple):
    merge: Callable[[str, str], None]  # (from, into), called with both players locked
    summarise: Callable[[str], list[str]]  # what would move, such as ["12 games"]


class _Long(NamedTuple):
    export: Callable[[str], Any]
    erasures: Callable[[str], list[Callable[[], None]]]


registry: dict[str, Holder] = {}
_mergers: dict[str, Merger] = {}
_long: dict[str, _Long] = {}
_sanctions: list[tuple[Callable[[str], bool], Callable[[str], None]]] = []
# Session keys that speak of the browser and not of its player, and so outlast the player.
of_the_browser = {"known_browser"}


def register(name: str, export: Callable[[str], Any], erase: Callable[[str], None]) -> None:
    registry[name] = Holder(export, erase)


def register_merge(
    name: str, merge: Callable[[str, str], None], summarise: Callable[[str], list[str]]
) -> None:
    _mergers[name] = Merger(merge, summarise)


def register_long(
    name: str, export: Callable[[str], Any], erasures: Callable[[str], list[Callable[[], None]]]
) -> None:
    """For a holder whose data can be too much to hold in memory or to delete in one transaction.

    This `export` gives what the holder's does, with iterators in place of long lists. `erasures`
    lists steps that each delete a little, in a transaction of their own.
    """
    _long[name] = _Long(export, erasures)


def register_sanction(applies: Callable[[str], bool], impose: Callable[[str], None]) -> None:
    """For what deleting one's data must not shake off. It passes to the browser's next player."""
    _sanctions.append((applies, impose))


def in_steps(
    player_id: str,
    rows: QuerySet[Any],
    erase: Callable[[QuerySet[Any]], object] = QuerySet.delete,
    size: int | None = None,
) -> list[Callable[[], None]]:
    """Erasures for `register_long`. The last batch of the rows is left for the holder's `erase`."""

    @transaction.atomic
    def step(batch: list[Any]) -> None:
        if _lock_if_there(player_id):
            erase(rows.filter(pk__in=batch))

    return [partial(step, batch) for batch in _batches(rows, size or BATCH)[:-1]]


def each_of(rows: QuerySet[Any]) -> Iterator[Any]:
    """A query for each batch: one left open for a slow reader would let SQLite's log grow."""
    for batch in _batches(rows, BATCH):
        yield from rows.filter(pk__in=batch)


def _batches(rows: QuerySet[Any], size: int) -> list[list[Any]]:
    ids = list(rows.values_list("pk", flat=True))
    return [ids[start : start + size] for start in range(0, len(ids), size)]


def _lock_if_there(player_id: str) -> bool:
    """Not `players.lock`, which would make the row again if another request has just removed it."""
    rows = apps.get_model("clearfield", "Player").objects
    return rows.select_for_update().filter(pk=player_id).first() is not None


def sanctions_on(player_id: str) -> list[Callable[[str], None]]:
    """Each imposes on another player what this one is under."""
    return [impose for applies, impose in _sanctions if applies(player_id)]


def export_lazily(player_id: str) -> dict[str, Any]:
    return {name: _long.get(name, holder).export(player_id) for name, holder in registry.items()}


def export_all(player_id: str) -> dict[str, Any]:
    return {name: holder.export(player_id) for name, holder in registry.items()}


def is_long(player_id: str | None) -> bool:
    """Whether there is too much to delete in one transaction."""
    return player_id is not None and len(_erasures(player_id)) > 1


def begin_erasing(player_id: str) -> None:
    """Delete what is short, such as the ways to sign in, and note that the rest must follow."""
    with players.locked(player_id):
        apps.get_model("clearfield", "Erasure").objects.get_or_create(player_id=player_id)
        for name, holder in registry.items():
            if name not in _long:
                holder.erase(player_id)


def finish_erasing(player_id: str) -> None:
    run_gently(_erasures(player_id))
    with transaction.atomic():
        if _lock_if_there(player_id):
            erase_all(player_id)


def finish_erasures() -> None:
    """A chore, for those that were cut short."""
    for begun in list(apps.get_model("clearfield", "Erasure").objects.all()):
        finish_erasing(begun.player_id)


def _erasures(player_id: str) -> list[Callable[[], None]]:
    return [step for each in _long.values() for step in each.erasures(player_id)]


def erase_ahead(player_id: str) -> None:
    """Delete the bulk of a long history, outside any transaction, and leave `erase_all` the rest.

    The player stays until then, so one who is cut off halfway can simply ask again.
    """
    if len(steps := _erasures(player_id)) > 1:
        lanes.step_aside(lanes.LONG)
        run_gently(steps)


def erase_all(player_id: str) -> None:
    with players.locked(player_id) as player:
        for holder in registry.values():
            holder.erase(player_id)
        # The rate limits count under the id.
        uses = apps.get_model("clearfield", "Usage").objects
        uses.filter(key__endswith=f":{player_id}").delete()
        player.delete()


def forget_player(session: SessionBase) -> None:
    """Leave a session with no player and no game. Django's own keys, the owner's sign-in, stay."""
    for key in set(session.keys()) - of_the_browser:
        if not key.startswith("_"):
            del session[key]


def summarise_all(player_id: str) -> list[str]:
    return [part for merger in _mergers.values() for part in merger.summarise(player_id)]


def merge_all(source_id: str, target_id: str) -> None:
    """Give all that one player has to another, and remove the first."""
    # Always in the same order, so that two merges cannot deadlock.
    first, second = sorted([source_id, target_id])
    with players.locked(first), players.locked(second):
        source = players.lock(source_id)
        for merger in _mergers.values():
            merger.merge(source_id, target_id)
        source.delete()
