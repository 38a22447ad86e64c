"""What `serve` does before it takes requests. Any number of instances may be doing it at once."""

import errno
import logging
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from clearfield.appearance import chosen
from clearfield.identity.sessions import SessionStore

from . import assets, space

logger = logging.getLogger(__name__)

DATABASE_WAIT_SECONDS = 60
# The workers of a server that was just killed take a moment to let go.
PORT_WAIT_SECONDS = 3
MIGRATION_LOCK = int.from_bytes(b"clearfld")


def free_address(host: str, port: int) -> str:
    """The number behind `host`, once `port` is free there.

    Granian shares its port with any other Granian, so by itself it would start without a word
    and take half of another site's requests.
    """
    deadline = time.monotonic() + PORT_WAIT_SECONDS
    while True:
        try:
            # IPv4 first, so that "localhost" means 127.0.0.1.
            family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
            with socket.socket(family) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind(address)
            return str(address[0])
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                problem = f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
                raise CommandError(problem) from error
            if time.monotonic() > deadline:
                raise CommandError(f"Port {port} is in use. Choose another with --port.") from error
            time.sleep(0.1)


def prepare() -> None:
    try:
        if connection.vendor == "postgresql":
            _wait_for_postgres()
        with _migration_lock():
            call_command("migrate", interactive=False, verbosity=0)
            if settings.ABANDONED_DAYS:
                space.allow_shrinking()
        _check_key()
        chosen.now()  # for a worker whose first page is an error page
        with _file_lock(settings.DATA_DIR / "static.lock"):
            assets.prepare()
    except (DatabaseError, OSError) as error:
        raise CommandError(
            f"The site's data cannot be prepared: {error}\n"
            f"Check DATABASE_URL and CLEARFIELD_DATA_DIR ({settings.DATA_DIR})."
        ) from error
    finally:
        # Neither a connection nor a pool's threads survive the fork into workers.
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()


def _wait_for_postgres() -> None:
    import psycopg
    from psycopg.conninfo import make_conninfo
    from psycopg.pq import PGconn, Ping

    params = connection.get_connection_params()
    for_libpq = {name: value for name, value in params.items() if isinstance(value, str | int)}
    deadline, told = time.monotonic() + DATABASE_WAIT_SECONDS, False
    while True:
        worth_waiting = False
        try:
            state = PGconn.ping(make_conninfo("", **for_libpq).encode())
            worth_waiting = state in (Ping.NO_RESPONSE, Ping.REJECT)
            # Not through the pool, which hides the reason for a failure.
            psycopg.connect(**params).close()
            return
        except psycopg.Error as error:
            reason = str(error).partition("\n")[0]
            if not worth_waiting or time.monotonic() > deadline:
                raise CommandError(f"Check DATABASE_URL. PostgreSQL says: {reason}") from error
            if not told:
                logger.warning("Waiting %s s for PostgreSQL: %s", DATABASE_WAIT_SECONDS, reason)
                told = True
            time.sleep(0.5)


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _file_lock(Path(f"{connection.settings_dict['NAME']}.lock")):
            yield
    else:
        # After a failure, closing the connection lets go of the lock.
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = 0")
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


@contextmanager
def _file_lock(path: Path) -> Iterator[None]:
    with path.open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _check_key() -> None:
    if newest := Session.objects.order_by("-expire_date").first():
        try:
            signing.Signer(salt=SessionStore().key_salt).unsign(newest.session_data)
        except signing.BadSignature:
            logger.warning(
                "This database's sessions were signed with another key, so players will lose "
                "their games. Give every instance the same CLEARFIELD_SECRET_KEY. If you have "
                "changed it, stop the site and put the last one in CLEARFIELD_OLD_SECRET_KEY."
            )
