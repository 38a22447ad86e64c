"""The figures that How to Play quotes, taken from the engine."""

from dataclasses import replace
from functools import cache
from typing import Any

from games.engine import LEVELS, Game, Level, Score, score
from games.engine.levels import MAX_SIDE, MIN_SIDE
from games.engine.score import POINTS_A_SQUARE

from .lessons import FIRST_STEP


@cache
def facts() -> dict[str, Any]:
    return {
        "first_step": FIRST_STEP,
        "levels": list(LEVELS.values()),
        "wins": [
            {
                "level": level,
                "a_square": POINTS_A_SQUARE * level.multiplier,
                "score": _win_at_par(level),
            }
            for level in LEVELS.values()
        ],
        "min_side": MIN_SIDE,
        "max_side": MAX_SIDE,
    }


def _win_at_par(level: Level) -> Score:
    mines = [divmod(index, level.cols) for index in range(level.mines)]
    game = Game.from_mines(level.rows, level.cols, mines)
    return score(replace(game, uncovered=game.grid.all & ~game.mines), level, level.par * 1000)
