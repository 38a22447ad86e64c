"""No-guess boards for a browser to hold, since the offline page has no solver."""

import os
import time
from contextlib import suppress
from random import Random
from typing import TypedDict

from django.utils.crypto import constant_time_compare, salted_hmac

from games.engine import Level, Square
from games.solver import QUICK, NoFairLayout, no_guess_mines

__all__: list[str] = []

HELD = 20  # boards of each level
KINDS = ("no-guess", "hard")
SECONDS = 0.4  # of work in one request; the browser asks again for the rest
_MOST_TRIES = 5 * HELD


class Board(TypedDict):
    layout: str  # a character for each square in reading order: `*` for a mine, else `.`
    start: Square
    proof: str


def boards(level: Level, kind: str, count: int) -> list[Board]:
    """Up to `count`: as many as there is time for."""
    found: list[Board] = []
    rng, deadline = Random(os.urandom(32)), time.monotonic() + SECONDS
    for _ in range(_MOST_TRIES):
        if len(found) == count or (found and time.monotonic() > deadline):
            break
        with suppress(NoFairLayout):
            found.append(_board(level, kind, rng))
    return found


def kind_of(layout: str, start: Square, proof: str) -> str:
    """A board is known to need no guess only if it came from here."""
    proved = (kind for kind in KINDS if constant_time_compare(proof, _proof(kind, layout, start)))
    return next(proved, "classic")


def _board(level: Level, kind: str, rng: Random) -> Board:
    rows, cols = level.rows, level.cols
    start = rng.randrange(1, rows - 1), rng.randrange(1, cols - 1)
    mines = set(no_guess_mines(rows, cols, level.mines, start, rng, 3 * QUICK, hard=kind == "hard"))
    layout = "".join(".*"[(row, col) in mines] for row in range(rows) for col in range(cols))
    return {"layout": layout, "start": start, "proof": _proof(kind, layout, start)}


def _proof(kind: str, layout: str, start: Square) -> str:
    text = f"{kind} {layout} {start}"
    return salted_hmac("games.offline", text, algorithm="sha256").hexdigest()[:16]
