"""Steps put into words."""

from collections.abc import Collection

from games.solver.deduction import Step
from games.solver.patterns import PATTERNS, is_reduced, name_of
from games.solver.position import Position
from games.solver.proofs import pattern_of

from .solver_chains import counter_argument, several_argument
from .solver_phrases import at, circled, circled_all, counted, listed, percent, sentence, wanted

__all__ = [
    "argument",
    "at",
    "conclusion",
    "explain",
    "nudge",
    "percent",
    "plain_mines",
    "sentence",
    "where_to_look",
    "why_mine",
    "wrong_flags",
]


def explain(position: Position, step: Step, known: int) -> str:
    """A hint's reason, and what to do. `known` is the board of flags that count as mines."""
    outcome = _outcome(position, step, to_do=True)
    if step.rule == "several-numbers" and not step.numbers:
        return f"{sentence(outcome)} Spelling out the reason would take too long."
    left = position.mine_count - known.bit_count()
    why = _caveat(position, step, known) + _why(position, step, left, "flagged")
    return f"{sentence(_title(position, step) + why)} So {outcome}."


def argument(position: Position, step: Step, left: int) -> str:
    """A step's pattern and reason, with `left` mines still to find."""
    besides = (
        "besides the known ones, "
        if step.rule == "counter" and 0 < left < position.mine_count
        else ""
    )
    return sentence(_title(position, step) + besides + _why(position, step, left, "known"))


def conclusion(position: Position, step: Step) -> str:
    return f"So {_outcome(position, step, to_do=False)}."


def plain_mines(position: Position, cells: Collection[int]) -> str:
    if len(cells) == 1:
        opening = f"Start with an easy mine, marked “!” {at(position, cells)}: a number beside it"
    else:
        opening = f"Start with the easy mines, marked “!” {at(position, cells)}: a number by each"
    return f"{opening} touches only as many covered squares as it needs."


def wrong_flags(position: Position, cells: Collection[int]) -> str:
    flags, are = ("flag", "is") if len(cells) == 1 else ("flags", "are")
    return f"the crossed-out {flags} {at(position, cells)} {are} wrong"


def where_to_look(position: Position, step: Step) -> str:
    """A hint's first step."""
    if step.rule != "counter":
        return f"Look at {circled_all(position, step)}."
    numbers = f", and at {circled_all(position, step)}" if step.numbers else ""
    return f"Look at the mine counter{numbers}."


def nudge(position: Position, step: Step, known: int, shaded: Collection[int]) -> str:
    """A hint's second step: what the numbers need and share, and a question."""
    title = _title(position, step) + _caveat(position, step, known)
    if step.rule == "counter":
        left = position.mine_count - known.bit_count()
        remain = f"{counted(left, 'mine')} {'is' if left == 1 else 'are'} left"
        question = (
            "How many do the circled numbers use?" if step.numbers else "And how many squares?"
        )
        return f"{sentence(title + remain)} {question}"
    if step.rule == "one-number":
        the = circled(position, step.numbers[0])
        if not position.number(step.numbers[0]):
            return f"{sentence(f'{the} stands for 0')} How many mines can touch it?"
        flagged = counted(position.number(step.numbers[0]) - step.clues[0][0], "flagged mine")
        need = f"touches {flagged}" if step.safe else f"needs {wanted(position, step, 0)}"
        question = "How many more does it need?" if step.safe else "How much room is there?"
        return f"{sentence(f'{title}{the} {need}')} {question}"
    place = f"the shaded square{'s' * (len(shaded) > 1)} {at(position, shaded)}" if shaded else ""
    shares = f"the circled numbers share {place or 'squares'}"
    if step.rule == "two-numbers" and place:
        amount = "at most" if step.mines else "exactly"
        shares += f", which hold {amount} {counted(step.clues[0][0], 'mine')}"
        question = "What does that leave for their other squares?"
    elif step.rule == "pattern":
        question = "Start from a number that needs 2: where can its mines go?"
    elif step.form:
        question = "One number touches them all. How many mines can the other two give it?"
    else:
        question = "Try a mine on one of their squares, and see whether every number can be right."
    return f"{sentence(title + _subtraction(position, step, 'flagged', shares))} {question}"


def why_mine(position: Position, step: Step) -> str:
    """Why the square that was hit, one of the step's mines, had to be one."""
    if step.rule == "counter":
        return "no other way to place the mines fitted both the numbers and the mine counter"
    if not step.numbers:
        return "no other way to place the mines fitted the numbers"
    if step.rule == "several-numbers":
        return f"without it, {circled_all(position, step)} could not all be right"
    need = step.clues[0][0]
    if step.rule == "one-number":
        return (
            f"{circled(position, step.numbers[0])} needed {wanted(position, step, 0)} "
            f"and had only {counted(need, 'square')} to choose from"
        )
    large, small = _pair(position, step)
    return (
        f"{large} needed {wanted(position, step, 1)}, and the squares it shared with {small} "
        f"could hold only {need}, so the rest of its squares held mines"
    )


