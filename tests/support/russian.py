"""The site's words as its Russian catalogue has them, for tests of what follows the language."""

from django.utils import translation

RUSSIAN = {"Accept-Language": "ru"}


def in_russian(english, plural=None, /, **values):
    """The first of `values` chooses the form of a plural."""
    with translation.override("ru"):
        count = next(iter(values.values()), None)
        words = (
            translation.ngettext(english, plural, count) if plural else translation.gettext(english)
        )
    assert words not in (english, plural)
    return words % values
