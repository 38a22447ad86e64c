"""Takes a batch of moves: each exactly once, in order. Needs no request and no database."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from random import SystemRandom

from games.engine import Game, Level, Square, banks, random_mines

from . import ahead
from .batch import QUESTION, TAP, Batch
from .notation import Move
from .state import Play
from .taps import USUAL, Habits, moves_for_tap

__all__ = ["RECEIPTS_KEPT", "Layouts", "Turn", "has_landed", "take_moves"]

RECEIPTS_KEPT = 24

Layouts = dict[tuple[Level, Square], list[Square]]


@dataclass
class Turn:
    """What one batch did."""

    play: Play
    before: Game
    behind: bool  # the page had missed moves
    touched: int = 0  # squares that the page may be drawing wrongly, even if they did not change
    banked: bool = False
    advice_ended: bool = False
    moves: list[Move] = field(default_factory=list)
    at_bank: Play | None = None  # the game as it stood at the last bank
    ahead: str = ""  # what has become safe to send ahead
    discarded: bool = False  # moves came while the game could take none
    penalised: bool = False  # a racer hit a mine
    needs_layout: Square | None = None  # nothing was done: find a no-guess layout from this square


Maker = Callable[[Turn, Move, int], None]


def take_moves(
    play: Play,
    batch: Batch,
    now: int,
    layouts: Mapping[tuple[Level, Square], list[Square]] | None = None,
    habits: Habits = USUAL,
    make: Maker | None = None,
) -> Turn:
    """`play` is left as it is; the turn holds the game after the moves.

    `make` stands in for `make_move`, on a board that has more rules.
    Raises ValueError for a square that is off the board.
    """
    named = play.game.grid.bits(move.square for move in batch.moves)
    after = copy(play)
    after.receipts = dict(play.receipts)
    if batch.flag_mode is not None:
        after.flag_mode = batch.flag_mode
    turn = Turn(after, play.game, behind=batch.is_behind(play.rev), touched=named)
    unseen = _unseen(after, batch, habits)
    turn.discarded = bool(unseen) and _takes_no_moves(play, batch, now)
    for move in [] if turn.discarded else unseen:
        if after.game.finished or turn.penalised:
            break
        if _is_first_uncover(after.game, move):
            if not (mines := _layout(after, move.square, layouts or {})):
                return Turn(play, play.game, turn.behind, needs_layout=move.square)
            after.game = after.game.lay(mines)
        (make or make_move)(turn, move, now)
    after.proved, turn.ahead = ahead.advance(play.game, after.game, play.proved, further=True)
    _write_receipt(after, batch, bool(unseen) and not turn.discarded)
    return turn


def has_landed(play: Play, batch: Batch) -> bool:
    """Whether every move of a script's batch has been taken before, in this game or an earlier."""
    return bool(batch.tab) and not _unseen(play, batch, USUAL)


def _unseen(play: Play, batch: Batch, habits: Habits) -> list[Move]:
    """The moves that have not been taken before."""
    if batch.tab:
        return batch.moves[max(0, play.receipts.get(batch.tab, 0) - batch.seq) :]
    (move,) = batch.moves
    taken = play.receipts.get(_form_name(play, batch), 0)
    if move.kind != TAP:
        # Made again, it would change nothing on the board, but it would lengthen the log.
        again = taken and (taken == play.rev or (batch.rev is not None and _is_idle(play, move)))
        return [] if again else [move]
    moves = moves_for_tap(play, move.square, habits)
    # A tap sent again would lift its own flag, or chord the number that it uncovered.
    toggles = any(each.kind in ("flag", "unflag", QUESTION) for each in moves)
    return [] if taken and (taken == play.rev or toggles) else moves


def _is_idle(play: Play, move: Move) -> bool:
    game = play.game
    return not _is_first_uncover(game, move) and game.move(*_as_rules(move)) == game


def _takes_no_moves(play: Play, batch: Batch, now: int) -> bool:
    # Script queued these behind a mine, before it had heard of the penalty.
    queued = bool(batch.tab) and batch.rev is not None and batch.rev < play.seat.penalty_rev
    ended_unseen = play.game.finished and batch.is_behind(play.rev)
    return play.paused or now < play.seat.wait_until or queued or ended_unseen


def _write_receipt(play: Play, batch: Batch, was_made: bool) -> None:
    """Note how far this sender has got. The newest receipt is kept last, and the oldest goes."""
    if batch.tab:
        taken = play.receipts.pop(batch.tab, 0)
        play.receipts[batch.tab] = max(taken, batch.seq + len(batch.moves))
    elif was_made and (batch.moves[0].kind != TAP or batch.rev is not None):
        play.receipts[_form_name(play, batch)] = play.rev
    for name in list(play.receipts)[:-RECEIPTS_KEPT]:
        del play.receipts[name]


def _form_name(play: Play, batch: Batch) -> str:
    """The name of a plain form's receipt."""
    (move,) = batch.moves
    meaning = int(play.flag_mode) if move.kind == TAP else move.kind
    return f"{batch.rev}:{move.row},{move.col}:{meaning}"


def _is_first_uncover(game: Game, move: Move) -> bool:
    return not game.laid and move.kind == "open" and game.shows(*move.square) == "#"


def _layout(
    play: Play, start: Square, layouts: Mapping[tuple[Level, Square], list[Square]]
) -> list[Square] | None:
    level = play.level
    if play.no_guess:
        return layouts.get((level, start))
    return random_mines(level.rows, level.cols, level.mines, start, SystemRandom())


def make_move(turn: Turn, move: Move, now: int) -> None:
    play = turn.play
    before, square = play.game, play.game.grid.bit(*move.square)
    if square & play.seat.pinned:
        return
    if play.rights.penalty and (hit := before.move(*_as_rules(move)).hit):
        _penalise(turn, hit, now)
        return
    if move.kind == QUESTION:
        play.questions |= square
    elif move.kind == "unflag":
        play.questions &= ~square
    move = _as_rules(move)
    play.take(move, now)
    turn.moves.append(move)
    _drop_used_advice(turn, move)
    if banks(before, play.game):
        play.banked = play.score.total
        turn.banked, turn.at_bank = True, copy(play)


def _as_rules(move: Move) -> Move:
    """A question mark is a note and no part of the rules: to them it only lifts a flag."""
    return Move("unflag", *move.square) if move.kind == QUESTION else move


def _penalise(turn: Turn, mine: int, now: int) -> None:
    """The mine becomes a flag, in the log too, so that the run replays by the usual rules."""
    play = turn.play
    play.take(Move("flag", *next(play.game.grid.squares(mine))), now)
    pinned, until = play.seat.pinned | mine, now + play.rights.penalty
    play.seat = replace(play.seat, pinned=pinned, wait_until=until, penalty_rev=play.rev)
    turn.penalised = True


def _drop_used_advice(turn: Turn, move: Move) -> None:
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
