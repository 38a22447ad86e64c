"""The first two degrees of a hint, in English."""

from games.solver import HintStep
from games.solver.deduction import Step
from games.solver.patterns import shared_cells
from games.solver.position import Position

from .solver_wording import nudge, where_to_look

__all__ = ["HintStep", "leading_steps"]


def leading_steps(position: Position, step: Step, known: int) -> tuple[HintStep, ...]:
    """The steps before the answer. They mark no square as safe or a mine."""
    if step.rule == "several-numbers" and not step.numbers:
        return ()
    numbers, shared = position.shape.named(step.numbers), shared_cells(step)
    if shared <= step.safe | step.mines and step.rule != "pattern":
        shared = frozenset()
    return (
        HintStep(where_to_look(position, step), numbers),
        HintStep(nudge(position, step, known, shared), numbers, position.shape.named(shared)),
    )
