"""Housekeeping that the running site does by itself. Apps fill this in `ready()`."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.apps import apps
from django.db.models import QuerySet
from django.utils import timezone

from clearfield.server.logs import DATABASE_FAILURES, log_database_failure

logger = logging.getLogger(__name__)

BATCH = 500

registry: list[Callable[[], None]] = []


def register(chore: Callable[[], None]) -> None:
    """`chore` runs about once an hour, outside any request; running it twice must be harmless."""
    registry.append(chore)


def run_all() -> bool:
    """Whether all went well. One that fails does not keep the others from running."""
    results = [run(chore) for chore in registry]
    return all(results)


def run(chore: Callable[[], None]) -> bool:
    """Whether it went well. A failure is logged."""
    try:
        chore()
    except DATABASE_FAILURES as error:
        log_database_failure(error)
    except Exception:
        logger.exception("A chore failed. It will be tried again.")
    else:
        return True
    return False


def delete_gently(rows: QuerySet[Any]) -> None:
    """In batches with pauses, since every move waits while SQLite's one write lock is held."""
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=batch).delete()
        if len(batch) == BATCH:
            time.sleep(0.05)


def clear_sessions() -> None:
    sessions = apps.get_model("sessions", "Session").objects
    delete_gently(sessions.filter(expire_date__lt=timezone.now()))
