"""Copies of a SQLite site. A backup is a data directory: the database, keys and owner's files."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from clearfield.config import CUSTOM_FOLDER, DATABASE_FILE, KEY_FILE, OLD_KEY_FILE
from clearfield.identity import keys

__all__: list[str] = []

FAILURES = (OSError, sqlite3.Error)
# Present in the data directory from the backup before an upgrade until that upgrade ends.
UPGRADE_MARK = "upgrade-unfinished"

_OWNERS_FOLDERS = [CUSTOM_FOLDER, "locale"]
_BESIDE_DATABASE = [KEY_FILE, OLD_KEY_FILE, *_OWNERS_FOLDERS]


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def make(folder: Path, kind: str = "clearfield") -> Path:
    target = folder / _dated(kind)
    folder.mkdir(parents=True, exist_ok=True)
    # Renamed at the end, so that a backup is whole or absent.
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
        draft = Path(scratch) / "backup"
        draft.mkdir(mode=0o700)
        with (
            closing(sqlite3.connect(database_file())) as live,
            closing(sqlite3.connect(draft / DATABASE_FILE)) as copy,
        ):
            # In one step this is one snapshot, and under WAL it holds up no writer.
            live.backup(copy)
            _check_whole(copy, "quick_check")
        (draft / DATABASE_FILE).chmod(0o600)
        keys.write(draft / KEY_FILE, settings.SECRET_KEY)
        if settings.SECRET_KEY_FALLBACKS:
            keys.write(draft / OLD_KEY_FILE, "\n".join(settings.SECRET_KEY_FALLBACKS))
        _copy(_OWNERS_FOLDERS, settings.DATA_DIR, draft)
        draft.rename(target)
    return target


def restore(backup: Path) -> Path:
    """Put the backup in the stopped site's place. Returns the folder with what it replaced."""
    data = settings.DATA_DIR
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=data) as scratch:
        draft = Path(scratch)
        # What an earlier restore replaced can have its latest writes in a log, which closing the
        # copy folds in. The backup itself is never opened, so it may be read-only.
        _copy([DATABASE_FILE, f"{DATABASE_FILE}-wal", *_BESIDE_DATABASE], backup, draft)
        _check(draft)
        kept = data / _dated("replaced")
        kept.mkdir(mode=0o700)
        _move(_BESIDE_DATABASE, data, kept)
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{database_file()}{suffix}")).exists():
                shutil.move(part, kept / f"{DATABASE_FILE}{suffix}")
        shutil.move(draft / DATABASE_FILE, database_file())
        _move(_BESIDE_DATABASE, draft, data)
    (data / UPGRADE_MARK).unlink(missing_ok=True)
    return kept


def _check(draft: Path) -> None:
    if not ((draft / KEY_FILE).is_file() and (draft / KEY_FILE).read_bytes().strip()):
        raise OSError(f"its file {KEY_FILE} is missing or empty, so players would lose their games")
    with closing(sqlite3.connect(draft / DATABASE_FILE)) as copy:
        _check_whole(copy, "integrity_check")
        recorded = copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'")
        rows = recorded.fetchone() and copy.execute("SELECT app, name FROM django_migrations")
        applied = set(rows or ())
    if ("games", "0001_initial") not in applied:
        raise sqlite3.DatabaseError("its database is not a Clearfield site's")
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise sqlite3.DatabaseError("it comes from a newer release. Install that release first")


def _check_whole(database: sqlite3.Connection, pragma: str) -> None:
    if (verdict := database.execute(f"PRAGMA {pragma}(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")


def _copy(names: list[str], source: Path, target: Path) -> None:
    for name in names:
        if (source / name).is_dir():
            shutil.copytree(source / name, target / name, ignore_dangling_symlinks=True)
            for path in [target / name, *(target / name).rglob("*")]:
                path.chmod(0o700 if path.is_dir() else 0o600)
        elif (source / name).exists():
            shutil.copyfile(source / name, target / name).chmod(0o600)


def _move(names: list[str], source: Path, target: Path) -> None:
    for name in names:
        if (source / name).exists():
            (source / name).rename(target / name)


def _dated(kind: str) -> str:
    return f"{kind}-{timezone.now():%Y%m%d-%H%M%S-%f}"
