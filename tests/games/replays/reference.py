"""Plays RAWVF texts with ms-toollib's rules. A program of its own: a panic there aborts Python.

ms-toollib opens no RAWVF file, so this splits the text and hands it the mouse events unchanged.
"""

import json
import re
import sys

import ms_toollib

EVENT = re.compile(r"(\d+\.\d{3}) ([lrm][cr]) (\d+) (\d+) \((\d+) (\d+)\)")
PHASES = {3: "won", 4: "lost"}


def play(text):
    head, grid, events = (part.splitlines() for part in re.split("Board:\n|Events:\n", text))
    header = dict(line.split(": ") for line in head)
    mines = [[-(mark == "*") for mark in row] for row in grid]
    assert {len(row) for row in grid} == {int(header["Width"])}
    assert (len(grid), -sum(map(sum, mines))) == (int(header["Height"]), int(header["Mines"]))
    numbers = [
        [
            mine or -sum(sum(near[max(c - 1, 0) : c + 2]) for near in mines[max(r - 1, 0) : r + 2])
            for c, mine in enumerate(row)
        ]
        for r, row in enumerate(mines)
    ]
    board = ms_toollib.MinesweeperBoard(numbers)
    for line in events:
        _, code, col, row, x, y = EVENT.fullmatch(line).groups()
        square = int(row) - 1, int(col) - 1
        assert square == (int(y) // 16, int(x) // 16)
        board.step(code, square)
    return {
        "phase": PHASES.get(board.game_board_state, "playing"),
        "bbbv": ms_toollib.cal_bbbv(numbers),
        "header": header,
        "view": ["".join("012345678?#F??????????"[n] for n in row) for row in board.game_board],
    }


if __name__ == "__main__":
    json.dump([play(text) for text in json.load(sys.stdin)], sys.stdout)
