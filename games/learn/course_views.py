"""The course's contents, and each of its lessons with a puzzle."""

from itertools import pairwise

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.hooks import figures
from clearfield.identity.visitors import known_visitor
from games.puzzles import panel, progress

from . import examples, fast, practice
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
        "fast": fast.LESSONS.values(),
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
    if key in fast.LESSONS:
        return _fast(request, fast.LESSONS[key])
    if key not in STEPS:
        raise Http404
    page = {
        "step": STEPS[key],
        "example_steps": examples.viewer(STEPS[key]),
    }
    context = panel.context(request, key, request.GET) | page
    return render(request, "games/learn/step.html", context)


def _fast(request: HttpRequest, lesson: fast.FastLesson) -> HttpResponse:
    context = {
        "lesson": lesson,
        "following": fast.LESSONS.get(dict(pairwise(fast.LESSONS)).get(lesson.key, "")),
        "boards": [practice.draw(board, request) for board in lesson.boards],
        "figure_assets": figures.assets(board.name for board in lesson.boards),
    }
    return render(request, "games/learn/fast.html", context)
