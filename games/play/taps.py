"""What a plain form's tap stands for. Script works this out itself, and names its moves."""

from typing import NamedTuple

from games.engine import Square

from .batch import QUESTION
from .notation import Move
from .state import Play

__all__ = ["USUAL", "Habits", "moves_for_tap"]


class Habits(NamedTuple):
    """The settings that bear on a tap."""

    tap_flags: bool = False
    click_chords: bool = True
    auto_flag: bool = False
    questions: bool = False


USUAL = Habits()


def moves_for_tap(play: Play, square: Square, habits: Habits) -> list[Move]:
    game = play.game
    # FLAG starts on for a player whose taps flag, and their first tap must still begin the game.
    begins = habits.tap_flags and game.phase == "ready"
    kind = game.tap_means(*square, play.flag_mode and not begins)
    if kind == "chord":
        if habits.auto_flag and (mines := _must_be_mines(play, square)):
            return [Move("flag", *each) for each in game.grid.squares(mines)]
        if not habits.click_chords:
            return []
    elif kind == "unflag" and habits.questions:
        kind = QUESTION
    elif kind == "flag" and play.questions & game.grid.bit(*square):
        kind = "unflag"
    return [Move(kind, *square)]


def _must_be_mines(play: Play, number: Square) -> int:
    """The unflagged neighbours of a number that has just as many covered ones."""
    game = play.game
    covered = game.grid.spread(game.grid.bit(*number)) & ~game.uncovered
    return covered & ~game.flags if str(covered.bit_count()) == game.shows(*number) else 0
