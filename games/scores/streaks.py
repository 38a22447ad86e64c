"""A player's days in a row at the daily board. Every page takes its streaks from here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from clearfield.identity.visitors import known_visitor
from clearfield.words import formats
from games.models import Outcome, Run
from games.play.kinds import Origin, sealed

__all__ = ["DAY", "Streaks", "Today", "streaks", "today_of", "tries_by"]

DAY = timedelta(days=1)
# The session's key for the last day tried. It outlasts the run, so deleting gives no second try.
TRIED = "daily_tried"
# Plain SQL, because building it through the ORM is a tenth of the game's page.
_OUTCOMES = "SELECT day, outcome FROM games_run WHERE origin = 'daily' AND player = %s"


@dataclass(frozen=True)
class Streaks:
    played: int  # days in a row
    won: int
    longest: int  # of days played
    longest_won: int = 0


@dataclass(frozen=True)
class Today:
    state: str = "waiting"  # or the outcome of today's try
    streak: int = 0

    @property
    def wait(self) -> str:
        return time_to_next_board()


def time_to_next_board() -> str:
    """Such as "5 hours and 12 minutes", rounded up so that it is never too short."""
    now = timezone.now()
    hours, minutes = divmod(24 * 60 - now.hour * 60 - now.minute, 60)
    parts = [
        (hours, ngettext("%(count)s hour", "%(count)s hours", hours)),
        (minutes, ngettext("%(count)s minute", "%(count)s minutes", minutes)),
    ]
    return formats.listed(words % {"count": count} for count, words in parts if count)


def tries_by(player: str | None) -> dict[date, Run]:
    runs = Run.objects.brief().filter(player=player or "", origin=Origin.DAILY)
    return {run.day: run for run in runs if run.day}


def today_of(player: str | None) -> Today:
    """For the game's page, so it reads no more than it must."""
    if not player:
        return Today()
    today = timezone.now().date()
    with connection.cursor() as cursor:
        cursor.execute(_OUTCOMES, [player])
        outcomes = dict(cursor.fetchall())
    state = outcomes.get(today, "waiting")
    return Today(
        Outcome.LOST.value if state == Outcome.GAVE_UP else state, _played(outcomes, today)
    )


def today_for(request: HttpRequest) -> Today:
    """`today_of` the visitor, for whom a try stays spent after its run is deleted."""
    today = today_of(known_visitor(request))
    if today.state == "waiting" and request.session.get(TRIED) == timezone.now().date().isoformat():
        return Today(Outcome.LOST.value, today.streak)
    return today


def streaks(tries: Mapping[date, Run], today: date) -> Streaks:
    """A day breaks no streak while it can still be played, or its try can still rank."""
    won = {day for day, run in tries.items() if run.won and not (run.late or run.held)}
    open_tries = {day for day, run in tries.items() if not run.ended and sealed(day)}
    last = today if today in tries else today - DAY
    while last in open_tries:
        last -= DAY
    return Streaks(_played(tries, today), _in_a_row(won, last), _longest(tries), _longest(won))


def _played(days: Collection[date | None], today: date) -> int:
    return _in_a_row(days, today if today in days else today - DAY)


def _longest(days: Collection[date]) -> int:
    return max((_in_a_row(days, day) for day in days if day + DAY not in days), default=0)


def _in_a_row(days: Collection[date | None], last: date) -> int:
    count = 0
    while last - count * DAY in days:
        count += 1
    return count
