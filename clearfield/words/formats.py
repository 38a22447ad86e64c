"""Numbers, dates, durations and lists, as the reader's language writes them."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from django.utils import timezone
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext

__all__: list[str] = []


def number(value: float, places: int = 0) -> str:
    """1,234.50, with digits 0 to 9 in every language, as on the board."""
    pattern = "#,##0." + "0" * places if places else "#,##0"
    return numbers.format_decimal(value, pattern, locale=_locale())


def percent(whole_percent: float) -> str:
    """38%, from 38. It rounds nothing that the caller has rounded."""
    return numbers.format_percent(whole_percent / 100, locale=_locale())


def seconds(milliseconds: int) -> str:
    """A game's time, such as 12.34: cut to hundredths and never rounded up, as by a stopwatch."""
    return numbers.format_decimal(milliseconds // 10 / 100, "0.00", locale=_locale())


def duration(seconds: int, *, round_up: bool = False) -> str:
    """Such as "45 seconds" or "3 hours". A wait is rounded up, so that it is never too short."""
    unit = 1 if seconds < 120 else 60 if seconds < 7200 else 3600
    count = -(-seconds // unit) if round_up else seconds // unit
    if unit == 1:
        words = ngettext("%(count)s second", "%(count)s seconds", count)
    elif unit == 60:
        words = ngettext("%(count)s minute", "%(count)s minutes", count)
    else:
        words = ngettext("%(count)s hour", "%(count)s hours", count)
    return words % {"count": count}


def day(value: date) -> str:
    """26 December 2026."""
    return dates.format_date(value, "long", _locale())


def day_as(value: date, skeleton: str) -> str:
    """The parts that a CLDR skeleton names: `MMMMd` gives 26 December, and `yMMMM` a month."""
    moment = datetime(value.year, value.month, value.day)
    return dates.format_skeleton(skeleton, moment, locale=_locale())


def ago(then: datetime) -> str:
    """5 minutes ago."""
    since = min(then - timezone.now(), timedelta(seconds=-1))
    return dates.format_timedelta(since, threshold=1, add_direction=True, locale=_locale())


def listed(items: Iterable[object]) -> str:
    """A, B and C."""
    return lists.format_list([str(item) for item in items], locale=_locale())


def listed_html(items: Iterable[object]) -> SafeString:
    return mark_safe(listed(conditional_escape(str(item)) for item in items))


def _locale() -> Locale:
    return _locale_of(get_language() or "en")


@cache
def _locale_of(language: str) -> Locale:
    # The site's English is British.
    try:
        return Locale.parse("en-GB" if language.startswith("en") else language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale.parse("en_GB")
