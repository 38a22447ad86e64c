"""What comments cost: a page to a move, a long thread to a short, hostile text, and an export.

Run as `python -m benchmarks.comments`. It makes a database of its own: SQLite, or a temporary one
on the PostgreSQL server that TEST_DATABASE_URL names.
"""

import itertools
import os
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import Random
from unittest.mock import Mock

import django

PAGE_TARGET, RENDER_TARGET = 1.5, 20
MOVES_TARGET = 6
EXPORT_TARGET = 0.2  # of the file's size
LENGTH = 4000

ORDINARY = """\
I lost on the last two squares again, and I *still* think that there was a way to tell them apart.
The corner looked like this, with three mines left on the counter:

# # 1 0
# 3 2 1
# 2 F 1

> Count the mines before you guess.

That is fair, but the count fitted both ways. A friend sent me https://example.org/patterns and it
explains 1-2-1 well enough, though it says nothing about corners. Does anyone open them first?

"""
# The cheapest text of its length, and so the hardest to stay within 20 times of.
PROSE = " ".join(ORDINARY.split("\n")[:2]).replace("*", "") + " "
HOSTILE = [
    *("*", "*a ", "*a* ", "**a *b ", "***a*** ", "*a **b ||c `d` e|| f** g* ", "`", "`a` ", "` ``"),
    *("[", "[a](", "[a](/", "[a](/(", "[a](/b) ", "[a](http://a.b/", "[" + "a" * 299, "http://"),
    *(
        "http://a ",
        "http://a.",
        "http://a:",
        "http://a/)",
        "http://é.é/é ",
        "http://" + "é" * 250 + " ",
    ),
    *("||a ", "||a|| ", "||a||\n\n", "||\n", "||\na\n", "> ", "> a\n\n", "> > > a\n\n", "> a\n"),
    *(
        "```a\n",
        "```\na\n```\n",
        "a\n",
        "a\n\n",
        "\n",
        "##\n",
        "##\n##\n\n",
        "a b\n",
        "a ",
        "<",
        "&",
    ),
    *("💣", "\u202e", "> > > ab\n", "> > > ```a\n"),
    *("\n1\n||a|| ", ":\n<\n-", "\n&", "1\n", "1\n^\n", " (", "[a](http://é.é/é) "),
    *("||1\n1||\n", "||a\n", "||a\n\nb||", "|| 1\n1 ||\n", "http://a/a这", "这*这*"),
]
# These use up the marks that a comment is allowed, and leave the rest of it to another pattern.
OPENINGS = [unit * count for unit in ("a\n\n", "||a|| ", "http://é.é ") for count in (100, 190)]
PIECES = ["*", "a", " ", "\n", "`", "||", "> ", "[", "](/", ")", "http://a", "##"]


