from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from devlog.folders.importing import Import

__all__: list[str] = []

_COUNTED = ("new articles", "new pages", "new images", "updated", "already here", "left out")


class Command(BaseCommand):
    help = (
        "Read a folder that export_articles wrote, or a Jekyll or Hugo site. It reports what it "
        "could not take, and a second run doubles nothing."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="the whole site, or its folder of posts")
        parser.add_argument("--dry-run", action="store_true", help="report, and save nothing")

    def handle(self, *args: Any, folder: Path, dry_run: bool, **options: Any) -> None:
        folder = Path(folder).expanduser().resolve()
        if not folder.is_dir():
            raise CommandError(f"There is no folder at {folder}.")
        work = Import(folder, self.stdout.write, dry_run)
        work.run()
        if not work.counts:
            raise CommandError(f"{folder} holds no Markdown files.")
        if set(work.counts) == {"left out"}:
            raise CommandError("Nothing could be imported.")
        totals = ", ".join(f"{name}: {work.counts[name]}" for name in _COUNTED)
        self.stdout.write(
            f"{totals.capitalize()}.{' This was a dry run: nothing was saved.' * dry_run}"
        )
