"""The patterns on which a player is slowest, from the reviews of their latest wins."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from django.urls import reverse

from clearfield.server import lanes
from games import coach, solving
from games.models import Run
from games.models.runs import TIMED_WIN
from games.play.kinds import RIGHTS
from games.solver import PATTERNS

from .. import saved_reviews
from ..findings import VERSION
from ..models import Review
from . import study

__all__: list[str] = []

Thinking = dict[str, list[int]]  # for each pattern, [times, milliseconds]

LATEST = 30
NEW_AT_ONCE = 10  # wins that one view may have reviewed
CHILD_SECONDS = 10
FEWEST_WINS = 5
FEWEST_TIMES = 5
SLOWER = 1.25  # than the player's other patterns
NOTICEABLE = 200  # milliseconds
MOST_NAMED = 3


class SlowPattern(NamedTuple):
    key: str
    name: str
    url: str
    times: int
    milliseconds: int  # of thinking, on average
    others: int  # the same, over the player's other patterns


def slowest_patterns(player: str | None) -> list[SlowPattern]:
    """Slowest first, and none until there are games enough to say."""
    games = thinking_of(player) if player else []
    if len(games) < FEWEST_WINS:
        return []
    times, spent = Counter[str](), Counter[str]()
    for thinking in games:
        # One number is most of every game, and would make any real pattern look slow.
        for key in thinking.keys() & PATTERNS.keys() - {"one-number"}:
            times[key] += thinking[key][0]
            spent[key] += thinking[key][1]
    found = []
    for key, count in times.items():
        if min(count, times.total() - count) < FEWEST_TIMES:
            continue
        own, others = spent[key] // count, (spent.total() - spent[key]) // (times.total() - count)
        if own >= max(others * SLOWER, others + NOTICEABLE):
            url = reverse("games:lesson", args=[key])
            found.append(SlowPattern(key, coach.pattern_name(key), url, count, own, others))
    return sorted(found, key=lambda slow: (-slow.milliseconds, slow.key))[:MOST_NAMED]


def thinking_of(player: str) -> list[Thinking]:
    """Newest first. Wins with no review yet get one, a few at a time."""
    counted = [origin for origin, rights in RIGHTS.items() if rights.counted]
    wins = Run.objects.filter(
        TIMED_WIN, player=player, origin__in=counted, clicks__lte=saved_reviews.SHORT_LOG
    )
    ids = [run.id for run in wins.brief().order_by("-started")[:LATEST] if run.rights.public]
    kept = Review.objects.filter(run__in=ids, findings__version=VERSION)
    known = dict(kept.values_list("run", "findings__speed__thinking"))
    if missing := [run_id for run_id in ids if run_id not in known]:
        known |= _reviewed(missing)
    return [known[run_id] for run_id in ids if known.get(run_id)]


def _reviewed(ids: list[str]) -> dict[str, Thinking]:
    """Empty while the child is busy: the page then speaks of the wins that it knows."""
    runs = Run.objects.filter(pk__in=ids).exclude(moves="").order_by("-started")[:NEW_AT_ONCE]
    if not runs:
        return {}
    lanes.step_aside(lanes.SHORT, must=True)
    games = [saved_reviews.game_of(run) for run in runs]
    found = {}
    with suppress(solving.Busy, solving.ChildFailed):
        reviews = solving.in_child(study.reviews, games, seconds=CHILD_SECONDS, background=True)
        for run, findings in zip(runs, reviews, strict=True):
            saved_reviews.keep(run, findings)
            found[run.id] = findings.speed.thinking if findings.speed else {}
    return found
