"""The shortest route found for a won game's board: found once, and kept with its review."""

from django.http import HttpRequest

from clearfield.server import lanes
from clearfield.web.addresses import address_hash
from games import solving
from games.engine import LEVELS
from games.models import Run
from games.play.notation import Move, read_move
from games.solver import shortest_route

from .. import saved_reviews
from ..models import Review

__all__: list[str] = []

# Up to this many squares the search is quick enough for the request's own thread.
SMALL_BOARD = LEVELS["intermediate"].rows * LEVELS["intermediate"].cols


def has_route(run: Run) -> bool:
    """A game that began from a position cannot be compared with a route from the start."""
    return run.won and not run.setup_moves


def at_hand(run: Run) -> list[Move] | None:
    """The route, if it is kept or quick to find."""
    if kept := Review.objects.filter(run=run).values_list("route", flat=True).first():
        return [read_move(move) for move in kept.split()]
    if run.rows * run.cols > SMALL_BOARD:
        return None
    lanes.step_aside(lanes.SHORT)
    return _keep(run, shortest_route(run.rows, run.cols, run.board().mine_squares()))


def route_of(request: HttpRequest, run: Run) -> list[Move]:
    saved_reviews.findings_of(request, run)  # makes the row that keeps the route
    if route := at_hand(run):
        return route
    saved_reviews.REVIEWS.take(address_hash(request))
    with saved_reviews.refusing_failures(run):
        found = solving.in_child(
            shortest_route,
            run.rows,
            run.cols,
            run.board().mine_squares(),
            seconds=saved_reviews.CHILD_SECONDS,
            wait=saved_reviews.WAIT_SECONDS,
            background=True,
        )
    return _keep(run, found)


def _keep(run: Run, found: list[tuple[str, int, int]]) -> list[Move]:
    route = [Move(*move) for move in found]
    Review.objects.filter(run=run).update(route=" ".join(map(str, route)))
    return route
