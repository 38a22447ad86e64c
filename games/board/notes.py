"""What a hint, a look back or the odds draw on the squares."""

from collections.abc import Mapping
from functools import lru_cache
from html import unescape

from django.utils.safestring import SafeString

from games.engine import Square
from games.markup import Note, with_unseen_places
from games.play.state import Play
from games.rounding import percent

_SPOKEN = {
    "number": "part of the explanation",
    "shared": "shared by the marked numbers",
    "safe": "safe",
    "mine": "must be a mine",
    "wrong": "this flag is wrong",
    "guess": "the suggested guess",
}


def advice_text(play: Play) -> SafeString:
    return with_unseen_places(play.advice.text if play.advice else "")


def advice_notes(play: Play) -> dict[Square, Note]:
    notes: dict[Square, Note] = {}
    game = play.game
    done = {"safe": game.uncovered, "mine": game.flags, "wrong": ~game.flags}
    for mark, squares in play.advice.marks.items() if play.advice else ():
        marked = game.grid.squares(squares & ~done.get(mark, 0))
        notes |= dict.fromkeys(marked, Note(mark, _SPOKEN[mark]))
    return notes


def odds_notes(play: Play, chances: Mapping[Square, float]) -> dict[Square, Note]:
    """The interior gets no note: its squares share one chance, which the key says once."""
    flags, hinting = set(play.game.grid.squares(play.game.flags)), bool(play.advice)
    edge = _edge(play) if chances else set()
    return {
        at: _odds_note(chance, at in flags, hinting)
        for at, chance in chances.items()
        if not edge or at in edge or at in flags or chance in (0, 1)
    }


def odds_key(play: Play, chances: Mapping[Square, float]) -> str:
    if not chances:
        return ""
    certain = "0 is safe; 100 is a mine" if play.advice else "A tick is safe; “!” is a mine"
    key = f"Figures are the % chance of a mine. {certain}."
    edge = _edge(play)
    interior = (chance for at, chance in chances.items() if at not in edge and 0 < chance < 1)
    if edge and (chance := next(interior, None)):
        key += f" Other squares: {unescape(_chance_note(chance).text)}%."
    return key


def _edge(play: Play) -> set[Square]:
    """The covered squares that touch a number."""
    grid, uncovered = play.game.grid, play.game.uncovered
    return set(grid.squares(grid.spread(uncovered) & ~uncovered))


@lru_cache(maxsize=4096)
def _odds_note(chance: float, flagged: bool, hinting: bool) -> Note:
    if chance not in (0, 1):
        return _chance_note(chance)
    if chance and flagged:
        return Note("", _SPOKEN["mine"])
    mark = "mine" if chance else "wrong" if flagged else "safe"
    # A hint speaks of "the ticked square", so its marks must be the only ones.
    if hinting:
        return Note("certain" if chance else "clear", _SPOKEN[mark], f"{chance * 100:.0f}")
    return Note(mark, _SPOKEN[mark])


def _chance_note(chance: float) -> Note:
    # Rounding must never make a square look certain.
    if chance < 0.01:
        return Note("odds", "less than 1% chance of a mine", "&lt;1")
    if chance > 0.99:
        return Note("risky", "more than 99% chance of a mine", "&gt;99")
    figure = percent(chance)
    return Note("risky" if figure >= 50 else "odds", f"{figure}% chance of a mine", str(figure))
