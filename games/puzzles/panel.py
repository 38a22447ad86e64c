"""What the template of a puzzle needs, on the puzzles' page and in a lesson."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import mark_safe

from clearfield.identity.visitors import known_visitor
from games import coach, markup
from games.engine import Square
from games.preferences import preferences_of

from . import choosing, judging, progress, themes, tries
from .forms import NotesForm, StepForm
from .positions import Position
from .titles import title_of

__all__ = ["address", "context", "flags_text"]

_SETTLED = 110  # a rating with a larger deviation is shown with a question mark


def address(lesson: str, query: dict[str, str] | None = None) -> str:
    if lesson:
        return reverse("games:lesson", args=[lesson], query=query, fragment="trainer")
    return reverse("games:puzzles", query=query)


def flags_text(flags: frozenset[Square]) -> str:
    return " ".join(f"{row},{col}" for row, col in sorted(flags))


def context(request: HttpRequest, lesson: str, query: Mapping[str, Any]) -> dict[str, Any]:
    """`query` may hold the player's own flags, as `NotesForm` reads them, or a `StepForm`."""
    player = known_visitor(request)
    shown, rating = tries.shown(player, lesson), progress.rating_of(player)
    position, answer = shown.position, shown.answer
    common = {
        "lesson_key": lesson,
        "key": position.key,
        "mines": position.game.mine_count,
        "guessing": position.theme == themes.GUESS,
        "again": shown.again,
        "rating": round(rating.value),
        "provisional": rating.deviation > _SETTLED,
        "answer": answer,
        "preferences": preferences_of(request),
        "result": "open" if not answer else "solved" if answer.solved else "failed",
    }
    if answer:
        state = _answered(position, answer.chosen, lesson, query)
        # Not said in a lesson, which a player may never open again.
        state["comes_back"] = not lesson and answer.comes_back and choosing.in_use(position)
    else:
        state = _open(request, position, query)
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


def _answered(
    position: Position, square: Square | None, lesson: str, query: Mapping[str, Any]
) -> dict[str, Any]:
    judgement = judging.judge(position, square)
    form = StepForm(query)
    asked = form.is_valid() and form.cleaned_data["puzzle"] == position.key
    step = form.cleaned_data["step"] if asked else 1
    notes = dict(judgement.notes(step))
    if square:
        note = notes.get(square, markup.Note())
        spoken = filter(None, [note.spoken, coach.note("played").spoken])
        notes[square] = note._replace(spoken=", ".join(map(str, spoken)))
    grid = markup.grid(position.game.view(), notes)
    if square:
        name = f'id="{markup.square_id(*square)}"'
        grid = mark_safe(grid.replace(name, f'{name} aria-current="true"'))

    def link(number: int) -> str:
        page = address(lesson, {"puzzle": position.key, "step": str(number)})
        return page if lesson else f"{page}#trainer"

    explanation = judgement.explanation
    return {
        "grid": grid,
        "mines_left": position.game.mines_left,
        "verdict": judgement,
        "steps": coach.panel(explanation, step, link=link) if explanation else "",
        "lesson_title": title_of(judgement.lesson),
    }


def _in_course(player: str | None, lesson: str) -> dict[str, Any]:
    solved, needed = progress.solved_by_lesson(player).get(lesson, 0), progress.PUZZLES_A_LESSON
    return {
        "solved": min(solved, needed),
        "needed": needed,
        "done": solved >= needed,
        "next_lesson": themes.following(lesson),
    }
