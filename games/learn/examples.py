"""A lesson's example, told step by step from its circled numbers alone."""

from functools import cache

from django.utils.safestring import SafeString

from games import coach
from games.solver import FULL, Explanation, deduction
from games.solver.budget import Meter
from games.solver.position import Position
from games.solver.telling import Teller

from .course import Step
from .drawings import Drawing

__all__: list[str] = []


def viewer(lesson: Step) -> SafeString | None:
    """None where the caption has said it all."""
    drawing = lesson.picture.drawing
    told = explanation(drawing, counting=lesson.key == "counter")
    if len(told.steps) < 2 or not told.explained:
        return None
    return coach.viewer(drawing.game.view(), told, "example", crop=False)


@cache
def explanation(drawing: Drawing, *, counting: bool) -> Explanation:
    game = drawing.game
    position = Position(game.view(), game.mine_count)

    def cells(squares: int) -> frozenset[int]:
        return frozenset(r * position.shape.stride + c for r, c in game.grid.squares(squares))

    rule: deduction.Rule = "counter" if counting else "several-numbers"
    numbers, safe, mines = map(cells, (drawing.circled, drawing.safe, drawing.mines))
    teller = Teller(position, cells(game.flags), Meter(FULL))
    teller.proof(
        [deduction.Step(rule, tuple(sorted(numbers)), (), safe, mines)], safe | mines, [True]
    )
    return Explanation(tuple(teller.steps))
