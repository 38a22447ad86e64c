"""The scores page with a million runs against a thousand, and My games with a long history.

Run as `python -m benchmarks.scores [--runs N]`. Each size gets a process and a database of its
own: SQLite, or a temporary one on the PostgreSQL server that TEST_DATABASE_URL names. The worst
case is built: every run is another player's, and all are in one level and one week.
"""

import argparse
import os
import re
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from random import Random

import django

TARGET, BASELINE, ROUNDS = 2, 1000, 40
FIRST_ID = 10**15
HISTORIES, HISTORY_TARGET, HISTORY_ROUNDS = (200, 20_000), 6, 15

# The player in place n has id n. Places are dealt out of order, as they are in a real table; the
# first half are wins, and the losses share 70 scores, so that most of them tie.
RUNS = """
    WITH RECURSIVE counted(i) AS (
        SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM counted WHERE i < {size} - 1
    ), dealt(i, n) AS (SELECT i, i * 7919 % {size} + 1 FROM counted)
    INSERT INTO games_run (id, player, outcome, score, started, ended, milliseconds, {others})
    SELECT CAST({first} + i AS TEXT), '0000000000000000' || CAST({first} + n AS TEXT),
        CASE WHEN n * 2 <= {size} THEN 'won' ELSE 'lost' END,
        CASE WHEN n * 2 <= {size} THEN 1200 ELSE 10 + ({size} - n) * 140 / {size} * 10 END,
        {moment}, {moment}, 3000 + n, {values}
    FROM dealt
"""
MOMENT = {
    "sqlite": "strftime('%Y-%m-%d %H:%M:%f', '{monday}', (n / 1000.0) || ' seconds') || '001'",
    "postgresql": "TIMESTAMPTZ '{monday} 00:00Z' + n * INTERVAL '1 millisecond'",
}
# The samples have the right sizes but are evenly spaced, so rough places look better than they are.
ENTRIES = """
    INSERT INTO games_entry (table_key, player, run_id, merit, score, ended, sample)
    SELECT '{key}', player, id,
        CASE WHEN outcome = 'won' THEN milliseconds ELSE {no_points} - score END, score, ended,
        CASE WHEN milliseconds % 1000 = 1 THEN 1000 WHEN milliseconds % 100 = 2 THEN 100
            WHEN milliseconds % 10 = 3 THEN 10 ELSE 1 END
    FROM games_run
"""


