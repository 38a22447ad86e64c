"""A turn that raises where it needs a layout."""

from django.http import HttpRequest

from games.board.turns import play_turn
from games.engine import Level, Square
from games.play.batch import Batch
from games.play.moves import Layouts, Turn


class NeedsLayout(Exception):
    """Raised by `take_turn`: searching for a no-guess layout is too slow to do under the lock."""

    def __init__(self, level: Level, start: Square) -> None:
        self.level, self.start = level, start


def take_turn(request: HttpRequest, batch: Batch, layouts: Layouts) -> Turn:
    """`play_turn`, for a caller that expects `NeedsLayout`."""
    turn = play_turn(request, batch, layouts)
    if turn.needs_layout:
        raise NeedsLayout(turn.play.level, turn.needs_layout)
    return turn
