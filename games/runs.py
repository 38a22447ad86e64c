"""Writes a game's lasting record. Call these inside the transaction that saves the game."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

from django.utils import timezone

from clearfield.identity import players

from .models import MoveChunk, Outcome, Run
from .play.notation import write_bits
from .scores import moderation, standings

if TYPE_CHECKING:
    from .play.state import Play

RECENT_MOVES = 64
LONG_GAME = 1000  # moves; those past it count in their address's budget


def open_run(play: "Play", player: str) -> None:
    """Record that a game has begun, with nothing banked yet."""
    _write(play, player, {"clicks": play.clicks})


def bank(play: "Play", player: str, giving_up: bool = False) -> None:
    """Write the score so far; the total is written, never added to, so none can count twice."""
    play.banked = play.score.total
    fields = _progress(play)
    if giving_up or play.game.finished:
        # Lock the player before the run's row, as a merge or an erasure does, to avoid a deadlock.
        players.lock(player)
        fields |= _ending(play)
        # Judge the speed first: if the run's row is new, saving it enters it in the tables.
        fields["speed"] = moderation.speed_of(_unsaved(play, player, fields))
        _write(play, player, fields)
        standings.enter(Run.objects.brief().get(pk=play.id))
    else:
        _write(play, player, fields)


def mark_assisted(play: "Play") -> None:
    play.assisted = True
    Run.objects.filter(pk=play.id).update(assisted=True)


def log_is_long(play: "Play") -> bool:
    return play.recent.count(" ") >= RECENT_MOVES


def flush_log(play: "Play", player: str) -> None:
    open_run(play, player)
    MoveChunk.objects.create(run_id=play.id, moves=play.recent)
    play.recent = ""


def _write(play: "Play", player: str, fields: dict[str, Any]) -> None:
    if Run.objects.filter(pk=play.id).update(**fields):
        return
    players.lock(player)
    _unsaved(play, player, fields).save(force_insert=True)


def _unsaved(play: "Play", player: str, fields: dict[str, Any]) -> Run:
    level = play.level
    return Run(
        id=play.id,
        player=player,
        level=level.name,
        rows=level.rows,
        cols=level.cols,
        mine_count=level.mines,
        no_guess=play.no_guess,
        hard=play.hard,
        origin=play.origin,
        contest=play.seat.contest,
        setup_moves=play.setup_moves,
        day=play.day,
        assisted=play.assisted,
        started=datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=play.started),
        **fields,
    )


def _progress(play: "Play") -> dict[str, Any]:
    return {
        "score": play.banked,
        "uncovered": play.game.uncovered_count,
        "milliseconds": play.milliseconds,
        "pause_milliseconds": play.timer.counted,
        "clicks": play.clicks,
        "paused": bool(play.timer.left_off),
        "mistimed": play.timer.mistimed,
    }


def _ending(play: "Play") -> dict[str, Any]:
    game = play.game
    chunks = MoveChunk.objects.filter(run_id=play.id)
    log = "".join(chunks.order_by("id").values_list("moves", flat=True)) + play.recent
    chunks.delete()
    play.recent = ""
    # A log with a gap would replay to another result.
    moves = log.strip() if log.count(" ") == play.clicks else ""
    return {
        "outcome": game.phase if game.finished else Outcome.GAVE_UP,
        "restart": not game.finished and play.barely_begun,
        "flagless": game.phase == "won" and bool(moves) and "f" not in moves,
        "ended": timezone.now(),
        "bbbv": game.bbbv(),
        "bbbv_done": game.bbbv_done(),
        "layout": write_bits(game.mines),
        "moves": moves,
    }
