"""What a hint, a look back or the odds draw on the squares."""

from collections.abc import Mapping

from games.engine import Game, Square
from games.markup import Note

from .play import Play

_SPOKEN = {
    "number": "part of the explanation",
    "safe": "safe",
    "mine": "must be a mine",
    "wrong": "this flag is wrong",
    "guess": "the suggested guess",
}


def advice_notes(play: Play) -> dict[Square, Note]:
    notes: dict[Square, Note] = {}
    game = play.game
    done = {"safe": game.uncovered, "mine": game.flags}
    for mark, squares in play.advice.marks.items() if play.advice else ():
        marked = game.grid.squares(squares & ~done.get(mark, 0))
        notes |= dict.fromkeys(marked, Note(mark, _SPOKEN[mark]))
    return notes


def odds_notes(game: Game, chances: Mapping[Square, float]) -> dict[Square, Note]:
    flags = set(game.grid.squares(game.flags))
    return {square: _odds_note(chance, square in flags) for square, chance in chances.items()}


def _odds_note(chance: float, flagged: bool) -> Note:
    if chance in (0, 1):
        mark = "mine" if chance else "wrong" if flagged else "safe"
        return Note("" if flagged and chance else mark, _SPOKEN[mark])
    # Rounding must never make a square look certain.
    if chance < 0.01:
        return Note("odds", "less than 1% chance of a mine", "&lt;1")
    if chance > 0.99:
        return Note("risky", "more than 99% chance of a mine", "&gt;99")
    percent = round(chance * 100)
    return Note("risky" if percent >= 50 else "odds", f"{percent}% chance of a mine", str(percent))
