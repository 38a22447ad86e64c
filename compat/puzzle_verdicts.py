"""Why a puzzle's answer was right or wrong, as one English text and all of its marks."""

from typing import NamedTuple

from compat.solver_phrases import a_chance
from games import solver, solving
from games.engine import Square
from games.markup import Note
from games.puzzles.positions import Position, right_squares
from games.puzzles.themes import GUESS
from games.rounding import percent

__all__ = ["Verdict", "explain"]

_MARKS = {
    "shared": Note("shared", "shared by the circled numbers"),
    "numbers": Note("number", "circled"),
    "mines": Note("mine", "must be a mine"),
    "safe": Note("safe", "certainly safe"),
}

# Without it, the reason that follows a miss reads as if it were about the player's square.
_INSTEAD = " Here is how to find a safe one."


class Verdict(NamedTuple):
    heading: str
    opening: str  # about the player's square
    reason: str
    pattern: str  # the lesson that teaches the reason
    notes: dict[Square, Note]
    hit: Square | None = None  # the player's square, if it is to be drawn as a mine


def explain(position: Position, square: Square | None) -> Verdict:
    """`square` is None where the player gave up."""
    chances = position.chances()
    if position.theme == GUESS:
        return _guess(position, chances, square)
    game = position.game
    solved = square in right_squares(position.theme, chances)
    reason = solving.ask(solver.reason, game.view(), game.mine_count, square if solved else None)
    notes = {at: note for name, note in _MARKS.items() for at in getattr(reason, name)}
    told = reason.text, reason.pattern or position.theme, notes
    if square is None:
        return Verdict("The answer.", "", *told)
    if solved:
        return Verdict("Right.", "", *told)
    risk = f"a guess, with {a_chance(_percent(chances[square]))}."
    if game.grid.bit(*square) & game.mines:
        notes.pop(square, None)
        opening = "That square had to be a mine." if chances[square] == 1 else f"It was {risk}"
        opening += _INSTEAD
        # The reason may call this very square "marked !", so it keeps that mark if it has one.
        if square in reason.mines:
            notes[square] = _MARKS["mines"]
            return Verdict("A mine.", opening, *told)
        return Verdict("A mine.", opening, *told, square)
    notes[square] = Note("guess", "your guess")
    return Verdict("Only luck.", f"Your square, marked “?”, was {risk}{_INSTEAD}", *told)


def _guess(position: Position, chances: dict[Square, float], square: Square | None) -> Verdict:
    right, least = right_squares(GUESS, chances), _percent(min(chances.values()))
    notes = {}
    for at in position.choices:
        chance = _percent(chances[at])
        notes[at] = Note("risky" if chances[at] >= 0.5 else "odds", f"{chance}% risk", str(chance))
    notes |= dict.fromkeys(right, Note("guess", f"a safest square, about {least}% risk"))
    reason = (
        f"No square is certain. The safest guess, marked “?”, has {a_chance(least)}. "
        "The small figures give the chance on the other squares."
    )
    if square is None or square in right:
        return Verdict("Right." if square else "The answer.", "", reason, GUESS, notes)
    opening = f"Your square had {a_chance(_percent(chances[square]))}."
    return Verdict("Too risky.", opening, reason, GUESS, notes)


def _percent(chance: float) -> int:
    """Rounded, but never so that a guess looks certain."""
    return 100 if chance == 1 else min(99, max(1, percent(chance)))
