"""Runs the solver without getting in other players' way.

A question gets about 20 ms in the request's thread. Past that it starts again in a child process
of low priority, since a busy thread would hold the interpreter's lock against every move.
This module is also that child, so it imports nothing of Django.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, Protocol, TypeVar

from .engine import Level, Square
from .solver import FULL, QUICK, NoFairLayout, no_guess_mines

CHILD_SECONDS = 1.7

# One child for each worker: the thread that waits for it must not be the last one free.
_child = threading.Lock()


class Busy(Exception):
    """This worker's child is answering someone else."""


class Answer(Protocol):
    @property
    def complete(self) -> bool: ...


A = TypeVar("A", bound=Answer)


def ask(question: Callable[..., A], *arguments: Any, **options: Any) -> A:
    """The best answer to be had now; it says itself whether it is complete."""
    answer = question(*arguments, budget=QUICK, **options)
    if answer.complete:
        return answer
    try:
        fuller: A | None = _in_child(question, arguments, options)
    except Busy:
        return answer
    return fuller or answer


def fair_layout(level: Level, start: Square) -> list[Square] | None:
    """None where the budget finds no layout. Raises `Busy`."""
    arguments = level.rows, level.cols, level.mines, start, Random(os.urandom(32))
    try:
        return list(no_guess_mines(*arguments, budget=QUICK))
    except NoFairLayout:
        mines = _in_child(no_guess_mines, arguments, {})
        return None if mines is None else list(mines)


def _in_child(
    question: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]
) -> Any:
    if not _child.acquire(blocking=False):
        raise Busy
    try:
        done = subprocess.run(
            [sys.executable, "-S", "-m", __name__],
            input=pickle.dumps((question, arguments, options)),
            stdout=subprocess.PIPE,
            cwd=Path(__file__).resolve().parent.parent,
            timeout=CHILD_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        return None
    finally:
        _child.release()
    return pickle.loads(done.stdout)


def _answer_parent() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    question, arguments, options = pickle.load(sys.stdin.buffer)
    try:
        answer = question(*arguments, budget=FULL, **options)
    except NoFairLayout:
        answer = None
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _answer_parent()
