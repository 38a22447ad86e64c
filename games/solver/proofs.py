"""Finding the simplest reason for what the analysis has proved."""

from itertools import islice

from .analysis import Analysis
from .budget import Meter
from .counting.regions import count_region, split
from .deduction import NONE, Step, deduce, from_one, from_two, numbers_by_cell
from .position import Clue, Clues, Position, first_cell
from .triples import three_numbers

# A hint names each square that it marks, so it marks only a few.
_MOST_NAMED = 6
_MOST_TRIED = 200
_LINES = ((1, 2, 2, 1), (1, 2, 1))


def one_number(position: Position, mines: int, meter: Meter) -> Step | None:
    """A step from one number, given these mines. Safe squares come before mines."""
    shape = position.shape
    meter.spend(10 + shape.size / 12)
    undecided = position.covered ^ mines
    met, tight = position.forced(mines, undecided)
    active = shape.spread(undecided)
    if not (numbers := met & active or _leading_on(position, mines, tight & active)):
        return None
    number = first_cell(numbers)
    near = shape.spread(1 << 8 * number)
    need = position.number(number) - (near & mines).bit_count()
    return from_one(number, (need, frozenset(shape.cells(near & undecided))))


def _leading_on(position: Position, mines: int, tight: int) -> int:
    """Of the numbers that give mines, those whose mines lead on.

    A player who seldom flags would otherwise be sent round every mine left behind.
    """
    spread = position.shape.spread
    found = spread(tight) & (position.covered ^ mines)
    undecided = position.covered ^ mines ^ found
    waiting = spread(undecided) & spread(found) & position.opened
    if not waiting:
        return tight
    met, _ = position.forced(mines | found, undecided)
    return tight & spread(found & spread(1 << 8 * first_cell(waiting & met or waiting)))


def counter_alone(position: Position, mines: int) -> Step | None:
    """The step when no mine is left, or nothing but mines."""
    undecided = position.covered ^ mines
    left = position.mine_count - mines.bit_count()
    if left not in (0, undecided.bit_count()):
        return None
    cells = frozenset(position.shape.cells(undecided))
    return Step("counter", (), (), NONE if left else cells, cells if left else NONE)


def two_numbers(position: Position, clues: Clues, meter: Meter) -> Step | None:
    """The easiest step from two numbers, or the longer pattern that it is a part of."""
    meter.spend(sum(4 + 1.5 * len(cells) for _, cells in clues.values()))
    touching = numbers_by_cell(clues)
    steps = (step for number in clues for step in from_two(number, clues, touching))
    step = min(
        steps,
        key=lambda step: (not pattern_of(position, step), step.clues[1][0], not step.safe),
        default=None,
    )
    return step and (longer_line(position, clues, step) or step)


def pattern_of(position: Position, step: Step) -> str | None:
    """The slug of the practice board that teaches a step."""
    if step.rule == "counter":
        return "counter"
    name = "-".join(str(need) for need, _ in step.clues)
    if step.rule == "two-numbers" and name in ("1-1", "1-2"):
        adjacent = abs(step.numbers[0] - step.numbers[1]) in (1, position.shape.stride)
        return name if adjacent else None
    return name if step.rule == "pattern" else None


def longer_line(position: Position, clues: Clues, pair: Step) -> Step | None:
    """A 1-2-1 or 1-2-2-1 along a straight wall of covered squares, sharing a number with `pair`."""
    stride = position.shape.stride
    for needs in _LINES:
        for along, across in ((1, stride), (stride, 1)):
            for start in (n - back * along for n in pair.numbers for back in range(len(needs))):
                numbers = tuple(range(start, start + len(needs) * along, along))
                if tuple(clues.get(number, (0, NONE))[0] for number in numbers) != needs:
                    continue
                line = tuple(clues[number] for number in numbers)
                cells = NONE.union(*(cells for _, cells in line))
                for side in (across, -across):
                    wall = range(start + side - along, numbers[-1] + side + 2 * along, along)
                    if cells.issubset(wall):
                        mines = frozenset((wall[1], wall[3]) if len(needs) == 3 else wall[2:4])
                        return Step("pattern", numbers, line, cells - mines, mines)
    return None


def trace(position: Position, clues: Clues, goals: set[int], meter: Meter) -> list[Step]:
    """A chain of easy steps that decides one of `goals`, each resting on the one before.

    The first rests on `clues` alone. Without such a chain, `clues` keeps what the steps left over.
    """
    start = dict(clues)
    for number, clue in start.items():
        if not goals.isdisjoint(clue[1]) and (direct := from_one(number, clue)):
            return [direct]
    decided_by: dict[int, tuple[int, Step]] = {}
    for order, step in enumerate(deduce(position, clues, meter)):
        if not goals.isdisjoint(step.safe | step.mines):
            chain = [step]
            while earlier := [
                found
                for number in step.numbers
                for offset in position.shape.around
                if (found := decided_by.get(number + offset))
                and found[0] < order
                and _matters(step, number + offset in found[1].mines)
            ]:
                meter.spend(5)
                order, step = min(earlier)
                chain.append(step)
            # Steps that are not in the chain may have shrunk the first one's clue.
            chain[-1] = from_one(step.numbers[0], start[step.numbers[0]]) or step
            return chain[::-1]
        decided_by.update(dict.fromkeys(step.safe | step.mines, (order, step)))
    return []


