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

_ADD = """
    INSERT INTO clearfield_usage AS u (key, count, ends) VALUES (%(key)s, %(amount)s, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN u.ends <= %(now)s THEN 0 ELSE u.count END + %(amount)s,
        ends = CASE WHEN u.ends <= %(now)s THEN %(ends)s ELSE u.ends END
    WHERE u.ends <= %(now)s OR u.count < %(most)s
"""
_USED_UP = "SELECT ends FROM clearfield_usage WHERE key = %s AND count >= %s AND ends > %s"

Uses = dict[str, list[int]]  # by a limit's name: the count, and when it ends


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
        if not self.add(who, 1):
            raise self._refusal(self._wait(who) or 1)

    def check(self, who: str) -> None:
        """Raise as `take` would, but count nothing."""
        if wait := self._wait(who):
            raise self._refusal(wait)

    def add(self, who: str, amount: int) -> bool:
        """False if it was used up. One statement, so no two requests share the last place."""
        now = int(time.time())
        values: dict[str, str | int] = {
            "key": f"{self.name}:{who}",
            "amount": amount,
            "now": now,
            "ends": now + self.seconds,
            "most": self.most,
        }
        with connection.cursor() as cursor:
            cursor.execute(_ADD, values)
            return bool(cursor.rowcount)

    def forget(self, who: str) -> None:
        """Start the count afresh."""
        apps.get_model("clearfield", "Usage").objects.filter(key=f"{self.name}:{who}").delete()

    def _wait(self, who: str) -> int:
        now = int(time.time())
        with connection.cursor() as cursor:
            cursor.execute(_USED_UP, [f"{self.name}:{who}", self.most, now])
            return int((cursor.fetchone() or [now])[0]) - now

    def _refusal(self, wait: int) -> Refusal:
        # Translators: %(wait)s is a length of time, such as "3 minutes".
        when = gettext("Try again in %(wait)s.") % {"wait": duration(wait, round_up=True)}
        why = self.told or f"Too many {self.what}."
        return Refusal(f"{why} {when}", 429, wait)


def uses_of(who: str) -> Uses:
    rows = apps.get_model("clearfield", "Usage").objects
    current = rows.filter(key__endswith=f":{who}", ends__gt=time.time())
    return {row.key.rpartition(":")[0]: [row.count, row.ends] for row in current}


def begin_with(who: str, uses: Uses) -> None:
    """Start a new player's counts where another's stood."""
    usage = apps.get_model("clearfield", "Usage")
    usage.objects.bulk_create(
        usage(key=f"{name}:{who}", count=count, ends=ends) for name, (count, ends) in uses.items()
    )


def forget_old_uses() -> None:
    delete_gently(apps.get_model("clearfield", "Usage").objects.filter(ends__lt=time.time()))
