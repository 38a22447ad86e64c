"""The simplest next step. A flag counts only once the numbers prove it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from games.engine import Square

from . import proofs
from .analysis import Analysis
from .budget import FULL, Meter, OverBudget, thinking_and_explaining
from .deduction import Rule, Step
from .guessing.guesses import choose_guess, rough_guess
from .hinting import ANSWERS, lead_in, with_answer
from .patterns import name_of
from .position import Position
from .reasons import prove, tell
from .sentences.english import english
from .steps import Explanation, ReasonStep, as_percent, make_step
from .telling import Teller

__all__ = ["Hint", "hint"]

HintKind = Rule | Literal["wrong-flag", "guess", "unavailable", "start", "over"]


@dataclass(frozen=True, slots=True)
class HintStep:
    """A text, and the squares to mark. `shared` is lettered; the rest are as in `Hint`."""

    text: str
    numbers: tuple[Square, ...] = ()
    shared: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    mines: tuple[Square, ...] = ()
    wrong_flags: tuple[Square, ...] = ()
    guess: Square | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """To follow a hint: unflag `wrong_flags`, flag `mines`, and open `safe` and `guess`.

    No square is in two of those. Only `guess` may carry a flag that has to come off first.
    `lesson` is a key of `PATTERNS`. `explanation` leads to the answer one short step at a time.
    `steps` gives it in English, in up to three degrees; the last is all of it.
    A `rushed` guess has its exact chance, but a larger budget might choose a better one.
    """

    kind: HintKind
    text: str
    numbers: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    mines: tuple[Square, ...] = ()
    wrong_flags: tuple[Square, ...] = ()
    guess: Square | None = None
    chance: float | None = None
    pattern: str | None = None
    complete: bool = True
    lesson: str | None = None
    steps: tuple[HintStep, ...] = ()
    rushed: bool = False
    explanation: Explanation = field(default_factory=Explanation)


def hint(
    view: Sequence[str], mine_count: int, budget: int | None = FULL, *, laid: bool = False
) -> Hint:
    """What to do next. `laid` says that the mines were fixed before the first uncover."""
    found = _find(Position(view, mine_count), budget, laid)
    answer = HintStep(
        found.text, found.numbers, (), found.safe, found.mines, found.wrong_flags, found.guess
    )
    return replace(found, steps=(*found.steps, answer))


def _find(position: Position, budget: int | None, laid: bool) -> Hint:
    if position.shown_mines or position.covered.bit_count() == position.mine_count:
        return _hint("over", (), (make_step("over"),))
    if not position.opened and not laid:
        return _start(position)
    thinking, explaining = thinking_and_explaining(budget)
    analysis = Analysis(position, thinking)
    try:
        return _simplest(analysis, explaining)
    except OverBudget:
        return replace(_from_unfinished(analysis, explaining), complete=False)


def _simplest(analysis: Analysis, meter: Meter) -> Hint:
    """Run only as much of the analysis as the flags and the simplest step need."""
    position, flags = analysis.position, analysis.position.flags
    analysis.advance()
    analysis.advance_until(lambda: flags & analysis.safe or not flags & analysis.undecided)
    if flags & analysis.safe:
        return _wrong_flag(analysis, meter)
    known = flags & analysis.mines
    if step := _easy_step(position, known, meter):
        return _hint_for(position, step, known, meter)
    analysis.finish()
    if goals := analysis.safe | analysis.mines ^ known:
        clues = position.clues(known, position.covered ^ known, meter)
        return _hint_for(position, proofs.hard_step(analysis, clues, goals, meter), known, meter)
    return _best_guess(analysis, analysis.meter.left + meter.left - position.shape.size / 3)


def _best_guess(analysis: Analysis, spare: float) -> Hint:
    position, chances = analysis.position, analysis.by_square()
    guess = choose_guess(analysis, spare)
    chance, least = chances[position.shape.squares[guess.cell]], min(chances.values())
    counts = {"percent": as_percent(chance)}
    if chance <= least + 1e-12:
        kind = "guess-safest"
    elif guess.why == "toss":
        kind = "guess-toss"
    elif guess.wins:
        kind, counts["wins"] = "guess-ending", as_percent(guess.wins)
    else:
        kind = "guess-outlook"
    found = _hint("guess", (make_step("guess-ask"),), (_try(position, kind, guess.cell, counts),))
    square = position.shape.squares[guess.cell]
    return replace(found, guess=square, chance=chance, rushed=guess.rushed)


def _from_unfinished(analysis: Analysis, meter: Meter) -> Hint:
    """The best hint from an unfinished analysis."""
    position = analysis.position
    known = position.flags & analysis.mines
    wrong = position.flags & analysis.safe
    goals = wrong or analysis.safe | analysis.mines ^ known
    with suppress(OverBudget):
        if wrong:
            return _wrong_flag(analysis, meter)
        step = _easy_step(position, known, meter)
        # A step that finds only flagged mines would give the player nothing to do.
        if step and (step.safe or position.shape.board(step.mines) & ~position.flags):
            return _hint_for(position, step, known, meter)
        if goals:
            clues = position.clues(known, position.covered ^ known, meter)
            return _hint_for(
                position, proofs.hard_step(analysis, clues, goals, meter), known, meter
            )
    if goals:
        return _hint_for(position, proofs.bare_step(analysis, goals), known, meter)
    cell = rough_guess(analysis)
    found = _hint("unavailable", (), (_try(position, "guess-rough", cell, {}),))
    return replace(found, guess=position.shape.squares[cell])


def _easy_step(position: Position, known: int, meter: Meter) -> Step | None:
    return (
        proofs.one_number(position, known, meter)
        or proofs.counter_alone(position, known)
        or proofs.two_numbers(
            position, position.clues(known, position.covered ^ known, meter), meter
        )
    )


def _wrong_flag(analysis: Analysis, meter: Meter) -> Hint:
    """Point out a wrong flag, with its reason."""
    position, shape = analysis.position, analysis.position.shape
    known, wrong = position.flags & analysis.mines, position.flags & analysis.safe
    goals = set(shape.cells(wrong))
    clues = position.clues(known, position.covered ^ known, meter)
    chain = proofs.trace(position, dict(clues), goals, meter)
    if not chain:
        step = proofs.counter_alone(position, known)
        step = step or proofs.hard_step(analysis, clues, wrong, meter)
        return _hint_for(position, step, known, meter)
    if len(chain) == 1:
        return _hint_for(position, chain[0], known, meter)
    cell = min(goals & chain[-1].safe)
    why = tell(analysis, cell, prove(analysis, cell, meter), meter)
    found = _proved("wrong-flag", why.explanation.steps, why.pattern)
    return replace(found, pattern=proofs.pattern_of(position, chain[0]), complete=why.complete)


def _hint_for(position: Position, step: Step, known: int, meter: Meter) -> Hint:
    teller = Teller(position, position.shape.cells(known), meter)
    wrong = frozenset(cell for cell in step.safe if position.text[cell] == ord("F"))
    teller.proof([step], wrong or step.safe | step.mines, [True])
    lesson = name_of(position, step) if step.numbers or step.rule == "counter" else None
    found = _proved("wrong-flag" if wrong else step.rule, tuple(teller.steps), lesson)
    return replace(found, pattern=proofs.pattern_of(position, step), complete=teller.complete)


def _proved(kind: HintKind, proof: tuple[ReasonStep, ...], lesson: str | None) -> Hint:
    found = _hint(kind, lead_in(proof), with_answer(proof), lesson)
    marked = Explanation(proof).squares
    return replace(
        found,
        numbers=marked("number"),
        safe=marked("safe"),
        mines=marked("mine"),
        wrong_flags=marked("wrong"),
    )


def _hint(
    kind: HintKind,
    opening: tuple[ReasonStep, ...],
    answer: tuple[ReasonStep, ...],
    lesson: str | None = None,
) -> Hint:
    lead = make_step("wrong-flag") if kind == "wrong-flag" else None
    steps = (*opening, *answer)
    early = [
        HintStep(english(Explanation((step,))), step.squares("number"), step.squares("shared"))
        for step in steps[:-1][:2]
        if not step.squares(*ANSWERS, "if-mine", "if-safe")
    ]
    return Hint(
        kind,
        english(Explanation(answer, lead, lesson)),
        lesson=lesson,
        steps=tuple(early),
        explanation=Explanation(steps, lead, lesson),
    )


def _try(position: Position, kind: str, cell: int, counts: dict[str, int]) -> ReasonStep:
    """A step that suggests one square to uncover."""
    if position.text[cell] == ord("F"):
        counts["flagged"] = 1
    mark = "safe" if kind == "start" else "guess"
    return ReasonStep(kind, counts, {mark: position.shape.named([cell])})


def _start(position: Position) -> Hint:
    shape = position.shape
    # A little way in from a corner, the first blank tends to open the most useful area.
    down, across = min(3, shape.rows // 2), min(3, shape.cols // 2)
    row, col = min(
        shape.squares_of(position.covered ^ position.flags or position.covered),
        key=lambda square: abs(square[0] - down) + abs(square[1] - across),
    )
    found = _hint("start", (), (_try(position, "start", row * shape.stride + col, {}),))
    return replace(found, guess=(row, col), chance=0.0)
