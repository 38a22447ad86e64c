"""Shares a worker between requests, so that slow ones cannot hold up a move.

A request starts in the main lane, which runs CLEARFIELD_THREADS at once. One that is about to do
slow work steps aside into a lane that runs one at a time, and one that must wait gives up its
place. Each then holds only a spare thread. Outside `clearfield serve`, none of this does anything.

Child processes import this module, so it imports nothing of Django.
"""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

__all__ = [
    "LONG",
    "SHORT",
    "SPARE_THREADS",
    "Crowded",
    "Lane",
    "Turn",
    "away",
    "in_lane",
    "park",
    "step_aside",
]

View = TypeVar("View", bound=Callable[..., Any])

# While others are about, a side lane rests this many times as long as it has just computed.
REST = 2
OTHERS_SECONDS = 5
# A move drops the interpreter's lock at each query, and by default waits 5 ms to get it back.
BUSY_SWITCH_SECONDS = 0.0001
MOST_PARKED = 16


class Crowded(Exception):
    """The queue for a lane is full."""


class Lane:
    """A number of places, given out in order of arrival."""

    def __init__(self, places: int, most_waiting: int = sys.maxsize) -> None:
        self.most_waiting = most_waiting
        self.rests_until = 0.0
        self._free = places
        self._waiting: deque[threading.Lock] = deque()
        self._guard = threading.Lock()

    @property
    def crowded(self) -> bool:
        return len(self._waiting) >= self.most_waiting

    def enter(self) -> None:
        with self._guard:
            if self._free:
                self._free -= 1
                return
            called = threading.Lock()
            called.acquire()
            self._waiting.append(called)
        called.acquire()

    def leave(self) -> None:
        with self._guard:
            if self._waiting:
                self._waiting.popleft().release()
            else:
                self._free += 1


# Two, so that work of a few hundredths of a second never queues behind work of several seconds.
SHORT = Lane(1, most_waiting=20)
LONG = Lane(1, most_waiting=10)
SPARE_THREADS = SHORT.most_waiting + LONG.most_waiting + 2 + MOST_PARKED


class _Worker:
    """What all of this process's requests share."""

    guard = threading.Lock()
    parking = threading.Semaphore(MOST_PARKED)
    usual_switch_seconds = sys.getswitchinterval()
    busy_side_lanes = 0
    last_plain_request = -float("inf")

    @classmethod
    def count_busy(cls, change: int) -> None:
        with cls.guard:
            cls.busy_side_lanes += change
            busy = cls.busy_side_lanes
            sys.setswitchinterval(BUSY_SWITCH_SECONDS if busy else cls.usual_switch_seconds)


class _Thread(threading.local):
    turn: "Turn | None" = None


_thread = _Thread()


class Turn:
    """One request's place. `with turn:` waits for it, and may be used again for each chunk.

    `let_go()` is called before any wait in mid-request. It frees what others may need, or returns
    False if the request holds a lock, and then the request keeps its place.
    """

    def __init__(self, main: Lane, let_go: Callable[[], bool]) -> None:
        self.main = self.lane = main
        self.let_go = let_go
        self.parked = False
        self._began = 0.0

    def __enter__(self) -> None:
        self.enter()
        _thread.turn = self

    def __exit__(self, *error: object) -> None:
        _thread.turn = None
        self.leave()
        if self.lane is self.main:
            _Worker.last_plain_request = time.monotonic()

    def enter(self) -> None:
        self.lane.enter()
        if self.lane is not self.main:
            time.sleep(max(0, self.lane.rests_until - time.monotonic()))
            _Worker.count_busy(+1)
            self._began = time.thread_time()

    def leave(self) -> None:
        if self.parked:
            self.parked = False
            _Worker.parking.release()
            return
        if self.lane is not self.main:
            _Worker.count_busy(-1)
            if (now := time.monotonic()) - _Worker.last_plain_request < OTHERS_SECONDS:
                self.lane.rests_until = now + REST * (time.thread_time() - self._began)
        self.lane.leave()


def step_aside(lane: Lane, *, must: bool = False) -> None:
    """Wait for a turn in `lane`, and stay there for the rest of the request.

    Raises `Crowded`, unless the work `must` be done because some of it has been saved.
    """
    turn = _thread.turn
    if turn and turn.lane not in (lane, LONG) and turn.let_go():
        if lane.crowded and not must:
            raise Crowded
        turn.leave()
        turn.lane = lane
        turn.enter()


def in_lane(lane: Lane) -> Callable[[View], View]:
    """For a view that is always slow. Its streamed body, if any, takes a turn for each chunk."""

    def decorate(view: View) -> View:
        @wraps(view)
        def aside(*args: Any, **kwargs: Any) -> Any:
            step_aside(lane)
            return view(*args, **kwargs)

        return cast(View, aside)

    return decorate


def park() -> bool:
    """Give up a place in any lane for good. False if no spare thread is left for that."""
    turn = _thread.turn
    if turn and not turn.parked:
        if not _Worker.parking.acquire(blocking=False):
            return False
        turn.leave()
        turn.parked = True
    return True


@contextmanager
def away() -> Iterator[None]:
    """Let others have this request's place while it only waits, as for a child process."""
    turn = _thread.turn
    if not (turn and turn.let_go() and _Worker.parking.acquire(blocking=False)):
        yield
        return
    turn.leave()
    _thread.turn = None
    try:
        yield
    finally:
        turn.enter()
        _thread.turn = turn
        _Worker.parking.release()
