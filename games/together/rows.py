"""Reads and writes a shared board. Plain SQL, since every move and poll comes here."""

import json
from typing import NamedTuple

from django.db import connection

from games.engine import Square
from games.play import session_format
from games.play.notation import read_square
from games.play.state import LOG_CAP_A_SQUARE, Play
from games.races.course import IDLE_WAIT

from .models import LogEntry, SharedBoard
from .rules import MINE, Board, Missed, Step, Teammate

__all__: list[str] = []

# A page that has missed more steps than this is sent every square, which is then the lesser work.
MOST_MISSED = 2000

_SEATED = """
    SELECT b.rev, s.id, r.starts, r.closes, r.room_id, s.player_id, COALESCE(m.seen, 0), b.state
    FROM races_racer s
    JOIN races_race r ON r.id = s.race_id
    JOIN together_sharedboard b ON b.race_id = r.id
    LEFT JOIN races_member m ON m.room_id = r.room_id AND m.player_id = s.player_id
    WHERE s.game = %s AND NOT s."left"
        AND NOT EXISTS (SELECT 1 FROM games_ban WHERE player_id = s.player_id)
"""
_STEPS = """
    SELECT rev, seat, kind, square, milliseconds, changed, unmarked
    FROM together_logentry WHERE board_id = %s AND rev > %s AND rev <= %s ORDER BY rev
"""
_ADD_STEP = """
    INSERT INTO together_logentry
        (board_id, rev, seat, kind, square, milliseconds, changed, unmarked)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
_SAVE = "UPDATE together_sharedboard SET rev = %s, state = %s WHERE race_id = %s AND rev = %s"
_KEEP_OPEN = """
    UPDATE races_race SET closes = %s, version = version + 1 WHERE id = %s AND closes > %s
"""
_WIN = "UPDATE races_race SET closes = %s, version = version + 1 WHERE id = %s"
_PROGRESS = "UPDATE races_racer SET percent = %s WHERE race_id = %s"
_MINE_HIT = "UPDATE races_racer SET mines_hit = %s WHERE id = %s"
_PLACES = """
    UPDATE races_racer SET place = 1, milliseconds = %s WHERE race_id = %s AND NOT "left"
"""


class Seated(NamedTuple):
    """A board, as found through the game of someone who has a seat at it."""

    rev: int
    seat: int
    starts: int
    closes: int
    room: str
    player: str
    seen: int  # when the room last heard from them
    state: str

    def board(self) -> Board:
        return load(self.state)


def seated(game: str, *, lock: bool = False) -> Seated | None:
    # SQLite has no row locks: the session's transaction already holds the one write lock.
    suffix = " FOR UPDATE OF b" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_SEATED + suffix, [game])
        return Seated(*row) if (row := cursor.fetchone()) else None


def board_of(race_id: str) -> Board:
    return load(SharedBoard.objects.get(pk=race_id).state)


def steps(race_id: str, after: int, last: int) -> list[Step]:
    with connection.cursor() as cursor:
        cursor.execute(_STEPS, [race_id, after, last])
        return [
            Step(rev, seat, kind, read_square(at), time, _read_bits(changed), _read_mark(unmarked))
            for rev, seat, kind, at, time, changed, unmarked in cursor.fetchall()
        ]


def missed(race_id: str, seen: int, rev: int) -> Missed:
    found = steps(race_id, max(seen, rev - MOST_MISSED), rev) if seen < rev else []
    return Missed(found, rev - len(found))


def create(race_id: str, board: Board, opening: Step) -> None:
    SharedBoard.objects.create(race_id=race_id, rev=board.common.rev, state=dump(board))
    _add(race_id, [opening])


def save(race_id: str, rev_was: int, board: Board, state: str, new: list[Step]) -> bool:
    """False if the board has moved on. Otherwise the transaction now holds the board's lock."""
    common = board.common
    with connection.cursor() as cursor:
        cursor.execute(_SAVE, [common.rev, state, race_id, rev_was])
        if not cursor.rowcount:
            return False
    _add(race_id, new)
    # Twice what a replay may have, which leaves room for pointing.
    kept = 2 * LOG_CAP_A_SQUARE * common.level.rows * common.level.cols
    if common.rev > kept:
        LogEntry.objects.filter(board=race_id, rev__lte=common.rev - kept).delete()
    return True


def tell_the_room(race_id: str, board: Board, new: list[Step], percent_was: int, now: int) -> None:
    """Call it with the board locked. It takes the round's lock only if there is news."""
    common, last = board.common, new[-1]
    if percent(common) == percent_was and last.kind != MINE:
        return
    with connection.cursor() as cursor:
        if common.game.finished:
            cursor.execute(_WIN, [now, race_id])
            cursor.execute(_PLACES, [common.timer.milliseconds, race_id])
        else:
            cursor.execute(_KEEP_OPEN, [now + IDLE_WAIT, race_id, now])
            if not cursor.rowcount:
                return
        cursor.execute(_PROGRESS, [percent(common), race_id])
        if last.kind == MINE:
            cursor.execute(_MINE_HIT, [board.team[last.seat].mines_hit, last.seat])


def percent(play: Play) -> int:
    return play.game.uncovered_count * 100 // play.game.safe_count


def dump(board: Board) -> str:
    return json.dumps({"game": session_format.dump(board.common), "team": board.team})


def load(state: str) -> Board:
    data = json.loads(state)
    team = {int(seat): Teammate(*values) for seat, values in data["team"].items()}
    for seat, each in team.items():
        if each.mark:
            team[seat] = each._replace(mark=(each.mark[0], each.mark[1]))  # JSON has no tuples
    return Board(session_format.load(data["game"]), team)


def _add(race_id: str, new: list[Step]) -> None:
    values = [
        (race_id, rev, seat, kind, _write_mark(at), time, _write_bits(changed), _write_mark(old))
        for rev, seat, kind, at, time, changed, old in new
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_ADD_STEP, values)


def _write_mark(square: Square | None) -> str:
    return f"{square[0]},{square[1]}" if square else ""


def _read_mark(text: str) -> Square | None:
    return read_square(text) if text else None


def _write_bits(bits: int) -> str:
    """Without the zeros below the first square, so that one square is short on any board."""
    first = (bits & -bits).bit_length() - 1
    return f"{first} {bits >> first:x}" if bits else ""


def _read_bits(text: str) -> int:
    first, _, rest = text.partition(" ")
    return int(rest, 16) << int(first) if text else 0
