"""A game together with its clock, log and bank: all that the session holds of it."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from games.engine import LEVELS, Game, Level, Score, Square, score

from .advice import Advice
from .clock import Clock
from .kinds import Origin, Rights, rights_of, sealed
from .machine_time import Epoch, now_ms
from .notation import Move
from .positions import moves_to
from .seat import NO_SEAT, Seat

__all__ = ["LOG_CAP_A_SQUARE", "Advice", "Play", "now_ms"]

LOG_CAP_A_SQUARE = 20
RESTART_MOVES = 3
_HIDE_MINES = str.maketrans("*!", "#F")


class _Inside:
    """An argument of `Play` whose value lives in one of its parts: the timer or the seat."""

    def __init__(self, part: str, name: str) -> None:
        self.part, self.name = part, name

    def __get__(self, play: "Play | None", owner: type) -> Any:
        # Asked of the class, this gives the argument's default, which leaves the part alone.
        return getattr(getattr(play, self.part), self.name) if play else None

    def __set__(self, play: "Play", value: int | str | None) -> None:
        if value is not None:
            setattr(play, self.part, replace(getattr(play, self.part), **{self.name: value}))


@dataclass
class Play:
    level: Level
    game: Game
    timer: Clock = field(default=Clock(), kw_only=True)
    seat: Seat = field(default=NO_SEAT, kw_only=True)
    id: str = field(default_factory=lambda: secrets.token_hex(10))  # also its run's
    first: bool = False  # pages showed it before it was stored, and so without its id
    no_guess: bool = False
    origin: str = Origin.FRESH.value
    day: date | None = None
    assisted: bool = False
    flag_mode: bool = False
    odds: bool = False
    advice: Advice | None = None
    rev: int = 0  # changes to the board; a tab that sends another number has missed some
    receipts: dict[str, int] = field(default_factory=dict)  # see moves.py
    started: _Inside = _Inside("timer", "started")
    opening: Square | None = None  # the first square uncovered
    milliseconds: _Inside = _Inside("timer", "milliseconds")
    banked: int = 0
    clicks: int = 0
    recent: str = ""  # the part of the log that is not yet in the run's rows
    hard: bool = False
    questions: int = 0  # covered squares that carry a question mark
    proved: int = 0  # see ahead.py
    setup_moves: int = 0  # at the head of the log; they set up the position that it began from
    begun_by: str = ""  # see leaving.is_repeat
    epoch: Epoch | None = None  # see machine_time.py
    # Released arguments. The site itself goes through `seat`.
    contest: _Inside = _Inside("seat", "contest")
    contest_sealed: _Inside = _Inside("seat", "sealed")
    reported: _Inside = _Inside("seat", "reported")
    wait_until: _Inside = _Inside("seat", "wait_until")
    pinned: _Inside = _Inside("seat", "pinned")
    penalty_rev: _Inside = _Inside("seat", "penalty_rev")

    @classmethod
    def fresh(
        cls, level: Level = LEVELS["beginner"], no_guess: bool = False, hard: bool = False
    ) -> "Play":
        game = Game.unlaid(level.rows, level.cols, level.mines)
        return cls(level, game, no_guess=no_guess or hard, hard=hard)

    @classmethod
    def again(cls, level: Level, game: Game, no_guess: bool, opening: Square | None) -> "Play":
        """An unranked game on a layout that has been played, opened at the same first square."""
        board = Game(game.grid, game.mine_count, game.mines)
        play = cls(level, board, no_guess=no_guess, origin=Origin.RETRY.value)
        # An imported board's first uncover may have been a mine, or have ended the game.
        if opening and not board.open(*opening).finished:
            play.take(Move("open", *opening), now_ms())
        return play

    @classmethod
    def from_position(
        cls,
        level: Level,
        game: Game,
        no_guess: bool,
        opening: Square | None = None,
        milliseconds: int = 0,
    ) -> "Play":
        """An unranked game that goes on from `game`, as it stood before any mine was hit."""
        board = Game(game.grid, game.mine_count, game.mines)
        play = cls(level, board, no_guess=no_guess, origin=Origin.GONE_BACK.value)
        now = now_ms()
        for move in moves_to(game, opening):
            play.take(move, now)
        if play.started:
            play.timer = play.timer.start(now, milliseconds)
        play.setup_moves = play.clicks
        return play

    @property
    def score(self) -> Score:
        return score(self.game, self.level, self.timer.milliseconds)

    @property
    def in_progress(self) -> bool:
        return self.game.phase == "playing"

    @property
    def paused(self) -> bool:
        return bool(self.timer.stopped)

    @property
    def sealed(self) -> bool:
        return self.seat.sealed or sealed(self.day)

    @property
    def rights(self) -> Rights:
        return rights_of(self.origin, self.sealed)

    @property
    def ranked_try(self) -> bool:
        """Whether leaving this game would spend the player's one try at a board."""
        return bool(self.rights.ask) and not self.game.finished

    @property
    def can_rank(self) -> bool:
        """Whether help would still cost the game its place in the tables."""
        spoiled = self.assisted or self.timer.left_off or self.timer.mistimed
        return self.rights.table == "level" and self.level.name in LEVELS and not spoiled

    @property
    def well_along(self) -> bool:
        """Whether enough is uncovered that giving up deserves a question."""
        return self.in_progress and self.game.uncovered_count * 10 > self.game.safe_count * 3

    @property
    def barely_begun(self) -> bool:
        """Whether leaving now is a restart, and not a loss."""
        return not self.rights.one_try and self.clicks - self.setup_moves <= RESTART_MOVES

    @property
    def replayable(self) -> bool:
        return self.clicks <= LOG_CAP_A_SQUARE * self.level.rows * self.level.cols

    def clock(self) -> int:
        """The milliseconds on the screen's clock, which leaves pauses out."""
        timer = self.timer
        return (timer.reading(now_ms()) if self.in_progress else timer.milliseconds) - timer.counted

    def wait_left(self) -> int:
        """Milliseconds until a countdown or a penalty is over."""
        return max(0, self.seat.wait_until - now_ms()) if self.seat.wait_until else 0

    def view(self) -> list[str]:
        """What the page may show: the engine's view, with `?` for a question mark."""
        if self.paused:
            return ["#" * self.game.cols] * self.game.rows
        rows = self.game.view()
        if not self.rights.public:
            rows = [row.translate(_HIDE_MINES) for row in rows]
        # A finished game keeps its question marks only for Undo.
        for r, c in self.game.grid.squares(0 if self.game.finished else self.questions):
            rows[r] = f"{rows[r][:c]}?{rows[r][c + 1 :]}"
        return rows

    def shows(self, row: int, col: int) -> str:
        """One square of `view`, for a game that is neither paused nor over."""
        return "?" if self.questions & self.game.grid.bit(row, col) else self.game.shows(row, col)

    def take(self, move: Move, now: int) -> None:
        """Make a move on a game that is not over, and log it."""
        game = self.game = self.game.move(*move)
        self.rev += 1
        self.questions &= ~(game.uncovered | game.flags)
        if not self.timer.started:
            if game.phase == "ready":
                return
            self.timer, self.opening = self.timer.start(now), move.square
            for square in game.grid.squares(game.flags):
                self._log(Move("flag", *square))
        self.timer = self.timer.mark(now)
        self._log(move)

    def _log(self, move: Move) -> None:
        self.clicks += 1
        self.recent = f"{self.recent}{move}@{self.timer.milliseconds} " if self.replayable else ""
