"""A `Play` as the session keeps it. A later format must go on reading this one."""

from datetime import date
from typing import Any

from games.engine import Game, Grid, Level
from games.engine.levels import MAX_SIDE
from games.models import Origin
from games.notation import read_bits, write_bits

from .play import Advice, Play

FORMAT = 1
_ORIGINS = frozenset(Origin.values)
_PLAIN: dict[str, type] = {
    "id": str,
    "first": bool,
    "no_guess": bool,
    "origin": str,
    "assisted": bool,
    "flag_mode": bool,
    "odds": bool,
    "rev": int,
    "receipts": dict,
    "started": int,
    "milliseconds": int,
    "banked": int,
    "clicks": int,
    "recent": str,
}


class Unreadable(ValueError):
    pass


def dump(play: Play) -> dict[str, Any]:
    """Fields that are empty, zero or false are left out."""
    game, level = play.game, play.level
    data = {name: value for name in _PLAIN if (value := getattr(play, name))}
    data["format"] = FORMAT
    data["level"] = [level.name, level.rows, level.cols, level.mines]
    data["board"] = [
        write_bits(bits) for bits in (game.mines, game.uncovered, game.flags, game.hit)
    ]
    if play.opening:
        data["opening"] = list(play.opening)
    if play.day:
        data["day"] = play.day.isoformat()
    if advice := play.advice:
        marks = {name: write_bits(bits) for name, bits in advice.marks.items()}
        data["advice"] = [advice.text, marks, advice.pattern]
    return data


def load(data: Any) -> Play:
    try:
        return _load(data)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Unreadable from error


def _load(data: Any) -> Play:
    _require(data["format"] == FORMAT)
    level = Level.named(*data["level"])
    _require(max(level.rows, level.cols) <= MAX_SIDE)
    grid = Grid.of(level.rows, level.cols)
    mines, uncovered, flags, hit = map(read_bits, data["board"])
    _require(not (mines | uncovered | flags) & ~grid.all)
    _require(not uncovered & (mines | flags) and not hit & ~mines)
    _require(mines.bit_count() == level.mines if mines or uncovered else level.mines > 0)
    plain = {name: data.get(name, kind()) for name, kind in _PLAIN.items()}
    _require(all(type(plain[name]) is kind for name, kind in _PLAIN.items()))
    play = Play(level, Game(grid, level.mines, mines, uncovered, flags, hit), **plain)
    _require(play.id.isalnum() and play.origin in _ORIGINS)
    if "opening" in data:
        (play.opening,) = grid.squares(grid.bit(*data["opening"]))
    if "day" in data:
        play.day = date.fromisoformat(data["day"])
    if "advice" in data:
        text, marks, pattern = data["advice"]
        play.advice = Advice(text, {name: read_bits(bits) for name, bits in marks.items()}, pattern)
    return play


def _require(holds: object) -> None:
    if not holds:
        raise ValueError