def cases(size: int) -> dict[str, tuple[int | None, str]]:
    """The viewer's place, and the page."""
    return {
        "a newcomer": (None, "/scores/"),
        "the player in first place": (1, "/scores/"),
        "the player in 1,000th place": (1000, "/scores/"),
        "a player halfway down": (size // 2, "/scores/"),
        "the player in last place": (size, "/scores/"),
        "the same, on the table's last page": (size, "/scores/?period=all&page=40"),
    }


def other_columns(dealt: str, **fields: object) -> dict[str, str]:
    """SQL for `{others}` and `{values}`: a Beginner run's columns, except those in `dealt`."""
    from django.db import connection

    from games.models import Run

    sample = Run(level="beginner", rows=9, cols=9, mine_count=10, origin="fresh", bbbv=20, **fields)
    columns = [f.column for f in Run._meta.concrete_fields if f.name not in dealt.split()]
    values = [getattr(sample, column) for column in columns]
    return {
        "others": ", ".join(map(connection.ops.quote_name, columns)),
        "values": ", ".join("NULL" if value is None else repr(value) for value in values),
    }


def build(size: int) -> str:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    from games.models import Entry
    from games.scores.tables import LevelTable, monday_of

    if connection.vendor == "postgresql":
        connection.settings_dict["TEST"]["NAME"] = f"test_scores_{os.getpid()}"
    connection.creation.create_test_db(verbosity=0, autoclobber=True)
    monday = monday_of(datetime.now(UTC))
    moment = MOMENT[connection.vendor].format(monday=monday)
    dealt = "id player outcome score started ended milliseconds"
    others = other_columns(dealt, uncovered=71, clicks=30, bbbv_done=20, name_code=0)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -400000")
        cursor.execute(RUNS.format(size=size, first=FIRST_ID, moment=moment, **others))
        for week in (None, monday):
            key = LevelTable("beginner", week=week).key
            cursor.execute(ENTRIES.format(key=key, no_points=Entry.NO_POINTS))
        if connection.vendor == "postgresql":
            # As autovacuum would have done long before a real table grew this large.
            cursor.execute("VACUUM ANALYZE")
    # The pages get a connection like the site's, without the larger cache.
    connection.close()
    return connection.display_name


def fetch(place: int | None, path: str) -> tuple[float, str]:
    """The page's milliseconds, and the place that it shows."""
    from django.test import Client

    from tests.games.scores.support import be

    client = Client(headers={"Host": "localhost"})
    if place:
        be(client, f"{FIRST_ID + place:032}")
    client.get("/healthz")
    start = time.perf_counter()
    page = client.get(path).text
    taken = (time.perf_counter() - start) * 1000
    shown = re.search("You are (?:in|near) place <b>(.*?)</b>", page)
    if page.count("<bdi") < 25 or bool(shown) != bool(place):
        raise RuntimeError(f"{path} is not a full table with its viewer's place")
    return taken, shown[1] if shown else ""


def add_history(size: int) -> str:
    """A new player with this many Expert games in the last half year, so that all are charted."""
    from games.models import Run

    player, rng, now = f"{size:032}", Random(size), datetime.now(UTC)
    Run.objects.bulk_create(
        Run(
            id=f"{size}x{n}",
            player=player,
            level="expert",
            rows=16,
            cols=30,
            mine_count=99,
            outcome=rng.choice(["won", "lost"]),
            started=(moment := now - timedelta(days=175 * n / size)),
            ended=moment,
            milliseconds=rng.randrange(60_000, 200_000),
            bbbv=rng.randrange(120, 220),
            clicks=250,
            # A log of the usual size. The latest have none, so that the coach reviews nothing.
            moves="o10,20@123456 " * 250 if n >= 150 else "",
        )
        for n in reversed(range(size))
    )
    return player


def fetch_own(player: str, path: str, expected: bytes) -> float:
    """Milliseconds for one of a player's own pages or files."""
    from django.test import Client

    from tests.games.scores.support import be

    be(client := Client(headers={"Host": "localhost"}), player)
    start = time.perf_counter()
    if expected not in client.get(path).getvalue():
        raise RuntimeError(f"{path} lacks {expected!r}")
    return (time.perf_counter() - start) * 1000


def compare_histories() -> float:
    """How many times slower My games is with the long history."""
    players = [add_history(size) for size in HISTORIES]
    rounds = [
        [fetch_own(player, "/my-games/", b'id="trends"') for player in players]
        for _ in range(HISTORY_ROUNDS)
    ]
    files = [fetch_own(player, "/my-games/games.csv", b"Expert") for player in players]
    short, long = map(statistics.median, zip(*rounds, strict=True))
    print(f"{'One player':<36}{HISTORIES[0]:>10,}{HISTORIES[1]:>12,} runs")
    for name, (few, many) in {"/my-games/": (short, long), "games.csv": files}.items():
        print(f"  {name:<34}{few:7.2f} ms{many:9.2f} ms {many / few:5.2f}×", flush=True)
    return long / short


def drop() -> None:
    from django.db import connection

    connection.creation.destroy_test_db(verbosity=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    size = parser.parse_args().runs
    if size < BASELINE or size % BASELINE or size % 7919 == 0:
        parser.error(f"--runs must be a multiple of {BASELINE}, and not of 7919")
    ratios, spawn = [], get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as small, ProcessPoolExecutor(1, spawn) as large:
        sites = {small: BASELINE, large: size}
        try:
            database, _ = [site.submit(build, runs).result() for site, runs in sites.items()]
            print(f"{'/scores/ on ' + database:<36}{BASELINE:>10,}{size:>12,} runs")
            for name in cases(size):
                # The sizes take turns, so that a busy machine slows both alike.
                rounds = [
                    [site.submit(fetch, *cases(n)[name]).result() for site, n in sites.items()]
                    for _ in range(ROUNDS)
                ]
                few, many = (statistics.median(pair[n][0] for pair in rounds) for n in (0, 1))
                ratios.append(many / few)
                shown = rounds[0][1][1]
                print(
                    f"  {name:<34}{few:7.2f} ms{many:9.2f} ms {many / few:5.2f}×  {shown}",
                    flush=True,
                )
            history = small.submit(compare_histories).result()
        finally:
            for site in sites:
                site.submit(drop).exception()
    missed = max(ratios) > TARGET or history > HISTORY_TARGET
    print(
        f"Targets ({TARGET}×, and {HISTORY_TARGET}× for My games): {'MISSED' if missed else 'met'}"
    )
    sys.exit(missed)


if __name__ == "__main__":
    main()
