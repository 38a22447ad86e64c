"""Why a player loses, and what to train next, from their latest losses."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy

from clearfield.server import lanes
from games import solving
from games.models import Outcome, Run
from games.play.kinds import RIGHTS
from games.replays.access import LONG_LOG
from games.solver import PATTERNS

from . import losses, words
from .findings import FORCED, NEEDLESS, PROVABLE, UNJUDGED, VERSION, WRONG_FLAG
from .losses import UNLUCKY
from .models import Loss

__all__ = ["Coaching", "coaching_for"]

LATEST = 20
# A player who looks after each game brings one or two new losses, which are not worth a child.
FEW_MOVES = 600
FEW_GAMES = 4
CHILD_SECONDS = 10

# Causes that can be mended come first, and win a tie.
_CAUSES = {
    NEEDLESS: (gettext_lazy("You guessed when there was a safe square"), words.LOOK_FIRST),
    PROVABLE: (gettext_lazy("You hit a mine that the numbers showed"), words.CHECK_FIRST),
    WRONG_FLAG: (gettext_lazy("You tapped a number next to a wrong flag"), words.FLAG_WITH_CARE),
    FORCED: (gettext_lazy("You had to guess, and missed the safest square"), words.COMPARE_FIRST),
    UNLUCKY: (gettext_lazy("You had to guess, and were unlucky"), words.ONLY_LUCK),
}


class Cause(NamedTuple):
    name: str
    losses: int
    latest: str  # a run's id


@dataclass(frozen=True)
class Coaching:
    losses: int
    causes: list[Cause]  # the commonest first
    advice: str
    lesson: words.Lesson | None


def coaching_for(player: str | None) -> Coaching | None:
    """None for a player with no loss to learn from. Each loss is judged once, when first needed."""
    found = [loss for loss in _latest_losses(player or "") if loss.cause != UNJUDGED]
    if not found:
        return None
    counts = Counter(loss.cause for loss in found)
    order = sorted((cause for cause in _CAUSES if counts[cause]), key=lambda cause: -counts[cause])
    latest = {loss.cause: loss.run_id for loss in reversed(found)}
    causes = [Cause(str(_CAUSES[cause][0]), counts[cause], latest[cause]) for cause in order]
    mendable = next((cause for cause in order if cause != UNLUCKY), None)
    missed = Counter(loss.pattern for loss in found if loss.pattern in PATTERNS)
    # Of patterns missed equally often, the simplest.
    pattern = max((key for key in PATTERNS if missed[key]), key=missed.__getitem__, default=None)
    lesson = words.lesson_for(pattern or (WRONG_FLAG if mendable == WRONG_FLAG else "guess"))
    return Coaching(len(found), causes, str(_CAUSES[mendable or UNLUCKY][1]), lesson)


def _latest_losses(player: str) -> list[Loss]:
    counted = [origin for origin, rights in RIGHTS.items() if rights.counted]
    lost = Run.objects.filter(
        player=player, outcome=Outcome.LOST, origin__in=counted, clicks__lte=LONG_LOG
    )
    # A verdict would tell which squares of a sealed board are safe.
    ids = [run.id for run in lost.brief().order_by("-started")[:LATEST] if run.rights.public]
    known = Loss.objects.in_bulk(ids)
    if missing := set(ids) - {loss.run_id for loss in known.values() if loss.version == VERSION}:
        lanes.step_aside(lanes.SHORT, must=True)
        # In one order, so that two requests cannot deadlock over the rows that they write.
        runs = list(Run.objects.filter(pk__in=missing).exclude(moves="").order_by("pk"))
        known |= {loss.run_id: loss for loss in _judged(runs)}
    return [known[run_id] for run_id in ids if run_id in known]


def _judged(runs: list[Run]) -> list[Loss]:
    """Empty while the child is busy: the page then speaks of the losses that it knows."""
    games = [(run.board(), run.moves) for run in runs]
    causes = None
    if len(runs) <= FEW_GAMES and sum(run.clicks for run in runs) <= FEW_MOVES:
        causes = [losses.cause_of(board, log, 1) for board, log in games]
    if causes is None or any(cause == UNJUDGED for cause, _ in causes):
        try:
            causes = solving.in_child(
                losses.causes_of, games, seconds=CHILD_SECONDS, wait=1, background=True
            )
        except (solving.Busy, solving.ChildFailed):
            return []
    found = [
        Loss(run=run, cause=cause, pattern=pattern, version=VERSION)
        for run, (cause, pattern) in zip(runs, causes, strict=True)
    ]
    # A run may have been deleted meanwhile.
    with suppress(IntegrityError), transaction.atomic():
        Loss.objects.bulk_create(
            found,
            update_conflicts=True,
            update_fields=["cause", "pattern", "version"],
            unique_fields=["run"],
        )
    return found
