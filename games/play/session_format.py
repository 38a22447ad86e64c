"""A `Play` as the session keeps it. A later format must go on reading this one."""

from datetime import date
from typing import Any

from games.engine import Game, Grid, Level
from games.engine.levels import MAX_SIDE

from . import advice
from .clock import Clock
from .kinds import Origin
from .notation import read_bits, write_bits
from .seat import NO_SEAT, Seat
from .state import Play

FORMAT = 1
_ORIGINS = frozenset(Origin.values)
_TOGETHER = Origin.TOGETHER.value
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
    "banked": int,
    "clicks": int,
    "recent": str,
    "hard": bool,
    "setup_moves": int,
    "begun_by": str,
}
_SETS = ("questions", "proved")
_SEAT: dict[str, type] = {"contest": str, "reported": int, "wait_until": int, "penalty_rev": int}
_TIMER: dict[str, type] = {
    "started": int,
    "milliseconds": int,
    "stopped": int,
    "left_off": int,
    "mistimed": bool,
    "counted": int,
}


class Unreadable(ValueError):
    pass


def dump(play: Play) -> dict[str, Any]:
    """Fields that are empty, zero or false are left out."""
    if play.origin == _TOGETHER:
        play = _own_part(play)
    game, level = play.game, play.level
    data = {name: value for name in _PLAIN if (value := getattr(play, name))}
    data |= {name: value for name in _TIMER if (value := getattr(play.timer, name))}
    if play.seat is not NO_SEAT:
        data |= {name: value for name in _SEAT if (value := getattr(play.seat, name))}
        data |= {"pinned": write_bits(play.seat.pinned)} if play.seat.pinned else {}
    data["format"] = FORMAT
    data["level"] = [level.name, level.rows, level.cols, level.mines]
    data["board"] = [
        write_bits(bits) for bits in (game.mines, game.uncovered, game.flags, game.hit)
    ]
    if play.opening:
        data["opening"] = list(play.opening)
    data |= {name: write_bits(bits) for name in _SETS if (bits := getattr(play, name))}
    if play.epoch:
        data["epoch"] = list(play.epoch)
    if play.day:
        data["day"] = play.day.isoformat()
    if play.advice:
        data |= advice.dump(play.advice)
    return data


def load(data: Any) -> Play:
    try:
        return _load(data)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Unreadable from error


def _own_part(play: Play) -> Play:
    """A shared board is a row, so the session keeps only what belongs to this player."""
    own = Play.fresh(play.level, play.no_guess)
    for name in ("id", "origin", "flag_mode", "receipts", "questions", "begun_by"):
        setattr(own, name, getattr(play, name))
    own.seat = Seat(play.seat.contest)
    return own


def _load(data: Any) -> Play:
    _require(data["format"] == FORMAT)
    _require("id" in data)
    level = Level.named(*data["level"])
    _require(max(level.rows, level.cols) <= MAX_SIDE)
    grid = Grid.of(level.rows, level.cols)
    mines, uncovered, flags, hit = map(read_bits, data["board"])
    _require(not (mines | uncovered | flags) & ~grid.all)
    _require(not uncovered & (mines | flags) and not hit & ~mines)
    _require(mines.bit_count() == level.mines if mines or uncovered else level.mines > 0)
    game = Game(grid, level.mines, mines, uncovered, flags, hit)
    play = Play(level, game, timer=Clock(**_typed(data, _TIMER)), **_typed(data, _PLAIN))
    _require(play.id.isalnum() and play.origin in _ORIGINS)
    if "opening" in data:
        (play.opening,) = grid.squares(grid.bit(*data["opening"]))
    for name in _SETS:
        setattr(play, name, read_bits(data.get(name, "")) & grid.all)
    if (seat := _typed(data, _SEAT)) or "pinned" in data:
        play.seat = Seat(**seat, pinned=read_bits(data.get("pinned", "")) & grid.all)
    if "epoch" in data:
        server, zero = data["epoch"]
        play.epoch = str(server), int(zero)
    if "day" in data:
        play.day = date.fromisoformat(data["day"])
    play.advice = advice.load(data)
    return play


def _typed(data: Any, kinds: dict[str, type]) -> dict[str, Any]:
    values = {name: data[name] for name in kinds if name in data}
    _require(all(type(value) is kinds[name] for name, value in values.items()))
    return values


def _require(holds: object) -> None:
    if not holds:
        raise ValueError
