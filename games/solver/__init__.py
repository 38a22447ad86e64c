"""Deductions, odds and no-guess layouts, from what the player sees: no Django, clock or I/O."""

from .analysis import Odds, odds, probabilities
from .budget import FULL, QUICK, OverBudget
from .hints import Hint, hint
from .layouts import NoFairLayout, fair_mine_count, no_guess_mines
from .losses import LookBack, look_back
from .position import ImpossibleView

__all__ = [
    "FULL",
    "QUICK",
    "Hint",
    "ImpossibleView",
    "LookBack",
    "NoFairLayout",
    "Odds",
    "OverBudget",
    "fair_mine_count",
    "hint",
    "look_back",
    "no_guess_mines",
    "odds",
    "probabilities",
]
