"""What a board from outside must be, whichever format it came in."""

from collections.abc import Collection

from games.engine import Game, Square
from games.engine.levels import MAX_SIDE

from .sentences import Sentence, gettext_lazy

SIZE_LIMIT = gettext_lazy("The limit is %(most)s × %(most)s squares.", most=MAX_SIDE)


class BadBoard(ValueError):
    """Its `sentences` tell the player what is wrong. Its text is the same in English."""

    def __init__(self, *args: Sentence | str) -> None:
        super().__init__(" ".join(map(str, args)))
        self.sentences = args


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        raise BadBoard(gettext_lazy("The board is too large."), size_of(rows, cols), SIZE_LIMIT)
    if not rows or not cols:
        raise BadBoard(gettext_lazy("The board has no squares."), size_of(rows, cols))


def size_of(rows: int, cols: int) -> Sentence:
    return gettext_lazy("Its size is %(rows)s down by %(columns)s across.", rows=rows, columns=cols)


def playable(rows: int, cols: int, mines: Collection[Square]) -> Game:
    if not mines:
        raise BadBoard(gettext_lazy("The board has no mines. It needs at least one."))
    if len(mines) == rows * cols:
        raise BadBoard(
            gettext_lazy("Every square is a mine. The board needs at least one safe square.")
        )
    return Game.from_mines(rows, cols, mines)
