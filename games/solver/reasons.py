"""Why a square is certain: the simplest proof, its pattern and its steps."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from games.engine import Square

from . import proofs
from .analysis import Analysis
from .budget import FULL, Meter, OverBudget, thinking_and_explaining
from .deduction import Step, from_one, from_two, numbers_by_cell
from .patterns import PATTERNS, name_of
from .position import Clues, Position, first_cell
from .sentences.english import english
from .steps import Explanation, make_step
from .telling import Teller, worth_telling
from .triples import three_numbers

__all__ = ["Reason", "needed", "prove", "reason", "tell"]

_RANKS = {name: rank for rank, name in enumerate(PATTERNS)}


@dataclass(frozen=True, slots=True)
class Reason:
    """`pattern` is the key in `PATTERNS` of the hardest step, or None if nothing is proved.

    `explanation` holds the steps. `text` is all of them in English, and `numbers`, `safe`, `mines`
    and `shared` are all of their marks.
    """

    pattern: str | None
    text: str
    numbers: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    mines: tuple[Square, ...] = ()
    shared: tuple[Square, ...] = ()
    complete: bool = True
    explanation: Explanation = field(default_factory=Explanation)


def reason(
    view: Sequence[str], mine_count: int, square: Square | None = None, budget: int | None = FULL
) -> Reason:
    """The simplest proof that some square is safe, or that `square` is safe or a mine.

    Flags that the numbers prove count as known mines. What a loss revealed is ignored.
    """
    position = Position(view, mine_count)
    position.shown_mines = position.shown_safe = 0
    goal = None if square is None else position.covered_cell(square)
    thinking, explaining = thinking_and_explaining(budget)
    analysis = Analysis(position, thinking)

    def found() -> int:
        return analysis.safe if goal is None else (analysis.safe | analysis.mines) >> 8 * goal & 1

    with suppress(OverBudget):
        analysis.advance_until(lambda: found() and not position.flags & analysis.undecided)
    with suppress(OverBudget):
        if found():
            return tell(analysis, goal, prove(analysis, goal, explaining), explaining)
    if found() or not analysis.chances:
        return reason_from(Explanation(lead=make_step("tangled")), complete=False)
    if square is None:
        return reason_from(Explanation(lead=make_step("none-safe")))
    return reason_from(Explanation(lead=make_step("uncertain", played=((square[0], square[1]),))))


def reason_from(explanation: Explanation, *, complete: bool = True) -> Reason:
    return Reason(
        explanation.pattern,
        english(explanation),
        numbers=explanation.squares("number"),
        safe=explanation.squares("safe", "wrong"),
        mines=explanation.squares("mine"),
        shared=explanation.squares("shared"),
        complete=complete,
        explanation=explanation,
    )


def prove(analysis: Analysis, goal: int | None, meter: Meter) -> list[Step]:
    """Steps up to one that decides `goal`, or else some safe cell, as the analysis has proved."""
    position, shape = analysis.position, analysis.position.shape
    meter.spend(20 + shape.size / 6)
    bit = 0 if goal is None else 1 << 8 * goal
    known = _given(analysis, goal)
    clues = position.clues(known, position.covered ^ known, meter)
    steps: list[Step] = []
    for step in simplest_first(position, clues, goal, meter):
        steps.append(step)
        if _reaches(step, goal):
            break
    else:
        steps.append(proofs.hard_step(analysis, clues, bit or analysis.safe, meter))
    meter.spend(10 * len(steps))
    return steps


def tell(
    analysis: Analysis, goal: int | None, steps: list[Step], meter: Meter | None = None
) -> Reason:
    """Turn a proof into short steps."""
    position, shape = analysis.position, analysis.position.shape
    given = _given(analysis, goal)
    steps = needed(position, steps)
    hardest = max(steps, key=lambda step: _RANKS[name_of(position, step)])
    told = worth_telling(steps, hardest)
    numbers = (n for step, shown in zip(steps, told, strict=True) if shown for n in step.numbers)
    near = position.covered if hardest.rule == "counter" else shape.spread(shape.board(numbers))
    flags = given & position.flags & analysis.mines
    teller = Teller(position, shape.cells(flags), meter or Meter(FULL))
    teller.easy_mines(_showing(position, given & near & ~flags))
    teller.proof(steps, steps[-1].safe if goal is None else frozenset([goal]), told)
    explanation = Explanation(tuple(teller.steps), pattern=name_of(position, hardest))
    return reason_from(explanation, complete=teller.complete)


def _showing(position: Position, mines: int) -> list[int]:
    """Numbers that each show some of these mines alone, and together all of them."""
    spread = position.shape.spread
    _, tight = position.forced(0, position.covered)
    numbers = []
    while mines:
        numbers.append(first_cell(tight & spread(1 << 8 * first_cell(mines))))
        mines &= ~spread(1 << 8 * numbers[-1])
    return numbers


def _given(analysis: Analysis, goal: int | None) -> int:
    """The mines that a proof starts from: proved flags, and those that one number shows alone."""
    position = analysis.position
    bit = 0 if goal is None else 1 << 8 * goal
    _, tight = position.forced(0, position.covered)
    plain = position.shape.spread(tight) & position.covered
    return position.flags & analysis.mines & ~bit | (0 if plain & bit else plain)


def _reaches(step: Step, goal: int | None) -> bool:
    return bool(step.safe) if goal is None else goal in step.safe or goal in step.mines


def simplest_first(
    position: Position, clues: Clues, goal: int | None, meter: Meter
) -> Iterator[Step]:
    """Every step from up to three numbers. Each is taken out of `clues` before the next."""
    meter.spend(2 * len(clues))
    touching = numbers_by_cell(clues)
    queue: list[tuple[bool, bool, int, bool, int, Step]] = []
    order = count()

    def offer(step: Step) -> None:
        meter.spend(6)
        rank, aside = _RANKS[name_of(position, step)], not _reaches(step, goal)
        # For a given square, a step that ends the proof beats an easier one that only lengthens it.
        heappush(queue, (rank > 0, aside and goal is not None, rank, aside, next(order), step))

    def waiting() -> Step | None:
        while queue and tuple(map(clues.get, queue[0][-1].numbers)) != queue[0][-1].clues:
            heappop(queue)
        return queue[0][-1] if queue else None

    changed, unpaired = set(clues), set(clues)
    while True:
        for number in sorted(changed):
            if number in clues and (single := from_one(number, clues[number])):
                offer(single)
        if not (step := waiting()) or step.rule != "one-number":
            for number in sorted(unpaired.intersection(clues)):
                meter.spend(2 + 1.5 * len(clues[number][1]))
                for pair in from_two(number, clues, touching):
                    meter.spend(15)
                    offer(_whole_line(position, clues, pair))
            unpaired.clear()
        if not waiting():
            for triple in three_numbers(clues, meter):
                offer(triple)
        if not (step := waiting()):
            return
        yield step
        changed = {number for cell in step.safe | step.mines for number in touching[cell]}
        unpaired |= changed
        meter.spend(3 + 2 * len(changed))
        for number in changed:
            need, cells = clues.pop(number)
            if rest := cells - step.safe - step.mines:
                clues[number] = need - len(cells & step.mines), rest


def _whole_line(position: Position, clues: Clues, pair: Step) -> Step:
    """A 1-2 as the 1-2-1 or 1-2-2-1 that it is a part of, if there is one."""
    line = proofs.longer_line(position, clues, pair) if pair.mines else None
    return line if line and set(pair.numbers) < set(line.numbers) else pair


def needed(position: Position, steps: list[Step]) -> list[Step]:
    """The last step, and those that it rests on."""
    if steps[-1].rule == "counter":
        return steps
    kept: list[Step] = []
    mines_used: set[int] = set()
    safe_used: set[int] = set()
    for step in reversed(steps):
        if not kept or step.mines & mines_used or step.safe & safe_used:
            kept.append(step)
            near = {number + gap for number in step.numbers for gap in position.shape.around}
            mines_used |= near
            # A number that has all its mines says so whatever else is known to be safe.
            if step.rule != "one-number" or step.mines:
                safe_used |= near
    return kept[::-1]
