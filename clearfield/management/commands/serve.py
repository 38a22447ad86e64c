from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connections
from granian import Granian
from granian.constants import Interfaces

from clearfield import assets


class Command(BaseCommand):
    help = "Bring the database and static files up to date, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=2)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        assets.prepare()
        # A connection must not be shared with the forked workers.
        connections.close_all()
        self.stdout.write(f"{settings.SITE_NAME} is at http://{host}:{port}/")
        Granian(
            "clearfield.wsgi:application",
            address=host,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=settings.THREADS,
            websockets=False,
            respawn_failed_workers=True,
        ).serve()
