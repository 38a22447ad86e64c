"""The browsers that are signed in to an account, and signing them out.

Signing a device out empties its session, so its next request needs no check to find nothing there.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import DateTimeField, ExpressionWrapper, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from clearfield.hooks import accounts
from clearfield.hooks.chores import delete_gently
from clearfield.identity import players
from clearfield.identity.sessions import SessionStore, session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.web import budgets
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit

from . import device_names
from .models import Account, Device, Pass

__all__ = [
    "NotSignedIn",
    "account_of",
    "add",
    "follow_key",
    "forget_expired",
    "is_kept",
    "keep",
    "listed",
    "locked_account",
    "sign_out",
    "sign_out_here",
    "sign_out_others",
]

NEW_ACCOUNTS = Limit(
    "account",
    30,
    600,
    "new accounts",
    gettext_lazy("Too many players have saved their progress in this browser."),
)


class NotSignedIn(Refusal):
    def __init__(self) -> None:
        super().__init__(gettext("This browser is not signed in, so nothing was done."), 403)


def is_kept(player_id: str) -> bool:
    return Account.objects.filter(pk=player_id).exists()


def account_of(request: HttpRequest) -> Account | None:
    if not accounts.signed_in(request):
        return None
    return Account.objects.filter(pk=known_visitor(request)).first()


@contextmanager
def locked_account(request: HttpRequest) -> Iterator[Account]:
    """This browser's account, which cannot be signed out here until the block ends."""
    if accounts.signed_in(request):
        with session_of(request).locked():
            if account := account_of(request):
                players.lock(account.pk)
                account.refresh_from_db()
                yield account
                return
    raise NotSignedIn


@contextmanager
def keep(request: HttpRequest, handle: str = "") -> Iterator[Account]:
    """This browser's account, locked, and made if need be. The block must give it a way in.

    The session's key stays: it opens no more than before, and if the answer with a new one were
    lost, so would be the games that were to be kept.
    """
    with session_of(request).locked():
        player = players.lock(visitor_id(request))
        new = {"handle": handle or secrets.token_hex(16)}
        account, made = Account.objects.get_or_create(new, player=player)
        if made:
            NEW_ACCOUNTS.take(player.pk)
            budgets.ACCOUNTS.spend(request)
        if not accounts.signed_in(request):
            add(request, account)
        yield account


def add(request: HttpRequest, account: Account, previous_key: str = "") -> None:
    """Make the request's locked session one of the account's devices."""
    session = session_of(request)
    session.update({"visitor": account.pk, accounts.KEPT: True})
    session.pop(accounts.SIGNED_OUT, None)
    session.renew = True
    Device.objects.update_or_create(
        {"account": account, "label": device_names.label(request), "previous_key": previous_key},
        session_key=session.session_key,
    )


def listed(account: Account) -> QuerySet[Device]:
    """Newest first, each with `active`: when its session's year was last restarted."""
    ends = Subquery(_live_sessions().filter(pk=OuterRef("session_key")).values("expire_date"))
    active = ends - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    devices = account.devices.annotate(active=ExpressionWrapper(active, DateTimeField()))
    return devices.filter(active__isnull=False).order_by("-active")


def sign_out_here(request: HttpRequest) -> None:
    if accounts.signed_in(request):
        with session_of(request).locked() as session:
            if account := account_of(request):
                accounts.leave(session, account.pk)
                _forget(account.pk, str(session.session_key))
                session[accounts.SIGNED_OUT] = "here"
                session.cycle_key()


def sign_out(device: Device, *, save_game: bool = True) -> None:
    """Sign out a browser other than the request's."""
    row = Device.objects.filter(pk=device.pk).values_list("session_key", flat=True)
    # Goes round again only if the key changed while the lock was awaited.
    while key := row.first():
        with transaction.atomic():
            if _live_sessions().select_for_update().filter(pk=key).first() and row.first() == key:
                with SessionStore(key).locked() as session:
                    if save_game:
                        accounts.leave(session, device.account_id)
                    else:
                        accounts.clear(session)
                    session[accounts.SIGNED_OUT] = "elsewhere"
            _forget(device.account_id, key)


def sign_out_others(request: HttpRequest) -> None:
    if account := account_of(request):
        for device in account.devices.exclude(session_key=request.session.session_key):
            sign_out(device)


def follow_key(old: str, new: str, **signal: Any) -> None:
    """Signing in to the admin, or out of it, changes the key of a device's session."""
    Device.objects.filter(session_key=old).update(session_key=new)


def forget_expired() -> None:
    delete_gently(Device.objects.exclude(session_key__in=_live_sessions().values("pk")))


def _forget(player_id: str, session_key: str) -> None:
    # A QR code that the device showed must not let it back in.
    Pass.objects.filter(account=player_id).delete()
    Device.objects.filter(session_key=session_key).delete()


def _live_sessions() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__gt=timezone.now())
