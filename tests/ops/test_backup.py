"""Backups and the move to PostgreSQL, by the steps in docs/deploy.md."""

import json
import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import pytest

from tests.support.server import ROOT

from . import sample
from .people import HTMX, Person, shell

SHIPPED = "from devlog.models import Article; shipped = Article.objects.order_by('pk')[0]; "


def test_a_backup_made_during_play_restores_the_whole_site(new_server, tmp_path):
    live = new_server(CLEARFIELD_SECRET_KEY="a key that is in no file").start()
    facts = sample.fill(live)
    player = Person(live.url)
    page = player.move(player.begin("custom", rows=80, cols=80, mines=9), "flag", (0, 0))
    squares = list(product(range(80), repeat=2))
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(live.manage, "backup", str(tmp_path / "backups"))
        for square in squares[1:]:
            assert player.move(page, "flag", square, HTMX).status == 200
            if backup.done():
                break
    live.kill()

    shutil.copytree(folder := Path(backup.result().stdout.strip()), tmp_path / "restored")
    restored = new_server("restored").start()

    assert list((tmp_path / "backups").iterdir()) == [folder]
    assert folder.stat().st_mode & 0o077 == 0
    sample.check(restored, facts)
    flags = player.at(restored).flags()
    assert flags == set(squares[: max(1, len(flags))])


def test_a_backup_that_cannot_be_made_says_why(new_server, postgres_url):
    def problem(server, *arguments):
        done = server.manage("backup", *arguments, check=False)
        assert done.returncode == 1
        return done.stderr

    assert "pg_dump" in problem(new_server(DATABASE_URL=postgres_url))
    server = new_server()
    assert "There is no database" in problem(server)
    server.start()
    assert "No backup was made" in problem(server, str(server.log))


def test_postgres_is_restored_by_its_own_tools(new_server, postgres, postgres_url):
    facts = sample.fill(new_server(DATABASE_URL=postgres_url).start())

    postgres.run("pg_dump", "--format=custom", "--file=site.dump", postgres_url)
    empty = postgres.create("restored")
    postgres.run("pg_restore", "--no-owner", f"--dbname={empty}", "site.dump")

    sample.check(new_server(DATABASE_URL=empty).start(), facts)


def documented(command):
    line = re.search(rf"^clearfield ({command} .*)", (ROOT / "docs/deploy.md").read_text(), re.M)
    return shlex.split(line[1])


@pytest.mark.parametrize(
    "deed",
    ["shipped.title = 'Edited'; shipped.save()", "shipped.delete()"],
    ids=["shipped article edited", "shipped article deleted"],
)
def test_a_site_moves_from_sqlite_to_postgres_whole(new_server, empty_postgres_url, tmp_path, deed):
    def run(server, command):
        server.manage(*[word.replace("/var/lib/clearfield", str(tmp_path)) for word in command])

    def rows(server):
        run(server, documented("dumpdata"))
        found = map(json.loads, (tmp_path / "site.jsonl").read_text().splitlines())
        # Housekeeping may take the limits' rows at any time.
        kept = [row for row in found if row["model"] != "clearfield.usage"]
        # PostgreSQL keeps a JSON field's keys in an order of its own.
        return sorted(json.dumps(row, sort_keys=True) for row in kept)

    old = new_server().start()
    facts = sample.fill(old)
    shell(old, SHIPPED + deed)
    old.kill()
    old.manage("chores")  # or the new server's might be the first to count the day
    before = rows(old)

    new = new_server(DATABASE_URL=empty_postgres_url)
    new.manage("migrate")
    run(new, documented("loaddata"))

    assert rows(new.start()) == before
    sample.check(new, facts)
