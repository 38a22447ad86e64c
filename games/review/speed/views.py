"""The shortest route found: its length for a review that came without it, and its replay."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from clearfield.web.http import Refusal, is_htmx
from games.models import Run
from games.replays import access
from games.replays.screen import Screen
from games.replays.timeline import Timeline
from games.replays.views import private

from .. import saved_reviews
from . import routes, showing

__all__: list[str] = []

BEAT = 500  # milliseconds between the moves of a route's replay


@require_safe
@private
def clicks(request: HttpRequest, run_id: str) -> HttpResponse:
    """The review's `#clicks` with its route. Script asks by itself, and a link does otherwise."""
    run = _won_run(request, run_id)
    if not is_htmx(request):
        routes.route_of(request, run)
        return redirect(reverse("games:review", args=[run.id]) + "#clicks")
    if not (speed := saved_reviews.findings_of(request, run).speed):
        return HttpResponse(status=204)
    try:
        context = showing.moves(run, speed, routes.route_of(request, run))
    except Refusal as refusal:
        # Nobody pressed anything, so the trouble is told in the route's own place.
        context = showing.moves(run, speed, None) | {"trouble": refusal.message}
    return render(request, "games/review/clicks.html", context)


@require_safe
@private
def route(request: HttpRequest, run_id: str) -> HttpResponse:
    context = _screen(request, run_id).moment(request, 0)
    return render(request, "games/review/route.html", context | {"route": True})


@require_safe
@private
def changes(request: HttpRequest, run_id: str) -> HttpResponse:
    return _screen(request, run_id).changes()


@require_safe
@private
def watch(request: HttpRequest, run_id: str) -> HttpResponse:
    context = _screen(request, run_id).film(request)
    return render(request, "games/replays/watch.html", context | {"route": True})


@require_safe
@private
def watch_times(request: HttpRequest, run_id: str) -> HttpResponse:
    return _screen(request, run_id).film_times(request)


def _won_run(request: HttpRequest, run_id: str) -> Run:
    run = access.open_run(request, run_id, with_log=True)
    if not routes.has_route(run):
        why = gettext("A route is shown only for a game that was won, and played from its start.")
        raise Refusal(why, 404)
    access.charge(request, run)
    return run


def _screen(request: HttpRequest, run_id: str) -> Screen:
    run = _won_run(request, run_id)
    log = [(move, place * BEAT) for place, move in enumerate(routes.route_of(request, run))]
    timeline = Timeline(run.board(), run.rules, log)
    return Screen(run, timeline, reverse("games:route", args=[run.id]))
