"""Database sessions in which no request can overwrite another's work.

A write happens in `SessionStore.locked`: lock the row, read it afresh, change it, save it. Or it
happens in `save_if_unchanged`, which writes only over the very row that it read.
Code that knows nothing of this, such as the admin, has only the keys that it changed merged in.
"""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import timedelta
from typing import Any, cast

from django.conf import settings
from django.contrib.sessions.backends import db
from django.core import signing
from django.db import connection, transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext_lazy

from clearfield.web import budgets, limits
from clearfield.web.addresses import address_hash

from . import keys
from .retired import Retired, refuse_if_retired, retire

NEW_SESSIONS = limits.Limit(
    "session",
    2000,
    600,
    "new visitors from your address",
    gettext_lazy("Too many new visitors have come from your network."),
)
TICKET_COOKIE = "ticket"
# Renewing on every move would add a cookie to each answer and an index write to each save.
RENEW_AFTER = timedelta(minutes=10)
# Sent with `old` and `new`, inside the transaction that changes a session's key.
key_changed = Signal()

# Plain SQL, because building these through the ORM would be half the cost of a move.
_READ = "SELECT session_data, expire_date < %s FROM django_session WHERE session_key = %s"
_LIVE = " AND expire_date > %s"
_WRITE = "UPDATE django_session SET session_data = %s WHERE session_key = %s"
_UNCHANGED = " AND session_data = %s"
_KEY = re.compile(r"[a-z0-9]{8,40}")


