"""What the game keeps about a player, for them to download or delete."""

from typing import Any

from clearfield import personal
from games.models import DisplayName, Run

from . import names

_ALWAYS = (  # noqa: SIM905
    "id level rows cols mine_count no_guess origin assisted hidden outcome score uncovered "
    "milliseconds clicks"
).split()


def register() -> None:
    personal.register("games", export, erase)


def export(player: str) -> dict[str, Any]:
    chosen = DisplayName.objects.filter(player=player).first()
    runs = Run.objects.filter(player=player).order_by("started")
    return {
        "name": chosen.name if chosen else "",
        "generated_name": names.generated(player),
        "runs": [_run(run) for run in runs.iterator(200)],
    }


def erase(player: str) -> None:
    runs = Run.objects.filter(player=player)
    # A hidden run needs no successor in the tables, which saves a search for each.
    runs.update(hidden=True)
    runs.brief().delete()
    DisplayName.objects.filter(player=player).delete()


def _run(run: Run) -> dict[str, Any]:
    data = {name: getattr(run, name) for name in _ALWAYS}
    for name in ("day", "started", "ended"):
        data[name] = (moment := getattr(run, name)) and moment.isoformat()
    if run.ended and not run.sealed:
        mines = set(run.board().mine_squares())
        data["layout"] = [
            "".join("*" if (row, col) in mines else "." for col in range(run.cols))
            for row in range(run.rows)
        ]
        data |= {"moves": run.moves, "bbbv": run.bbbv, "bbbv_done": run.bbbv_done}
    return data
