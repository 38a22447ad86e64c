import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from comments import archive, orphans


class Command(BaseCommand):
    help = "Load a file made by export_comments: all of it, or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            data = json.loads(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{file} is not JSON: {error}") from error
        try:
            added, skipped = archive.load(data)
        except archive.BadArchive as error:
            raise CommandError(f"{error} Nothing was loaded.") from error
        self.stdout.write(f"Loaded {added:,} comments; {skipped:,} were already here.")
        if keys := orphans.waiting_for_a_page():
            self.stdout.write(
                f"No page here carries {', '.join(keys)}. Load those pages with loaddata: "
                "one that is written afresh starts with no comments."
            )
