"""The lock on a player, which puts all work about them in a line, from whichever browser.

Code that needs the session's lock too takes that one first, so the two cannot deadlock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.apps import apps
from django.db import transaction

from .retired import refuse_if_retired

if TYPE_CHECKING:
    from clearfield.models import Player

__all__ = ["lock", "locked"]


def lock(player_id: str) -> "Player":
    """Hold the player's row until the caller's transaction ends.

    The row is made if it is missing: a session from 1.0.0 can hold an id that owns nothing yet.
    """
    # By name, since apps import this module before the models are loaded.
    rows = apps.get_model("clearfield", "Player").objects
    player, made = rows.select_for_update().get_or_create(id=player_id)
    if made:
        # A request that read the id just before a merge must not bring the row back.
        refuse_if_retired(player_id)
    return player


@contextmanager
def locked(player_id: str) -> Iterator["Player"]:
    """A transaction that holds the player's row."""
    with transaction.atomic():
        yield lock(player_id)
