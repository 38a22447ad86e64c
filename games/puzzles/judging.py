"""Why an answer was right or wrong, in the reader's language."""

from typing import NamedTuple

from django.utils.html import escape
from django.utils.translation import gettext

from games import coach, solver, solving
from games.engine import Square
from games.markup import Note, Notes
from games.rounding import percent
from games.solver import Explanation

from .positions import Position, right_squares
from .teachable import estimate
from .themes import GUESS

__all__: list[str] = []


class Judgement(NamedTuple):
    heading: str
    sentences: list[str]
    lesson: str  # the one that teaches the reason
    explanation: Explanation | None = None
    marks: Notes = {}  # for a guess, which has no steps

    def notes(self, step: int) -> Notes:
        return coach.notes(self.explanation, step) if self.explanation else self.marks


def judge(position: Position, square: Square | None) -> Judgement:
    """`square` is None where the player gave up."""
    chances = position.chances()
    if position.theme == GUESS:
        return _guess(position, chances, square)
    if square and not chances[square]:
        heading, said = gettext("Right."), [gettext("Your square is certainly safe.")]
        if (own := _reason(position, square)).explained:
            return Judgement(heading, said, own.pattern or position.theme, own)
        said.append(gettext("Its reason is very long, so the steps show an easier square."))
    elif square:
        heading, said = _miss(position, square, chances[square])
        said.append(gettext("Here is how to find a safe square."))
    else:
        heading, said = gettext("Here is the answer."), []
    simplest = _reason(position, None)
    return Judgement(heading, said, simplest.pattern or position.theme, simplest)


def _reason(position: Position, square: Square | None) -> Explanation:
    game = position.game
    return solving.ask(solver.reason, game.view(), game.mine_count, square).explanation


def _miss(position: Position, square: Square, chance: float) -> tuple[str, list[str]]:
    if chance == 1:
        return gettext("That was a mine."), [gettext("Your square could only be a mine.")]
    hit = position.game.grid.bit(*square) & position.game.mines
    heading = gettext("That was a mine.") if hit else gettext("That was only luck.")
    return heading, [gettext("Your square was a guess."), _its_chance(chance)]


def _its_chance(chance: float) -> str:
    # Translators: "Its" is the square of the sentence before. %(chance)s is a percentage.
    return gettext("Its chance of a mine was %(chance)s.") % {"chance": coach.percent(chance)}


def _guess(position: Position, chances: dict[Square, float], square: Square | None) -> Judgement:
    game, right = position.game, right_squares(GUESS, chances)
    best = min(sorted(right), key=lambda at: (at != square, estimate(game, at).risk))
    said = []
    if square is None:
        heading = gettext("Here is the answer.")
    elif square in right:
        heading = gettext("Right.")
    else:
        heading = gettext("Too risky.")
        if chances[square] == 1:
            said.append(gettext("Your square could only be a mine."))
        else:
            said += [gettext("Your square was not the safest."), _its_chance(chances[square])]
    marks = {at: _odds_note(chances[at]) for at in position.choices} | {best: coach.note("guess")}
    mines, squares, number = estimate(game, best)
    said.append(gettext("No square is much safer than the one marked “?”."))
    counts = {"mines": mines, "squares": squares}
    if number:
        marks[number] = coach.note("number")
        said.append(gettext("By the circled number, its risk is about %(mines)s in %(squares)s."))
    else:
        said.append(gettext("By the mines left, its risk is about %(mines)s in %(squares)s."))
    said[-1] %= counts
    said.append(gettext("The other squares show their exact chance of a mine, out of 100."))
    return Judgement(heading, said, GUESS, None, marks)


def _odds_note(chance: float) -> Note:
    # Rounded, but never so that a guess looks certain.
    figure = 100 if chance == 1 else min(99, max(1, percent(chance)))
    spoken = gettext("chance of a mine: %(chance)s") % {"chance": coach.percent(chance)}
    if chance == 1:
        spoken = gettext("certainly a mine")
    return Note("risky" if chance >= 0.5 else "odds", escape(spoken), str(figure))
