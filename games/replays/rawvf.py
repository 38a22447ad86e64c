"""RAWVF: a replay as the mouse events that would make the same game in a desktop Minesweeper."""

from collections.abc import Iterable, Iterator, Mapping

from games.engine import Game, Square
from games.play.notation import Move

from . import textgrid

PIXELS = 16
LEFT, RIGHT, MIDDLE = "l", "r", "m"


def write(board: Game, log: Iterable[tuple[Move, int]], about: Mapping[str, str]) -> str:
    """`about` holds further header lines, each in our own words: nothing is escaped."""
    game, moves = board, list(log)
    for move, _ in moves:
        game = game.move(*move)
    milliseconds = moves[-1][1] if moves else 0
    return "".join([head(board, about, milliseconds, game.phase), *events(board, moves)])


def events(game: Game, log: Iterable[tuple[Move, int]]) -> Iterator[str]:
    """The lines of each click, from a covered board."""
    for move, milliseconds in log:
        before, game = game, game.move(*move)
        time = _seconds(milliseconds)
        for button, (row, col) in _clicks(before, game, move):
            where = f"{col + 1} {row + 1} ({_centre(col)} {_centre(row)})"
            yield f"{time} {button}c {where}\n{time} {button}r {where}\n"


def head(board: Game, about: Mapping[str, str], milliseconds: int, ending: str) -> str:
    """Everything before the events. An `ending` other than "won" or "lost" has no status."""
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
    if ending in ("won", "lost"):
        header["Status"] = "won" if ending == "won" else "loss"
    lines = [f"{key}: {value}" for key, value in header.items()]
    return "\n".join([*lines, "Board:", textgrid.write(board, "0"), "Events:", ""])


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
        # Some readers ignore a chord on a blank, so click what it uncovered.
        grid = before.grid
        for square in grid.squares(grid.spread(grid.bit(*move.square))):
            if before.shows(*square) == "#":
                before = before.open(*square)
                yield LEFT, square


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds // 1000}.{milliseconds % 1000:03}"


def _centre(index: int) -> int:
    return index * PIXELS + PIXELS // 2
