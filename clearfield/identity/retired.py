"""Session keys and player ids that were replaced a moment ago.

A request that was already on its way still carries the old one. Left alone it would make a new
session, whose cookie would replace the right one, or write for a player who no longer exists.
It is refused in a way that has it sent again.
"""

import time
from hashlib import sha256

from django.apps import apps
from django.utils.translation import gettext

from clearfield.web.http import Refusal

__all__ = ["Retired", "refuse_if_retired", "retire"]

# Longer than a request can be under way. A browser that missed its new cookie waits this long.
SECONDS = 30


class Retired(Refusal):
    def __init__(self) -> None:
        message = gettext("You signed in or out just now, so nothing was done. Send it again.")
        super().__init__(message, 403, retry_after=1)


def retire(name: str) -> None:
    # A row of the rate limits' table, which is cleared of old rows hourly.
    usage = {"count": 0, "ends": int(time.time()) + SECONDS}
    apps.get_model("clearfield", "Usage").objects.update_or_create(usage, key=_key(name))


def refuse_if_retired(*names: str) -> None:
    rows = apps.get_model("clearfield", "Usage").objects
    if rows.filter(key__in=[_key(name) for name in names], ends__gt=time.time()).exists():
        raise Retired


def _key(name: str) -> str:
    return f"retired:{sha256(name.encode()).hexdigest()}"
