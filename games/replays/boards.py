"""What a board from outside must be, whichever format it came in."""

from collections.abc import Collection

from games.engine import Game, Square
from games.engine.levels import MAX_SIDE


class BadBoard(ValueError):
    """Its text tells the player what is wrong."""


def check_size(rows: int, cols: int) -> None:
    size = f"The board has {counted(rows, 'row')} and {counted(cols, 'column')}"
    if max(rows, cols) > MAX_SIDE:
        raise BadBoard(f"{size}, which is too large: the limit is {MAX_SIDE} × {MAX_SIDE}.")
    if not rows or not cols:
        raise BadBoard(f"{size}, so it has no squares.")


def playable(rows: int, cols: int, mines: Collection[Square]) -> Game:
    if not mines:
        raise BadBoard("The board has no mines. It needs at least one.")
    if len(mines) == rows * cols:
        raise BadBoard("Every square is a mine. The board needs at least one safe square.")
    return Game.from_mines(rows, cols, mines)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
