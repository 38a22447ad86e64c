"""SIGKILL in mid-play and mid-comment. tests/browser/test_restart.py has the open page."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count, product
from random import Random

from tests.support.server import eventually

from .people import HTMX, Person, make_owner, shell

KILLS = 5
_KEPT = """
import json
from comments.models import Comment, Thread
from games.models import Run
print(json.dumps({
    "banks": dict(Run.objects.values_list("pk", "score")),
    "comments": list(Comment.objects.values_list("body", flat=True)),
    "counted": Thread.objects.get().published,
}))
"""


def test_everything_answered_outlives_one_kill_after_another(new_server, database_url):
    server = new_server(DATABASE_URL=database_url, workers=2).start()
    make_owner(server)
    flagger, player, writer = (Person(server.url) for _ in range(3))
    writer.sign_in()  # the owner's comments have no limit
    board = flagger.begin("custom", rows=80, cols=80, mines=900)
    player.begin()
    squares, numbers, rng = product(range(80), repeat=2), count(), Random(1)
    flags, banks, comments = set(), {}, []

    def flag():
        square = next(squares)
        assert flagger.move(board, "flag", square, HTMX).status == 200
        flags.add(square)

    def bank():
        page = player.move(player.begin("beginner"), "open", (4, 4))
        banks[page.html.forms["board"][1]["game"]] = int(page.html.by_id("status")["data-banked"])

    def comment():
        body = f"Comment {next(numbers)}"
        assert writer.say(body).status == 200
        comments.append(body)

    def until_cut_off(act):
        with suppress(OSError, HTTPException):
            while True:
                act()

    for _ in range(KILLS):
        sizes = [(done, len(done)) for done in (flags, banks, comments)]
        with ThreadPoolExecutor() as pool:
            jobs = [pool.submit(until_cut_off, act) for act in (flag, bank, comment)]
            try:
                eventually(lambda sizes=sizes: all(len(done) > size for done, size in sizes))
                time.sleep(rng.uniform(0, 0.2))
            finally:
                server.kill()
        for job in jobs:
            job.result()
        server.start()

    kept = shell(server, _KEPT)
    assert flags <= flagger.flags()
    assert any(banks.values())
    assert all(kept["banks"][run] >= banked for run, banked in banks.items())
    assert set(comments) <= set(kept["comments"])
    assert kept["counted"] == len(kept["comments"]) == len(set(kept["comments"]))
