"""Odds, reasons, no-guess layouts and short routes, with no Django, clock or I/O."""

from .analysis import Odds, odds, probabilities
from .budget import FULL, QUICK, OverBudget
from .hints import Hint, hint
from .hints import HintStep as HintStep
from .laying.layouts import NoFairLayout, fair_mine_count, no_guess_mines
from .losses import LookBack, look_back
from .losses import chord_look_back as chord_look_back
from .patterns import PATTERNS
from .position import ImpossibleView
from .reasons import Reason, reason
from .routes.shortest import shortest_route
from .steps import Explanation as Explanation
from .steps import Group as Group
from .steps import ReasonStep as ReasonStep

__all__ = [
    "FULL",
    "PATTERNS",
    "QUICK",
    "Hint",
    "ImpossibleView",
    "LookBack",
    "NoFairLayout",
    "Odds",
    "OverBudget",
    "Reason",
    "fair_mine_count",
    "hint",
    "look_back",
    "no_guess_mines",
    "odds",
    "probabilities",
    "reason",
    "shortest_route",
]
