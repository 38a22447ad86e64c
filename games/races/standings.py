"""What anyone may see of a race: names and percentages, never a square.

Every open page asks for this each second, so it is plain SQL and strings, and takes no lock.
"""

from typing import NamedTuple

from django.db import connection
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from clearfield.words import formats
from games.play.machine_time import now_ms
from games.scores import names

from .course import Phase, phase_of

__all__ = ["Lane", "State", "draw", "lanes", "state_of"]

_RACE = "SELECT starts, closes, version FROM races_race WHERE id = %s"
_RACERS = """
    SELECT r.id, r.player_id, n.name, r.game, r.percent, r.mines_hit, r."left", r.place,
        r.milliseconds
    FROM races_racer r
    LEFT JOIN games_displayname n ON n.player = r.player_id AND NOT n.hidden
    WHERE r.race_id = %s ORDER BY r.id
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


def draw(state: State, lanes: list[Lane], own: int | None = None) -> SafeString:
    """`#race` in the reader's language, with the seat `own` marked."""
    ready = "" if state.starts else pgettext("a racer waits for the start", "ready")
    # Every lane has the word, and the page shows it in its own: a poll does not know who asks.
    you = escape(pgettext("beside the reader’s own name", "you"))
    items = "".join(
        f'<li data-seat="{lane.seat}" data-percent="{lane.percent}" data-rank="{lane.place}"'
        + (' class="own">' if lane.seat == own else ">")
        + f'<bdi translate="no">{escape(lane.name)}</bdi> <span class="badge">{you}</span> '
        f'<progress max="100" value="{lane.percent}" aria-hidden="true"></progress> '
        f"<b>{escape(ready or lane.standing)}</b></li>"
        for lane in lanes
    )
    label = escape(gettext("Racers"))
    about = f'data-stage="{state.phase}" data-seen="{state.token}" aria-label="{label}"'
    return SafeString(f'<ol id="race" {about}>{items}</ol>')
