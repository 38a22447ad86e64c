"""What a hint or a look back draws on the squares."""

from django.http import HttpRequest

from games.engine import Square
from games.markup import Note

from .play import Play

_SPOKEN = {
    "number": "used by the hint",
    "safe": "safe",
    "mine": "must be a mine",
    "wrong": "this flag is wrong",
    "guess": "the safest guess",
}


def notes_for(request: HttpRequest, play: Play) -> dict[Square, Note]:
    notes: dict[Square, Note] = {}
    game = play.game
    done = {"safe": game.uncovered, "mine": game.flags}
    for mark, squares in play.advice.marks.items() if play.advice else ():
        marked = game.grid.squares(squares & ~done.get(mark, 0))
        notes |= dict.fromkeys(marked, Note(mark, _SPOKEN[mark]))
    return notes
