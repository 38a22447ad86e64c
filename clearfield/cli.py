"""The `clearfield` command: Django's management commands, with `serve` among them."""

import os
import sys
from argparse import ArgumentParser
from importlib.metadata import version

from django.core.management import execute_from_command_line
from django.db import OperationalError, ProgrammingError

DEFAULT_HOST = "127.0.0.1"


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clearfield.settings")
    if sys.argv[1:] in (["--version"], ["version"]):
        # Django would give its own number alone, which reads as the site's.
        print(f"Clearfield {version('clearfield')} on Django {version('django')}")
        return
    if sys.argv[1:2] == ["serve"]:
        # Settings are read before any command runs, and workers inherit this.
        parser = ArgumentParser("clearfield serve", add_help=False)
        parser.add_argument("--host")
        os.environ["CLEARFIELD_SERVING"] = parser.parse_known_args()[0].host or DEFAULT_HOST
    elif sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("CLEARFIELD_DEBUG", "1")
    try:
        execute_from_command_line()
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv:
            raise
        cause = str(error).partition("\n")[0]
        sys.exit(
            f"The database failed: {cause}\n"
            "On a new or upgraded site, run `clearfield migrate` first. "
            "Otherwise check DATABASE_URL and CLEARFIELD_DATA_DIR."
        )
