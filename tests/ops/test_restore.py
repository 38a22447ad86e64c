"""`clearfield restore` and `clearfield change_secret_key`, which both need a stopped site."""

import sqlite3
from contextlib import closing
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from clearfield.config import DATABASE_FILE
from clearfield.management.commands import restore
from clearfield.server import backups
from tests.support import head_start

from . import sample
from .people import Person


def test_a_site_goes_back_to_its_backup_and_then_to_a_new_key(new_server):
    live = new_server("live", CLEARFIELD_SECRET_KEY="a key that is in no file").start()
    facts = sample.fill(live)
    (live.data_dir / "custom").mkdir()
    (live.data_dir / "custom/footer.html").write_text("<p>My own footer</p>")
    backup = live.manage("backup").stdout.strip()
    assert "Stop it first" in live.manage("restore", backup, check=False).stderr
    live.kill()

    site = new_server("elsewhere")
    site.manage("restore", backup)
    site.manage("change_secret_key")
    site.manage("chores")
    (site.data_dir / "old_secret_keys").unlink()

    assert "a key" not in (site.data_dir / "secret_key").read_text()
    assert "My own footer" in Person(site.start().url).get().text
    assert "another key" not in site.log.read_text()
    sample.check(site, facts)


def change(folder, sql):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        database.execute(sql)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in found}


@pytest.fixture
def backup(tmp_path):
    (folder := tmp_path / "backup").mkdir()
    head_start.copy_tables(folder / DATABASE_FILE)
    (folder / "secret_key").write_text("the backup's")
    return folder


@pytest.fixture
def data(settings, tmp_path, monkeypatch):
    """A site whose database is past reading."""
    settings.DATA_DIR = folder = tmp_path / "data"
    (folder / "custom").mkdir(parents=True)
    for name in (DATABASE_FILE, f"{DATABASE_FILE}-wal", "secret_key", "custom/extra.css"):
        (folder / name).write_text(f"the site's {name}")
    monkeypatch.setattr(backups, "database_file", lambda: folder / DATABASE_FILE)
    monkeypatch.setattr(restore.connection, "vendor", "sqlite")
    return folder


def test_all_that_a_restore_replaces_is_kept(data, backup):
    before, copied = files(data), files(backup)

    call_command("restore", backup, stdout=(said := StringIO()))

    kept = Path(said.getvalue().split()[-1]).rename(data.with_name("kept"))
    assert files(kept) == before
    assert files(data) == files(backup) == copied


def cut_in_half(folder):
    content = (folder / DATABASE_FILE).read_bytes()
    (folder / DATABASE_FILE).write_bytes(content[: len(content) // 2])


NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '0999_next', '')"
FAULTS = {
    "malformed": cut_in_half,
    "not a database": lambda folder: (folder / DATABASE_FILE).write_text("words " * 99),
    "not a Clearfield site": lambda folder: (folder / DATABASE_FILE).write_text(""),
    "not a backup": lambda folder: (folder / DATABASE_FILE).unlink(),
    "secret_key is missing": lambda folder: (folder / "secret_key").unlink(),
    "newer release": lambda folder: change(folder, NEWER),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(data, backup, cause):
    before = files(data)
    FAULTS[cause](backup)

    with pytest.raises(CommandError, match=cause):
        call_command("restore", backup)

    assert files(data) == before
