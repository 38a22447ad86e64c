"""Gives the space of deleted rows back to the disk. PostgreSQL's autovacuum sees to its own."""

import logging
import time
from functools import partial

from django.db import connection

__all__ = ["allow_shrinking", "shrink"]

logger = logging.getLogger(__name__)

_INCREMENTAL = 2
PAGES = 1000  # at a time, since moves wait meanwhile


def allow_shrinking() -> None:
    """Rewrites the whole file the first time, so call it before the site takes requests."""
    if connection.vendor == "sqlite" and _pragma("auto_vacuum") != _INCREMENTAL:
        logger.warning("Rewriting the database once, so that it can shrink.")
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA auto_vacuum={_INCREMENTAL}")
            cursor.execute("VACUUM")


def shrink() -> None:
    if connection.vendor != "sqlite" or _pragma("auto_vacuum") != _INCREMENTAL:
        return
    while _pragma("freelist_count"):
        # A script, since `execute` would stop this statement after its first page.
        step = partial(connection.connection.executescript, f"PRAGMA incremental_vacuum({PAGES})")
        connection.when_free(step)  # type: ignore[attr-defined]
        time.sleep(0.05)


def _pragma(name: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA {name}")
        return int(cursor.fetchone()[0])
