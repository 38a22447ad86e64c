"""The `clearfield` command: Django's management commands, with `serve` among them."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clearfield.settings")
    if sys.argv[1:2] == ["serve"]:
        # Settings are read before any command runs, and workers inherit this.
        os.environ["CLEARFIELD_SERVING"] = "1"
    elif sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("CLEARFIELD_DEBUG", "1")
    execute_from_command_line()
