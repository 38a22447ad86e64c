import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from clearfield.config import DATABASE_FILE, KEY_FILE


class Command(BaseCommand):
    help = (
        "Copy a live SQLite site, with its uploads and key, into a new dated folder, and print "
        "that folder's path. To restore, use the folder as CLEARFIELD_DATA_DIR."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "folder",
            nargs="?",
            type=Path,
            default=settings.DATA_DIR / "backups",
            help="where backups are kept (default: %(default)s)",
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: use pg_dump, and keep the secret key.")
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}. Check CLEARFIELD_DATA_DIR.")
        folder = folder.expanduser().resolve()
        target = folder / f"clearfield-{timezone.now():%Y%m%d-%H%M%S-%f}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Renamed at the end, so that a backup is whole or absent.
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
                draft = Path(scratch) / "backup"
                draft.mkdir(mode=0o700)
                _copy(source, draft)
                draft.rename(target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"No backup was made in {folder}: {error}") from error
        self.stdout.write(str(target))


def _copy(source: Path, draft: Path) -> None:
    with (
        closing(sqlite3.connect(source)) as live,
        closing(sqlite3.connect(draft / DATABASE_FILE)) as copy,
    ):
        # In one step this is one snapshot, and under WAL it holds up no writer.
        live.backup(copy)
        if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged: {verdict}")
    with (draft / KEY_FILE).open("w") as key:
        key.write(settings.SECRET_KEY)
        key.flush()
        os.fsync(key.fileno())
    for file in draft.iterdir():
        file.chmod(0o600)
