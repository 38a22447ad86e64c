"""What a hint, a look back or the odds draw on the squares."""

import re
from collections.abc import Mapping

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.engine import Square
from games.markup import Note

from .play import Play

_SPOKEN = {
    "number": "part of the explanation",
    "safe": "safe",
    "mine": "must be a mine",
    "wrong": "this flag is wrong",
    "guess": "the suggested guess",
}


def advice_text(play: Play) -> SafeString:
    """Rows and columns are for screen readers: a phone may draw the board on its side."""
    text = escape(play.advice.text if play.advice else "")
    return mark_safe(re.sub(r" \(.*?\)", r'<span class="unseen">\g<0></span>', text))


def advice_notes(play: Play) -> dict[Square, Note]:
    notes: dict[Square, Note] = {}
    game = play.game
    done = {"safe": game.uncovered, "mine": game.flags, "wrong": ~game.flags}
    for mark, squares in play.advice.marks.items() if play.advice else ():
        marked = game.grid.squares(squares & ~done.get(mark, 0))
        notes |= dict.fromkeys(marked, Note(mark, _SPOKEN[mark]))
    return notes


def odds_notes(play: Play, chances: Mapping[Square, float]) -> dict[Square, Note]:
    flags, hinting = set(play.game.grid.squares(play.game.flags)), bool(play.advice)
    return {at: _odds_note(chance, at in flags, hinting) for at, chance in chances.items()}


def _odds_note(chance: float, flagged: bool, hinting: bool) -> Note:
    if chance == 1 and flagged:
        return Note("", _SPOKEN["mine"])
    if chance in (0, 1):
        mark = "mine" if chance else "wrong" if flagged else "safe"
        # A hint speaks of "the ticked square", so its marks must be the only ones.
        if hinting:
            return Note("risky" if chance else "odds", _SPOKEN[mark], f"{chance * 100:.0f}")
        return Note(mark, _SPOKEN[mark])
    # Rounding must never make a square look certain.
    if chance < 0.01:
        return Note("odds", "less than 1% chance of a mine", "&lt;1")
    if chance > 0.99:
        return Note("risky", "more than 99% chance of a mine", "&gt;99")
    percent = round(chance * 100)
    return Note("risky" if percent >= 50 else "odds", f"{percent}% chance of a mine", str(percent))
