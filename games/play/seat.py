"""A game's place in a challenge or a race."""

from dataclasses import dataclass

__all__: list[str] = []


@dataclass(frozen=True, slots=True)
class Seat:
    contest: str = ""  # the id of the challenge or race
    sealed: bool = False  # not stored: the contest sets it at each read
    reported: int = 0  # the progress that the race was last told of
    wait_until: int = 0  # no move is taken before this time
    pinned: int = 0  # mines that were hit in a race, whose flags cannot be lifted
    penalty_rev: int = 0  # the game's `rev` after the last of those


NO_SEAT = Seat()
