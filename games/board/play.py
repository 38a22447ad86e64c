"""A game together with its clock, log and bank: all that the session holds of it."""

import secrets
import time
from dataclasses import dataclass, field
from datetime import date

from games.engine import LEVELS, Game, Level, Score, Square, score
from games.models import Origin, sealed
from games.notation import Move

LOG_CAP_A_SQUARE = 20
_HIDE_MINES = str.maketrans("*!", "#F")


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class Advice:
    """A hint or a look back, with the sets of squares that it marks."""

    text: str
    marks: dict[str, int]
    pattern: str = ""


@dataclass
class Play:
    level: Level
    game: Game
    id: str = field(default_factory=lambda: secrets.token_hex(10))  # also its run's
    first: bool = False  # pages showed it before it was stored, and so without its id
    no_guess: bool = False
    origin: str = Origin.FRESH.value
    day: date | None = None
    assisted: bool = False
    flag_mode: bool = False
    odds: bool = False
    advice: Advice | None = None
    rev: int = 0  # moves taken; a tab that sends another number has missed some
    receipts: dict[str, int] = field(default_factory=dict)  # see turns.py
    started: int = 0  # milliseconds since 1970; 0 before the first uncover
    opening: Square | None = None  # the first square uncovered
    milliseconds: int = 0  # from the first uncover to the last move
    banked: int = 0
    clicks: int = 0
    recent: str = ""  # the part of the log that is not yet in the run's rows

    @classmethod
    def fresh(cls, level: Level = LEVELS["beginner"], no_guess: bool = False) -> "Play":
        return cls(level, Game.unlaid(level.rows, level.cols, level.mines), no_guess=no_guess)

    @classmethod
    def again(cls, level: Level, game: Game, no_guess: bool, opening: Square | None) -> "Play":
        """An unranked game on a layout that has been played, opened at the same first square."""
        board = Game(game.grid, game.mine_count, game.mines)
        play = cls(level, board, no_guess=no_guess, origin=Origin.RETRY.value)
        # An imported board's first uncover may have been a mine, or have ended the game.
        if opening and not board.open(*opening).finished:
            play.take(Move("open", *opening), now_ms())
        return play

    @property
    def score(self) -> Score:
        return score(self.game, self.level, self.milliseconds)

    @property
    def in_progress(self) -> bool:
        return self.game.phase == "playing"

    @property
    def sealed(self) -> bool:
        return sealed(self.day)

    @property
    def ranked_try(self) -> bool:
        """Whether leaving this game would spend the player's one try at a daily board."""
        return self.origin == Origin.DAILY and self.in_progress and self.sealed

    @property
    def replayable(self) -> bool:
        return self.clicks <= LOG_CAP_A_SQUARE * self.level.rows * self.level.cols

    def clock(self) -> int:
        return max(self.milliseconds, now_ms() - self.started if self.in_progress else 0)

    def view(self) -> list[str]:
        rows = self.game.view()
        return [row.translate(_HIDE_MINES) for row in rows] if self.sealed else rows

    def take(self, move: Move, now: int) -> None:
        """Make a move on a game that is not over, and log it."""
        self.game = self.game.move(*move)
        self.rev += 1
        if not self.started:
            if self.game.phase == "ready":
                return
            self.started, self.opening = now, move.square
            for square in self.game.grid.squares(self.game.flags):
                self._log(Move("flag", *square))
        # Machines' clocks differ a little, and the log's must not run backwards.
        self.milliseconds = max(self.milliseconds, now - self.started)
        self._log(move)

    def _log(self, move: Move) -> None:
        self.clicks += 1
        self.recent = f"{self.recent}{move}@{self.milliseconds} " if self.replayable else ""
