"""Who plays a shared board, and the colour and initial that stand for each of them."""

from typing import NamedTuple
from zlib import crc32

from django.db import connection
from django.template.loader import render_to_string
from django.utils.html import escape

from games.engine import Square
from games.markup import Note, square_id
from games.play.machine_time import now_ms
from games.races.presence import AWAY_AFTER
from games.scores import names

from .rules import Board

__all__: list[str] = []

COLOURS = 8

_PEOPLE = """
    SELECT s.id, s.player_id, n.name, s.game, s."left", m.seen
    FROM races_racer s
    JOIN races_race r ON r.id = s.race_id
    LEFT JOIN races_member m ON m.room_id = r.room_id AND m.player_id = s.player_id
    LEFT JOIN games_displayname n ON n.player = s.player_id AND NOT n.hidden
    WHERE s.race_id = %s ORDER BY s.id
"""


class Person(NamedTuple):
    seat: int
    name: str
    colour: int
    game: str
    left: bool
    away: bool

    @property
    def initial(self) -> str:
        letter = next((each for each in self.name if each.isalnum()), self.name[0])
        return letter.upper()[0]


def at(race_id: str) -> list[Person]:
    """In the order in which they came."""
    with connection.cursor() as cursor:
        cursor.execute(_PEOPLE, [race_id])
        found = cursor.fetchall()
    # Past eight seats, a newcomer takes the colour of someone who has left.
    spare = [n for n, (*_, left, _seen) in enumerate(found[:COLOURS]) if left]
    people, quiet_since = [], now_ms() - AWAY_AFTER
    for n, (seat, player, name, game, left, seen) in enumerate(found):
        colour = spare.pop(0) if n >= COLOURS and spare and not left else n % COLOURS
        away = (seen or 0) <= quiet_since
        people.append(Person(seat, name or names.generated(player), colour, game, bool(left), away))
    return people


def marks(board: Board, people: list[Person]) -> dict[Square, Note]:
    """Each player's last move, and the mines that were hit. A later mark covers an earlier."""
    common = board.common
    hit = dict.fromkeys(common.game.grid.squares(common.seat.pinned), " data-hit")
    attributes = dict(hit)
    moved = [(board.team[each.seat], each) for each in people if each.seat in board.team]
    for part, person in sorted(moved, key=lambda pair: pair[0].mark_rev):
        if part.mark:
            # Its value alternates, so that pointing at one square again starts the ring again.
            points = f' data-points="{part.points % 2}"' if part.points else ""
            by = f' data-by="{person.colour}" data-initial="{escape(person.initial)}"'
            attributes[part.mark] = hit.get(part.mark, "") + by + points
    return {square: Note(attributes=each) for square, each in attributes.items()}


def token(people: list[Person]) -> str:
    """A page that sends this back has the right list."""
    return f"{crc32(repr(people).encode()):x}"


def draw(board: Board, people: list[Person], own_seat: int) -> str:
    """`#team`. Each name leads to that player's last move."""
    last = {seat: square_id(*part.mark) for seat, part in board.team.items() if part.mark}
    team = [(each, last.get(each.seat, "board")) for each in people if not each.left]
    context = {"team": team, "own": own_seat, "token": token(people)}
    return render_to_string("games/together/team.html", context)
