"""Works a run's review out once, and keeps it."""

from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpRequest

from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games import solving
from games.models import Run

from . import judging
from .findings import Findings
from .models import Review

__all__ = ["REVIEWS", "findings_of", "work_out"]

REVIEWS = Limit("review", 600, 600, "new reviews")
CHILD_SECONDS = 30
WAIT_SECONDS = 3
# Past these, even replaying the log would hold the interpreter's lock for too long.
SHORT_LOG = 600
SMALL_BOARD = 900


def findings_of(request: HttpRequest, run: Run) -> Findings:
    if kept := Review.objects.filter(run=run).first():
        return Findings.load(kept.findings)
    REVIEWS.take(address_hash(request))
    try:
        findings = work_out(run)
    except (solving.Busy, solving.ChildFailed):
        raise Refusal("The site is busy reviewing. Reload in a moment.", 503, 2) from None
    # Another request may have stored it meanwhile, or the run may have been deleted.
    with suppress(IntegrityError):
        Review.objects.get_or_create(run=run, defaults={"findings": findings.dump()})
    return findings


def work_out(run: Run) -> Findings:
    """In this thread if that is quick, as most games are, and else in a child of low priority."""
    game = run.board(), run.moves, run.setup_moves
    if run.clicks <= SHORT_LOG and run.rows * run.cols <= SMALL_BOARD:
        findings = judging.review(*game, 1, hurry=True)
        if findings.complete:
            return findings
    effort = judging.full_effort(game[0])
    return solving.in_child(
        judging.review, *game, effort, seconds=CHILD_SECONDS, wait=WAIT_SECONDS, background=True
    )
