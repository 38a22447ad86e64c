"""What a visitor who taps once and leaves costs on disk, and what clearing them gives back."""

import os
import random
import tempfile
from datetime import timedelta

import django
from django.test import Client

from .rig import finish, report

VISITORS = 5000
# Release 1.0.0 took 812 MB for a million.
MOST_BYTES = 812


def size() -> int:
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return os.path.getsize(connection.settings_dict["NAME"])


def tap_once(client: Client, number: int) -> None:
    client.cookies.clear()
    # Not always one square: the sessions' dictionary holds 4,4, which packs better than the rest.
    move = f"o{random.randrange(9)},{random.randrange(9)}"
    fields = {"moves": move, "tab": f"mjl{number:011}", "seq": 0, "game": "", "rev": 0}
    answer = client.post("/play/move/", fields | {"mode": "open"}, headers={"HX-Request": "true"})
    assert answer.status_code == 200


def main() -> None:
    from django.conf import settings
    from django.contrib.sessions.models import Session
    from django.core.management import call_command
    from django.db.models import F

    from clearfield.models import Usage
    from clearfield.server import space
    from games.player_data import abandoned

    call_command("migrate", verbosity=0)
    empty, client = size(), Client(HTTP_HOST="localhost")
    for number in range(VISITORS):
        tap_once(client, number)
        Usage.objects.all().delete()  # or the one address would reach its limit
    grown = size() - empty
    report("A visitor who taps once", grown / VISITORS, MOST_BYTES, "bytes")
    settings.ABANDONED_DAYS = 30
    space.allow_shrinking()
    Session.objects.update(expire_date=F("expire_date") - timedelta(days=31))
    abandoned.clear()
    report("Left on disk once they are cleared", (size() - empty) / grown * 100, 5, "%")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="clearfield-bench-") as folder:
        os.environ |= {"CLEARFIELD_DATA_DIR": folder, "DATABASE_URL": ""}
        os.environ["DJANGO_SETTINGS_MODULE"] = "clearfield.settings"
        django.setup()
        main()
    finish()
