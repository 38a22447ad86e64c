"""A game from another program, as moves that replay to the same result under our rules."""

from dataclasses import replace
from typing import NamedTuple

from games.engine import Game, Square
from games.play.notation import Move

from .boards import BadBoard
from .sentences import gettext_lazy, ngettext_lazy

__all__ = ["Recorder", "Recording"]

MOVES_A_SQUARE = 20
LEAST_CAP = 1000  # moves, so that idle clicking on a tiny board is no reason to refuse it
LONGEST = 7 * 24 * 3600 * 1000  # milliseconds


class Recording(NamedTuple):
    game: Game  # as it ended
    log: str
    clicks: int
    milliseconds: int
    bbbv_done: int


class Recorder:
    """Takes the moves of a replay in order, each with its seconds on the file's own clock."""

    def __init__(self, board: Game) -> None:
        self.game = board
        self._cap = max(LEAST_CAP, MOVES_A_SQUARE * board.rows * board.cols)
        self._log: list[str] = []
        self._started: float | None = None
        self._milliseconds = 0
        self._opened_by_loss = 0

    def inside(self, square: Square) -> bool:
        return 0 <= square[0] < self.game.rows and 0 <= square[1] < self.game.cols

    def shows(self, square: Square) -> str:
        return self.game.shows(*square) if self.inside(square) else ""

    def take(self, kind: str, square: Square, seconds: float) -> None:
        if self.game.finished or not self.inside(square):
            return
        move, before = Move(kind, *square), self.game
        self.game = before.move(*move)
        if self.game.phase == "ready":
            if self.game is before:
                return
        elif self._started is None:
            self._started = seconds
        # Wasted moves matter only to the count of clicks, so they go first when room is short.
        if self.game is before and len(self._log) > self._cap // 2:
            return
        if len(self._log) == self._cap:
            raise BadBoard(
                ngettext_lazy(
                    "The replay has more than %(count)s move. That is the limit for this board.",
                    "The replay has more than %(count)s moves. That is the limit for this board.",
                    self._cap,
                )
            )
        if self._started is not None:
            since = min(round((seconds - self._started) * 1000), LONGEST)
            self._milliseconds = max(self._milliseconds, since)
        if self.game.hit and kind == "chord":
            self._opened_by_loss = self.game.grid.spread(self.game.grid.bit(*square))
        self._log.append(f"{move}@{self._milliseconds}")

    def finish(self) -> Recording:
        if self._started is None:
            raise BadBoard(
                gettext_lazy(
                    "The replay has no move that uncovers a square, so there is no game to review."
                )
            )
        log = " ".join(self._log)
        return Recording(self.game, log, len(self._log), self._milliseconds, self._bbbv_done())

    def _bbbv_done(self) -> int:
        """As ms-toollib counts it.

        There a losing chord still uncovers its safe squares, and an opening is done even if a
        number on its edge is flagged.
        """
        game, grid = replace(self.game, hit=0), self.game.grid
        for square in grid.squares(self._opened_by_loss & ~game.mines):
            game = game.open(*square)
        numbers = grid.spread(game.mines)
        edges = grid.spread(game.uncovered & ~numbers) & numbers
        return replace(game, uncovered=game.uncovered | edges).bbbv_done()
