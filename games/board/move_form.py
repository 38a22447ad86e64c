"""Reads the moves that a request carries: one from a plain form, or several from script.

Not a Django form, which would cost more than the move itself.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.http import QueryDict
from django.utils.translation import gettext

from clearfield.web.http import Refusal
from games.engine import MOVES
from games.play.batch import QUESTION, TAP, Batch
from games.play.notation import Move, read_move, read_square

MAX_MOVES = 100

_COUNT = re.compile(r"[0-9]{1,9}")
_TAB = re.compile(r"[a-z0-9]{1,16}")


@contextmanager
def refusing_bad_moves() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        # Only a program can send such a move, so the detail is left in English for its author.
        problem = gettext("That move was not made. %(detail)s") % {"detail": error}
        raise Refusal(problem) from error


def read_batch(data: QueryDict) -> Batch:
    with refusing_bad_moves():
        mode = data.get("mode")
        seen = data.get("game"), _count(data, "rev"), None if mode is None else mode == "flag"
        if "square" in data or "moves" not in data:
            return Batch([_plain_move(data)], *seen)
        words = data.get("moves", "").split(maxsplit=MAX_MOVES)
        if len(words) > MAX_MOVES:
            raise ValueError(f"One request takes at most {MAX_MOVES} moves.")
        tab, seq = data.get("tab", ""), _count(data, "seq")
        if seq is None or not _TAB.fullmatch(tab):
            raise ValueError("Several moves need a tab of up to 16 letters and digits, and a seq.")
        moves = [_script_move(word) for word in words]
        at_presses = _seen(data, len(moves)) if "seen" in data else ()
        return Batch(moves, *seen, tab, seq, at_presses, _count(data, "after"))


def _seen(data: QueryDict, moves: int) -> tuple[int, ...]:
    words = data.get("seen", "").split(maxsplit=moves)
    if len(words) != moves or not all(map(_COUNT.fullmatch, words)):
        raise ValueError("Its seen must have a whole number of up to nine digits for each move.")
    return tuple(map(int, words))


def _script_move(word: str) -> Move:
    return Move(QUESTION, *read_square(word[1:])) if word[0] == "q" else read_move(word)


def _plain_move(data: QueryDict) -> Move:
    kind = data.get("move", "")
    if kind and kind not in MOVES:
        raise ValueError(f"A move is one of {', '.join(MOVES)}, not “{kind[:20]}”.")
    return Move(kind or TAP, *read_square(data.get("square", "")))


def _count(data: QueryDict, name: str) -> int | None:
    if not (text := data.get(name, "")):
        return None
    if not _COUNT.fullmatch(text):
        raise ValueError(f"Its {name} must be a whole number of up to nine digits.")
    return int(text)