def _title(position: Position, step: Step) -> str:
    name = name_of(position, step)
    if name in ("one-number", "two-numbers"):
        return ""
    if name == "counter":
        return "use the mine counter: "
    title, like = PATTERNS[name].lower(), pattern_of(position, step)
    if like and like not in name:
        return f"a {title}, which works like a {like} pattern: "
    return f"a {title}{' pattern' * bool(like)}: "


def _caveat(position: Position, step: Step, known: int) -> str:
    doubted = position.flags ^ known
    if step.rule != "counter":
        doubted &= position.shape.spread(position.shape.board(step.numbers))
    return "counting only the flags that are certain, " if doubted else ""


def _why(position: Position, step: Step, left: int, known_as: str) -> str:
    if step.rule == "counter":
        return counter_argument(position, step, left)
    if step.rule == "one-number":
        return _one_number(position, step, known_as)
    if step.rule == "several-numbers":
        # A hint crosses out a flagged safe square, where a reason ticks it.
        crossed = known_as == "flagged" and any(position.text[c] == ord("F") for c in step.safe)
        text = several_argument(position, step, crossed)
    else:
        text = _line(position, step) if step.rule == "pattern" else _two_numbers(position, step)
    return _subtraction(position, step, known_as, text)


def _subtraction(position: Position, step: Step, known_as: str, then: str) -> str:
    """`then`, after a word on the known mines if the step's numbers touch any."""
    if not is_reduced(position, step):
        return then
    # Equal sums are said once, so no place is given.
    sums = dict.fromkeys(
        f"{'an' if shown == 8 else 'a'} {shown} beside {shown - need} of them counts as a {need}"
        for shown, (need, _) in zip(map(position.number, step.numbers), step.clues, strict=True)
        if shown != need
    )
    examples = f", so that {listed(list(sums))}" if len(sums) <= 3 else ""
    return f"first subtract the {known_as} mines{examples}. {then[0].upper()}{then[1:]}"


def _one_number(position: Position, step: Step, known_as: str) -> str:
    the, shown = circled(position, step.numbers[0]), position.number(step.numbers[0])
    if step.safe:
        mines = f"{known_as} mine" if shown == 1 else f"{shown} {known_as} mines"
        return f"{the} already touches its {mines}" if shown else f"{the} touches no mine"
    near = position.shape.spread(1 << 8 * step.numbers[0]) & position.covered
    if len(step.mines) == shown == near.bit_count():
        return f"{the} touches only {counted(shown, 'covered square')}"
    return (
        f"{the} needs {wanted(position, step, 0)} and has only "
        f"{counted(len(step.mines), 'square')} left to choose from"
    )


def _two_numbers(position: Position, step: Step) -> str:
    large, small = _pair(position, step)
    opening, shared = f"{large} needs {wanted(position, step, 1)}", step.clues[0][0]
    if not step.mines:
        return (
            f"{opening}, and each square that could hold one also touches {small}, so "
            f"{'that mine satisfies' if shared == 1 else 'those mines satisfy'} both"
        )
    rest = ", and enough shared ones to satisfy the second" * bool(step.safe)
    return (
        f"{opening}, but {small} needs only {wanted(position, step, 0)}, so the squares they "
        f"share hold at most {shared}. The first number must then fill every covered square "
        f"that it does not share{rest}"
    )


def _line(position: Position, step: Step) -> str:
    needs = [need for need, _ in step.clues]
    middle, faced = ("The", "each end") if len(needs) == 3 else ("Each", "each middle")
    return (
        f"{circled_all(position, step)} need {listed(needs)}{' more' * is_reduced(position, step)} "
        f"mines from a straight wall of squares. {middle} middle number can share only 1 mine "
        "with an end number, so its other mine is on the square which that end does not touch. "
        f"That puts a mine in front of {faced} number, and satisfies them all"
    )


def _outcome(position: Position, step: Step, *, to_do: bool) -> str:
    wrong = {cell for cell in step.safe if to_do and position.text[cell] == ord("F")}
    parts = [wrong_flags(position, wrong)] if wrong else []
    if safe := step.safe - wrong:
        squares, are = ("square", "is") if len(safe) == 1 else ("squares", "are")
        parts.append(f"the ticked {squares} {at(position, safe)} {are} safe")
    if len(step.mines) == 1:
        parts.append(f"the square marked “!” {at(position, step.mines)} is a mine")
    elif step.mines:
        parts.append(f"the squares marked “!” {at(position, step.mines)} are mines")
    flag = f": flag {'it' if len(step.mines) == 1 else 'them'}" if to_do and step.mines else ""
    return ", and ".join(parts) + flag


def _pair(position: Position, step: Step) -> tuple[str, str]:
    """The number that needs more mines, and the other."""
    small, large = step.numbers
    if position.number(small) == position.number(large):
        return circled(position, large, "one"), circled(position, small, "the other")
    return circled(position, large), circled(position, small)
