"""What a browser keeps of its player, for games that it plays with no link."""

from hashlib import sha256
from typing import Any

from django.db import connection
from django.http import HttpRequest

from clearfield.identity.visitors import known_visitor
from games.models import Outcome
from games.preferences import for_script, preferences_of

__all__: list[str] = []

INSTALL_AFTER = 3  # games
# Plain SQL, because building it through the ORM is a tenth of the game's page.
_FINISHED = "SELECT 1 FROM games_run WHERE player = %s AND outcome IN (%s, %s) LIMIT %s"


def tag_of(player: str | None) -> str:
    """Tells players apart. It is a hash, so it gives neither the secret id nor the profile away."""
    return sha256(f"offline-player:{player}".encode()).hexdigest()[:16] if player else ""


def games_finished(request: HttpRequest) -> int:
    """Counted only as far as `INSTALL_AFTER`."""
    if not (player := known_visitor(request)):
        return 0
    with connection.cursor() as cursor:
        cursor.execute(_FINISHED, [player, Outcome.WON.value, Outcome.LOST.value, INSTALL_AFTER])
        return len(cursor.fetchall())


def described(request: HttpRequest) -> dict[str, Any]:
    """`look` is the data of `<html>`, and `settings` that of `#game`."""
    chosen, finished = preferences_of(request), games_finished(request)
    return {
        "tag": tag_of(known_visitor(request)),
        "regular": finished == INSTALL_AFTER,
        "look": {"theme": chosen.theme, "skin": chosen.skin},
        "pixels": chosen.square_pixels,
        "settings": for_script(chosen),
    }
