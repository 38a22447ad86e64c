"""Moves and sets of squares as text, for requests, sessions and runs.

A move is `o3,4`: the first letter of its kind, then row and column. A log is moves separated by
spaces, each with its milliseconds since the first uncover: `o3,4@0 f2,5@840`.
"""

import re
from base64 import b64decode, b64encode
from typing import NamedTuple

from games.engine import MOVES, Square

_KINDS = {kind[0]: kind for kind in MOVES}
_SQUARE = re.compile(r"\s*([0-9]{1,4})\s*,\s*([0-9]{1,4})\s*")


class Move(NamedTuple):
    kind: str
    row: int
    col: int

    def __str__(self) -> str:
        return f"{self.kind[0]}{self.row},{self.col}"

    @property
    def square(self) -> Square:
        return self.row, self.col


def read_square(text: str) -> Square:
    if not (match := _SQUARE.fullmatch(text)):
        raise ValueError(f"A square is ROW,COL counted from 0, such as 3,4, not “{text[:20]}”.")
    return int(match[1]), int(match[2])


def read_move(text: str) -> Move:
    if text[:1] not in _KINDS:
        raise ValueError(f"A move starts with one of {', '.join(_KINDS)}, unlike “{text[:20]}”.")
    return Move(_KINDS[text[0]], *read_square(text[1:]))


def read_log(text: str) -> list[tuple[Move, int]]:
    entries = (entry.split("@") for entry in text.split())
    return [(read_move(move), int(milliseconds)) for move, milliseconds in entries]


def write_bits(bits: int) -> str:
    return b64encode(bits.to_bytes((bits.bit_length() + 7) // 8, "little")).decode()


def read_bits(text: str) -> int:
    return int.from_bytes(b64decode(text, validate=True), "little")
