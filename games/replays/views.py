"""A finished run's page, and what can be done from it."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from clearfield.words import formats
from games import markup
from games.board import leaving
from games.engine import Game
from games.models import Run
from games.play.state import Play
from games.scores import names
from games.scores.tables import why_unranked

from . import access
from .screen import Screen

# A run can open, be hidden or be deleted, so no shared cache may keep any of this.
private = cache_control(private=True, no_cache=True)


@require_safe
@private
def run_page(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.find_run(request, run_id)
    if reason := access.why_closed(run):
        context = {"reason": reason, "daily": run.day and not run.rights.public}
        return render(request, "games/replays/closed.html", context, status=403)
    if run.moves:
        screen = _screen(request, run)
        shown = screen.moment(request, screen.timeline.last)
    else:
        shown = {"picture": markup.picture(_solved(run.board()), gettext("Where the mines were"))}
    return render(request, "games/replays/run.html", _about(run) | shown)


@require_safe
@private
def changes(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    access.charge(request, run)
    return _screen(request, run).changes()


@require_safe
@private
def watch(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    context = _screen(request, run).film(request) | {"points": _points(run)}
    return render(request, "games/replays/watch.html", context)


@require_safe
@private
def watch_times(request: HttpRequest, run_id: str) -> HttpResponse:
    return _screen(request, access.open_run(request, run_id, with_log=True)).film_times(request)


@require_POST
def play_board(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id)
    board = run.board()
    # "No guessing" holds only from the square that the layout was made for.
    play = Play.again(run.rules, board, run.no_guess and bool(run.moves), run.opening())
    return leaving.switch_to(request, play, ask_if_playing=True)


def _screen(request: HttpRequest, run: Run) -> Screen:
    return Screen(run, access.timeline_of(request, run), run.get_absolute_url())


def _points(run: Run) -> str:
    points = ngettext("%(count)s point", "%(count)s points", run.score)
    return points % {"count": formats.number(run.score)}


def _about(run: Run) -> dict[str, Any]:
    points = _points(run)
    name = format_html("<bdi>{}</bdi>", names.shown([run.player])[run.player])
    return {
        "run": run,
        "byline": SafeString(escape(gettext(run.rights.byline)) % {"name": name}),
        "unranked": why_unranked(run),
        "points": points,
        "headline": f"{run.get_level_display()} · {run.ending} · {points}",
        "playing_time": run.milliseconds - run.pause_milliseconds,
        "safe_count": run.rows * run.cols - run.mine_count,
    }


def _solved(board: Game) -> list[str]:
    cleared = replace(board, uncovered=board.grid.all & ~board.mines)
    return [row.replace("#", "*") for row in cleared.view()]
