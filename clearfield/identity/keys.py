"""What was made with an old secret key goes on working while the site still has that key."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core import signing
from django.db import transaction
from django.utils.crypto import salted_hmac

from clearfield.hooks.chores import BATCH

__all__: list[str] = []

_SESSION_SALT = "django.contrib.sessions.SessionStore"


def hashes(salt: str, text: str) -> list[str]:
    """A keyed hash for each key. Store the first, and look for all of them."""
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    return [salted_hmac(salt, text, secret, algorithm="sha256").hexdigest() for secret in secrets]


def sign_sessions_again() -> None:
    """Move every session to the present key, so that the old ones can be dropped."""
    if not settings.SECRET_KEY_FALLBACKS:
        return
    sessions, last = apps.get_model("sessions", "Session").objects.order_by("pk"), ""
    while batch := list(sessions.filter(pk__gt=last).values_list("pk", "session_data")[:BATCH]):
        last = batch[-1][0]
        if due := [(key, old, new) for key, old in batch if (new := _signed_again(old)) != old]:
            with transaction.atomic():
                for key, old, new in due:
                    # A session that was saved since we read it has the present key already.
                    sessions.filter(pk=key, session_data=old).update(session_data=new)
            time.sleep(0.05)  # moves wait while SQLite's one write lock is held


def write(path: Path, key: str) -> None:
    """Whole or not at all, and readable by this user alone."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        with (draft := Path(scratch) / path.name).open("w") as file:
            file.write(key)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o600)
        draft.replace(path)


def _signed_again(stored: str) -> str:
    signer = signing.Signer(salt=_SESSION_SALT)
    with suppress(signing.BadSignature):
        return signer.sign(signer.unsign(stored))
    return stored
