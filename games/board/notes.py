"""What a hint, a look back or the odds draw on the squares."""

from collections.abc import Mapping
from functools import lru_cache

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games import coach
from games.coach.speech import summary
from games.engine import Square
from games.markup import Note
from games.play.state import Play
from games.solver import Explanation
from games.solver.steps import as_percent

__all__ = ["advice_notes", "advice_text", "odds_key", "odds_notes"]


def explanation_of(play: Play) -> Explanation | None:
    found = play.advice.found if play.advice else None
    return Explanation.from_json(found) if found else None


def advice_text(play: Play) -> SafeString:
    """The words of the step on show, with no buttons."""
    return escape(advice_words(play))


def advice_words(play: Play) -> str:
    if not play.advice:
        return ""
    explanation = explanation_of(play)
    return summary(explanation, play.advice.step) if explanation else play.advice.text


def advice_panel(play: Play) -> SafeString:
    if play.advice and (explanation := explanation_of(play)):
        post = "board", reverse("games:hint"), "step"
        return coach.panel(explanation, play.advice.step, post=post)
    return format_html('<p lang="en" dir="ltr">{}</p>', advice_words(play))


def marked(play: Play, explanation: Explanation, step: int) -> dict[str, int]:
    """The squares of each mark in one step."""
    squares: dict[str, list[Square]] = {}
    for at, note in coach.notes(explanation, step).items():
        squares.setdefault(note.mark, []).append(at)
    return {mark: play.game.grid.bits(each) for mark, each in squares.items()}


def advice_notes(play: Play) -> dict[Square, Note]:
    """The marks of the step on show, but for those that the player has acted on."""
    if not play.advice:
        return {}
    game, marks = play.game, play.advice.marks
    if explanation := explanation_of(play):
        notes = coach.notes(explanation, play.advice.step)
    else:
        notes = {
            at: coach.note(mark) if mark in coach.MARKS else Note(mark)
            for mark, squares in marks.items()
            for at in game.grid.squares(squares)
        }
    if game.finished:
        # A sealed loss shows nothing to hide, and marks on its mines would give them away.
        return _unrevealed(play) | notes if play.rights.public else notes
    done = (game.uncovered & ~marks.get("number", 0)) | (marks.get("wrong", 0) & ~game.flags)
    done |= (marks.get("mine", 0) | marks.get("known-mine", 0)) & game.flags
    return {at: note for at, note in notes.items() if not game.grid.bit(*at) & done}


def _unrevealed(play: Play) -> dict[Square, Note]:
    """Hides what the loss shows, where a step's words could be taken to mean it."""
    game, marks = play.game, play.advice.marks if play.advice else {}
    mines = game.grid.spread(marks.get("number", 0)) & game.mines & ~game.flags & ~game.hit
    crossed = game.flags & ~game.mines if "wrong" in marks else 0
    return {
        at: coach.note(mark)
        for mark, squares in (("covered", mines), ("doubt", crossed))
        for at in game.grid.squares(squares)
    }


def odds_notes(play: Play, chances: Mapping[Square, float]) -> dict[Square, Note]:
    """The interior gets no note: its squares share one chance, which the key says once."""
    if not chances:
        return {}
    flags, hinting = set(play.game.grid.squares(play.game.flags)), bool(play.advice)
    edge, language = _edge(play), get_language()
    return {
        at: _odds_note(chance, at in flags, hinting, language)
        for at, chance in chances.items()
        if not edge or at in edge or at in flags or chance in (0, 1)
    }


def odds_key(play: Play, chances: Mapping[Square, float]) -> str:
    if not chances:
        return ""
    lines = [gettext("Each small number is the chance of a mine, out of 100.")]
    if not play.advice:
        lines.append(gettext("A tick is safe, and “!” is a mine."))
    edge = _edge(play)
    interior = (chance for at, chance in chances.items() if at not in edge and 0 < chance < 1)
    if edge and (chance := next(interior, None)):
        # Translators: %(chance)s is such as "33%", or "less than 1%".
        text = gettext("On the other squares, the chance is %(chance)s.")
        lines.append(text % {"chance": coach.percent(chance)})
    return " ".join(lines)


def _edge(play: Play) -> set[Square]:
    """The covered squares that touch a number."""
    grid, uncovered = play.game.grid, play.game.uncovered
    return set(grid.squares(grid.spread(uncovered) & ~uncovered))


@lru_cache(maxsize=4096)
def _odds_note(chance: float, flagged: bool, hinting: bool, language: str) -> Note:
    """`language` is the active one. It is an argument so that the cache keeps languages apart."""
    if chance not in (0, 1):
        return _chance_note(chance)
    mark = "mine" if chance else "wrong" if flagged else "safe"
    # Translators: What a screen reader says of a square, after its value.
    spoken = escape(gettext("must be a mine") if chance else gettext("certainly safe"))
    if chance and flagged:
        return Note("", spoken)
    # A hint speaks of "the ticked square", so its marks must be the only ones.
    if hinting:
        return Note("certain" if chance else "clear", spoken, f"{chance * 100:.0f}")
    return coach.note(mark) if mark == "wrong" else Note(mark, spoken)


def _chance_note(chance: float) -> Note:
    figure = as_percent(chance)
    # Translators: %(chance)s is such as "33%", or "less than 1%".
    spoken = gettext("%(chance)s chance of a mine") % {"chance": coach.percent(chance)}
    # Rounding must never make a square look certain.
    text = {0: "&lt;1", 100: "&gt;99"}.get(figure, str(figure))
    return Note("risky" if figure >= 50 else "odds", escape(spoken), text)
