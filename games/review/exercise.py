"""The page of "Try this moment": one move, judged. It stores nothing, and touches no game."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from clearfield.web.addresses import address_hash
from games import coach, markup, solving
from games.engine import Square
from games.replays import access
from games.replays.views import private

from . import saved_reviews, tasks, words
from .findings import Moment

__all__: list[str] = []


@require_safe
@private
def page(request: HttpRequest, run_id: str, anchor: str) -> HttpResponse:
    run = access.open_run(request, run_id, with_log=True)
    timeline = access.timeline_of(request, run)
    moments = saved_reviews.findings_of(request, run).moments
    review = reverse("games:review", args=[run.id])
    # A link may be older than the findings.
    if not (moment := next((each for each in moments if each.anchor == anchor), None)):
        return redirect(review)
    saved_reviews.REVIEWS.take(address_hash(request))
    view = timeline.view(moment.step - 1)
    context: dict[str, Any] = {
        "run": run,
        "moment": moment,
        "before": moment.step - 1,
        "back": f"{review}?move={moment.step}#{anchor}",
        "turned": run.cols > max(run.rows, 9),
    }
    if square := _covered_square(view, request.GET.get("square", "")):
        context |= _verdict(view, run.mine_count, square)
    else:
        context |= _task(view, run.mine_count, moment) | {"missed": "square" in request.GET}
    return render(request, "games/review/exercise.html", context)


def _covered_square(view: list[str], text: str) -> Square | None:
    """A flagged square counts, since the flag may be the mistake."""
    if not (match := re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", text)):
        return None
    row, col = int(match[1]), int(match[2])
    return (row, col) if row < len(view) and view[row][col : col + 1] in ("#", "F") else None


def _task(view: list[str], mine_count: int, moment: Moment) -> dict[str, Any]:
    task = solving.ask(tasks.task_at, view, mine_count, moment.square)
    notes = dict.fromkeys(task.numbers, coach.note("number"))
    if moment.square and not moment.lost_by_chord:
        notes[moment.square] = markup.Note("tried", coach.note("played").spoken)
    flags = "".join(view).count("F")
    return {
        "task": task,
        "board": markup.grid(view, notes),
        "tried": moment.square in notes,
        "flags": flags,
        "mines_left": mine_count - flags,
        "marked": " ".join(f"{row},{col}" for row, col in notes),
    }


def _verdict(view: list[str], mine_count: int, square: Square) -> dict[str, Any]:
    answer = solving.ask(tasks.answer_at, view, mine_count, square).moment
    certain = answer.kind == tasks.CERTAIN
    return {
        "answer": answer,
        "right": certain or answer.sound,
        "verdict": gettext("Right! That square is safe.") if certain else words.title(answer),
        "tone": "good" if certain else words.tone(answer),
        "reason": coach.viewer(view, answer.explanation, "step", played=square),
    }
