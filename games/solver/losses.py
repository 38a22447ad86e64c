"""A look back at a move: could the player have known?"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import dist
from typing import Literal

from games.engine import Square

from . import proofs
from .analysis import Analysis
from .budget import FULL, Meter, OverBudget, thinking_and_explaining
from .guessing.outlook import Outlook
from .guessing.tosses import tosses
from .position import ImpossibleView, Position
from .reasons import Reason, needed, prove, reason, reason_from, tell
from .sentences.english import english
from .steps import Explanation, ReasonStep, as_percent, make_step
from .telling import Teller

__all__ = ["LookBack", "judge", "look_back"]

Verdict = Literal["provable-mine", "needless-guess", "forced-guess", "unavailable"]


@dataclass(frozen=True, slots=True)
class LookBack:
    """`numbers` proved the mine; `safe` holds a square that was certain, where one is named.

    `numbers` and `mines` also mark the reason for `safe`. `pattern` is a key of `PATTERNS`: how the
    mine or the safe square could have been found. A forced guess names in `best` a safest square,
    or the square hit if that was as safe, or a 50/50 which had to be taken sooner or later.
    `explanation` holds the verdict and the steps. A mine that takes several steps has a `proof`.
    """

    kind: Verdict
    text: str
    numbers: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    chance: float | None = None
    complete: bool = True
    pattern: str | None = None
    mines: tuple[Square, ...] = ()
    best: Square | None = None
    best_chance: float | None = None
    proof: Reason | None = None
    explanation: Explanation = field(default_factory=Explanation)


def look_back(
    view: Sequence[str], mine_count: int, hit: Square, budget: int | None = FULL
) -> LookBack:
    """Judge the move that hit a mine, from the view just before it.

    The view just after it does as well, since what the loss revealed is ignored.
    """
    position = Position(view, mine_count)
    position.shown_mines = position.shown_safe = 0
    bit = 1 << 8 * position.covered_cell(hit)
    thinking, explaining = thinking_and_explaining(budget)
    analysis = Analysis(position, thinking)
    with suppress(OverBudget):
        analysis.advance_until(lambda: analysis.mines & bit)
    return judge(analysis, hit, explaining)


def chord_look_back(
    view: Sequence[str],
    mine_count: int,
    number: Square,
    wrong_flags: Iterable[Square],
    budget: int | None = FULL,
) -> Reason:
    """Explain a chord on `number` that hit a mine, from the view just before it.

    Where the numbers proved the first of `wrong_flags` wrong, that proof follows.
    """
    wrong = tuple(sorted(wrong_flags))
    why = reason(view, mine_count, wrong[0], budget) if wrong else Reason(None, "")
    counts = {"number": int(view[number[0]][number[1]])}
    if why.pattern:
        counts["proved"] = 1
    elif why.complete:
        counts["unproved"] = 1
    steps = (make_step("chord", counts, number=(number,), wrong=wrong), *why.explanation.steps)
    return reason_from(Explanation(steps, pattern="chording"), complete=why.complete)


def judge(analysis: Analysis, hit: Square, explaining: Meter) -> LookBack:
    """`look_back` from an analysis that has already run. Past the meter, the reason is left out."""
    cell = analysis.position.covered_cell(hit)
    bit = 1 << 8 * cell
    if analysis.safe & bit:
        raise ImpossibleView(f"Square {hit[0]},{hit[1]} cannot hold a mine in this view.")
    if analysis.mines & bit:
        return _provable(analysis, cell, explaining)
    return _guessed(analysis, cell, explaining)


def _provable(analysis: Analysis, cell: int, meter: Meter) -> LookBack:
    try:
        why = tell(analysis, cell, prove(analysis, cell, meter), meter)
    except OverBudget:
        why = _bare(analysis, cell, meter)
    lead = make_step("was-mine", played=analysis.position.shape.named([cell]))
    proof = why if len(why.explanation.steps) > 1 else None
    return replace(_with_reason("provable-mine", lead, why), chance=1.0, proof=proof)


def _guessed(analysis: Analysis, cell: int, meter: Meter) -> LookBack:
    shape = analysis.position.shape
    if analysis.chances and not analysis.safe:
        return _forced(analysis, cell, meter)
    safe: tuple[Square, ...] = ()
    why = Reason(None, "")
    if analysis.safe:
        other, why = _missed(analysis, cell, meter)
        safe = shape.named([other])
    if not analysis.chances:
        lead = make_step("was-unjudged", {"needless": len(safe)}, played=shape.named([cell]))
        return replace(_with_reason("unavailable", lead, why), safe=safe, complete=False)
    chance = analysis.by_square()[shape.squares[cell]]
    lead = make_step("was-needless", {"percent": as_percent(chance)}, played=shape.named([cell]))
    return replace(_with_reason("needless-guess", lead, why), safe=safe, chance=chance)


def _with_reason(kind: Verdict, lead: ReasonStep, why: Reason) -> LookBack:
    explanation = replace(why.explanation, lead=lead)
    return LookBack(
        kind,
        english(explanation),
        why.numbers,
        complete=why.complete,
        pattern=why.pattern,
        mines=why.mines,
        explanation=explanation,
    )


def _bare(analysis: Analysis, cell: int, meter: Meter) -> Reason:
    """A proved cell without its reason, for when the budget ends before that is found."""
    teller = Teller(analysis.position, (), meter)
    teller.proof([proofs.bare_step(analysis, 1 << 8 * cell)], frozenset([cell]), [True])
    return reason_from(Explanation(tuple(teller.steps)), complete=False)


def _missed(analysis: Analysis, hit: int, meter: Meter) -> tuple[int, Reason]:
    """The nearest safe cell, or the first safe cell on the way to proving it; and its reason."""
    position, squares = analysis.position, analysis.position.shape.squares

    def nearest(cells: Iterable[int]) -> int:
        # Prefer a square that the player could have opened as it stood.
        return min(cells, key=lambda c: (position.text[c] in b"F!", dist(squares[c], squares[hit])))

    cell = nearest(position.shape.cells(analysis.safe))
    with suppress(OverBudget):
        steps = needed(position, prove(analysis, cell, meter))
        last = next(place for place, step in enumerate(steps) if step.safe)
        cell = nearest(sorted(steps[last].safe))
        only_that = steps[last]._replace(safe=frozenset([cell]))
        return cell, tell(analysis, None, [*steps[:last], only_that], meter)
    return cell, _bare(analysis, cell, meter)


def _forced(analysis: Analysis, cell: int, meter: Meter) -> LookBack:
    chances, hit = analysis.by_square(), analysis.position.shape.squares[cell]
    chance, best = chances[hit], min(chances, key=chances.__getitem__)
    counts = {"percent": as_percent(chance), "best": as_percent(chances[best])}
    if chance <= chances[best] + 1e-12:
        best, kind = hit, "was-safest"
    elif _is_toss(analysis, cell, meter):
        best, kind = hit, "was-toss"
    else:
        kind = "was-close" if counts["best"] == counts["percent"] else "was-riskier"
    lead = make_step(kind, counts, played=(hit,), guess=(best,) if kind == "was-riskier" else ())
    verdict = _with_reason("forced-guess", lead, Reason(None, ""))
    return replace(verdict, chance=chance, best=best, best_chance=chances[best])


def _is_toss(analysis: Analysis, cell: int, meter: Meter) -> bool:
    with suppress(OverBudget):
        return cell in tosses(Outlook(analysis, meter))[0]
    return False
