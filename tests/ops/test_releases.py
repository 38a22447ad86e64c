"""Every release's data must open in every later one. snapshot.py makes the files."""

import json

import pytest

from . import old_sites, sample, sample_rooms
from .people import shell
from .snapshot import RELEASES

VERSIONS = sorted({"1.0.0", *(file.stem for file in RELEASES.glob("*.sql"))})


@pytest.mark.parametrize("version", VERSIONS)
def test_a_site_from_an_earlier_release_opens_whole(new_server, database_url, version, tmp_path):
    facts = json.loads((RELEASES / f"{version}.json").read_text())
    server = new_server(CLEARFIELD_SECRET_KEY=facts["key"], DATABASE_URL=database_url)
    if database_url:
        old_sites.in_sqlite(version, file := str(tmp_path / "saved.sqlite3"))
        shell(server, f"from tests.ops import old_sites; old_sites.copy_from_sqlite({file!r})")
    else:
        old_sites.in_sqlite(version, server.data_dir / "clearfield.sqlite3")

    sample.check(server.start(), facts)
    if "rooms" in facts:
        sample_rooms.check(server, facts["rooms"])
