"""`python -m tests.ops.snapshot` saves this version in releases/.

It writes a small site as this version leaves it, and the listing of what it offers to programs.
Run it once for each release. Never run it again for a version that has been released.
"""

import json
import os
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

import django

from tests.support.server import ROOT, Server

from . import interface, sample, sample_rooms
from .interface import RELEASES

KEY = "this key signs only the sessions of a test site"


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, {"CLEARFIELD_SECRET_KEY": KEY}) as server:
            facts = {"key": KEY, "rooms": sample_rooms.fill(server)} | sample.fill(server)
        with closing(sqlite3.connect(Path(folder) / "clearfield.sqlite3")) as database:
            # Otherwise games and rooms would expire a year after the release.
            database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
            database.execute("UPDATE races_room SET used = '2999-01-01 00:00:00'")
            dump = "\n".join(database.iterdump())
    (RELEASES / f"{version}.sql").write_text(dump + "\n", encoding="utf-8")
    (RELEASES / f"{version}.json").write_text(json.dumps(facts) + "\n")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    listing = RELEASES / f"{version}.interface.json"
    listing.unlink(missing_ok=True)  # or the names of an earlier try would not count as new
    listing.write_text(interface.as_text(interface.listing()))


if __name__ == "__main__":
    main()
