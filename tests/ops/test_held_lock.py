"""Something else holds SQLite's write lock."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from clearfield.server import lanes
from tests.support.server import eventually

from .people import HTMX, Person


def test_pages_are_answered_while_moves_wait_and_those_moves_then_land(new_server):
    server = new_server()
    file = server.data_dir / "clearfield.sqlite3"
    # So long a wait that only letting go of the lock ends it.
    server.env["DATABASE_URL"] = f"sqlite:///{file}?timeout=300"
    player = Person(server.start().url)
    page, extra = player.begin(), 4
    sheet = next(it["href"] for _, it in page.html.elements if it.get("rel") == "stylesheet")
    squares = [(0, col) for col in range(lanes.MOST_PARKED + extra)]

    with ThreadPoolExecutor(len(squares)) as pool, closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        moves = {at: pool.submit(player.move, page, "flag", at, HTMX) for at in squares}
        eventually(lambda: sum(move.done() for move in moves.values()) == extra)
        assert {move.result().status for move in moves.values() if move.done()} == {503}

        assert {player.get(path).status for path in ("/", "/devlog/", "/healthz", sheet)} == {200}
        # A write outside any transaction, which counts a download against its limit.
        assert player.get("/my-games/download/").status == 503

        other.rollback()
        landed = {at for at, move in moves.items() if move.result().status == 200}

    assert len(landed) == lanes.MOST_PARKED
    assert player.flags() == landed
