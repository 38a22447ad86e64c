"""Django's SQLite backend, with its own wait for the write lock.

SQLite sleeps longer after each miss, up to 100 ms, while newcomers take the lock at once. A move
holds it for under a millisecond, so retrying at a fixed interval starves no request. One that has
to wait for long is parked, so that pages that only read are still answered.
"""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, OperationalError, transaction
from django.db.backends.sqlite3 import base

from clearfield.server import lanes

T = TypeVar("T")

USUAL_TIMEOUT = 5  # seconds, as in Python's sqlite3
PAUSE_SECONDS = 0.0005
PARK_AFTER_SECONDS = 0.1
PARKED_PAUSE_SECONDS = 0.01
# After this long with no write, a request that cannot be parked is refused at once.
REFUSE_AFTER_SECONDS = 1

# Since when no thread of this process has had the lock, while some have wanted it.
_locked_since: float | None = None


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], alias: str = DEFAULT_DB_ALIAS) -> None:
        super().__init__(settings_dict, alias)
        self.execute_wrappers.append(self._wait_if_alone)

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self.connection.execute("PRAGMA busy_timeout=0")

    def _start_transaction_under_autocommit(self) -> None:
        with self.wrap_database_errors:
            self.when_free(partial(self.connection.execute, "BEGIN IMMEDIATE"))

    def _wait_if_alone(
        self, execute: Callable[..., T], sql: str, params: Any, many: bool, context: Any
    ) -> T:
        """A statement outside any transaction takes what lock it needs by itself."""
        if self.connection.in_transaction:
            return execute(sql, params, many, context)
        if many:  # a second attempt would repeat the first rows
            with transaction.atomic(self.alias):
                return execute(sql, params, many, context)
        writes = not sql.lstrip().startswith("SELECT")
        return self.when_free(partial(execute, sql, params, many, context), writes=writes)

    def when_free(self, attempt: Callable[[], T], *, writes: bool = True) -> T:
        """Make the attempt again for as long as the database is locked, up to the timeout."""
        global _locked_since
        deadline = time.monotonic() + self.settings_dict["OPTIONS"].get("timeout", USUAL_TIMEOUT)
        while True:
            try:
                result = attempt()
            except (sqlite3.OperationalError, OperationalError) as error:
                if not (_is_busy(error) and _pause(deadline)):
                    raise
            else:
                if writes:
                    _locked_since = None
                return result


def _is_busy(error: Exception) -> bool:
    own = error.__cause__ if isinstance(error, OperationalError) else error
    # The low byte of an extended code is its kind.
    return getattr(own, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _pause(deadline: float) -> bool:
    """Wait before the next attempt. False if there should be none."""
    global _locked_since
    now = time.monotonic()
    since = _locked_since = _locked_since or now
    held = now - since
    if now > deadline:
        return False
    if held > PARK_AFTER_SECONDS and not lanes.park() and held > REFUSE_AFTER_SECONDS:
        return False
    time.sleep(PARKED_PAUSE_SECONDS if held > REFUSE_AFTER_SECONDS else PAUSE_SECONDS)
    return True
