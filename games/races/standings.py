"""What anyone may see of a race: names and percentages, never a square.

Every open page asks for this each second, so it is plain SQL and strings, and takes no lock.
"""

from typing import NamedTuple

from django.db import connection
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.play.machine_time import now_ms
from games.scores import names
from games.scores.places import Place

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
            return str(Place(self.place))
        return "left" if self.left else f"{self.percent}%"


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
    """`#race`, with the seat `own` marked."""
    items = "".join(
        f'<li data-seat="{lane.seat}" data-percent="{lane.percent}"'
        + (' class="own">' if lane.seat == own else ">")
        + f"<bdi>{escape(lane.name)}</bdi> "
        f'<progress max="100" value="{lane.percent}" aria-hidden="true"></progress> '
        f"<b>{lane.standing if state.starts else 'ready'}</b></li>"
        for lane in lanes
    )
    about = f'data-stage="{state.phase}" data-seen="{state.token}" aria-label="Racers"'
    return SafeString(f'<ol id="race" {about}>{items}</ol>')
