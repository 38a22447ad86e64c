"""Which runs may be seen, and how often a long one may be replayed."""

from collections import deque

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from clearfield.identity.visitors import known_visitor
from clearfield.server import lanes
from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games.models import Outcome, Run
from games.play.kinds import Origin, rights_of

from .timeline import Timeline

IN_PROGRESS = "This game is not over. Its replay opens when it ends, so no mine is given away."
SEALED = rights_of(Origin.DAILY, True).sealed_because
NO_LOG = "This run has no replay: it took more moves than a log keeps."

LONG_LOG = 3000  # moves; an Expert game takes a few hundred
LONG_REPLAYS = Limit("replay", 60, 600, "very long replays")

# Stepping without script asks for the same run again and again.
_recent: deque[tuple[str, Timeline]] = deque(maxlen=8)


def find_run(request: HttpRequest, run_id: str) -> Run:
    run = get_object_or_404(Run, pk=run_id)
    # The owner needs to watch a hidden run to decide whether to show it again.
    if run.hidden and not (
        run.player == known_visitor(request) or request.user.has_perm("games.change_run")
    ):
        raise Http404
    return run


def why_closed(run: Run) -> str:
    """Empty where the run's mines may be shown."""
    if not run.rights.public:
        return run.rights.sealed_because
    return IN_PROGRESS if run.outcome == Outcome.PLAYING else ""


def open_run(request: HttpRequest, run_id: str, *, with_log: bool = False) -> Run:
    run = find_run(request, run_id)
    if reason := why_closed(run):
        raise Refusal(reason, 403)
    if with_log and not run.moves:
        raise Refusal(NO_LOG, 404)
    return run


def charge(request: HttpRequest, run: Run) -> None:
    """Call before work that grows with the log: it makes way for moves, and limits long logs."""
    if run.clicks > LONG_LOG:
        LONG_REPLAYS.take(address_hash(request))
    lanes.step_aside(lanes.LONG if run.clicks > LONG_LOG else lanes.SHORT)


def timeline_of(request: HttpRequest, run: Run) -> Timeline:
    """A finished run never changes, so a long one's timeline is kept for the next request."""
    lanes.step_aside(lanes.SHORT)
    if kept := _kept(run):
        return kept
    charge(request, run)
    # The request ahead in the lane may have built it.
    if kept := _kept(run):
        return kept
    timeline = Timeline(run.board(), run.rules, run.log())
    if run.clicks > LONG_LOG:
        _recent.append((run.id, timeline))
    return timeline


def _kept(run: Run) -> Timeline | None:
    return dict(_recent.copy()).get(run.id)
