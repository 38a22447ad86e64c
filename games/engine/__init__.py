"""The rules and the score: immutable states, with no Django, no clock and no I/O."""

from .game import MOVES, Game, Phase, random_mines
from .grid import Grid, Square
from .levels import LEVELS, Level, custom_level
from .score import Score, banks, score, tenths

__all__ = [
    "LEVELS",
    "MOVES",
    "Game",
    "Grid",
    "Level",
    "Phase",
    "Score",
    "Square",
    "banks",
    "custom_level",
    "random_mines",
    "score",
    "tenths",
]
