"""The addresses at which writers asked to hear of replies."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language, gettext

from clearfield.identity import players
from clearfield.web.http import Refusal, absolute_url
from clearfield.web.limits import Limit

from ..models import Subscription
from ..screening import Writer

__all__ = ["ask", "confirm", "forget_unconfirmed", "is_subscribed", "progress", "stop"]

# Anyone can type anyone's address, so the requests to confirm one are limited for its sake.
# `progress` tells the writer, so these need no sentence of their own.
_TO_MAILBOX_DAILY = Limit("confirm-day", 1, 86400, "requests to this address today")
_TO_MAILBOX_MONTHLY = Limit("confirm-month", 3, 30 * 86400, "requests to this address")
_BY_VISITOR = Limit("confirm-visitor", 3, 86400, "addresses today")
_BY_ADDRESS = Limit("confirm-address", 30, 86400, "addresses from your network today")
_CONFIRM_WITHIN = timedelta(days=7)
# Stored keys and the links in sent mail depend on this.
_SALT = "comments.subscriptions"


def ask(request: HttpRequest, writer: Writer, email: str) -> None:
    """Queue the mail that asks to confirm, unless a limit forbids it. The comment posts anyway."""
    if not settings.SENDS_MAIL or _given(writer.visitor, email).filter(confirmed=True).exists():
        return
    try:
        with transaction.atomic():
            _BY_VISITOR.take(writer.visitor)
            _BY_ADDRESS.take(writer.address)
            _TO_MAILBOX_DAILY.take(_mailbox_key(email))
            _TO_MAILBOX_MONTHLY.take(_mailbox_key(email))
    except Refusal:
        return
    now = timezone.now()
    again = {"asked": now, "due": now, "first_tried": None, "language": get_language()}
    site = absolute_url(request, "/").rstrip("/")
    Subscription.objects.update_or_create(
        player_id=writer.visitor,
        stop_key=_stop_key(email),
        defaults=again,
        create_defaults=again
        | {"email": email, "site": site, "confirm_key": secrets.token_hex(16)},
    )


def progress(player_id: str, email: str) -> str:
    """What to tell a writer who has just given this address."""
    if not email or not settings.SENDS_MAIL:
        return ""
    if not (subscription := _given(player_id, email).first()):
        return gettext(
            "Sorry, we sent you no email. Too many were asked for lately. Ask again on another day."
        )
    if subscription.confirmed:
        return ""
    return gettext("We are sending you an email. Open the link in it to get replies by email.")


def confirm(subscription: Subscription) -> None:
    """The new address takes the place of any that the player gave before."""
    with players.locked(subscription.player_id):
        theirs = Subscription.objects.filter(player=subscription.player_id)
        if theirs.filter(pk=subscription.pk, confirmed=False).update(confirmed=True, due=None):
            theirs.exclude(pk=subscription.pk).delete()


def stop(stop_key: str) -> None:
    end(Subscription.objects.filter(stop_key=stop_key))


@transaction.atomic
def end(chosen: QuerySet[Subscription]) -> None:
    """It may be a mistake, so an address that its owner had confirmed can be given again today."""
    for email in chosen.filter(confirmed=True).values_list("email", flat=True):
        _TO_MAILBOX_DAILY.forget(_mailbox_key(email))
    chosen.delete()


def is_subscribed(player_id: str | None) -> bool:
    if not player_id or not settings.SENDS_MAIL:
        return False
    return Subscription.objects.filter(player=player_id, confirmed=True).exists()


def forget_unconfirmed() -> None:
    too_old = timezone.now() - _CONFIRM_WITHIN
    Subscription.objects.filter(confirmed=False, asked__lt=too_old).delete()


def _given(player_id: str, email: str) -> QuerySet[Subscription]:
    return Subscription.objects.filter(player=player_id, stop_key=_stop_key(email))


def _stop_key(email: str) -> str:
    """An address keeps the key that it has, since links in its mail outlast the secret key."""
    known = Subscription.objects.filter(email__iexact=email).first()
    return known.stop_key if known else _key(email.lower())


def _mailbox_key(email: str) -> str:
    """One key for the spellings that commonly reach one inbox: capitals, dots and a +tag."""
    name, _, domain = email.lower().rpartition("@")
    name = name.strip('"').partition("+")[0].replace(".", "")
    return _key(f"{name}@{domain}")


def _key(text: str) -> str:
    return salted_hmac(_SALT, text, algorithm="sha256").hexdigest()[:32]
