import secrets
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from clearfield import config
from clearfield.identity import keys
from clearfield.server import running

__all__: list[str] = []


class Command(BaseCommand):
    help = "Give a stopped site a new secret key. Every player keeps their games."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if config.text("CLEARFIELD_SECRET_KEY"):
            raise CommandError(
                "This site's key is set in CLEARFIELD_SECRET_KEY. Move that value to "
                "CLEARFIELD_OLD_SECRET_KEY, put a new one in its place, and restart the site."
            )
        old_file = settings.DATA_DIR / config.OLD_KEY_FILE
        old_keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
        try:
            with running.site_is_stopped():
                # In this order, a cut between the two loses no key.
                keys.write(old_file, "\n".join(old_keys))
                keys.write(settings.DATA_DIR / config.KEY_FILE, secrets.token_urlsafe(50))
        except OSError as error:
            raise CommandError(f"The key was not changed: {error}") from error
        self.stdout.write("The key is changed. Start the site again.")
        self.stdout.write(f"The old key still works until you delete {old_file}")
        self.stdout.write("Run `clearfield chores` before you delete it.")
