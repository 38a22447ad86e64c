"""Where a finished run stands, for the card at the end of a game."""

from dataclasses import dataclass

from django.db.models import Min
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.words import formats
from games.models import Entry, Run
from games.models.runs import TIMED_WIN

from .places import Place, place_of
from .tables import LevelTable, Table, monday_of, tables_for, why_unranked


@dataclass(frozen=True)
class Standing:
    run: Run
    unranked: str
    places: list[tuple[Table, Place]]  # where this very run is the player's entry
    better: tuple[Table, Entry] | None  # the widest table in which another of theirs is
    personal_best: bool
    gain: int  # milliseconds off the best before it

    @property
    def told_places(self) -> list[tuple[Table, str]]:
        return [(table, _tell(table, place)) for table, place in self.places]


def standing_of(run: Run) -> Standing:
    unranked = why_unranked(run)
    tables = {} if unranked else {table.key: table for table in tables_for(run) if _shown(table)}
    found = Entry.objects.filter(player=run.player, table_key__in=tables)
    entries = {entry.table_key: entry for entry in found}
    places, better = [], None
    for key, table in tables.items():
        if (entry := entries.get(key)) and entry.run_id == run.id:
            places.append((table, place_of(entry)))
        elif entry:
            better = table, entry
    all_time = LevelTable(run.level, run.no_guess, hard=run.hard)
    best = run.won and any(table == all_time for table, _ in places)
    return Standing(run, unranked, places, better, best, _gain(run, all_time) if best else 0)


def _tell(table: Table, place: Place) -> str:
    if not isinstance(table, LevelTable):
        exact = gettext("Place %(place)s for the day.")
        rough = gettext("About place %(place)s for the day.")
    elif table.week:
        exact = gettext("Place %(place)s this week.")
        rough = gettext("About place %(place)s this week.")
    else:
        exact = gettext("Place %(place)s of all time.")
        rough = gettext("About place %(place)s of all time.")
    return (exact if place.exact else rough) % {"place": formats.number(place.number)}


def _shown(table: Table) -> bool:
    """A finished game may stay on the page after its week's table has gone."""
    return not isinstance(table, LevelTable) or table.week in (None, monday_of(timezone.now()))


def _gain(run: Run, table: LevelTable) -> int:
    wins = Run.objects.filter(TIMED_WIN, table.runs(), player=run.player)
    before: int | None = wins.exclude(pk=run.pk).aggregate(best=Min("milliseconds"))["best"]
    # Between the times as they are shown, so that the three figures agree.
    return 0 if before is None else (before // 10 - run.milliseconds // 10) * 10
