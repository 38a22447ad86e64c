"""Keeps the commands that replace a site's files apart from the site while it runs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError

__all__: list[str] = []

# The workers of a server that was just stopped take a moment to go.
WAIT_SECONDS = 3
_FILE = "running.lock"


@contextmanager
def site_runs() -> Iterator[None]:
    """Any number may hold this. Forked processes inherit it, and it ends with the last of them."""
    with (settings.DATA_DIR / _FILE).open("a+") as file:
        locks.lock(file, locks.LOCK_SH)
        yield


@contextmanager
def site_is_stopped() -> Iterator[None]:
    """Refuses while the site runs. A site that starts meanwhile waits for the block to end."""
    deadline = time.monotonic() + WAIT_SECONDS
    with (settings.DATA_DIR / _FILE).open("a+") as file:
        while not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            if time.monotonic() > deadline:
                raise CommandError("The site is running, so nothing was changed. Stop it first.")
            time.sleep(0.1)
        yield
