"""Works a run's review out once for each version of the findings, and keeps it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import IntegrityError
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games import solving
from games.engine import Game
from games.models import Run

from . import judging
from .findings import VERSION, Findings
from .models import Review
from .speed import study

__all__ = ["REVIEWS", "findings_of", "work_out"]

logger = logging.getLogger(__name__)

REVIEWS = Limit(
    "review", 600, 600, "new reviews", gettext_lazy("You have asked for too many reviews.")
)
CHILD_SECONDS = 30
WAIT_SECONDS = 3
# Past these, even replaying the log would hold the interpreter's lock for too long.
SHORT_LOG = 600
SMALL_BOARD = 900


def findings_of(request: HttpRequest, run: Run) -> Findings:
    kept = Review.objects.filter(run=run).first()
    if kept and kept.findings.get("version") == VERSION:
        return Findings.load(kept.findings)
    try:
        findings = _afresh(request, run)
    except Refusal:
        # An earlier version's review is better than none.
        if kept:
            return Findings.load(kept.findings)
        raise
    keep(run, findings)
    return findings


def keep(run: Run, findings: Findings) -> None:
    # Another request may have stored it meanwhile, or the run may have been deleted.
    with suppress(IntegrityError):
        Review.objects.update_or_create(run=run, defaults={"findings": findings.dump()})


def _afresh(request: HttpRequest, run: Run) -> Findings:
    REVIEWS.take(address_hash(request))
    with refusing_failures(run):
        return work_out(run)


@contextmanager
def refusing_failures(run: Run) -> Iterator[None]:
    """Tells the visitor why the child gave no answer."""
    try:
        yield
    except solving.Busy:
        busy = gettext("The site is busy with another review. Reload the page in a moment.")
        raise Refusal(busy, 503, 2) from None
    except solving.TooSlow:
        slow = gettext("This review took too long, and was stopped. Try again later.")
        raise Refusal(slow, 503, 60) from None
    except solving.ChildFailed:
        logger.exception("The process that was reviewing game %s crashed.", run.id)
        crashed = gettext(
            "Something went wrong on the site while it made this review. Your game is still saved. "
            "Try again later."
        )
        raise Refusal(crashed, 500) from None


def game_of(run: Run) -> tuple[Game, str, int, int]:
    """What `study.review` needs to know of a run."""
    return run.board(), run.moves, run.setup_moves, run.pause_milliseconds


def work_out(run: Run) -> Findings:
    """In this thread if that is quick, as most games are, and else in a child of low priority."""
    game = game_of(run)
    if run.clicks <= SHORT_LOG and run.rows * run.cols <= SMALL_BOARD:
        findings = study.review(*game, 1, hurry=True)
        if findings.complete:
            return findings
    effort = judging.full_effort(game[0])
    return solving.in_child(
        study.review, *game, effort, seconds=CHILD_SECONDS, wait=WAIT_SECONDS, background=True
    )
