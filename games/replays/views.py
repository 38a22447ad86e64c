"""A finished run's page, and what can be done from it."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from clearfield.web.http import Refusal
from clearfield.words import formats
from games import markup
from games.board import leaving
from games.engine import MOVES, Game
from games.models import Run
from games.play.notation import Move
from games.play.state import Play
from games.scores import names
from games.scores.tables import why_unranked

from . import access, film
from .forms import SPEEDS, SpeedForm, step_asked
from .timeline import Timeline

FACES = "#F*X!012345678"
TOLD = {
    # Translators: These four say what one move of a replay did.
    "open": gettext_lazy("Uncovered row %(row)s, column %(column)s"),
    "flag": gettext_lazy("Put a flag on row %(row)s, column %(column)s"),
    "unflag": gettext_lazy("Took the flag off row %(row)s, column %(column)s"),
    "chord": gettext_lazy("Uncovered the squares around row %(row)s, column %(column)s"),
}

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
        timeline = access.timeline_of(request, run)
        shown = _moment(run, timeline, step_asked(request.GET, timeline.last, timeline.last))
    else:
        shown = {"picture": markup.picture(_solved(run.board()), gettext("Where the mines were"))}
    return render(request, "games/replays/run.html", _about(run) | shown)


@require_safe
@private
def changes(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    access.charge(request, run)
    data = access.timeline_of(request, run).for_script()
    data |= {"told": [str(TOLD[kind]) for kind in MOVES], "palette": FACES}
    return JsonResponse(data, json_dumps_params={"separators": (",", ":")})


@require_safe
@private
def watch(request: HttpRequest, run_id: str) -> HttpResponse:
    run, timeline, start = _film(request, run_id)
    form = SpeedForm(request.GET)
    context = {
        "run": run,
        "points": _points(run),
        "start": start,
        "steps": range(start, timeline.last + 1),
        "last": timeline.last,
        "picture": film.picture(timeline, start),
        "speeds": SPEEDS,
        "speed": form.cleaned_data["speed"] if form.is_valid() else "1",
    }
    return render(request, "games/replays/watch.html", context)


@require_safe
@private
def watch_times(request: HttpRequest, run_id: str) -> HttpResponse:
    _, timeline, start = _film(request, run_id)
    return HttpResponse(film.stylesheet(timeline, start), content_type="text/css")


@require_POST
def play_board(request: HttpRequest, run_id: str) -> HttpResponse:
    run = access.open_run(request, run_id)
    board = run.board()
    # "No guessing" holds only from the square that the layout was made for.
    play = Play.again(run.rules, board, run.no_guess and bool(run.moves), run.opening())
    return leaving.switch_to(request, play, ask_if_playing=True)


def _film(request: HttpRequest, run_id: str) -> tuple[Run, Timeline, int]:
    run = access.open_run(request, run_id, with_log=True)
    timeline = access.timeline_of(request, run)
    if not film.fits(timeline):
        raise Refusal(
            gettext(
                "This replay is too long to play without JavaScript. Go through it move by move."
            ),
            404,
        )
    return run, timeline, step_asked(request.GET, timeline.last, 0) % timeline.last


def _moment(run: Run, timeline: Timeline, step: int) -> dict[str, Any]:
    view, move = timeline.view(step), timeline.move(step)
    notes = {move.square: markup.Note("played")} if move else {}
    flags = sum(row.count("F") + row.count("!") for row in view)
    return {
        "step": step,
        "last": timeline.last,
        "previous": max(step - 1, 0),
        "next": min(step + 1, timeline.last),
        "told": _told(move) if move else gettext("Before the first move"),
        "picture": markup.picture(view, gettext("The board at this move"), notes),
        "left": 0 if run.won and step == timeline.last else run.mine_count - flags,
        "clock": timeline.times[step],
        "score": timeline.scores[step],
        "palette": markup.picture([FACES], ""),
        "speeds": SPEEDS,
        "filmed": film.fits(timeline),
    }


def _told(move: Move) -> SafeString:
    """Both ways round, since an upright phone draws a wide board on its side."""
    row, col = move.row + 1, move.col + 1
    return format_html(
        '<span class="as-laid">{}</span><span class="as-turned">{}</span>',
        TOLD[move.kind] % {"row": row, "column": col},
        TOLD[move.kind] % {"row": col, "column": row},
    )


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
