"""Tells django-axes whose wrong passwords to count, and what to answer once there are too many."""

import secrets
from ipaddress import IPv6Address
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from clearfield.web.addresses import address_hash
from clearfield.web.errors import explain
from clearfield.web.http import Refusal

KNOWN_BROWSER = "known_browser"


def sender(request: HttpRequest) -> str:
    """A keyed hash of the address, written as an IPv6 address to fit axes' column.

    A browser that has signed in before is counted by itself, so not even a stranger who shares
    the owner's address can lock it out.
    """
    who = getattr(request, "session", {}).get(KNOWN_BROWSER) or address_hash(request)
    return str(IPv6Address(int("fd" + who[:30], 16)))


def remember_browser(request: HttpRequest, **signal: Any) -> None:
    request.session.setdefault(KNOWN_BROWSER, secrets.token_hex(16))


def refuse(request: HttpRequest, *details: Any) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = f"Too many wrong passwords. Try again in {seconds // 60} minutes."
    return explain(request, Refusal(message, 429, seconds))


def forget_old_attempts() -> None:
    old = timezone.now() - settings.AXES_COOLOFF_TIME
    AccessAttempt.objects.filter(attempt_time__lt=old).delete()
