"""Runs slow work without getting in other players' way.

A question gets about 20 ms in the request's thread. Past that it starts again in a child process
of low priority, since a busy thread would hold the interpreter's lock against every move.
Each child imports this module, so it imports nothing of Django.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any, Protocol, TypeVar

from pebble import ProcessExpired, concurrent

from clearfield.server import lanes

from .engine import Level, Square
from .solver import FULL, QUICK, NoFairLayout, no_guess_mines

__all__ = [
    "CHILD_BYTES",
    "CHILD_SECONDS",
    "Answer",
    "Busy",
    "ChildFailed",
    "Crashed",
    "TooSlow",
    "ask",
    "fair_layout",
    "in_child",
]

CHILD_SECONDS = 1.7
CHILD_BYTES = 120 * 2**20  # so that the whole site fits in the memory that docs/deploy.md states
# On a board of more squares than this, even the quick attempt waits its turn behind moves.
LARGE_BOARD = 900

# A worker runs one child for games in play and one for slower work, which must not delay them.
_child = threading.Lock()
_background_child = threading.Lock()


class Busy(Exception):
    """This worker's child is answering someone else."""


class ChildFailed(Exception):
    """The child ended without an answer."""


class TooSlow(ChildFailed):
    """The child was stopped at its deadline."""


class Crashed(ChildFailed):
    """The child aborted, or ran out of memory."""


class Answer(Protocol):
    @property
    def complete(self) -> bool: ...


A = TypeVar("A", bound=Answer)
T = TypeVar("T")


def ask(question: Callable[..., A], *arguments: Any, **options: Any) -> A:
    """The best answer to be had now; it says itself whether it is complete.

    The first argument is a view.
    """
    _step_aside(sum(map(len, arguments[0])))
    answer = question(*arguments, budget=QUICK, **options)
    if answer.complete and not getattr(answer, "rushed", False):
        return answer
    try:
        return in_child(question, *arguments, seconds=CHILD_SECONDS, budget=FULL, **options)
    except (Busy, ChildFailed):
        return answer


def fair_layout(level: Level, start: Square, *, hard: bool = False) -> list[Square] | None:
    """None where the budget finds no layout. Raises `Busy`."""
    _step_aside(level.rows * level.cols)
    search = partial(no_guess_mines, level.rows, level.cols, level.mines, start, hard=hard)
    rng = Random(os.urandom(32))
    with suppress(NoFairLayout):
        # Most hard layouts take a few times the quick budget, which is less than starting a child.
        return search(rng, 3 * QUICK if hard else QUICK)
    with suppress(NoFairLayout, ChildFailed):
        return in_child(search, rng, FULL, seconds=CHILD_SECONDS)
    return None


def in_child(
    function: Callable[..., T],
    /,
    *arguments: Any,
    seconds: float,
    wait: float = 0,
    background: bool = False,
    **options: Any,
) -> T:
    """Call a function in a new process of low priority, and return or raise what it does.

    The function's module must import without Django being set up. Raises `ChildFailed`, or `Busy`
    if this worker's child is still taken after `wait` seconds. `background` picks the other child.
    """
    child = _background_child if background else _child
    if not wait and child.locked():
        raise Busy
    with lanes.away():
        if not child.acquire(timeout=wait):
            raise Busy
        try:
            return _spawn(partial(function, *arguments, **options), seconds)
        finally:
            child.release()


def _step_aside(squares: int) -> None:
    if squares > LARGE_BOARD:
        lanes.step_aside(lanes.SHORT, must=True)


def _spawn(call: Callable[[], T], seconds: float) -> T:
    try:
        deadline = time.monotonic() + seconds
        # Spawned, because a fork would copy locks that other threads hold.
        # Pebble's type hints say `mp_context`, a name that it ignores.
        spawned = concurrent.process(timeout=seconds, context=get_context("spawn"))  # type: ignore[call-overload]
        with _same_blocked_signals():
            future = spawned(_run)(call, deadline)
        result: T = future.result()
    except (TimeoutError, ProcessExpired, BrokenPipeError) as error:
        if isinstance(error, TimeoutError) or time.monotonic() >= deadline:
            raise TooSlow(f"The work took more than {seconds:g} seconds.") from None
        raise Crashed("The child process ended without an answer.") from error
    return result


@contextmanager
def _same_blocked_signals() -> Iterator[None]:
    """The first spawn unblocks Ctrl-C in its thread, where the server has blocked it on purpose."""
    if sys.platform == "win32":
        yield
        return
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _run(call: Callable[[], T], deadline: float) -> T:
    """The child's side."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})  # a worker has it blocked
        # The alarm ends the child even inside native code, and even if its parent was killed.
        signal.setitimer(signal.ITIMER_REAL, max(deadline - time.monotonic(), 1e-6))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # the limit is lower already, or this system has none
            resource.setrlimit(resource.RLIMIT_DATA, (CHILD_BYTES, CHILD_BYTES))
    try:
        return call()
    except BaseException as error:
        if isinstance(error, Exception) and not isinstance(error, MemoryError):
            raise
        # An exit, or a panic in a Rust library, must not be raised again in the server.
        raise Crashed(f"The child process stopped with {error!r}.") from None
