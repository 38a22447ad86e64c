"""The machine's time, and whether it has been set back since a game's last move.

A clock notices time that runs backwards. A step shorter than the gap between two moves looks
like a quick move, so it is found here, against the machine's monotonic time.
"""

import secrets
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from .clock import TOLERANCE

__all__ = ["Epoch", "epoch", "now_ms", "was_set_back"]

# Which server measured it, and the time at which that server's monotonic clock showed zero.
Epoch = tuple[str, int]

# Workers are forked after this import, so those of one server share it.
_SERVER = secrets.token_hex(3)

# The site puts Django's clock here, so that a game and its run agree on the day.
date_and_time: Callable[[], datetime] = partial(datetime.now, UTC)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def epoch() -> Epoch:
    return _SERVER, now_ms() - time.monotonic_ns() // 1_000_000


def was_set_back(then: Epoch | None, now: Epoch) -> bool:
    """Another server's epoch says nothing of this one's."""
    return then is not None and then[0] == now[0] and now[1] < then[1] - TOLERANCE
