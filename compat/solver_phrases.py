"""Names for squares, numbers and amounts.

A square is named by its mark, and then by row and column in brackets. A text must read as well
without its brackets: the board shows no coordinates, and a phone may draw it on its side.
"""

from collections.abc import Collection, Sequence
from itertools import groupby

from games.solver.deduction import Step
from games.solver.position import Position

__all__ = [
    "a_chance",
    "at",
    "circled",
    "circled_all",
    "counted",
    "listed",
    "percent",
    "sentence",
    "wanted",
]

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
    rounded = int(chance * 100 + 0.5)  # halves go up, as on the rest of the site
    return f"{rounded}%" if abs(chance * 100 - rounded) < 1e-9 else f"about {rounded}%"


def a_chance(figure: int) -> str:
    """For example "an 18% chance of a mine"."""
    article = "an" if figure in (8, 11, 18) or 80 <= figure <= 89 else "a"
    return f"{article} {figure}% chance of a mine"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def circled(position: Position, number: int, which: str = "the") -> str:
    return f"{which} circled {position.number(number) or 'blank'} {at(position, [number])}"


def circled_all(position: Position, step: Step) -> str:
    if len(step.numbers) == 1:
        return circled(position, step.numbers[0])
    return f"the circled numbers {at(position, step.numbers)}"


def wanted(position: Position, step: Step, which: int) -> str:
    """What one of a step's numbers needs: "2 mines", or "1 more mine"."""
    need = step.clues[which][0]
    return counted(need, "mine" if need == position.number(step.numbers[which]) else "more mine")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def listed(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def _places(position: Position, cells: Collection[int]) -> str:
    parts = []
    for row, squares in groupby(position.shape.named(cells), key=lambda square: square[0]):
        cols = [col + 1 for _, col in squares]
        parts.append(f"row {row + 1}, column{'s' * (len(cols) > 1)} {listed(cols)}")
    return "; ".join(parts)
