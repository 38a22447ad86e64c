from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from clearfield.config import DATABASE_FILE
from clearfield.server import backups, running

__all__: list[str] = []


class Command(BaseCommand):
    help = "Check a backup, and put it in the place of a stopped SQLite site, which is kept."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path, help="a folder that `clearfield backup` made")

    def handle(self, *args: Any, backup: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: use pg_restore.")
        backup = Path(backup).expanduser().resolve()
        if backup.name == DATABASE_FILE:
            backup = backup.parent
        try:
            if not (backup / DATABASE_FILE).is_file():
                raise CommandError(f"{backup} is not a backup: it holds no {DATABASE_FILE}.")
            with running.site_is_stopped():
                kept = backups.restore(backup)
        except backups.FAILURES as error:
            raise CommandError(f"{backup} was not restored: {error}.") from error
        self.stdout.write(f"Restored {backup}. Start the site again.")
        self.stdout.write(f"What it replaced is kept in {kept}")
