"""Which tables there are, and which of them a run may enter."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Q

from games.engine import LEVELS
from games.models import Origin, Run

_NOT_FRESH: dict[str, str] = {
    Origin.RETRY: "this board had been played before",
    Origin.IMPORT: "the board was imported",
    Origin.PAST_DAILY: "the board is a past day’s",
}


def monday_of(moment: datetime) -> date:
    day = moment.astimezone(UTC).date()
    return day - timedelta(days=day.weekday())


def kind_title(level: str, no_guess: bool) -> str:
    return level.capitalize() + (" no-guess" if no_guess else "")


@dataclass(frozen=True)
class LevelTable:
    level: str
    no_guess: bool = False
    week: date | None = None  # its Monday; all time without one

    @property
    def key(self) -> str:
        return f"{self.level}/{self.mode}/{self.week or 'all'}"

    @property
    def mode(self) -> str:
        return "no-guess" if self.no_guess else "classic"

    @property
    def title(self) -> str:
        return kind_title(self.level, self.no_guess)

    @property
    def url(self) -> str:
        period = "week" if self.week else "all"
        return f"/scores/?level={self.level}&mode={self.mode}&period={period}"

    def runs(self) -> Q:
        """The runs that belong here, if they rank at all."""
        kind = Q(origin=Origin.FRESH, level=self.level, no_guess=self.no_guess)
        if not self.week:
            return kind
        start = datetime.combine(self.week, time(), UTC)
        return kind & Q(ended__gte=start, ended__lt=start + timedelta(weeks=1))


@dataclass(frozen=True)
class DayTable:
    day: date

    @property
    def key(self) -> str:
        return f"daily/{self.day}"

    @property
    def url(self) -> str:
        return f"/daily/{self.day}/"

    def runs(self) -> Q:
        return Q(origin=Origin.DAILY, day=self.day)


Table = LevelTable | DayTable


def why_unranked(run: Run) -> str:
    """Completes "Not ranked: ...". Empty for a run that ranks."""
    if run.origin in _NOT_FRESH:
        return _NOT_FRESH[run.origin]
    if run.level not in LEVELS:
        return "Custom boards have no table"
    if run.assisted:
        return "a hint or the odds were used"
    if run.hidden:
        return "the site’s owner has hidden it"
    if run.late:
        return "it ended after the day’s table had closed"
    return "" if run.ended else "it is not finished"


def tables_for(run: Run) -> list[Table]:
    """Where a run of its kind and date would stand, whether or not this one ranks."""
    if not run.ended:
        return []
    if run.origin == Origin.DAILY and run.day:
        return [DayTable(run.day)]
    return [LevelTable(run.level, run.no_guess, week) for week in (monday_of(run.ended), None)]
