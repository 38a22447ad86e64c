"""The moves of the shortest route found."""

from collections.abc import Iterable
from math import dist

from games.engine import Game, Square

from .annealing import numbers_to_chord
from .costs import Chords, openings

__all__: list[str] = []

Move = tuple[str, int, int]
STEPS = 1_000_000  # a board up to Expert's size never needs them all


def shortest_route(
    rows: int, cols: int, mines: Iterable[Square], budget: int = STEPS
) -> list[Move]:
    """Moves for `Game.move` that clear a known layout, the same each time.

    They are the fewest found within `budget` steps, and never more than the board's 3BV.
    """
    route = _Route(Game.from_mines(rows, cols, mines))
    route.chord_all(numbers_to_chord(Chords(route.game), budget))
    route.uncover_the_rest()
    return route.moves


class _Route:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.moves: list[Move] = []

    def chord_all(self, numbers: list[Square]) -> None:
        grid = self.game.grid
        waiting, last = grid.bits(numbers), (0, 0)
        while waiting:
            # The nearest number comes next, so that the route is easy to watch.
            ready = waiting & self.game.uncovered or waiting
            _, last = min((dist(last, at), at) for at in grid.squares(ready))
            bit = grid.bit(*last)
            waiting ^= bit
            near = grid.spread(bit)
            if near & ~bit & self._safe_and_covered():
                self._play("open", bit & ~self.game.uncovered)
                self._play("flag", near & self.game.mines & ~self.game.flags)
                self._play("chord", bit)

    def uncover_the_rest(self) -> None:
        for blanks in openings(self.game):
            self._play("open", blanks & -blanks & ~self.game.uncovered)
        self._play("open", self._safe_and_covered())

    def _safe_and_covered(self) -> int:
        return self.game.grid.all & ~self.game.mines & ~self.game.uncovered

    def _play(self, move: str, squares: int) -> None:
        for row, col in self.game.grid.squares(squares):
            self.game = self.game.move(move, row, col)
            self.moves.append((move, row, col))
