"""Splits a game's time into plain moves, thinking and breaks."""

from statistics import median_low
from typing import NamedTuple

from .results import Speed

__all__: list[str] = []

BREAK = 120_000  # milliseconds; after a longer wait, the player was probably away
HESITATION = 1000  # a shorter wait before an easy move is only the hand's travel


class Wait(NamedTuple):
    """The time before a move that changed something, and what that move needed."""

    milliseconds: int
    moves: int  # that one, and the wasted ones just before it
    pattern: str


def share_out(waits: list[Wait], paused: int, speed: Speed) -> None:
    """A plain move takes what this player's easy moves usually took. The rest is thinking."""
    easy = [wait.milliseconds // wait.moves for wait in waits if wait.pattern == "one-number"]
    usual = min(median_low(easy), BREAK) if easy else 0
    # The log does not say where the game was paused, so that time comes off the longest waits.
    for milliseconds, moves, pattern in sorted(waits, reverse=True):
        away = milliseconds if milliseconds > BREAK else min(milliseconds, paused)
        paused = max(0, paused - away)
        waited = milliseconds - away
        thought = max(0, waited - moves * usual)
        if pattern == "one-number" and thought < max(usual, HESITATION):
            thought = 0
        speed.breaks += away
        speed.moving += waited - thought
        if not away or thought:
            times, so_far = speed.thinking.get(pattern, (0, 0))
            speed.thinking[pattern] = [times + 1, so_far + thought]
