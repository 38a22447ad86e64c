from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from clearfield.server import backups


class Command(BaseCommand):
    help = (
        "Copy a live SQLite site, with its uploads and key, into a new dated folder, and print "
        "that folder's path. `clearfield restore` puts it back."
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
        if not (source := backups.database_file()).exists():
            raise CommandError(f"There is no database at {source}. Check CLEARFIELD_DATA_DIR.")
        folder = folder.expanduser().resolve()
        try:
            self.stdout.write(str(backups.make(folder)))
        except backups.FAILURES as error:
            raise CommandError(f"No backup was made in {folder}: {error}") from error
