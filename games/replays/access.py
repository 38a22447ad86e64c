"""Which runs may be seen, and how often a long one may be replayed."""

from collections import deque

from django.http import Http404, HttpRequest
from django.utils.translation import gettext, gettext_lazy

from clearfield.identity.visitors import known_visitor
from clearfield.server import lanes
from clearfield.web.addresses import address_hash
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games.board import current_game
from games.models import Outcome, Run

from .timeline import Timeline

IN_PROGRESS = gettext_lazy(
    "This game is not over. A replay shows where the mines are, so it opens when the game ends."
)
NO_LOG = gettext_lazy("This game has no replay, because it had too many moves to keep.")

LONG_LOG = 3000  # moves; an Expert game takes a few hundred
LONG_REPLAYS = Limit(
    "replay",
    60,
    600,
    "very long replays",
    gettext_lazy("You have opened too many very long replays."),
)

# Stepping without script asks for the same run again and again.
_recent: deque[tuple[str, Timeline]] = deque(maxlen=8)


class _NotFound(Refusal, Http404):
    """A 404 that says why."""


def find_run(request: HttpRequest, run_id: str) -> Run:
    run = Run.objects.filter(pk=run_id).first()
    # The owner needs to watch a hidden run to decide whether to show it again.
    if run and (
        not run.hidden
        or run.player == known_visitor(request)
        or request.user.has_perm("games.change_run")
    ):
        return run
    raise _NotFound(_why_missing(request, run_id), 404)


def _why_missing(request: HttpRequest, run_id: str) -> str:
    """Only its player is told that a run is gone: others cannot tell that from a hidden one."""
    if current_game.current(request).id == run_id:
        return gettext(
            "This game was deleted from the site, so it has no replay or review. "
            "You can go back and start a new game."
        )
    return gettext("This game is not here. It may have been deleted, or the link may be wrong.")


def why_closed(run: Run) -> str:
    """Empty where the run's mines may be shown."""
    if not run.rights.public:
        return gettext(run.rights.sealed_because)
    return str(IN_PROGRESS) if run.outcome == Outcome.PLAYING else ""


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