def medians(
    jobs: dict[str, Callable[[], object]],
    rounds: int,
    clock: Callable[[], float] = time.process_time,
) -> dict[str, float]:
    """Milliseconds for each job. They take turns, so that a busy machine slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            start = clock()
            job()
            times[name].append((clock() - start) * 1000)
    return {name: statistics.median(taken) for name, taken in times.items()}


def full(unit: str) -> str:
    return (unit * LENGTH)[:LENGTH]


def rendering() -> bool:
    from comments.markup import render

    def jobs(texts: list[str]) -> dict[str, Callable[[], object]]:
        return {text: partial(render, text) for text in texts}

    # A search over every short pattern, then a careful look at the worst of them.
    patterns = ["".join(parts) for parts in itertools.product(PIECES, repeat=3)]
    texts = [full(unit) for unit in HOSTILE + patterns]
    texts += [(opening + full(unit))[:LENGTH] for opening in OPENINGS for unit in HOSTILE]
    rough = medians(jobs(texts), 1)
    worst = sorted(rough, key=rough.__getitem__)[-40:]
    taken = medians(jobs([full(ORDINARY), full(PROSE), *worst]), 15)
    ordinary, prose = taken.pop(full(ORDINARY)), taken.pop(full(PROSE))
    print(f"Rendering {LENGTH:,} characters, the slowest of {len(rough):,} hostile texts")
    print(f"  {'an ordinary comment':<36}{ordinary:6.2f} ms")
    print(f"  {'one paragraph with no formatting':<36}{prose:6.2f} ms")
    for text in sorted(taken, key=taken.__getitem__, reverse=True)[:5]:
        cost = taken[text]
        ratios = f"{cost / ordinary:.1f}× ordinary, {cost / prose:.1f}× unformatted"
        ends = f"{text[:8]!r} … {text[-8:]!r}"
        print(f"  {ends:<36}{cost:6.2f} ms  {ratios}")
    return max(taken.values()) <= RENDER_TARGET * min(ordinary, prose)


def paging() -> bool:
    from django.db import connection
    from django.test import Client

    from clearfield.hooks import threads
    from tests.comments.helpers import fill

    threads.register("sample", lambda number: threads.Page("A sample", "/"))
    short = fill(50, "sample:1")
    long = fill(10_000, "sample:2")
    if connection.vendor == "postgresql":
        # As autovacuum would have done long before a real thread grew this large.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
    client = Client(headers={"HX-Request": "true", "Host": "localhost"})

    def fetch(url: str) -> None:
        if client.get(url).content.count(b"<article") != 50:
            raise RuntimeError(f"{url} is not a page of 50")

    urls = {
        "thread of 50": "/comments/sample:1/",
        "thread of 10,000, first page": "/comments/sample:2/",
        "thread of 10,000, last page": "/comments/sample:2/?page=200",
        "newest first, first page": "/comments/sample:2/?order=newest",
        "link into the thread of 50": short[-1].get_absolute_url(),
        "link to the 10,000th comment": long[-1].get_absolute_url(),
    }
    # Wall time, since PostgreSQL's share is spent in another process.
    taken = medians(
        {name: partial(fetch, url) for name, url in urls.items()}, 60, time.perf_counter
    )
    base = taken["thread of 50"]
    print(f"A page of 50 comments on {connection.display_name}")
    for name, cost in taken.items():
        print(f"  {name:<36}{cost:6.2f} ms {cost / base:6.2f}×")
    return max(taken.values()) <= PAGE_TARGET * base


def to_a_move() -> bool:
    """By CPU time in this process, through the whole WSGI application."""
    from django.core.handlers.wsgi import WSGIHandler
    from django.http import HttpRequest
    from django.test import RequestFactory
    from django.utils import timezone
    from django.utils.http import urlencode

    from comments.models import Comment
    from tests.comments.helpers import URL, fill
    from tests.support.games import laid, session_with

    from .moves import as_people_play

    for age, first in enumerate(fill(25, body=ORDINARY)):
        reply = fill(1, parent=first, name=f"Writer {age}")[0]
        written = timezone.now() - timedelta(hours=age**2)
        Comment.objects.filter(pk__in=[first.pk, reply.pk]).update(created=written)
    play, token = laid("expert", start=(3, 3)), "a" * 32
    cookie = f"sessionid={session_with(play)}; csrftoken={token}"
    headers = {"Host": "localhost", "Cookie": cookie, "Accept-Encoding": "gzip"}
    requests, site = RequestFactory(headers=headers), WSGIHandler()
    start_response = Mock()
    htmx = {"HX-Request": "true"}

    def cost(request: HttpRequest) -> float:
        start = time.process_time()
        response = site(request.META, start_response)
        response.close()
        if response.status_code != 200:
            raise RuntimeError(f"{request.path} answered {response.status_code}")
        return (time.process_time() - start) * 1000

    costs: dict[str, list[float]] = {"an Expert move": [], "under an article": [], "whole page": []}
    form = {"csrfmiddlewaretoken": token, "game": play.id, "mode": "open", "tab": "a"}
    for sent, move in enumerate(itertools.islice(as_people_play(play.game, Random(1)), 100)):
        body = urlencode(form | {"rev": sent, "seq": sent, "moves": str(move)})
        posted = requests.post(
            "/play/move/", body, "application/x-www-form-urlencoded", headers=htmx
        )
        costs["an Expert move"].append(cost(posted))
        costs["under an article"].append(cost(requests.get(URL, headers=htmx)))
        costs["whole page"].append(cost(requests.get(URL)))
    taken = {name: statistics.median(each) for name, each in costs.items()}
    base = taken["an Expert move"]
    print("A page of 50 comments, in moves")
    for name, milliseconds in taken.items():
        print(f"  {name:<36}{milliseconds:6.2f} ms {milliseconds / base:6.2f}×")
    return max(taken.values()) <= MOVES_TARGET * base


def exporting() -> bool:
    from django.db import transaction

    from comments import archive, bookkeeping
    from comments.models import Comment

    with transaction.atomic():
        thread, body = bookkeeping.lock("sample:3"), full(PROSE)[:1000]
        for _ in range(20):
            Comment.objects.bulk_create(Comment(thread=thread, body=body) for _ in range(1000))
    size = 0

    def put(piece: str) -> None:
        nonlocal size
        size += len(piece)

    tracemalloc.start()
    count = archive.write(put, ensure_ascii=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"Exporting {count:,} comments, {size / 1e6:.0f} MB")
    print(f"  {'most memory in use':<36}{peak / 1e6:6.2f} MB {peak / size:6.2f}×")
    return peak <= EXPORT_TARGET * size


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        met = [to_a_move(), paging(), exporting(), rendering()]
    finally:
        teardown_databases(databases, verbosity=0)
    targets = f"{MOVES_TARGET}×, {PAGE_TARGET}×, {EXPORT_TARGET}× and {RENDER_TARGET}×"
    print(f"Targets ({targets}): {'met' if all(met) else 'MISSED'}")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
