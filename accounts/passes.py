"""Every way of signing in ends in a pass, which the visitor then confirms and uses up."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from clearfield.hooks.chores import delete_gently
from clearfield.identity import players
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from clearfield.words import formats

from .models import Account, Pass

__all__ = ["MINUTES", "PASSES", "Spent", "find", "forget_expired", "issue"]

MINUTES = 5
PASSES = Limit(
    "pass",
    60,
    600,
    "sign-ins and QR codes",
    gettext_lazy("You have signed in or asked for a QR code too many times."),
)


class Spent(Refusal):
    def __init__(self) -> None:
        message = gettext(
            "That sign-in was already used, or is too old. Each one works once, for %(time)s. "
            "Press “Add a device” again on your other device, or use your recovery code or passkey."
        )
        super().__init__(message % {"time": formats.duration(MINUTES * 60)}, 410)


def issue(account: Account) -> str:
    """The token of a new pass."""
    token = secrets.token_urlsafe(16)
    with players.locked(account.pk):
        if not Account.objects.filter(pk=account.pk).exists():
            raise Spent
        PASSES.take(account.pk)
        expires = timezone.now() + timedelta(minutes=MINUTES)
        Pass.objects.create(token_hash=_hash(token), account=account, expires=expires)
    return token


def find(token: str) -> Pass:
    """The pass, used or not, as long as it has not expired or been withdrawn."""
    live = Pass.objects.filter(token_hash=_hash(token), expires__gt=timezone.now())
    if found := live.select_related("account").first():
        return found
    raise Spent


def forget_expired() -> None:
    delete_gently(Pass.objects.filter(expires__lte=timezone.now()))


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