def _matters(step: Step, is_mine: bool) -> bool:
    """Whether a step needs to know an earlier mine, or safe square, beside its numbers."""
    return step.rule != "one-number" or is_mine == bool(step.safe)


def several_numbers(clues: Clues, goal: int, meter: Meter) -> Step | None:
    """A set of numbers that decides `goal`, none of which can be left out."""

    def attempt(numbers: list[int]) -> Step | None:
        for part in split({number: clues[number] for number in numbers}, meter):
            if any(goal in cells for _, cells in part.values()):
                region = count_region(part, meter, {})
                if goal in region.safe or goal in region.mines:
                    used = tuple(sorted(part))
                    found = frozenset([goal])
                    safe, mines = (found, NONE) if goal in region.safe else (NONE, found)
                    return Step(
                        "several-numbers", used, tuple(map(part.__getitem__, used)), safe, mines
                    )
        return None

    meter.spend(len(clues))
    touching = numbers_by_cell(clues)
    numbers = list(touching.get(goal, ()))
    while not (step := attempt(numbers)):
        reach = {n for number in numbers for cell in clues[number][1] for n in touching[cell]}
        if len(reach) == len(numbers):
            return None
        numbers += sorted(reach.difference(numbers))
    for number in reversed(numbers):
        if number in step.numbers:
            step = attempt([other for other in step.numbers if other != number]) or step
    return step


def hard_step(analysis: Analysis, clues: Clues, goals: int, meter: Meter) -> Step:
    """The step for some of `goals`: proved squares that no easy step reaches from `clues`."""
    shape = analysis.position.shape
    local = goals & ~analysis.by_counter
    wanted = frozenset(shape.cells(local))
    triples = (step for step in three_numbers(clues, meter) if wanted & (step.safe | step.mines))
    if best := min(triples, key=lambda step: not step.safe, default=None):
        return best
    for goal in islice(shape.cells(local & analysis.safe or local), 4):
        before = meter.left
        step = several_numbers(clues, goal, meter)
        if step and (not best or len(step.numbers) < len(best.numbers)):
            best = step
        # Look for a shorter proof only while there is plenty of budget for it.
        if best and (len(best.numbers) <= 3 or meter.left < 4 * (before - meter.left)):
            break
    if best:
        return best
    return _counter_step(analysis, clues, goals, meter)


def _counter_step(analysis: Analysis, clues: Clues, goals: int, meter: Meter) -> Step:
    shape = analysis.position.shape
    in_clues = shape.board(numbers_by_cell(clues))
    # Beside a number, a mine is known once no clue holds it; elsewhere, once it is flagged.
    known = analysis.mines & ~in_clues & (~analysis.loose | analysis.position.flags & ~goals)
    left = analysis.position.mine_count - known.bit_count()
    if (apart := _apart(list(clues.items()), left, meter)) is not None:
        held = shape.board(cell for number in apart for cell in clues[number][1])
        if spare := frozenset(islice(shape.cells(goals & analysis.safe & ~held), _MOST_NAMED)):
            return Step("counter", apart, tuple(clues[n] for n in apart), spare, NONE, "apart")
    # The squares beside no number have the plainest reason.
    plainest = goals & analysis.safe & analysis.loose or goals & analysis.safe or goals
    cells = frozenset(islice(shape.cells(plainest), _MOST_NAMED))
    safe, mines = (cells, NONE) if goals & analysis.safe else (NONE, cells)
    return Step("counter", tuple(clues), tuple(clues.values()), safe, mines)


def _apart(clues: list[tuple[int, Clue]], mines: int, meter: Meter) -> tuple[int, ...] | None:
    """Numbers that share no cell and together need just `mines`, if a short search finds some."""
    stack: list[tuple[tuple[int, ...], int, list[tuple[int, Clue]]]] = [((), mines, clues)]
    for _ in range(_MOST_TRIED):
        if not stack:
            break
        chosen, left, rest = stack.pop()
        meter.spend(1 + len(rest) / 4)
        if not left:
            return chosen
        if 0 < left <= sum(need for _, (need, _) in rest):
            (number, (need, cells)), *rest = rest
            clear = [other for other in rest if cells.isdisjoint(other[1][1])]
            stack += [(chosen, left, rest), ((*chosen, number), left - need, clear)]
    return None


def bare_step(analysis: Analysis, goals: int) -> Step:
    """One proved square without its reason, for when the budget ends before that is found."""
    cell = frozenset([first_cell(goals & analysis.safe or goals)])
    safe, mines = (cell, NONE) if goals & analysis.safe else (NONE, cell)
    return Step("several-numbers", (), (), safe, mines)
