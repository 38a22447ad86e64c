"""Tells which rows' odds a page has wrong, so that a move need not send the whole board.

The page holds a short checksum of each row's notes and sends them back with its moves. So this
needs nothing stored, and holds for any tab on any worker.
"""

from collections import defaultdict
from zlib import crc32

from games.markup import Notes
from games.play.state import Play

__all__ = ["field", "outdated", "stamps_of"]


def stamps_of(play: Play, notes: Notes) -> list[str]:
    by_row = defaultdict(list)
    for (row, col), note in sorted(notes.items()):
        by_row[row].append(f"{col}{note.mark}{note.spoken}")
    return [f"{crc32(' '.join(by_row[row]).encode()):x}" for row in range(play.game.rows)]


def field(stamps: list[str]) -> str:
    return f'<input type="hidden" id="stamps" name="stamps" value="{".".join(stamps)}">'


def outdated(play: Play, notes: Notes, stamps: list[str], held: list[str]) -> int:
    """In the rows whose stamps differ, each square that has a note or may have lost one."""
    game, grid = play.game, play.game.grid
    whole_row = (1 << grid.cols) - 1
    pairs = enumerate(zip(stamps, held, strict=True))
    rows = sum(whole_row << row * grid.stride for row, (new, old) in pairs if new != old)
    edge = grid.spread(game.uncovered) & ~game.uncovered
    return rows & (edge | game.flags | grid.bits(notes))
