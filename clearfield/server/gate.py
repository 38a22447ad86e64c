"""Puts each request of a worker through `clearfield.server.lanes`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import connection

from .lanes import Lane, Turn

__all__ = ["gated"]


def gated(application: WSGIApplication, places: int) -> WSGIApplication:
    main = Lane(places)

    def through(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        turn = Turn(main, _let_go)
        with turn:
            response: Any = application(environ, start_response)
            if not response.streaming:
                # Closed here, so that a slow reader holds no connection to the database.
                with closing(response):
                    return list(response)
        return response if turn.lane is main else _Chunks(response, turn)

    return through


class _Chunks:
    """A streamed body that holds its lane only while a chunk is being made."""

    def __init__(self, response: Any, turn: Turn) -> None:
        self.response, self.turn, self.close = response, turn, response.close

    def __iter__(self) -> Iterator[bytes]:
        chunks = iter(self.response)
        while True:
            _let_go()
            with self.turn:
                chunk = next(chunks, None)
            if chunk is None:
                return
            yield chunk


def _let_go() -> bool:
    """PostgreSQL's pool has connections only for the requests that are running."""
    if connection.in_atomic_block:
        return False
    if connection.vendor == "postgresql":
        connection.close()
    return True