class SessionStore(db.SessionStore):
    _session_key: str | None
    _session_cache: dict[str, Any]

    def __init__(self, session_key: str | None = None, request: HttpRequest | None = None) -> None:
        super().__init__(session_key if session_key and _KEY.fullmatch(session_key) else None)
        self.request = request
        self.renew = False  # whether the next save restarts the session's year
        self.cookie_due = False
        self.unreadable = False
        self._stored = ""
        self._held = False

    def encode(self, session_dict: dict[str, Any]) -> str:
        """Django would try to compress what `clearfield.identity.packing` has just compressed."""
        return signing.dumps(session_dict, salt=self.key_salt, serializer=self.serializer)

    def load(self) -> dict[str, Any]:
        return self._read(lock=False)

    @contextmanager
    def locked(self) -> Iterator["SessionStore"]:
        """The session as it is now, inside a transaction that saves it. Makes one if need be."""
        if self._held:
            yield self
            return
        before, mine = self._stored, self._session_cache if self.modified else None
        key, self._held, self.accessed = self._session_key, True, True
        try:
            with transaction.atomic():
                self._session_cache = self._read(lock=True)
                if not self._session_key:
                    self._begin()
                if mine is not None:
                    self._merge(self.decode(before) if before else {}, mine)
                yield self
                if self.modified:
                    self._write()
        except BaseException:
            self._session_key, self.cookie_due = key, False
            self.__dict__.pop("_session_cache", None)
            raise
        finally:
            self._held = self.modified = False

    def save_if_unchanged(
        self, name: str, value: Any, also: Callable[[], bool] | None = None
    ) -> bool:
        """Store a value that was worked out with no lock. If this is False, use `locked`.

        It is one statement, so SQLite's write lock is never held while Python runs. `also` makes
        more writes in one transaction with it, and returns False to take them all back.
        """
        data = dict(self.items()) | {name: value}
        if self._held or self.modified or self.renew or "_session_expiry" in data:
            return False
        encoded = self.encode(data)
        with connection.cursor() as cursor, transaction.atomic() if also else nullcontext():
            cursor.execute(_WRITE + _UNCHANGED, [encoded, self._session_key, self._stored])
            if not cursor.rowcount:
                return False
            if also and not also():
                transaction.set_rollback(True)
                return False
        self._stored, self._session_cache = encoded, data
        return True

    def save(self, must_create: bool = False) -> None:
        if must_create:
            super().save(must_create=True)
            self.cookie_due = True
        else:
            with self.locked():
                pass

    def cycle_key(self) -> None:
        if not self.session_key:
            # Never the key that a ticket names: signing in must give one that nobody has seen.
            self.create()
        with self.locked():
            old = str(self.session_key)
            super().cycle_key()
            retire(old)
            key_changed.send(type(self), old=old, new=self.session_key)

    def adopt(self, key: str) -> None:
        """Give this browser a session that it should have had, whose cookie never reached it."""
        self._session_key, self.cookie_due = key, True
        self._session_cache = self.load()

    def named_keys(self) -> list[str]:
        """The keys that the request's cookies stand for, whether or not such sessions exist."""
        cookies = self.request.COOKIES if self.request else {}
        key, ticket = cookies.get(settings.SESSION_COOKIE_NAME, ""), cookies.get(TICKET_COOKIE)
        return [*([key] if _KEY.fullmatch(key) else []), *(_keys_for(ticket) if ticket else [])]

    def flush(self) -> None:
        """Sign out. Django's own keys start with an underscore; the game and the visitor stay."""
        with self.locked():
            for name in [name for name in self.keys() if name.startswith("_")]:
                del self[name]
            self.cycle_key()

    def _read(self, lock: bool) -> dict[str, Any]:
        row = None
        if self._session_key:
            now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
            stale = now + timedelta(seconds=settings.SESSION_COOKIE_AGE) - RENEW_AFTER
            # SQLite has no row locks: its transactions begin by taking the one write lock.
            suffix = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
            with connection.cursor() as cursor:
                cursor.execute(
                    _READ + _LIVE + suffix, [adapt(stale), self._session_key, adapt(now)]
                )
                row = cursor.fetchone()
        if row is None:
            self._session_key, self._stored = None, ""
            return {}
        self._stored, self.renew = row[0], bool(row[1])
        data = self.decode(self._stored)
        # Django reads a damaged session as empty. One that really is empty starts with "e30".
        self.unreadable = not data and self._stored.split(":")[0] != "e30"
        return data

    def _begin(self) -> None:
        """Make the row. First requests that carry one ticket, at once or resent, share it."""
        ticket = secrets.token_hex()
        if self.request:
            NEW_SESSIONS.take(address_hash(self.request))
            budgets.VISITORS.spend(self.request)
            refuse_if_retired(*self.named_keys())
            ticket = self.request.COOKIES.get(TICKET_COOKIE) or ticket
        rows = self.model.objects
        key, *older = _keys_for(ticket)
        key = self._session_key = next((it for it in older if self.exists(it)), key)
        rows.filter(pk=key, expire_date__lte=timezone.now()).delete()
        expiry = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        rows.bulk_create([self.model(key, self.encode({}), expiry)], ignore_conflicts=True)
        self._session_cache = self._read(lock=True)
        self.cookie_due = True

    def _merge(self, before: dict[str, Any], after: dict[str, Any]) -> None:
        for name in before.keys() - after.keys():
            self.pop(name, None)
        for name, value in after.items():
            if name not in before or before[name] != value:
                self[name] = value

    def _write(self) -> None:
        self._stored = self.encode(self._session_cache)
        if self.renew or "_session_expiry" in self:
            row = self.model.objects.filter(pk=self._session_key)
            row.update(session_data=self._stored, expire_date=self.get_expiry_date())
            self.cookie_due = True
        else:
            with connection.cursor() as cursor:
                cursor.execute(_WRITE, [self._stored, self._session_key])


def _keys_for(ticket: str) -> list[str]:
    """One for each secret key, the present one first."""
    # Tickets in browsers depend on this salt, so it stays whatever the module is called.
    return [digest[:40] for digest in keys.hashes("clearfield.sessions", ticket)]


def session_of(request: HttpRequest) -> SessionStore:
    return cast(SessionStore, request.session)


class SessionMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        session = request.session = SessionStore(key, request)
        response = self.get_response(request)
        if session.modified and response.status_code < 500:
            # The view's own work is done, so the request must not be sent again.
            with suppress(Retired):
                session.save()
        if session.accessed:
            patch_vary_headers(response, ["Cookie"])
        has_ticket = TICKET_COOKIE in request.COOKIES
        if session.session_key and (session.cookie_due or session.session_key != key):
            age = session.get_expiry_age()
            _set_cookie(response, settings.SESSION_COOKIE_NAME, session.session_key, age)
            if has_ticket:
                response.delete_cookie(TICKET_COOKIE, samesite="Lax")
        elif settings.CSRF_COOKIE_NAME in response.cookies and not (
            session.session_key or has_ticket
        ):
            # The page holds a form, and its reader has no session yet.
            _set_cookie(response, TICKET_COOKIE, secrets.token_hex(16), None)
        return response


def _set_cookie(response: HttpResponse, name: str, value: str, age: int | None) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")
