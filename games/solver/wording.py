"""Steps put into words.

A square is named by its mark, and then by row and column in brackets. A text must read as well
without its brackets: the board shows no coordinates, and a phone may draw it on its side.
"""

from collections.abc import Collection, Sequence
from itertools import groupby

from .deduction import NONE, Step
from .position import Position
from .proofs import pattern_of

_MOST_LISTED = 8


def at(position: Position, cells: Collection[int]) -> str:
    """For example "(row 3, columns 4 and 5; row 4, column 5)"."""
    if len(cells) > _MOST_LISTED:
        first, last = (_places(position, [end(cells)]) for end in (min, max))
        return f"({len(cells)} in all, from {first} to {last})"
    return f"({_places(position, cells)})"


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
    """A reason, and what follows. `known` is the board of flags that the step counts as mines."""
    if step.rule == "several-numbers" and not step.numbers:
        return f"{sentence(_outcome(position, step))} Spelling out the reason would take too long."
    reason, doubted = _reason(position, step, known), position.flags ^ known
    if step.rule != "counter":
        doubted &= position.shape.spread(position.shape.board(step.numbers))
    if doubted:
        reason = f"counting only the flags that are certain, {reason}"
    if pattern := pattern_of(position, step):
        title = "use the mine counter" if pattern == "counter" else f"a {pattern} pattern"
        reason = f"{title}: {reason}"
    return f"{sentence(reason)} So {_outcome(position, step)}."


def wrong_flags(position: Position, cells: Collection[int]) -> str:
    flags, are = ("flag", "is") if len(cells) == 1 else ("flags", "are")
    return f"the crossed-out {flags} {at(position, cells)} {are} wrong"


def why_mine(position: Position, step: Step) -> str:
    """Why the square that was hit, one of the step's mines, had to be one."""
    if step.rule == "counter":
        return "no other way to place the mines fitted both the numbers and the mine counter"
    if not step.numbers:
        return "no other way to place the mines fitted the numbers"
    if step.rule == "several-numbers":
        return f"without it, {_numbers(position, step)} could not all be right"
    need = step.clues[0][0]
    if step.rule == "one-number":
        return (
            f"{_the(position, step.numbers[0])} needed {_wanted(position, step, 0)} "
            f"and had only {_count(need, 'square')} to choose from"
        )
    large, small = _pair(position, step)
    return (
        f"{large} needed {_wanted(position, step, 1)}, and the squares it shared with {small} "
        f"could hold only {need}, so the rest of its squares held mines"
    )


def _reason(position: Position, step: Step, known: int) -> str:
    if step.rule == "counter":
        return _counter(position, step, position.mine_count - known.bit_count())
    if step.rule == "one-number":
        return _one_number(position, step)
    if step.rule == "two-numbers":
        return _two_numbers(position, step)
    if step.rule == "pattern":
        needs = [need for need, _ in step.clues]
        more = " more" * (needs != [position.number(number) for number in step.numbers])
        return (
            f"{_numbers(position, step)} need {_listed(needs)}{more} mines from a straight wall "
            "of squares, and only one way to place them fits"
        )
    return f"every way to give {_numbers(position, step)} their mines {_agrees(step)}"


def _one_number(position: Position, step: Step) -> str:
    the, shown = _the(position, step.numbers[0]), position.number(step.numbers[0])
    if step.safe:
        mines = "flagged mine" if shown == 1 else f"{shown} flagged mines"
        return f"{the} already touches its {mines}" if shown else f"{the} touches no mine"
    if len(step.mines) == shown:
        return f"{the} touches only {_count(shown, 'covered square')}"
    return (
        f"{the} needs {_wanted(position, step, 0)} and has only "
        f"{_count(len(step.mines), 'square')} left to choose from"
    )


def _two_numbers(position: Position, step: Step) -> str:
    large, small = _pair(position, step)
    opening, shared = f"{large} needs {_wanted(position, step, 1)}", step.clues[0][0]
    if not step.mines:
        return (
            f"{opening}, and each square that could hold one also touches {small}, so "
            f"{'that mine satisfies' if shared == 1 else 'those mines satisfy'} both"
        )
    return (
        f"{opening}, but {small} needs only {_wanted(position, step, 0)}, so the squares they "
        f"share hold at most {shared}{' and must satisfy the second number' * bool(step.safe)}"
    )


def _counter(position: Position, step: Step, left: int) -> str:
    remain = f"{_count(left, 'mine')} {'is' if left == 1 else 'are'} left"
    if not step.numbers:
        return "all the mines are found" if step.safe else f"{remain}, and only as many squares"
    numbers = _numbers(position, step)
    if step.safe and step.safe.isdisjoint(NONE.union(*(cells for _, cells in step.clues))):
        return f"{remain}, and satisfying {numbers} uses {'it' if left == 1 else 'them all'} up"
    return f"{remain}, and every way to satisfy {numbers} with that many {_agrees(step)}"


def _agrees(step: Step) -> str:
    same = f"the same square{'s' * (len(step.safe | step.mines) > 1)}"
    return f"leaves {same} empty" if step.safe else f"uses {same}"


def _outcome(position: Position, step: Step) -> str:
    wrong = {cell for cell in step.safe if position.text[cell] == ord("F")}
    parts = [wrong_flags(position, wrong)] if wrong else []
    if safe := step.safe - wrong:
        squares, are = ("square", "is") if len(safe) == 1 else ("squares", "are")
        parts.append(f"the ticked {squares} {at(position, safe)} {are} safe")
    if len(step.mines) == 1:
        parts.append(f"the square marked “!” {at(position, step.mines)} is a mine: flag it")
    elif step.mines:
        parts.append(f"the squares marked “!” {at(position, step.mines)} are mines: flag them")
    return ", and ".join(parts)


def _the(position: Position, number: int, which: str = "the") -> str:
    return f"{which} circled {position.number(number) or 'blank'} {at(position, [number])}"


def _pair(position: Position, step: Step) -> tuple[str, str]:
    """The number that needs more mines, and the other."""
    small, large = step.numbers
    if position.number(small) == position.number(large):
        return _the(position, large, "one"), _the(position, small, "the other")
    return _the(position, large), _the(position, small)


def _numbers(position: Position, step: Step) -> str:
    if len(step.numbers) == 1:
        return _the(position, step.numbers[0])
    return f"the circled numbers {at(position, step.numbers)}"


def _places(position: Position, cells: Collection[int]) -> str:
    parts = []
    for row, squares in groupby(position.shape.named(cells), key=lambda square: square[0]):
        cols = [col + 1 for _, col in squares]
        parts.append(f"row {row + 1}, column{'s' * (len(cols) > 1)} {_listed(cols)}")
    return "; ".join(parts)


def _wanted(position: Position, step: Step, which: int) -> str:
    need = step.clues[which][0]
    return _count(need, "mine" if need == position.number(step.numbers[which]) else "more mine")


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _listed(items: Sequence[int]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last
