"""One round's state and results. Each move in it reads the state, so that is plain SQL."""

from typing import NamedTuple

from django.db import connection
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from clearfield.words import formats
from games.play.machine_time import now_ms
from games.play.state import Play
from games.scores import names

from .course import Phase, phase_of
from .models import Race

__all__ = ["Lane", "State", "lanes", "state_of"]

_RACE = "SELECT starts, closes, version FROM races_race WHERE id = %s"
_RACERS = """
    SELECT r.id, r.player_id, n.name, r.game, r.percent, r.mines_hit, r."left", r.place,
        r.milliseconds
    FROM races_racer r
    LEFT JOIN games_displayname n ON n.player = r.player_id AND NOT n.hidden
    WHERE r.race_id = %s AND r.player_id NOT IN (SELECT player_id FROM games_ban) ORDER BY r.id
"""


class State(NamedTuple):
    id: str
    phase: Phase
    starts: int
    closes: int
    version: int

    @property
    def live(self) -> bool:
        return self.phase not in ("over", "expired")

    @property
    def token(self) -> str:
        """A page that sends this back is up to date."""
        return f"{self.version}-{self.phase}"


class Lane(NamedTuple):
    seat: int
    player: str
    name: str
    game: str
    percent: int
    mines_hit: int
    left: bool
    place: int
    milliseconds: int

    @property
    def standing(self) -> str:
        if self.place:
            return gettext("Place %(place)s") % {"place": self.place}
        if self.left:
            return pgettext("a racer has left the race", "left")
        return formats.percent(self.percent)


def state_of(race_id: str) -> State | None:
    with connection.cursor() as cursor:
        cursor.execute(_RACE, [race_id])
        if not (row := cursor.fetchone()):
            return None
    starts, closes, version = row
    return State(race_id, phase_of(starts, closes, now_ms()), starts, closes, version)


def lanes(state: State) -> list[Lane]:
    """In the order of joining while the race is live, so that no lane jumps; then as results."""
    with connection.cursor() as cursor:
        cursor.execute(_RACERS, [state.id])
        found = [
            Lane(seat, player, name or names.generated(player), *rest)
            for seat, player, name, *rest in cursor.fetchall()
        ]
    if state.live:
        return found
    return sorted(found, key=lambda lane: (not lane.place, lane.place, lane.left, -lane.percent))


def room_of(play: Play) -> str:
    """The id of the room whose round this game is, or nothing."""
    if not play.seat.contest:
        return ""
    return Race.objects.filter(pk=play.seat.contest).values_list("room", flat=True).first() or ""


def named(name: str) -> SafeString:
    return format_html('<bdi translate="no">{}</bdi>', name)
