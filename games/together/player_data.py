"""A player's moves on shared boards, to download.

The log names seats, and a seat is the room's to erase or merge. Once it is gone, its moves are
nobody's, and they stay only as part of the others' game.
"""

from typing import Any

from games.races.models import Racer

from .models import LogEntry, SharedBoard

__all__: list[str] = []


def export(player: str) -> list[dict[str, Any]]:
    """The moves of a board that is still being played would tell of its squares."""
    over = SharedBoard.objects.filter(recorded=True).values("race")
    seats = Racer.objects.filter(player=player, race__in=over).order_by("pk")
    return [{"race": each.race_id, "game": each.game, "moves": _moves(each)} for each in seats]


def erase(player: str) -> None:
    """Nothing here holds their id or name."""


def _moves(racer: Racer) -> str:
    own = LogEntry.objects.filter(board=racer.race_id, seat=racer.pk).order_by("rev")
    steps = own.values_list("kind", "square", "milliseconds")
    return " ".join(f"{kind[0]}{square}@{time}" for kind, square, time in steps)
