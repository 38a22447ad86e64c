"""What anyone may see of a room: names, wins and percentages, never a square.

Every open page asks for this each second, so it is one plain query and strings, and takes no lock.
"""

from typing import Literal, NamedTuple
from zlib import crc32

from django.db import connection
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext, pgettext

from clearfield.words import formats
from games.play.machine_time import now_ms
from games.scores import names

from .course import FEWEST, Phase, phase_of
from .presence import AWAY_AFTER, GONE_AFTER, WRITE_EVERY

__all__: list[str] = []

_ROOM = """
    SELECT c.id, c.number, c.mode, c.starts, c.closes,
        m.id, m.player_id, n.name, m.maker, m.wins, m.seen, m.called,
        r.game, r.percent, r."left", r.place
    FROM races_room o
    LEFT JOIN races_race c ON c.id = o.round_id
    LEFT JOIN races_member m ON m.room_id = o.id AND NOT m."left"
        AND NOT EXISTS (SELECT 1 FROM games_ban b WHERE b.player_id = m.player_id)
    LEFT JOIN races_racer r ON r.race_id = c.id AND r.player_id = m.player_id
    LEFT JOIN games_displayname n ON n.player = m.player_id AND NOT n.hidden
    WHERE o.id = %s ORDER BY m.id, r."left", r.place DESC
"""

Part = Literal["called", "playing", "done", "out"]


class Person(NamedTuple):
    id: int
    player: str
    name: str
    maker: bool
    wins: int
    away: bool
    gone: bool
    part: Part  # in the latest round
    game: str
    place: int
    percent: int


class Roster(NamedTuple):
    id: str
    round: str
    number: int
    mode: str
    starts: int
    phase: Phase
    people: list[Person]
    overdue: frozenset[str]  # players whose next sign of life is worth writing

    @property
    def live(self) -> bool:
        return self.phase in ("countdown", "racing")

    @property
    def here(self) -> list[Person]:
        return [person for person in self.people if not person.gone]

    @property
    def token(self) -> str:
        """A page that sends this back is up to date."""
        return f"{crc32(repr((self[:-1], len(self.awaited()))).encode()):x}"

    @property
    def turn(self) -> str:
        """Changes with all but the percentages, and so with what a page says and offers."""
        people = [each._replace(percent=0) for each in self.people]
        return f"{self._replace(people=people).token}-{len(self.awaited())}"

    def person(self, player: str | None) -> Person | None:
        return next((person for person in self.people if person.player == player), None)

    def awaited(self, but: str | None = None) -> list[Person]:
        """Those whom the next round must wait for. Nobody waits for someone who is away."""
        # Whoever has not taken their seat by then is busy with another game.
        parts = ("playing", "called") if now_ms() < self.starts + AWAY_AFTER else ("playing",)
        active = [each for each in self.people if each.part in parts and not each.away]
        return [each for each in active if each.player != but] if self.live else []

    def too_few(self) -> bool:
        return len(self.here) < FEWEST


def roster_of(room_id: str) -> Roster | None:
    with connection.cursor() as cursor:
        cursor.execute(_ROOM, [room_id])
        if not (rows := cursor.fetchall()):
            return None
    now = now_ms()
    round_id, number, mode, starts, closes = rows[0][:5]
    phase = phase_of(starts, closes, now) if round_id else "lobby"
    people: dict[int, Person] = {}
    overdue = set()
    for row in rows:
        member, player, name, maker, wins, seen, called, game, percent, left, place = row[5:]
        # A merge can leave one player with two seats, of which the better comes first.
        if not member or member in people:
            continue
        away, gone = seen <= now - AWAY_AFTER, seen <= now - GONE_AFTER
        part: Part = "done" if place else "playing" if game and not left else "out"
        if called and called == round_id:
            part = "called"
        if seen <= now - WRITE_EVERY:
            overdue.add(player)
        name = name or names.generated(player)
        people[member] = Person(
            member,
            player,
            name,
            maker,
            wins,
            away,
            gone,
            part,
            game or "",
            place or 0,
            percent if percent and phase in ("racing", "over") else 0,
        )
    ordered = sorted(people.values(), key=lambda person: person.gone)
    return Roster(
        room_id,
        round_id or "",
        number or 0,
        mode or "",
        starts or 0,
        phase,
        ordered,
        frozenset(overdue),
    )


def draw(room: Roster, own: Person | None = None) -> SafeString:
    """`#race` in the reader's language, with their own lane marked."""
    about = {
        "data-stage": room.phase,
        "data-round": room.number,
        "data-seen": room.token,
        "data-turn": room.turn,
        "data-cue": _cue(room),
        "aria-label": gettext("People in this room"),
    }
    attributes = " ".join(f'{name}="{escape(value)}"' for name, value in about.items())
    lanes = "".join(_lane(room, person, person is own) for person in room.people)
    return SafeString(f'<ol id="race" {attributes}>{lanes}</ol>')


def _lane(room: Roster, person: Person, is_own: bool) -> str:
    # Every lane has the word, and the page shows it in its own: a poll need not know who asks.
    you = escape(pgettext("beside the reader’s own name", "you"))
    wins = ngettext("%(count)s win", "%(count)s wins", person.wins)
    rank = person.place if room.mode == "race" else 0
    marks = " data-away" * person.away + " data-gone" * person.gone + ' class="own"' * is_own
    return (
        f'<li data-seat="{person.id}" data-percent="{person.percent}" data-wins="{person.wins}" '
        f'data-rank="{rank}"{marks}><bdi translate="no">{escape(person.name)}</bdi> '
        f'<span class="badge">{you}</span> '
        f'<progress max="100" value="{person.percent}" aria-hidden="true"></progress> '
        f"<b>{escape(_standing(room, person))}</b> "
        f'<span class="wins">{escape(wins % {"count": formats.number(person.wins)})}</span></li>'
    )


def _standing(room: Roster, person: Person) -> str:
    if person.gone:
        return pgettext("someone who was in the room on another day", "not here")
    if room.live and person.part == "done":
        return gettext("Place %(place)s") % {"place": person.place}
    if person.away:
        return pgettext("someone in the room is not looking at it now", "away")
    if not room.live:
        return pgettext("someone is in the room now", "here")
    if person.part == "out":
        return pgettext("someone in the room is not in this round; keep it short", "out")
    if person.part == "called" and room.phase == "racing":
        return pgettext("someone in the room is playing another game; keep it short", "busy")
    return formats.percent(person.percent)


def _cue(room: Roster) -> str:
    """For the page's title, which can be read from another tab."""
    if room.live:
        return gettext("Round %(number)s has started") % {"number": room.number}
    count = len(room.here)
    words = ngettext("%(count)s person in the room", "%(count)s people in the room", count)
    return words % {"count": count}
