"""The course's contents, and each of its lessons with a puzzle."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.hooks import figures
from clearfield.identity.visitors import known_visitor
from games.puzzles import panel, progress

from . import chords, examples, practice
from .course import STEPS

__all__ = ["contents", "lesson"]


@require_safe
@never_cache
def contents(request: HttpRequest) -> HttpResponse:
    player = known_visitor(request)
    solved, needed = progress.solved_by_lesson(player), progress.PUZZLES_A_LESSON
    to_do = [step for key, step in STEPS.items() if solved.get(key, 0) < needed]
    context = {
        "steps": [
            {"number": number, "step": step, "solved": min(needed, solved.get(step.key, 0))}
            for number, step in enumerate(STEPS.values(), 1)
        ],
        "needed": needed,
        "rating": progress.puzzle_rating(player) if player else None,
        "started": bool(solved),
        "done": len(STEPS) - len(to_do),
        "up_next": min(to_do, key=lambda step: step.key not in solved, default=None),
    }
    return render(request, "games/learn/course.html", context)


@require_safe
@never_cache
def lesson(request: HttpRequest, key: str) -> HttpResponse:
    if key == chords.BOARD.slug:
        return _chords(request)
    if key not in STEPS:
        raise Http404
    page = {
        "step": STEPS[key],
        "example_steps": examples.viewer(STEPS[key]),
    }
    context = panel.context(request, key, request.GET) | page
    return render(request, "games/learn/step.html", context)


def _chords(request: HttpRequest) -> HttpResponse:
    context = {
        "good": chords.GOOD,
        "bad": chords.BAD,
        "board": practice.draw(chords.BOARD, request),
        "figure_assets": figures.assets([chords.BOARD.name]),
    }
    return render(request, "games/learn/chords.html", context)
