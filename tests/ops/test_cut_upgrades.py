"""An upgrade that is killed, or fills the disk, finishes at the next try.

Either leaves the database as its last commit did, so a cut before each commit stands for all.
"""

import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from itertools import count
from types import SimpleNamespace

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as djangos_own
from django.db import connection, connections
from django.db.transaction import TransactionManagementError
from django.db.utils import ConnectionHandler

from clearfield import config
from tests.support import head_start
from tests.support.server import ROOT

from .snapshot import RELEASES

pytestmark = pytest.mark.slow

_STEPS = {file.stem for file in ROOT.glob("[!.]*/**/migrations/0*.py")}
# The newest release has nothing to upgrade until a migration follows it.
VERSIONS = sorted(
    file.stem
    for file in RELEASES.glob("*.sql")
    if _STEPS - set(file.read_text(encoding="utf-8").split("'"))
)


class Cut(Exception):
    pass


@pytest.fixture
def use(settings, tmp_path, django_db_blocker, monkeypatch):
    """Points this process at another site's database."""
    usual, settings.DATA_DIR = connections["default"], tmp_path

    def switch(url=""):
        monkeypatch.setenv("OTHER_URL", url)
        other = config.database("OTHER_URL", tmp_path, 1)
        other["OPTIONS"].pop("pool", None)
        connections["default"] = ConnectionHandler({"default": other})["default"]
        ContentType.objects.clear_cache()

    with django_db_blocker.unblock():
        yield switch
        connection.close()
    connections["default"] = usual
    ContentType.objects.clear_cache()


@pytest.fixture
def site_from(use, tmp_path):
    def load(version):
        with closing(sqlite3.connect(file := tmp_path / config.DATABASE_FILE)) as database:
            database.executescript((RELEASES / f"{version}.sql").read_text(encoding="utf-8"))
        use()
        return file

    return load


def start_afresh():
    """As a new process would."""
    old = connections["default"]
    old.close()
    connections["default"] = type(old)(old.settings_dict)


def migrate(*arguments):
    call_command("migrate", *arguments, verbosity=0)


def read(file, sql):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(sql).fetchall()


def steps(file):
    return set(read(file, "SELECT app, name FROM django_migrations"))


def shape(file):
    columns = "SELECT it.name, c.name FROM sqlite_master it, pragma_table_info(it.name) c"
    return {*read(file, "SELECT type, name FROM sqlite_master"), *read(file, columns)}


def assert_upgraded(file, runs):
    head_start.copy_tables(new := file.with_name("new.sqlite3"))
    assert (steps(file), shape(file)) == (steps(new), shape(new))
    assert read(file, "PRAGMA foreign_key_check") == []
    assert read(file, "SELECT id, score FROM games_run ORDER BY id") == runs != []


@contextmanager
def cut_after_one_commit():
    """Only commits that change something count. Yields a list that is filled if no cut came."""
    commits, wrapper, ended = count(), connections["default"], []
    wrapper.ensure_connection()
    seen = wrapper.connection.total_changes

    def before_commit():
        if next(commits):
            raise Cut

    def commit():
        nonlocal seen
        if seen != (seen := wrapper.connection.total_changes):
            try:
                before_commit()
            except Cut:
                wrapper.connection.rollback()
                raise
        wrapper.connection.commit()

    def alone(execute, sql, *details):
        if sql.startswith('INSERT INTO "django_migrations"') and not wrapper.in_atomic_block:
            before_commit()
        return execute(sql, *details)

    with pytest.MonkeyPatch.context() as patch, wrapper.execute_wrapper(alone), suppress(Cut):
        patch.setattr(wrapper, "_commit", commit)
        yield ended


@contextmanager
def cut_at_record(number):
    records = count(1)

    def cut(execute, sql, *details):
        if sql.startswith('INSERT INTO "django_migrations"') and next(records) == number:
            raise Cut
        return execute(sql, *details)

    with connection.execute_wrapper(cut), suppress(Cut, TransactionManagementError):
        yield
    start_afresh()


@pytest.mark.parametrize("version", VERSIONS)
def test_an_upgrade_that_is_cut_at_every_step_finishes(site_from, version, caplog):
    file = site_from(version)
    runs, began = read(file, "SELECT id, score FROM games_run ORDER BY id"), steps(file)

    for tries in count(1):
        with cut_after_one_commit() as ended:
            migrate()
            ended.append(True)
        if ended:
            break
        assert tries < 100

    assert_upgraded(file, runs)
    assert tries >= len(steps(file) - began)
    assert "cut short" not in caplog.text, "no step should have needed a repair"
    (backup,) = (file.parent / "backups").iterdir()
    assert steps(backup / file.name) == began


def test_a_site_that_an_earlier_release_left_stuck_at_any_step_is_repaired(site_from, caplog):
    file = site_from("1.0.0")
    runs = read(file, "SELECT id, score FROM games_run ORDER BY id")
    head_start.copy_tables(newest := file.with_name("newest.sqlite3"))

    while (before := steps(file)) != steps(newest):
        with cut_at_record(1):
            call_command(djangos_own.Command(), verbosity=0)
        # Each round goes one step on: by a repair, or else by doing that step again.
        with cut_at_record(2):
            migrate()
        assert len(steps(file) - before) == 1

    migrate()
    assert_upgraded(file, runs)
    assert "cut short at accounts.0001_initial" in caplog.text


def test_a_full_disk_is_named_and_the_upgrade_finishes_once_there_is_room(site_from):
    file = site_from("1.0.0")
    runs = read(file, "SELECT id, score FROM games_run ORDER BY id")
    ((pages,),) = read(file, "PRAGMA page_count")

    for room in (0, 15, 40):
        connection.cursor().execute(f"PRAGMA max_page_count = {pages + room}")
        with pytest.raises(CommandError, match="stopped: database or disk is full"):
            migrate()
        start_afresh()
    migrate()

    assert_upgraded(file, runs)


def test_on_postgres_too_tables_and_their_record_come_together(use, postgres_url):
    use(postgres_url)
    migrate("accounts", "zero")

    with cut_at_record(1):
        migrate("accounts")

    assert "accounts_account" not in connection.introspection.table_names()
    migrate("accounts")
    assert "accounts_account" in connection.introspection.table_names()


def test_with_no_room_for_a_backup_the_upgrade_goes_on_and_says_so(site_from, monkeypatch, caplog):
    file = site_from(VERSIONS[-1])
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=file.stat().st_size))

    migrate()

    assert "Upgrading with no backup: the disk has too little room" in caplog.text
    assert list((file.parent / "backups").iterdir()) == []
    assert set(connection.introspection.django_table_names()) <= {it for _, it in shape(file)}


def test_a_start_with_nothing_to_upgrade_takes_no_backup(use, tmp_path):
    head_start.copy_tables(tmp_path / config.DATABASE_FILE)
    use()

    migrate()

    assert not (tmp_path / "backups").exists()
