"""Words for steps that take three or more numbers, or the mine counter."""

from games.solver.deduction import NONE, Step, from_one
from games.solver.position import Position
from games.solver.triples import fewest_shared

from .solver_phrases import at, circled, circled_all, counted, listed, wanted

__all__ = ["counter_argument", "several_argument"]

# The most numbers that a "suppose" argument walks through.
_MOST_FOLLOWED = 6


def several_argument(position: Position, step: Step, crossed_out: bool) -> str:
    if step.form in ("at-most", "at-least"):
        return _three_numbers(position, step)
    return _suppose(position, step, crossed_out) or (
        f"every way to give {circled_all(position, step)} their mines {_agrees(step)}"
    )


def counter_argument(position: Position, step: Step, left: int) -> str:
    remain = f"{counted(left, 'mine')} {'is' if left == 1 else 'are'} left"
    if not step.numbers:
        return "all the mines are found" if step.safe else f"{remain}, and only as many squares"
    numbers = circled_all(position, step)
    if step.form == "apart" and len(step.numbers) > 1:
        needs = " + ".join(str(need) for need, _ in step.clues)
        return (
            f"{remain}. No covered square touches two of {numbers}, and they need {needs} more, "
            "which is all of them. No mine is left for any other square"
        )
    if step.safe and step.safe.isdisjoint(NONE.union(*(cells for _, cells in step.clues))):
        return f"{remain}, and satisfying {numbers} uses {'it' if left == 1 else 'them all'} up"
    return f"{remain}, and every way to satisfy {numbers} with that many {_agrees(step)}"


def _agrees(step: Step) -> str:
    same = f"the same square{'s' * (len(step.safe | step.mines) > 1)}"
    return f"leaves {same} empty" if step.safe else f"uses {same}"


def _three_numbers(position: Position, step: Step) -> str:
    middle, first, second = step.numbers
    (need, cells), one, two = step.clues
    shown = [position.number(number) for number in step.numbers]
    the_middle = circled(position, middle, "the middle" if shown[0] in shown[1:] else "the")
    which = ("one", "another") if shown[1] == shown[2] else ("the", "the")
    the_first, the_second = circled(position, first, which[0]), circled(position, second, which[1])
    opening = f"{the_middle} needs {wanted(position, step, 0)}"
    if step.form == "at-most":
        rest = ", and every square that it has to itself is a mine" if step.mines else ""
        return (
            f"{opening}. It can get at most {one[0]} from the squares that it shares with "
            f"{the_first}, and at most {two[0]} from those that it shares with {the_second}. "
            f"It reaches {need} only if it gets all the mines of both{rest}"
        )
    rest = ", and the other two must fill every square that it does not touch" * bool(step.mines)
    return (
        f"{opening}. For lack of room elsewhere, {the_first} must put at least "
        f"{fewest_shared(one, cells)} beside it, and {the_second} at least "
        f"{fewest_shared(two, cells)} on other squares. That is all that it can take{rest}"
    )


def _suppose(position: Position, step: Step, crossed_out: bool) -> str | None:
    """Suppose the opposite, and follow one number at a time to one that cannot be right."""
    if len(step.numbers) > _MOST_FOLLOWED:
        return None
    clues = dict(zip(step.numbers, step.clues, strict=True))
    safe, mines = step.mines, step.safe
    events = []
    while True:
        clues = {
            n: (need - len(near & mines), near - safe - mines) for n, (need, near) in clues.items()
        }
        if broken := [n for n, (need, cells) in clues.items() if not 0 <= need <= len(cells)]:
            break
        forced = (from_one(number, clue) for number, clue in clues.items() if clue[1])
        if not (follows := next(filter(None, forced), None)):
            return None
        safe, mines = follows.safe, follows.mines
        effect = "have all its mines" if safe else "need every square left to it"
        events.append(f"{circled(position, follows.numbers[0])} would {effect}")
    mark = "crossed-out" if crossed_out else "ticked"
    opposite = (
        f"{mark} square {at(position, step.safe)} were a mine"
        if step.safe
        else f"square marked “!” {at(position, step.mines)} were safe"
    )
    fault = "too many" if clues[broken[0]][0] < 0 else "too few"
    return (
        f"suppose that the {opposite}. Then, in turn, {listed(events)}. "
        f"That would leave {circled(position, broken[0])} with {fault} mines"
    )
