"""What the game keeps about a player, for them to download or delete."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import QuerySet
from django.forms import model_to_dict

from clearfield.hooks import chores, data_holders
from clearfield.models import Player
from games.daily.tries import TRIED
from games.models import DisplayName, Entry, Handover, Preferences, Profile, Run
from games.scores import moderation, names

from . import merging
from .batches import batches_of

__all__ = ["erase", "export", "register"]

_ALWAYS = (  # noqa: SIM905
    "id level rows cols mine_count no_guess origin assisted hidden outcome score uncovered "
    "milliseconds pause_milliseconds clicks hard paused restart flagless setup_moves speed"
).split()
_MARKS = str.maketrans("01", ".*")


def register() -> None:
    data_holders.register("games", export, erase)
    data_holders.register_long("games", _export_lazily, _erasures)
    data_holders.register_merge("games", merging.merge, merging.summarise)
    data_holders.register_sanction(moderation.is_banned, moderation.ban)
    data_holders.of_the_browser.add(TRIED)
    chores.register(merging.finish_handovers)


def export(player: str) -> dict[str, Any]:
    data = _export_lazily(player)
    return data | {"runs": list(data["runs"])}


def erase(player: str) -> None:
    *merged, _own = ids = _ids_of(player)
    _delete(Run.objects.filter(player__in=ids))
    Player.objects.filter(pk__in=merged).delete()
    for model in (DisplayName, Preferences, Profile):
        model.objects.filter(player=player).delete()
    # The admin's history quotes a name that the owner has hidden or shown.
    LogEntry.objects.filter(content_type__model="displayname", object_id=player).delete()


def _ids_of(player: str) -> list[str]:
    """With any whose runs are still on their way to this player."""
    return [*Handover.objects.filter(target=player).values_list("source", flat=True), player]


def _erasures(player: str) -> list[Callable[[], None]]:
    batches = [batch for each in _ids_of(player) for batch in batches_of(each)]
    return [partial(_erase_batch, player, batch) for batch in batches]


@transaction.atomic
def _erase_batch(player: str, batch: list[str]) -> None:
    # Not `players.lock`, which would make the row again if a second request has just removed it.
    Player.objects.select_for_update().filter(pk=player).first()
    # The player leaves every table at once, however far the rest gets.
    Entry.objects.filter(player=player).delete()
    _delete(Run.objects.filter(pk__in=batch))


def _delete(runs: QuerySet[Run]) -> None:
    # A hidden run needs no successor in the tables, which saves a search for each.
    runs.update(hidden=True)
    runs.only("hidden").delete()


def _export_lazily(player: str) -> dict[str, Any]:
    chosen = DisplayName.objects.filter(player=player).first()
    settings = Preferences.objects.filter(player=player).first()
    return {
        "name": chosen.name if chosen else "",
        "generated_name": names.generated(player),
        "settings": model_to_dict(settings, exclude=["player"]) if settings else {},
        "private_profile": Profile.objects.filter(player=player, private=True).exists(),
        "out_of_the_tables": moderation.is_banned(player),
        "runs": _runs(player),
    }


def _runs(player: str) -> Iterator[dict[str, Any]]:
    """A query for each batch: one left open for a slow reader would let SQLite's log grow."""
    for each in _ids_of(player):
        for batch in reversed(batches_of(each)):
            runs = Run.objects.in_bulk(batch)
            yield from (_run(runs[key]) for key in reversed(batch) if key in runs)


def _run(run: Run) -> dict[str, Any]:
    data = {name: getattr(run, name) for name in _ALWAYS}
    for name in ("day", "started", "ended"):
        data[name] = (moment := getattr(run, name)) and moment.isoformat()
    if run.ended and run.rights.public:
        board = run.board()
        stride, size = board.grid.stride, board.grid.stride * run.rows
        marks = f"{board.mines:0{size}b}"[::-1].translate(_MARKS)
        data["layout"] = [marks[start : start + run.cols] for start in range(0, size, stride)]
        data |= {"moves": run.moves, "bbbv": run.bbbv, "bbbv_done": run.bbbv_done}
    return data
