from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from devlog.folders import exporting
from devlog.models import Article, Image

__all__: list[str] = []


class Command(BaseCommand):
    help = "Write every article, page and image as a folder of Markdown with front matter."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="a new or empty folder")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        folder = Path(folder).expanduser().resolve()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if any(not path.name.startswith(".") for path in folder.iterdir()):
                raise CommandError(f"{folder} already holds files. Name a new or empty folder.")
            exporting.write_articles(folder)
            exporting.write_images(folder)
        except OSError as error:
            raise CommandError(f"The export to {folder} is not complete: {error}") from error
        self.stdout.write(
            f"Written to {folder}. Articles and pages: {Article.objects.count()}, "
            f"images: {Image.objects.count()}."
        )
