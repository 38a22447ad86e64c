"""What "Try this moment" asks, and how it judges the answer. Plain Python, for a child to run."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from games.engine import Square
from games.solver import ImpossibleView, look_back, odds, reason

from .findings import Moment

__all__: list[str] = []

CERTAIN = "certain"


class Task(NamedTuple):
    safe: bool  # whether a square is certainly safe
    numbers: tuple[Square, ...]  # enough to find one
    counting: bool  # whether that takes the count of mines too
    complete: bool


class Answer(NamedTuple):
    moment: Moment  # of the kind `CERTAIN`, or a verdict
    complete: bool


def task_at(view: Sequence[str], mine_count: int, near: Square | None, budget: int) -> Task:
    """Of several safe squares, the task leads to the one nearest to the game's own move."""
    goal = None
    if near:
        chances = odds(view, mine_count, budget).chances
        safe = [square for square, chance in chances.items() if not chance]
        goal = min(safe, key=lambda square: dist(square, near), default=None)
    why = reason(view, mine_count, goal, budget)
    numbers: list[Square] = []
    counting = False
    for step in why.explanation.steps:
        numbers += step.squares("number")
        counting |= step.kind.startswith("counter")
        if step.squares("safe", "wrong"):
            break
    return Task(bool(why.pattern), tuple(numbers), counting, why.complete)


def answer_at(view: Sequence[str], mine_count: int, square: Square, budget: int) -> Answer:
    """Judged from the view alone, as a review judges a move, so luck plays no part."""
    try:
        found = look_back(view, mine_count, square, budget)
    except ImpossibleView:  # the square cannot hold a mine
        why = reason(view, mine_count, square, budget)
        moment = Moment(0, CERTAIN, why.text, square, explanation=why.explanation)
        return Answer(moment, why.complete)
    moment = Moment(0, found.kind, found.text, square, explanation=found.explanation)
    moment.chance, moment.best_chance = found.chance, found.best_chance
    return Answer(moment, found.complete)
