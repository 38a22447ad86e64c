from typing import Any

from django.core.management import BaseCommand, CommandError

from clearfield.hooks import chores


class Command(BaseCommand):
    help = "Clear expired sessions and old counts. `serve` runs this by itself every hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if not chores.run_all():
            raise CommandError("Not every chore was done.")
