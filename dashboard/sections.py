"""What the page shows. docs/owner.md defines each figure."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.db.models import Sum
from django.urls import reverse

from comments.models import Comment, Report, Status
from devlog.models import DailyReads
from games.engine import LEVELS
from games.models import Run
from games.scores import moderation

from .charts import Chart, Series
from .counting import DAY, WEEK, Counts

__all__ = ["Queue", "comment_queues", "most_read", "play_charts", "reads_chart", "win_queue"]

MOST_READ = 5


class Queue(NamedTuple):
    key: str
    size: int
    words: str  # what follows the number
    url: str


def win_queue() -> Queue:
    size = moderation.waiting(Run.objects.all()).count()
    url = reverse("admin:games_run_changelist", query={"queue": "waiting"})
    return Queue("wins", size, f"very fast {'win' if size == 1 else 'wins'}", url)


def comment_queues() -> list[Queue]:
    open_reports = Report.objects.filter(settled=False).values("comment")
    sizes = {
        "held": Comment.objects.filter(status=Status.HELD).count(),
        "reported": Comment.objects.filter(pk__in=open_reports).count(),
    }
    return [
        Queue(
            name,
            size,
            f"{name} {'comment' if size == 1 else 'comments'}",
            reverse("admin:comments_comment_changelist", query={"queue": name}),
        )
        for name, size in sizes.items()
    ]


def play_charts(
    days: Sequence[date], counts: Counts, since: date = date.min
) -> dict[str, list[Chart]]:
    """By heading. The last of the days is today, and `since` the first on which anyone played."""

    def values(name: str, wait: timedelta | None = None) -> dict[date, int]:
        # A share of those who came back means nothing until they have had all their time.
        return {d: each[name] for d, each in counts.items() if not wait or d + wait < days[-1]}

    def chart(key: str, title: str, **labels: str) -> Chart:
        series = [Series(label, values(name)) for name, label in labels.items()]
        return Chart(key, title, days, series)

    def came_back(name: str, title: str, wait: timedelta) -> Chart:
        share = Series("of a day’s players", values(name, wait), out_of=players)
        return Chart(name.replace("_", "-"), title, days, [share])

    players = values("players")
    mean = Series("on average", players, averaged=True, since=since)
    return {
        "Players": [
            Chart("players", "Players a day", days, [mean]),
            came_back("next_day", "Back the next day", DAY),
            came_back("next_week", "Back in the next week", WEEK),
        ],
        "Games by level": [
            chart(level, level.capitalize(), **{level: "played", f"{level}_won": "won"})
            for level in [*LEVELS, "custom"]
        ],
        "More ways to play": [
            chart("daily", "Daily boards", daily="finished", daily_won="won"),
            chart("puzzles", "Puzzles", puzzles="answered", puzzles_solved="solved"),
            chart("races", "Races", races="started"),
            chart("challenges", "Challenges", challenge_tries="tried"),
        ],
    }


def reads_chart(days: Sequence[date]) -> Chart:
    totals = _reads(days).values_list("day").annotate(Sum("count"))
    reads = Series("reads", dict.fromkeys(days, 0) | dict(totals))
    return Chart("reads", "Article reads", days, [reads])


def most_read(days: Sequence[date]) -> list[tuple[int, str, int]]:
    """Each article's id, title and reads."""
    totals = _reads(days).values_list("article", "article__title").annotate(reads=Sum("count"))
    return list(totals.order_by("-reads", "article")[:MOST_READ])


def _reads(days: Sequence[date]) -> Any:
    return DailyReads.objects.filter(day__range=(days[0], days[-1]))
