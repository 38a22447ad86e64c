import logging
import multiprocessing
import sys
import time
from typing import Any

import django
from django.core.management import BaseCommand, CommandError

from clearfield.hooks import chores
from clearfield.server import running

logger = logging.getLogger(__name__)

# The next chore starts after this long, even if the last has not ended.
TURN_SECONDS = 20
# Whatever still runs after this long is stopped. Chores work in batches, so little is lost.
MOST_SECONDS = 20 * 60


class Command(BaseCommand):
    help = "Clear expired sessions and old counts. `serve` runs this by itself every hour."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        with running.site_runs():
            if not _run_apart():
                raise CommandError("Not every chore was done.")


def _run_apart() -> bool:
    """Each chore has a process of its own, since only a process can be stopped wherever it is."""
    # A fork need not load the site again.
    context: Any = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    deadline, processes = time.monotonic() + MOST_SECONDS, []
    for number, chore in enumerate(chores.registry):
        name = f"{chore.__module__}.{chore.__name__}"
        processes.append(process := context.Process(target=_run, args=[number], name=name))
        process.start()
        process.join(TURN_SECONDS)
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        if process.is_alive():
            logger.error("The chore %s took too long. It will be tried again.", process.name)
            process.kill()
            process.join()
    return not any(process.exitcode for process in processes)


def _run(number: int) -> None:
    if sys.platform == "win32":
        django.setup()
    sys.exit(0 if chores.run(chores.registry[number]) else 1)
