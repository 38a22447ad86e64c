"""Which tables there are, and which of them a run may enter."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext

from games.engine import LEVELS
from games.models import Origin, Run, Speed
from games.models.runs import LEVEL_TITLES


def monday_of(moment: datetime) -> date:
    day = moment.astimezone(UTC).date()
    return day - timedelta(days=day.weekday())


def kind_title(level: str, no_guess: bool, hard: bool = False) -> str:
    if hard:
        # Translators: a level and a kind of board, as in "Expert hard".
        return gettext("%(level)s hard") % {"level": LEVEL_TITLES[level]}
    if no_guess:
        # Translators: a level and a kind of board, as in "Expert no-guess".
        return gettext("%(level)s no-guess") % {"level": LEVEL_TITLES[level]}
    return str(LEVEL_TITLES[level])


@dataclass(frozen=True)
class LevelTable:
    level: str
    no_guess: bool = False
    week: date | None = None  # its Monday; all time without one
    hard: bool = False

    @property
    def key(self) -> str:
        return f"{self.level}/{self.mode}/{self.week or 'all'}"

    @property
    def mode(self) -> str:
        return "hard" if self.hard else "no-guess" if self.no_guess else "classic"

    @property
    def title(self) -> str:
        return kind_title(self.level, self.no_guess, self.hard)

    @property
    def url(self) -> str:
        period = "week" if self.week else "all"
        query = {"level": self.level, "mode": self.mode, "period": period}
        return reverse("games:scores", query=query)

    def runs(self) -> Q:
        """The runs that belong here, if they rank at all."""
        kind = Q(origin=Origin.FRESH, level=self.level, no_guess=self.no_guess, hard=self.hard)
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
        return reverse("games:daily-day", args=[self.day])

    def runs(self) -> Q:
        return Q(origin=Origin.DAILY, day=self.day)


Table = LevelTable | DayTable

ALL_TIME = [
    LevelTable(level, no_guess, hard=hard)
    for level in LEVELS
    for no_guess, hard in [(False, False), (True, False), (True, True)]
    if not (hard and level == "beginner")
]


def why_unranked(run: Run, *, moderated: bool = True) -> str:
    """The reason, as a sentence in the reader's language. Empty for a run that ranks.

    Without `moderated`, it overlooks that the owner has hidden the run or banned its player.
    """
    if run.rights.unranked:
        return gettext(run.rights.unranked)
    if run.level not in LEVELS:
        return gettext("Custom boards have no score table.")
    if run.restart:
        return gettext("The game was restarted in its first three moves.")
    if run.assisted:
        return gettext("A hint or the odds were used.")
    if run.paused:
        return gettext("The game’s time leaves out a pause.")
    if run.mistimed:
        return gettext("The site’s clock changed during the game, so the time may be wrong.")
    if run.speed == Speed.ONE_TAP:
        return gettext("One tap was enough to clear this board.")
    if moderated and run.hidden:
        return gettext("The site’s owner has hidden this game.")
    if run.late:
        return gettext("The game ended after that day’s table had closed.")
    if not run.ended:
        return gettext("The game is not finished.")
    if moderated and run.banned:
        return gettext("The site’s owner has taken this player out of the score tables.")
    if run.held:
        return gettext("This win was faster than people can play. The site’s owner must check it.")
    return ""


def tables_for(run: Run) -> list[Table]:
    """Where a run of its kind and date would stand, whether or not this one ranks."""
    if not run.ended:
        return []
    if run.rights.table == "day" and run.day:
        return [DayTable(run.day)]
    weeks = monday_of(run.ended), None
    return [LevelTable(run.level, run.no_guess, week, run.hard) for week in weeks]
