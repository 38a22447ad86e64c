"""Deductions, odds and no-guess layouts, from what the player sees: no Django, clock or I/O."""

from .analysis import Odds, odds, probabilities
from .budget import FULL, QUICK, OverBudget
from .hints import Hint, HintStep, hint
from .layouts import NoFairLayout, fair_mine_count, no_guess_mines
from .losses import LookBack, chord_look_back, look_back
from .patterns import PATTERNS
from .position import ImpossibleView
from .reasons import Reason, reason
from .steps import Explanation, Group, ReasonStep

__all__ = [
    "FULL",
    "PATTERNS",
    "QUICK",
    "Explanation",
    "Group",
    "Hint",
    "HintStep",
    "ImpossibleView",
    "LookBack",
    "NoFairLayout",
    "Odds",
    "OverBudget",
    "Reason",
    "ReasonStep",
    "chord_look_back",
    "fair_mine_count",
    "hint",
    "look_back",
    "no_guess_mines",
    "odds",
    "probabilities",
    "reason",
]
