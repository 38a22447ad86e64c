"""A friend's board, live, for someone who has cleared the same one and so knows it all."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from django.db import connection
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games import markup
from games.play.notation import read_bits, write_bits
from games.play.state import Play

from .models import Racer
from .roster import Person, Roster

__all__: list[str] = []

_KEEP = "UPDATE races_racer SET position = %s WHERE game = %s"


class Watched(NamedTuple):
    person: Person
    racer: Racer

    @property
    def token(self) -> str:
        return f"{crc32(self.racer.position.encode()):x}"

    def picture(self) -> SafeString:
        race = self.racer.race
        game = race.board().open(*race.opening)
        if self.racer.position:
            uncovered, flags = map(read_bits, self.racer.position.split(","))
            game = replace(game, uncovered=uncovered, flags=flags)
        return markup.picture(game.view(), gettext("Your friend’s board"))


def keep_position(play: Play) -> None:
    """A racer's game is in their session, which nobody else may read."""
    position = f"{write_bits(play.game.uncovered)},{write_bits(play.game.flags)}"
    with connection.cursor() as cursor:
        cursor.execute(_KEEP, [position, play.id])


def watchable(room: Roster, viewer: Person | None) -> list[Person]:
    if not (viewer and viewer.part == "done" and room.phase == "racing"):
        return []
    playing = [person for person in room.people if person.part == "playing"]
    return sorted(playing, key=lambda person: (person.away, -person.percent))


def watched(room: Roster, viewer: Person | None, member_id: int) -> Watched | None:
    person = next((each for each in watchable(room, viewer) if each.id == member_id), None)
    racer = person and Racer.objects.select_related("race").filter(game=person.game).first()
    return Watched(person, racer) if person and racer else None
