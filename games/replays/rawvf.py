"""RAWVF: a replay as the mouse events that would make the same game in a desktop Minesweeper."""

from collections.abc import Iterable, Iterator, Mapping

from games.engine import Game, Square
from games.notation import Move

from . import textgrid

PIXELS = 16
LEFT, RIGHT, MIDDLE = "l", "r", "m"


def write(board: Game, log: Iterable[tuple[Move, int]], about: Mapping[str, str]) -> str:
    """`about` holds further header lines, each in our own words: nothing is escaped."""
    game, milliseconds, events = board, 0, []
    for move, milliseconds in log:
        before, game = game, game.move(*move)
        time = _seconds(milliseconds)
        for button, (row, col) in _clicks(before, game, move):
            where = f"{col + 1} {row + 1} ({_centre(col)} {_centre(row)})"
            events.append(f"{time} {button}c {where}\n{time} {button}r {where}")
    header = {
        "RawVF_Version": "Rev6",
        **about,
        "Width": board.cols,
        "Height": board.rows,
        "Mines": board.mine_count,
        "Marks": "Off",
        "Time": _seconds(milliseconds),
        "BBBV": board.bbbv(),
    }
    if game.finished:
        header["Status"] = "won" if game.phase == "won" else "loss"
    lines = [f"{key}: {value}" for key, value in header.items()]
    return "\n".join([*lines, "Board:", textgrid.write(board, "0"), "Events:", *events, ""])


def _clicks(before: Game, after: Game, move: Move) -> Iterator[tuple[str, Square]]:
    if move.kind == "open":
        yield LEFT, move.square
    elif move.kind != "chord":
        # A right click toggles, so a flag placed twice must not be clicked twice.
        if after is not before or before.uncovered & before.grid.bit(*move.square):
            yield RIGHT, move.square
    elif before.shows(*move.square) != "0":
        yield MIDDLE, move.square
    elif after is before:
        # flop-player chords a blank even beside a flag; a left click is wasted in every reader.
        yield LEFT, move.square
    else:
        # ms-toollib ignores a chord on a blank, so click what it uncovered.
        grid = before.grid
        for square in grid.squares(grid.spread(grid.bit(*move.square))):
            if before.shows(*square) == "#":
                before = before.open(*square)
                yield LEFT, square


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds // 1000}.{milliseconds % 1000:03}"


def _centre(index: int) -> int:
    return index * PIXELS + PIXELS // 2
