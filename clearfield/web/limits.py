"""Rate limits, counted in the database so that they hold across workers and machines."""

import time
from dataclasses import dataclass

from django.apps import apps
from django.db import connection
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from clearfield.hooks.chores import delete_gently
from clearfield.words.formats import duration

from .http import Refusal

# One statement, so that two requests can never both take the last place.
_TAKE = """
    INSERT INTO clearfield_usage AS u (key, count, ends) VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN u.ends <= %(now)s THEN 1 ELSE u.count + 1 END,
        ends = CASE WHEN u.ends <= %(now)s THEN %(ends)s ELSE u.ends END
    WHERE u.ends <= %(now)s OR u.count < %(most)s
"""


@dataclass(frozen=True)
class Limit:
    """At most `most` uses in the `seconds` that follow a first use."""

    name: str
    most: int
    seconds: int
    what: str  # its name in the docs, after "Too many ..."
    told: StrOrPromise = ""  # the same as a whole sentence, marked for translation

    def take(self, who: str) -> None:
        """Count one use, or raise a 429 `Refusal`. A use in a transaction that fails is free."""
        key, now = f"{self.name}:{who}", int(time.time())
        with connection.cursor() as cursor:
            values: dict[str, str | int] = {
                "key": key,
                "now": now,
                "ends": now + self.seconds,
                "most": self.most,
            }
            cursor.execute(_TAKE, values)
            if cursor.rowcount:
                return
            cursor.execute("SELECT ends FROM clearfield_usage WHERE key = %s", [key])
            wait = max(1, (cursor.fetchone() or [now])[0] - now)
        # Translators: %(wait)s is a length of time, such as "3 minutes".
        when = gettext("Try again in %(wait)s.") % {"wait": duration(wait, round_up=True)}
        why = self.told or f"Too many {self.what}."
        raise Refusal(f"{why} {when}", 429, wait)

    def forget(self, who: str) -> None:
        """Start the count afresh."""
        apps.get_model("clearfield", "Usage").objects.filter(key=f"{self.name}:{who}").delete()


def forget_old_uses() -> None:
    delete_gently(apps.get_model("clearfield", "Usage").objects.filter(ends__lt=time.time()))
