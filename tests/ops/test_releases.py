"""Every release's data must open in every later one. snapshot.py makes the files."""

import json
import sqlite3
from contextlib import closing

import pytest

from . import sample
from .snapshot import RELEASES

VERSIONS = sorted({"1.0.0", *(file.stem for file in RELEASES.glob("*.sql"))})


@pytest.mark.parametrize("version", VERSIONS)
def test_a_site_from_an_earlier_release_opens_whole(new_server, version):
    facts = json.loads((RELEASES / f"{version}.json").read_text())
    server = new_server(CLEARFIELD_SECRET_KEY=facts["key"])
    with closing(sqlite3.connect(server.data_dir / "clearfield.sqlite3")) as database:
        database.executescript((RELEASES / f"{version}.sql").read_text(encoding="utf-8"))

    sample.check(server.start(), facts)
