"""What one step draws on the squares, and what a screen reader hears of that."""

from django.utils.html import escape
from django.utils.translation import gettext, gettext_lazy, ngettext

from games.engine import Square
from games.markup import Note, place
from games.solver import Explanation, ReasonStep

__all__: list[str] = []

# Each data-mark that coach.css draws, by the name that the steps' words give it.
MARKS = {
    # Translators: These say how one square is marked. A screen reader reads them after its value.
    "number": gettext_lazy("circled"),
    "safe": gettext_lazy("ticked: safe"),
    "mine": gettext_lazy("marked with an exclamation mark: a mine"),
    "wrong": gettext_lazy("crossed out: this flag is wrong"),
    "guess": gettext_lazy("marked with a question mark: a guess"),
    "if-safe": gettext_lazy("ticked: would be safe"),
    "if-mine": gettext_lazy("marked with an exclamation mark: would be a mine"),
    "known-safe": gettext_lazy("safe, from an earlier step"),
    "known-mine": gettext_lazy("a mine, from an earlier step"),
    "supposed-safe": gettext_lazy("would be safe, from an earlier step"),
    "supposed-mine": gettext_lazy("would be a mine, from an earlier step"),
    "doubt": gettext_lazy("a flag that is not certain"),
    "covered": gettext_lazy("still covered at this step"),
    "played": gettext_lazy("your square"),
}
# No sentence names these, so a key under the words does.
_IN_KEY = ("known-mine", "known-safe", "supposed-mine", "supposed-safe", "doubt")
_MOST_PLACES = 8


def note(mark: str) -> Note:
    return Note(mark, escape(MARKS[mark]))


def within(explanation: Explanation, number: int) -> int:
    """The nearest number that a step has. They count from 1."""
    return max(1, min(number, len(explanation.steps)))


def step_at(explanation: Explanation, number: int) -> ReasonStep:
    """The step whose marks show. A verdict with no steps shows its own."""
    if explanation.steps:
        return explanation.steps[within(explanation, number) - 1]
    return explanation.lead or ReasonStep("")


def notes(explanation: Explanation, number: int) -> dict[Square, Note]:
    step = step_at(explanation, number)
    found: dict[Square, Note] = {}
    for mark, squares in step.marks.items():
        if mark != "played":
            found |= dict.fromkeys(squares, note(mark))
    for group in step.groups:
        lettered = Note("shared", escape(_lettered(group.letter)), escape(group.letter))
        found |= dict.fromkeys(group.squares, lettered)
    return found


def key(step: ReasonStep) -> list[tuple[str, str]]:
    return [(mark, str(MARKS[mark])) for mark in _IN_KEY if mark in step.marks]


def places(step: ReasonStep) -> list[str]:
    """Where each mark is, for a reader who cannot see the board."""
    named = [(str(MARKS[mark]), squares) for mark, squares in step.marks.items()]
    named += [(_lettered(group.letter), group.squares) for group in step.groups]
    lines = []
    for name, squares in named:
        listed = "; ".join(place(*at) for at in squares[:_MOST_PLACES])
        # Translators: Such as "row 1, column 2; row 1, column 3 (circled)."
        lines.append(gettext("%(places)s (%(mark)s).") % {"places": listed, "mark": name})
        if (more := len(squares) - _MOST_PLACES) > 0:
            text = ngettext(
                "%(count)s more square has that mark.",
                "%(count)s more squares have that mark.",
                more,
            )
            lines.append(text % {"count": more})
    return lines


def own_squares(step: ReasonStep) -> list[Square]:
    """The squares that a step's words speak of, its numbers first."""
    others = ("shared", "safe", "mine", "wrong", "guess", "if-safe", "if-mine")
    return [*step.squares("number"), *step.squares(*others)]


def _lettered(letter: str) -> str:
    # Translators: A square that has a capital letter written on it.
    return gettext("marked %(letter)s") % {"letter": letter}
