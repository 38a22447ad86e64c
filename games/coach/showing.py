"""An explanation as HTML, one step at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games import markup
from games.engine import Square
from games.solver import Explanation

from . import marks, speech

__all__: list[str] = []

_FEWEST_ACROSS = 5  # a smaller picture would not look like a part of a board
_MOST_VISITED = 24  # squares that the keyboard's cursor is taken to


def panel(
    explanation: Explanation,
    number: int,
    *,
    link: Callable[[int], str] | None = None,
    post: tuple[str, str, str] | None = None,
    id: str = "reason",
) -> SafeString:
    """The words of one step, beside a board on which the caller draws `marks.notes`.

    Back and Next go to `link(number)`, or send `post`: a form's id, an action and a field's name.
    """
    step = _step(explanation, marks.within(explanation, number), id, link)
    squares = marks.own_squares(marks.step_at(explanation, number))[:_MOST_VISITED]
    step["go_to"] = " ".join(f"{row},{col}" for row, col in squares)
    if post:
        step |= dict(zip(("form", "action", "field"), post, strict=True))
    return render_to_string("games/coach/panel.html", {"lead": speech.lead(explanation), **step})


def viewer(
    view: Sequence[str],
    explanation: Explanation,
    id: str,
    *,
    played: Square | None = None,
    crop: bool = True,
) -> SafeString:
    """Every step with a picture of its own. Links choose the one that shows."""
    rows, cols = range(len(view)), range(len(view[0]))
    if crop and (squares := _needed(view, explanation, played)):
        rows = _span([row for row, _ in squares], len(rows))
        cols = _span([col for _, col in squares], len(cols))
    part = [view[row][cols.start : cols.stop] for row in rows]
    label = gettext("The board, with the marks of this step")
    steps = []
    for number in range(1, max(1, len(explanation.steps)) + 1):
        notes = marks.notes(explanation, number)
        tiles = [
            markup.tile(
                view[row][col], "data-played" * ((row, col) == played), note=notes.get((row, col))
            )
            for row in rows
            for col in cols
        ]
        step = _step(explanation, number, f"{id}-{number}", lambda other: f"#{id}-{other}")
        if played:
            step["key"].append(("played", marks.MARKS["played"]))
        steps.append(step | {"picture": markup.frame_of(part, tiles, label)})
    context = {"id": id, "lead": speech.lead(explanation), "steps": steps}
    return render_to_string("games/coach/viewer.html", context)


def _step(
    explanation: Explanation, number: int, id: str, link: Callable[[int], str] | None
) -> dict[str, Any]:
    step, total = marks.step_at(explanation, number), len(explanation.steps)
    # At either end the button stays, and does nothing, so that it keeps the focus.
    back, forward = max(number - 1, 1), min(number + 1, total)
    return {
        "id": id,
        "number": number,
        "total": total,
        "words": speech.words(step) if total else "",
        "places": marks.places(step),
        "key": marks.key(step),
        "back": {"number": back, "link": link and link(back), "end": back == number},
        "next": {"number": forward, "link": link and link(forward), "end": forward == number},
    }


def _needed(view: Sequence[str], explanation: Explanation, played: Square | None) -> list[Square]:
    """The squares that a picture must hold. A count of the mines is about every covered one."""
    squares = [*explanation.squares(), *([played] if played else [])]
    if any(step.kind.startswith("counter") for step in explanation.steps):
        squares += [
            (row, col)
            for row, line in enumerate(view)
            for col, shows in enumerate(line)
            if not shows.isdigit()
        ]
    return squares


def _span(places: list[int], size: int) -> range:
    """The rows or columns that hold some squares and their neighbours."""
    start, stop = min(places) - 1, max(places) + 2
    lacking = max(0, _FEWEST_ACROSS - (stop - start))
    start = max(0, min(start - lacking // 2, size - _FEWEST_ACROSS))
    return range(start, min(size, max(stop, start + _FEWEST_ACROSS)))
