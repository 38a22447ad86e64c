"""All that the site keeps about a player: to download, to delete, or to move to another player.

Each app registers its own part in `ready()`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.apps import apps
from django.contrib.sessions.backends.base import SessionBase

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


def sanctions_on(player_id: str) -> list[Callable[[str], None]]:
    """Each imposes on another player what this one is under."""
    return [impose for applies, impose in _sanctions if applies(player_id)]


def export_lazily(player_id: str) -> dict[str, Any]:
    return {name: _long.get(name, holder).export(player_id) for name, holder in registry.items()}


def export_all(player_id: str) -> dict[str, Any]:
    return {name: holder.export(player_id) for name, holder in registry.items()}


def erase_ahead(player_id: str) -> None:
    """Delete the bulk of a long history, outside any transaction, and leave `erase_all` the rest.

    The player stays until then, so one who is cut off halfway can simply ask again.
    """
    steps = [step for each in _long.values() for step in each.erasures(player_id)]
    if len(steps) > 1:
        lanes.step_aside(lanes.LONG)
        run_gently(steps)


def erase_all(player_id: str) -> None:
    with players.locked(player_id) as player:
        for holder in registry.values():
            holder.erase(player_id)
        # The rate limits count under the id, and a new player starts them afresh anyway.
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
