import os
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from comments import archive


class Command(BaseCommand):
    help = "Write all comments, with their threads, reports and blocks, as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        if file == "-":
            # ASCII, which survives a terminal or a pipe in any encoding.
            archive.write(partial(self.stdout.write, ending=""), ensure_ascii=True)
            return
        try:
            count = _replace(Path(file))
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {count:,} comments to {file}.")


def _replace(path: Path) -> int:
    if path.exists() and not path.is_file():
        return _write(path)  # a pipe or a device cannot be replaced
    # A failure halfway must not cost the export that was there before.
    path = path.resolve()
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        count = _write(draft)
        os.replace(draft, path)
    return count


def _write(path: Path) -> int:
    with path.open("w", encoding="utf-8") as file:
        return archive.write(file.write, ensure_ascii=False)
