"""Takes a batch of moves: each exactly once, in order, in one transaction with its bank."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import SystemRandom

from django.http import HttpRequest

from clearfield.visitors import visitor_id
from games import runs
from games.engine import Game, Level, Square, banks, random_mines
from games.notation import Move

from . import store
from .batch import TAP, Batch, refusing_bad_moves
from .play import Play, now_ms

RECEIPTS_KEPT = 24

Layouts = dict[tuple[Level, Square], list[Square]]


class OldGame(Exception):
    """The page that sent this shows a game that has been replaced."""


class NeedsLayout(Exception):
    """Searching for a no-guess layout is too slow to do under the lock."""

    def __init__(self, level: Level, start: Square) -> None:
        self.level, self.start = level, start


@dataclass
class Turn:
    """What one request did."""

    play: Play
    before: Game
    behind: bool  # the page had missed moves
    touched: int = 0  # squares that the page may be drawing wrongly, even if they did not change
    banked: bool = False
    advice_ended: bool = False
    moves: list[Move] = field(default_factory=list)


def check_game(play: Play, game: str | None, rev: int | None = None) -> None:
    same = game in (None, play.id) or (game == "" and play.first)
    if not same or (rev or 0) > play.rev:
        raise OldGame


def take_turn(request: HttpRequest, batch: Batch, layouts: Layouts) -> Turn:
    with store.locked(request) as play:
        check_game(play, batch.game, batch.rev)
        with refusing_bad_moves():
            named = play.game.grid.bits(move.square for move in batch.moves)
        turn = Turn(play, play.game, behind=batch.rev != play.rev, touched=named)
        if batch.flag_mode is not None:
            play.flag_mode = batch.flag_mode
        player, now = visitor_id(request), now_ms()
        for move in _unseen(play, batch):
            if not play.game.finished:
                _make(turn, move, layouts, player, now)
        for name in list(play.receipts)[:-RECEIPTS_KEPT]:
            del play.receipts[name]
    return turn


def _unseen(play: Play, batch: Batch) -> Iterator[Move]:
    """The moves that have not been taken before. The newest receipt is kept last."""
    if batch.tab:
        taken = play.receipts.pop(batch.tab, 0)
        play.receipts[batch.tab] = max(taken, batch.seq + len(batch.moves))
        yield from batch.moves[max(0, taken - batch.seq) :]
        return
    (move,) = batch.moves
    if move.kind != TAP:
        yield move  # it says exactly what to do, so doing it again changes nothing
        return
    # A tap sent again would lift its own flag, or chord the number that it uncovered.
    kind = play.game.tap_means(*move.square, play.flag_mode)
    name = f"{batch.rev}:{move.row},{move.col}:{play.flag_mode:d}"
    taken = play.receipts.get(name, 0)
    if taken and (taken == play.rev or kind in ("flag", "unflag")):
        return
    yield Move(kind, *move.square)
    if batch.rev is not None:
        play.receipts[name] = play.rev


def _make(turn: Turn, move: Move, layouts: Layouts, player: str, now: int) -> None:
    play = turn.play
    before = play.game
    if not before.laid and move.kind == "open" and before.shows(*move.square) == "#":
        play.game = before.lay(_layout(play, move.square, layouts))
    play.take(move, now)
    turn.moves.append(move)
    _outdate_advice(turn, move)
    if banks(before, play.game):
        runs.bank(play, player)
        turn.banked = True
    elif before.phase == "ready" and play.started:
        runs.open_run(play, player)
    if runs.log_is_long(play):
        runs.flush_log(play, player)


def _layout(play: Play, start: Square, layouts: Layouts) -> list[Square]:
    level = play.level
    if not play.no_guess:
        return random_mines(level.rows, level.cols, level.mines, start, SystemRandom())
    if (level, start) not in layouts:
        raise NeedsLayout(level, start)
    return layouts[level, start]


def _outdate_advice(turn: Turn, move: Move) -> None:
    """A hint stays while the player works through its squares."""
    play, game = turn.play, turn.play.game
    if not play.advice:
        return
    marks = play.advice.marks
    safe, mines, wrong = (marks.get(mark, 0) for mark in ("safe", "mine", "wrong"))
    following = game.grid.bit(*move.square) & (safe | mines | wrong)
    left = safe & ~game.uncovered | mines & ~game.flags | wrong & game.flags
    if game.finished or not following or not left:
        for squares in marks.values():
            turn.touched |= squares
        play.advice, turn.advice_ended = None, True
