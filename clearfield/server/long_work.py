"""Work that takes seconds, done so that other visitors do not feel it."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse, StreamingHttpResponse

from . import lanes

__all__ = ["json_response", "run_gently"]

SHORT = 1024 * 1024  # bytes that are sent as an ordinary response
PIECE = 64 * 1024
REST = 1.5  # times as long as the work before it

_encoder = DjangoJSONEncoder(ensure_ascii=False)


def run_gently(steps: Iterable[Callable[[], None]]) -> None:
    """Rests after each step, so that SQLite's one write lock is free most of the time."""
    lanes.step_aside(lanes.LONG, must=True)
    for step in steps:
        began = time.monotonic()
        step()
        rest = min(REST * (time.monotonic() - began), 0.5)
        with lanes.away():
            time.sleep(rest)


def json_response(data: Any) -> HttpResponse | StreamingHttpResponse:
    """An iterator in `data` is written as a list, an item a line, and is never held whole."""
    parts = _json(data)
    head = _take(parts, SHORT)
    if len(head) < SHORT:
        return HttpResponse(head, "application/json")
    lanes.step_aside(lanes.LONG)
    rest = iter(lambda: _take(parts, PIECE), b"")
    return StreamingHttpResponse(chain([head], rest), "application/json")


def _take(parts: Iterator[str], size: int) -> bytes:
    taken = bytearray()
    for part in parts:
        taken += part.encode()
        if len(taken) >= size:
            break
    return bytes(taken)


def _json(value: Any, indent: str = "\n") -> Iterator[str]:
    inner = indent + " "
    if isinstance(value, dict) and value:
        for n, (name, each) in enumerate(value.items()):
            yield f"{',' if n else '{'}{inner}{json.dumps(str(name), ensure_ascii=False)}: "
            yield from _json(each, inner)
        yield indent + "}"
    elif isinstance(value, Iterator | list):
        yield "["
        for n, each in enumerate(value):
            yield f"{',' if n else ''}{inner}{_encoder.encode(each)}"
        yield indent + "]"
    else:
        yield _encoder.encode(value)
