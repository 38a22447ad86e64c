"""The moves that set up a position, so that a game begun from one still has a whole log."""

from collections.abc import Iterator

from games.engine import Game, Square

from .notation import Move

__all__ = ["moves_to"]


def moves_to(position: Game, opening: Square | None = None) -> Iterator[Move]:
    """From the covered layout to these uncovered squares and flags, beginning at `opening`."""
    grid = position.grid
    blanks = position.uncovered & ~grid.spread(position.mines)
    # A flag stopped the flood at these, and may have been lifted since.
    stops = grid.spread(blanks) & ~position.uncovered
    yield from (Move("flag", *square) for square in grid.squares(stops))
    game = Game(grid, position.mine_count, position.mines, flags=stops)
    for squares in (grid.bit(*opening) if opening else 0, blanks, grid.all):
        while left := squares & position.uncovered & ~game.uncovered:
            square = next(grid.squares(left))
            game = game.open(*square)
            yield Move("open", *square)
    yield from (Move("unflag", *square) for square in grid.squares(stops & ~position.flags))
    yield from (Move("flag", *square) for square in grid.squares(position.flags & ~stops))
