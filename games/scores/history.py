"""All of a player's runs in one reading, which is most of what My games costs."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import CharField
from django.db.models.functions import Cast, Left

from games.models import Origin, Outcome, Run
from games.models.runs import TIMED_WIN

__all__: list[str] = []

FIGURES = [
    "on",
    "outcome",
    "score",
    "timed",
    "milliseconds",
    "bbbv",
    "clicks",
    "paused",
    "pause_milliseconds",
]


class History(NamedTuple):
    """By kind of board. A run on a board that its player may have seen before has no kind."""

    finished: dict[str, list[tuple[Any, ...]]]  # the `FIGURES` of each, oldest first
    latest: dict[str, int]  # where the last of those stands among all the runs
    games: Counter[str]
    restarts: Counter[str]


def kind_key(level: str, no_guess: bool, hard: bool) -> str:
    return level + ("-hard" if hard else "-no-guess" if no_guess else "")


def history_of(player: str) -> History:
    runs = Run.objects.filter(player=player).order_by("started")
    # The day as text, since making a datetime of each would take most of the time.
    runs = runs.annotate(on=Left(Cast("started", CharField()), 10), timed=TIMED_WIN)
    rows = runs.values_list("origin", "level", "no_guess", "hard", "restart", *FIGURES)
    found = History(defaultdict(list), {}, Counter(), Counter())
    fresh, daily, playing = Origin.FRESH.value, Origin.DAILY.value, Outcome.PLAYING.value
    # Past the ORM, which would call a function for each boolean.
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        for n, row in enumerate(cursor):
            origin, level, no_guess, hard, restart, _, outcome = row[:7]
            if origin == fresh:
                kind = kind_key(level, no_guess, hard)
            else:
                kind = "daily" if origin == daily else ""
            (found.restarts if restart else found.games)[kind] += 1
            if kind and not restart and outcome != playing:
                found.finished[kind].append(row[5:])
                found.latest[kind] = n
    return found
