"""A reader's progress on a practice board. It travels in the form; the server keeps none of it."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from games.engine import Game, Level, Square, banks, score
from games.markup import Notes
from games.play.batch import TAP
from games.play.notation import Move, read_move
from games.solver import Explanation

from .drawings import Drawing

# Uncovered squares, flags, points banked, guessed, chorded, FLAG mode, the last move, and
# the moves before it where they are counted.
_STATE = re.compile(
    r"([0-9a-f]{1,32})-([0-9a-f]{1,32})-([0-9]{1,5})-([01])([01])([01])(?:-([a-z][0-9_]{3,5}))?"
    r"(?:-([0-9]{1,3}))?"
)
MOST_MOVES = 999


class Verdict(NamedTuple):
    tone: Literal["plain", "right", "wrong", "guess", "done"]
    heading: str
    text: str
    with_script: str = ""  # said only where gestures work


class Steps(NamedTuple):
    view: list[str]  # before the move
    explanation: Explanation
    played: Square


def invitation(flag_mode: bool) -> Verdict:
    heading = gettext("Your move.")
    if flag_mode:
        text = gettext("FLAG is on, so a tap places a flag. Turn it off to uncover a square.")
        return Verdict("plain", heading, text)
    text = gettext("Tap a square to uncover it. To place a flag, turn on FLAG first.")
    return Verdict("plain", heading, text, gettext("Or press and hold, or right-click."))


@dataclass(frozen=True)
class Progress:
    game: Game
    banked: int
    guessed: bool = False
    chorded: bool = False
    moves: int = 0


def points(game: Game) -> int:
    """The real score, less the speed bonus: a practice board has no clock."""
    parts = score(game, Level.custom(game.rows, game.cols, game.mine_count), 0)
    return parts.total - parts.speed_bonus


class Exercise(ABC):
    """What one practice board asks, and what it makes of the reader's tries."""

    name: str  # in the registry of figures, in addresses, and at the start of its ids
    task: StrOrPromise  # translated where it is shown, as `shortcut` is
    drawing: Drawing
    shortcut = ""  # the label of a button that calls `take_shortcut`
    counts_moves = False

    @abstractmethod
    def verdict(self, attempt: "Attempt") -> Verdict:
        """Why the last try was right or wrong."""

    @abstractmethod
    def ending(self, progress: Progress) -> Verdict | None:
        """What to say once the task is done."""

    @abstractmethod
    def notes(self, game: Game) -> Notes: ...

    @abstractmethod
    def meters(self, progress: Progress) -> dict[str, int]: ...

    @abstractmethod
    def describe(self) -> SafeString:
        """The board in words, for a feed."""

    def steps(self, attempt: "Attempt") -> Steps | None:
        """The reason behind the verdict, if it has one to show."""
        return None

    def spoils(self, game: Game, move: Move) -> bool:
        """Whether a move is a guess that stops the task from counting as done."""
        return False

    def take_shortcut(self, game: Game) -> Game:
        raise ValueError(gettext("This board has no shortcut."))


@dataclass(frozen=True)
class Attempt:
    """The progress before the last move, and that move: enough to explain it from an address."""

    exercise: Exercise
    before: Progress
    last: Move | None = None
    flag_mode: bool = False

    @classmethod
    def fresh(cls, exercise: Exercise) -> "Attempt":
        game = exercise.drawing.game
        return cls(exercise, Progress(game, points(game)))

    @classmethod
    def read(cls, exercise: Exercise, text: str) -> "Attempt":
        if not text:
            return cls.fresh(exercise)
        problem = ValueError(gettext("This practice board could not be read. Press Reset."))
        if not (match := _STATE.fullmatch(text)):
            raise problem
        start = exercise.drawing.game
        game = replace(start, uncovered=int(match[1], 16), flags=int(match[2], 16))
        stray = game.uncovered & (start.mines | game.flags) | start.uncovered & ~game.uncovered
        if stray or (game.uncovered | game.flags) & ~game.grid.all or int(match[3]) > points(game):
            raise problem
        guessed, chorded, flag_mode = (match[n] == "1" for n in (4, 5, 6))
        before = Progress(game, int(match[3]), guessed, chorded, int(match[8] or 0))
        attempt = cls(exercise, before, None, flag_mode)
        return attempt.take(read_move(match[7].replace("_", ","))) if match[7] else attempt

    def __str__(self) -> str:
        was = self.before
        switches = f"{was.guessed:d}{was.chorded:d}{self.flag_mode:d}"
        last = f"-{self.last}".replace(",", "_") if self.last else ""
        moves = f"-{was.moves}" if was.moves else ""
        return f"{was.game.uncovered:x}-{was.game.flags:x}-{was.banked}-{switches}{last}{moves}"

    @cached_property
    def now(self) -> Progress:
        was, move = self.before, self.last
        if not move:
            return was
        moves = min(was.moves + self.exercise.counts_moves, MOST_MOVES)
        if (game := was.game.move(*move)) is was.game:
            return replace(was, moves=moves)
        return Progress(
            game,
            points(game) if banks(was.game, game) else was.banked,
            was.guessed or self.exercise.spoils(was.game, move),
            was.chorded or (move.kind == "chord" and not game.hit),
            moves,
        )

    def take(self, move: Move) -> "Attempt":
        game = self.now.game
        # This also refuses a square off the board.
        meaning = game.tap_means(*move.square, self.flag_mode)
        if game.finished:
            return self
        last = move._replace(kind=meaning) if move.kind == TAP else move
        return replace(self, before=self.now, last=last)

    def take_shortcut(self) -> "Attempt":
        game = self.exercise.take_shortcut(self.now.game)
        if game.finished:
            return self
        return replace(self, before=replace(self.now, game=game), last=None)
