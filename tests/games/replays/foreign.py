"""Replays as other programs write them. What calls ms-toollib here must run in a child."""

import struct
from random import Random

from games.engine import Game, random_mines
from games.replays import rawvf_reader, textgrid, videos

CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]
GESTURES = {
    "l": "lc mv lr",
    "r": "rc rr",
    "m": "mc mr",
    "both": "lc rc lr rr",
    "other way": "lc rc rr lr",
    "flag and chord": "rc lc lr rr",
}


def evf(board, events):
    """Version 3. An event is its milliseconds, code, row and column."""
    head = struct.pack(">5BHBHH", 3, 0, 0, board.rows, board.cols, board.mine_count, 16, 0, 0)
    bits = textgrid.write(board).replace("\n", "").translate(str.maketrans("*.", "10"))
    size = -(-len(bits) // 8)
    body = b"".join(
        bytes([CODES.index(code)]) + time.to_bytes(3) + struct.pack(">HH", c * 16 + 8, r * 16 + 8)
        for time, code, r, c in events
    )
    names = b"test\0\0\0\x001\x002\0\0\0"
    mines = int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
    return head + events[-1][0].to_bytes(3) + names + mines + body + b"\xff"


def rawvf(board, events, header=""):
    lines = [f"{t / 1000:.3f} {code} ({c * 16 + 8} {r * 16 + 8})\n" for t, code, r, c in events]
    size = f"Width: {board.cols}\nHeight: {board.rows}\nMines: {board.mine_count}\n"
    return f"{size}{header}Board:\n{textgrid.write(board, '0')}\nEvents:\n{''.join(lines)}"


def clicks(text):
    """Events from words such as `l0,1` and `r2,2`, a tenth of a second apart."""
    return [
        (n * 100, code, *map(int, word[1:].split(",")))
        for n, word in enumerate(text.split())
        for code in GESTURES[word[0]].split()
    ]


def careless_game(seed):
    """Early and wrong flags, a first click anywhere, and every way to chord."""
    import ms_toollib

    rng = Random(seed)
    board = Game.from_mines(6, 7, random_mines(6, 7, 5, (9, 9), rng))
    squares, mines = list(board.grid.squares(board.grid.all)), board.mine_squares()
    numbers = [[-((r, c) in mines) for c in range(7)] for r in range(6)]
    theirs, events = ms_toollib.MinesweeperBoard(ms_toollib.cal_board_numbers(numbers)), []
    for n in range(400):
        gesture = "r" if n < seed % 3 else "l" if n < 9 else rng.choice(list(GESTURES))
        square = rng.choice(squares)
        if gesture == "l" and square in mines and rng.random() < 0.97:
            continue
        if gesture in ("r", "flag and chord") and n > 2 and rng.random() < 0.8:
            square = rng.choice(mines)
        for code in GESTURES[gesture].split():
            theirs.step(code, square)
            events.append((n * 50, code, *square))
        if theirs.game_board_state in (3, 4):
            break
    return board, events, {3: "won", 4: "lost"}.get(theirs.game_board_state, "playing")


def as_ms_toollib_reads(kind, data):
    import ms_toollib

    video = getattr(ms_toollib, f"{kind.capitalize()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    return video.is_completed, ms_toollib.cal_bbbv(video.board), video.bbbv_solved, video.rtime_ms


def player_of_rmv(data):
    import ms_toollib

    video = ms_toollib.RmvVideo(raw_data=data)
    video.parse()
    return video.player_identifier


def compare(seeds):
    """For each game: what ms-toollib finds, and what we read from its EVF and its RAWVF."""
    found = []
    for seed in seeds:
        board, events, phase = careless_game(seed)
        data = evf(board, events)
        ours = [videos.read("EVF", data), rawvf_reader.read(rawvf(board, events))]
        found.append((board, phase, as_ms_toollib_reads("EVF", data), ours))
    return found
