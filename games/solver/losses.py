"""One line on a lost game: could the player have known?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from games.engine import Square

from . import proofs
from .analysis import Analysis
from .budget import FULL, Meter, OverBudget, thinking_and_explaining
from .position import ImpossibleView, Position
from .wording import at, percent, sentence, why_mine


@dataclass(frozen=True, slots=True)
class LookBack:
    """`numbers` proved the mine; `safe` holds a square that was certain, where one is named."""

    kind: Literal["provable-mine", "needless-guess", "forced-guess", "unavailable"]
    text: str
    numbers: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    chance: float | None = None
    complete: bool = True


def look_back(
    view: Sequence[str], mine_count: int, hit: Square, budget: int | None = FULL
) -> LookBack:
    """Judge the move that hit a mine, from the view just before it.

    The view just after it does as well, since what the loss revealed is ignored.
    """
    position = Position(view, mine_count)
    position.shown_mines = position.shown_safe = 0
    shape, (row, col) = position.shape, hit
    cell = row * shape.stride + col
    if not (0 <= row < shape.rows and 0 <= col < shape.cols and position.covered >> 8 * cell & 1):
        raise ImpossibleView(f"Square {row},{col} is not a covered square of this view.")
    bit = 1 << 8 * cell
    thinking, explaining = thinking_and_explaining(budget)
    analysis = Analysis(position, thinking)
    with suppress(OverBudget):
        analysis.advance_until(lambda: analysis.mines & bit)
    if analysis.safe & bit:
        raise ImpossibleView(f"Square {row},{col} cannot hold a mine in this view.")
    if analysis.mines & bit:
        return _provable(analysis, cell, explaining)
    return _guessed(analysis, cell)


def _provable(analysis: Analysis, cell: int, meter: Meter) -> LookBack:
    position, bit = analysis.position, 1 << 8 * cell
    known = position.flags & analysis.mines & ~bit
    step, later, complete = proofs.bare_step(analysis, bit), False, False
    with suppress(OverBudget):
        start = position.clues(known, position.covered ^ known, meter)
        clues = dict(start)
        if chain := proofs.trace(position, clues, {cell}, meter):
            step, later = chain[-1], len(chain) > 1
        else:
            step = proofs.hard_step(analysis, clues, bit, meter)
            later = step.rule != "counter" and any(clues[n] != start[n] for n in step.numbers)
        complete = True
    text = (
        f"that square {at(position, [cell])} was a provable mine: "
        f"{'once nearby squares were worked out, ' * later}{why_mine(position, step)}"
    )
    numbers = position.shape.named(step.numbers)
    return LookBack("provable-mine", sentence(text), numbers, chance=1.0, complete=complete)


def _guessed(analysis: Analysis, cell: int) -> LookBack:
    position, shape = analysis.position, analysis.position.shape
    hit, (row, col) = f"that square {at(position, [cell])}", shape.squares[cell]
    safe: tuple[Square, ...] = ()
    if analysis.safe:
        # Prefer a square that the player could have opened as it stood.
        squares = shape.squares_of(analysis.safe & ~position.flags or analysis.safe)
        safe = (min(squares, key=lambda near: (near[0] - row) ** 2 + (near[1] - col) ** 2),)
        other = safe[0][0] * shape.stride + safe[0][1]
        flagged = ", which you had flagged," * (position.text[other] in b"F!")
        instead = f"the ticked square {at(position, [other])}{flagged} was certainly safe"
    if not analysis.chances:
        text = f"the odds for {hit} are unavailable, as the position was too tangled to work out"
        if safe:
            text += f", but {instead}"
        return LookBack("unavailable", sentence(text), safe=safe, complete=False)
    chances = analysis.by_square()
    chance, least = chances[row, col], min(chances.values())
    risk = f"the chance of a mine on {hit} was {percent(chance)}"
    if safe:
        text = f"you did not need to guess: {risk}, while {instead}"
        return LookBack("needless-guess", sentence(text), safe=safe, chance=chance)
    if chance <= least + 1e-12:
        verdict = "and no square was safer"
    elif percent(least) == percent(chance):
        verdict = "close to the best on the board"
    else:
        verdict = f"though on the safest square it was {percent(least)}"
    text = f"a guess was unavoidable: {risk}, {verdict}"
    return LookBack("forced-guess", sentence(text), chance=chance)
