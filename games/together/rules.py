"""What changes when several people play one board. Needs no request and no database."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.engine import Square
from games.play.batch import TAP, Batch
from games.play.moves import Turn, make_move, take_moves
from games.play.notation import Move
from games.play.state import Play
from games.play.taps import USUAL, Habits

__all__: list[str] = []

# A step is one of the engine's moves, or one of these.
MINE, POINT = "mine", "point"
NOBODY = 0  # the seat that uncovers the opening


class Step(NamedTuple):
    """One entry of the log."""

    rev: int
    seat: int
    kind: str
    square: Square
    milliseconds: int
    changed: int  # the squares that it uncovered, flagged or unflagged
    unmarked: Square | None = None  # where its player's mark was before


class Teammate(NamedTuple):
    """One player's part in the board. It outlasts their leaving, so a penalty does too."""

    uncovered: int = 0
    mines_hit: int = 0
    wait_until: int = 0
    penalty_rev: int = 0
    mark: Square | None = None  # their last move
    mark_rev: int = 0
    points: int = 0  # how many times in a row they have pointed; 0 after any other move


@dataclass
class Board:
    common: Play  # the position and the clock, with nothing that is one player's
    team: dict[int, Teammate] = field(default_factory=dict)  # by seat

    def show(self, play: Play, seat: int) -> None:
        """Put the board into one player's game."""
        common, own = self.common, self.team.get(seat, Teammate())
        for name in _COMMON:
            setattr(play, name, getattr(common, name))
        play.questions &= ~(play.game.uncovered | play.game.flags)
        play.seat = replace(
            play.seat,
            sealed=not play.game.finished,
            pinned=common.seat.pinned,
            wait_until=0 if play.game.finished else own.wait_until,
            penalty_rev=own.penalty_rev,
        )


_COMMON = ("game", "timer", "opening", "rev", "clicks", "proved", "banked")


class Missed(NamedTuple):
    """The steps that a page has not shown."""

    steps: Sequence[Step]
    after: int  # they are all the steps after this `rev`; nothing is known of earlier ones

    def changed(self, rev: int) -> int:
        return _squares(self._since(rev)) if rev >= self.after else -1

    def flags_by_others(self, rev: int, seat: int) -> int:
        kinds = ("flag", "unflag", MINE)
        theirs = (step for step in self._since(rev) if step.seat != seat and step.kind in kinds)
        return _squares(theirs) if rev >= self.after else -1

    def _since(self, rev: int) -> Iterable[Step]:
        return (step for step in self.steps if step.rev > rev)


def take(
    board: Board,
    seat: int,
    play: Play,
    batch: Batch,
    missed: Missed,
    now: int,
    habits: Habits = USUAL,
) -> tuple[Turn, list[Step]]:
    """Make one player's moves. It changes `board`, and returns the steps to add to its log."""
    play = copy(play)
    board.show(play, seat)
    referee = _Referee(board, seat, play, batch, missed)
    turn = take_moves(play, batch, now, habits=habits, make=referee.make)
    if referee.tap and not (habits.click_chords or turn.moves or play.seat.wait_until > now):
        referee.point(turn.play, referee.tap)  # their taps do not chord, but they still point
    after = turn.play
    # Nothing is saved to anyone's run before the end.
    turn.banked, turn.at_bank, after.recent = False, None, ""
    after.banked = after.score.total if after.game.finished else 0
    for name in _COMMON:
        setattr(board.common, name, getattr(after, name))
    board.common.seat = replace(board.common.seat, pinned=after.seat.pinned)
    board.show(after, seat)
    return turn, referee.steps


class _Referee:
    """Stands between `take_moves` and each move: drops those that crossed, and logs the rest."""

    def __init__(self, board: Board, seat: int, play: Play, batch: Batch, missed: Missed) -> None:
        self.team, self.seat, self.missed = board.team, seat, missed
        self.steps: list[Step] = []
        self.rev = play.rev if batch.rev is None else batch.rev
        # `take_moves` skips the moves that it has had before.
        self.seen = iter(batch.seen[max(0, play.receipts.get(batch.tab, 0) - batch.seq) :])
        self.tap = batch.moves[0].square if batch.moves and batch.moves[0].kind == TAP else None

    def make(self, turn: Turn, move: Move, now: int) -> None:
        play, seen = turn.play, next(self.seen, self.rev)
        if self._has_crossed(play, move, seen):
            turn.moves.append(move)  # so that its player hears what is there now
            return
        before, counts = play.game, (play.rev, play.clicks, play.timer)
        make_move(turn, move, now)
        if changed := before.uncovered ^ play.game.uncovered | before.flags ^ play.game.flags:
            self._note_move(turn, changed, play.game.uncovered_count - before.uncovered_count)
            return
        play.rev, play.clicks, play.timer = counts
        if move.kind == "chord":
            self.point(play, move.square)

    def point(self, play: Play, square: Square) -> None:
        if play.game.finished or play.game.shows(*square) not in "12345678":
            return
        if not self._tap_is_stale(play):
            play.rev += 1
            self._log(play, POINT, square, 0, self._own._replace(points=self._own.points + 1))

    @property
    def _own(self) -> Teammate:
        return self.team.get(self.seat, Teammate())

    def _has_crossed(self, play: Play, move: Move, seen: int) -> bool:
        if self._tap_is_stale(play):
            return True
        if move.kind != "chord":
            return False
        around = play.game.grid.spread(play.game.grid.bit(*move.square))
        return bool(around & self.missed.flags_by_others(seen, self.seat))

    def _tap_is_stale(self, play: Play) -> bool:
        """A plain tap takes its meaning from its square, which must be as its player saw it."""
        return bool(self.tap and play.game.grid.bit(*self.tap) & self.missed.changed(self.rev))

    def _note_move(self, turn: Turn, changed: int, uncovered: int) -> None:
        play = turn.play
        own = self._own._replace(uncovered=self._own.uncovered + uncovered, points=0)
        if not turn.penalised:
            self._log(play, turn.moves[-1].kind, turn.moves[-1].square, changed, own)
            return
        own = own._replace(
            mines_hit=own.mines_hit + 1, wait_until=play.seat.wait_until, penalty_rev=play.rev
        )
        self._log(play, MINE, next(play.game.grid.squares(changed)), changed, own)

    def _log(self, play: Play, kind: str, square: Square, changed: int, own: Teammate) -> None:
        time = play.timer.milliseconds
        self.steps.append(Step(play.rev, self.seat, kind, square, time, changed, own.mark))
        self.team[self.seat] = own._replace(mark=square, mark_rev=play.rev)


def _squares(steps: Iterable[Step]) -> int:
    bits = 0
    for step in steps:
        bits |= step.changed
    return bits
