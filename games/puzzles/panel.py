"""What the template of a puzzle needs, on the puzzles' page and in a lesson."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from clearfield.identity.visitors import known_visitor
from games import markup
from games.engine import Square
from games.preferences import preferences_of

from . import progress, themes, tries, verdicts
from .forms import NotesForm
from .positions import Position

__all__ = ["address", "context", "flags_text"]

_SETTLED = 110  # a rating with a larger deviation is shown with a question mark


def address(lesson: str, query: dict[str, str] | None = None) -> str:
    if lesson:
        return reverse("games:lesson", args=[lesson], query=query, fragment="trainer")
    return reverse("games:puzzles", query=query)


def flags_text(flags: frozenset[Square]) -> str:
    return " ".join(f"{row},{col}" for row, col in sorted(flags))


def context(request: HttpRequest, lesson: str, query: Mapping[str, Any]) -> dict[str, Any]:
    """`query` may hold the player's own flags, as `NotesForm` reads them."""
    player = known_visitor(request)
    shown, rating = tries.shown(player, lesson), progress.rating_of(player)
    position, answer = shown.position, shown.answer
    common = {
        "lesson_key": lesson,
        "key": position.key,
        "mines": position.game.mine_count,
        "guessing": position.theme == themes.GUESS,
        "rated": position.theme in themes.FIRST_RATINGS and not shown.again,
        "again": shown.again,
        "rating": round(rating.value),
        "provisional": rating.deviation > _SETTLED,
        "answer": answer,
        "preferences": preferences_of(request),
        "result": "open" if not answer else "solved" if answer.solved else "failed",
    }
    state = _answered(position, answer.chosen) if answer else _open(request, position, query)
    return common | state | (_in_course(player, lesson) if lesson else {})


def _open(request: HttpRequest, position: Position, query: Mapping[str, Any]) -> dict[str, Any]:
    form = NotesForm(query)
    flags: frozenset[Square] = frozenset()
    mode = preferences_of(request).tap
    if form.is_valid() and form.cleaned_data["puzzle"] == position.key:
        flags, mode = form.cleaned_data["flags"] & set(position.choices), form.cleaned_data["mode"]
    game = replace(position.game, flags=position.game.flags | position.game.grid.bits(flags))
    return {
        "grid": markup.grid(game.view()),
        "mines_left": game.mines_left,
        "flags": flags_text(flags),
        "flag_mode": mode == "flag",
    }


def _answered(position: Position, square: Square | None) -> dict[str, Any]:
    verdict = verdicts.explain(position, square)
    view = position.game.view()
    if verdict.hit:
        row, col = verdict.hit
        view[row] = f"{view[row][:col]}X{view[row][col + 1 :]}"
    grid = markup.grid(view, verdict.notes)
    if square:
        name = f'id="{markup.square_id(*square)}"'
        grid = mark_safe(grid.replace(name, f'{name} aria-current="true"'))
    return {
        "grid": grid,
        "mines_left": position.game.mines_left,
        "verdict": verdict,
        "reason": markup.with_unseen_places(verdict.reason),
        "shaded": any(note.mark == "shared" for note in verdict.notes.values()),
        "pattern_name": themes.NAMES[verdict.pattern],
    }


def _in_course(player: str | None, lesson: str) -> dict[str, Any]:
    solved, needed = progress.solved_by_lesson(player).get(lesson, 0), progress.PUZZLES_A_LESSON
    return {
        "solved": min(solved, needed),
        "needed": needed,
        "done": solved >= needed,
        "next_lesson": themes.following(lesson),
    }
