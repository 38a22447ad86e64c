"""Plays an offline game again through the engine, and keeps it as a run that ranks nowhere."""

from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.db.models import F

from clearfield.identity import players
from games import runs
from games.models import Origin, Run
from games.play.machine_time import now_ms
from games.play.notation import Move
from games.play.state import Play

from . import stock

__all__: list[str] = []

YEAR = 365 * 24 * 60 * 60 * 1000  # the longest that a game may claim to have lasted, or waited


def judge(sent: dict[str, Any]) -> Play:
    """Takes a `GameForm`'s data. Raises ValueError for moves that make no game on that board."""
    log, inherited = sent["moves"], sent["inherited"] or 0
    play = Play(sent["rules"], sent["board"])
    _take(play, log[:inherited])
    if inherited:
        if not play.in_progress:
            raise ValueError("Go back needs a position.")
        play = Play.from_position(play.level, play.game, False, play.opening, play.milliseconds)
    _take(play, log[inherited:])
    if not play.opening:
        raise ValueError("No square was uncovered.")

    kind = stock.kind_of(sent["layout"], play.opening, sent["proof"])
    play.no_guess, play.hard = kind != "classic", kind == "hard"
    play.origin = Origin.OFFLINE.value
    # From the browser's id alone, so that a game is one run even if its player changes.
    play.id = sha256(f"offline-game:{sent['id']}".encode()).hexdigest()[:20]
    latest = now_ms() - play.milliseconds
    play.timer = replace(
        play.timer,
        started=max(latest - YEAR, min(sent["started"], latest)),
        counted=min(sent["pauses"] or 0, play.milliseconds),
    )
    return play


def keep(play: Play, player: str) -> None:
    """A game that has come before changes nothing."""
    with players.locked(player):
        run = Run.objects.filter(pk=play.id)
        if not run.exists():
            runs.bank(play, player, giving_up=True)
            run.update(ended=F("started") + timedelta(milliseconds=play.milliseconds))


def _take(play: Play, log: list[tuple[Move, int]]) -> None:
    for move, milliseconds in log:
        if play.game.finished:
            raise ValueError("The game had ended before this move.")
        since = max(play.milliseconds, min(milliseconds, YEAR))
        play.take(move, play.started + since if play.started else now_ms())
