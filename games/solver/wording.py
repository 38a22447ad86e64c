"""Steps put into words that work without the marks, and whichever way the board is drawn."""

from collections.abc import Collection, Sequence
from itertools import groupby

from .deduction import Step
from .position import Position
from .proofs import MOST_NAMED, pattern_of


def places(position: Position, cells: Collection[int]) -> str:
    """For example "row 3, columns 4 and 5, and row 4, column 5"."""
    parts = []
    for row, squares in groupby(position.shape.named(cells), key=lambda square: square[0]):
        cols = [str(col + 1) for _, col in squares]
        parts.append(f"row {row + 1}, column{'s' * (len(cols) > 1)} {_listed(cols)}")
    return _listed(parts, "; ", "; and " if len(parts) > 2 else ", and ")


def percent(chance: float) -> str:
    """A chance that is not certain, never rounded into a certainty."""
    if chance < 0.01:
        return "less than 1%"
    if chance > 0.99:
        return "more than 99%"
    rounded = round(chance * 100)
    return f"{rounded}%" if abs(chance * 100 - rounded) < 1e-9 else f"about {rounded}%"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def explain(position: Position, step: Step, known: int) -> str:
    """A sentence or two. `known` is the board of flagged mines that the step starts from."""
    if step.rule == "counter":
        return _counter(position, step, known)
    if step.rule == "one-number":
        return _one_number(position, step)
    if step.rule == "two-numbers":
        return _two_numbers(position, step)
    if step.rule == "pattern":
        reduced = any(
            need != position.number(number)
            for number, (need, _) in zip(step.numbers, step.clues, strict=True)
        )
        return (
            f"{'Once you subtract their flagged mines, the' if reduced else 'The'} numbers at "
            f"{places(position, step.numbers)} make a {pattern_of(position, step)} along a wall of "
            f"covered squares. Only one way to place its mines fits: {_outcome(position, step)}."
        )
    if not step.numbers:
        return (
            f"It is certain that {_outcome(position, step)}. "
            "Spelling out the reason would take too long."
        )
    return (
        f"Suppose that {places(position, step.safe | step.mines)} were "
        f"{'a mine' if step.safe else 'safe'}: then {_numbers(position, step)} could not all get "
        f"the right count of mines. So it is {'safe' if step.safe else 'a mine'}."
    )


def why_mine(position: Position, step: Step) -> str:
    """Why the square that was hit, one of the step's mines, had to be one."""
    if step.rule == "counter":
        return "no other way to place the mines fitted both the numbers and the mine counter"
    if not step.numbers:
        return "no other way to place the mines fitted the numbers"
    if step.rule == "several-numbers":
        return f"without it, {_numbers(position, step)} could not all be right"
    first, need = _the(position, step.numbers[0]), step.clues[0][0]
    if step.rule == "one-number":
        wanted = _wanted(position, step, 0)
        return f"{first} needed {wanted} and had just {_count(need, 'square')} left to choose from"
    return (
        f"{_the(position, step.numbers[1])} needed {_wanted(position, step, 1)}, and the squares "
        f"it shared with {first} could hold only {need}, so the rest of its squares held mines"
    )


def _one_number(position: Position, step: Step) -> str:
    the, shown = _the(position, step.numbers[0]), position.number(step.numbers[0])
    if step.safe:
        mines = "flagged mine" if shown == 1 else f"{shown} flagged mines"
        reason = f"{the} already touches its {mines}" if shown else f"{the} touches no mine"
    elif len(step.mines) == shown:
        reason = f"{the} touches only {_count(shown, 'covered square')}"
    else:
        reason = (
            f"{the} needs {_wanted(position, step, 0)} and has only "
            f"{_count(len(step.mines), 'square')} left to choose from"
        )
    return f"{sentence(reason)} So {_outcome(position, step)}."


def _two_numbers(position: Position, step: Step) -> str:
    small, large = (_the(position, number) for number in step.numbers)
    opening = f"{large} needs {_wanted(position, step, 1)}"
    if not step.mines:
        reason = (
            f"{opening}, and each square that could hold one also touches {small}, "
            "which needs just as many"
        )
        return f"{sentence(reason)} That satisfies both numbers, so {_outcome(position, step)}."
    reason = (
        f"{opening}, but {small} needs only {_wanted(position, step, 0)}, "
        f"so the squares they share hold at most {step.clues[0][0]}"
    )
    text = (
        f"{sentence(reason)} The first number must get the rest elsewhere, "
        f"so {_are(position, step.mines, mine=True)}"
    )
    if step.safe:
        text += (
            "; the shared squares then satisfy the second, "
            f"so {_are(position, step.safe, mine=False)}"
        )
    return f"{text}."


def _counter(position: Position, step: Step, known: int) -> str:
    left = position.mine_count - known.bit_count()
    cells = step.safe | step.mines
    remain = f"{_count(left, 'mine')} {'is' if left == 1 else 'are'} left"
    if position.flags != known:
        remain += ", counting only the flags that are certain"
    if step.numbers:
        return (
            f"Use the mine counter: {remain}. However you place exactly that many so that "
            f"every number is satisfied, {_outcome(position, step)}."
        )
    if len(cells) <= MOST_NAMED:
        outcome = _outcome(position, step)
    else:
        outcome = (
            f"every other covered square is {'safe' if step.safe else 'a mine'}, "
            f"starting with {places(position, [min(cells)])}"
        )
    if step.safe:
        return f"Use the mine counter: all the mines are found. So {outcome}."
    return f"Use the mine counter: {remain}, and only as many squares. So {outcome}."


def _outcome(position: Position, step: Step) -> str:
    found = ((step.mines, True), (step.safe, False))
    return ", while ".join(_are(position, cells, mine) for cells, mine in found if cells)


def _are(position: Position, cells: Collection[int], mine: bool) -> str:
    if len(cells) == 1:
        return f"{places(position, cells)} is {'a mine' if mine else 'safe'}"
    return f"the squares at {places(position, cells)} are {'mines' if mine else 'safe'}"


def _the(position: Position, number: int) -> str:
    return f"the {position.number(number) or 'blank'} at {places(position, [number])}"


def _numbers(position: Position, step: Step) -> str:
    if len(step.numbers) <= MOST_NAMED:
        return f"the numbers at {places(position, step.numbers)}"
    first, last = (places(position, [step.numbers[end]]) for end in (0, -1))
    return f"the {len(step.numbers)} linked numbers from {first} to {last}"


def _wanted(position: Position, step: Step, which: int) -> str:
    need = step.clues[which][0]
    return _count(need, "mine" if need == position.number(step.numbers[which]) else "more mine")


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _listed(items: Sequence[str], comma: str = ", ", last: str = " and ") -> str:
    return items[0] if len(items) == 1 else comma.join(items[:-1]) + last + items[-1]
