"""Works a run's review out once for each version of the findings, and keeps it."""

from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games import solving
from games.models import Run

from . import judging
from .findings import VERSION, Findings
from .models import Review

__all__ = ["REVIEWS", "findings_of", "work_out"]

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
    # Another request may have stored it meanwhile, or the run may have been deleted.
    with suppress(IntegrityError):
        Review.objects.update_or_create(run=run, defaults={"findings": findings.dump()})
    return findings


def _afresh(request: HttpRequest, run: Run) -> Findings:
    REVIEWS.take(address_hash(request))
    try:
        return work_out(run)
    except (solving.Busy, solving.ChildFailed):
        busy = gettext("The site is busy with another review. Reload the page in a moment.")
        raise Refusal(busy, 503, 2) from None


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
