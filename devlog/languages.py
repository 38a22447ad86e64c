"""The language that an article is written in, which need not be one that the site speaks."""

import re
from contextlib import AbstractContextManager

from babel import Locale
from django.core.exceptions import ValidationError
from django.utils import translation

__all__: list[str] = []

_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z0-9]{2,8})*", re.ASCII | re.IGNORECASE)


def validate(code: str) -> None:
    tag = _TAG.fullmatch(code)
    if not tag or tag[1].lower() not in Locale("en").languages:
        raise ValidationError(f"“{code}” is no language's code. Use one such as en, ja or pt-BR.")


def speaking(code: str) -> AbstractContextManager[None]:
    """Puts the site's own words in that language, or in English if the site lacks it."""
    try:
        return translation.override(translation.get_supported_language_variant(code.lower()))
    except LookupError:
        return translation.override("en")
