"""The owner's links. They are typed and stored one to a line: the words, then the address."""

import re
from typing import NamedTuple

from django import forms
from django.core.exceptions import ValidationError

__all__: list[str] = []

MOST = 12
LONGEST_WORDS = 40

_MARKDOWN = re.compile(r"\[(.*)\]\((\S+)\)")
_OWN_PAGE = re.compile(r"/(?![/\\])\S*")  # a browser reads "//" and "/\" as another site


class Link(NamedTuple):
    words: str
    address: str


def read(stored: str) -> tuple[Link, ...]:
    return tuple(Link(*line.rpartition(" ")[::2]) for line in stored.splitlines())


def tidy(typed: str) -> str:
    """The lines as they are stored. Raises ValidationError for the first that is no link."""
    lines = [" ".join(line.split()) for line in typed.splitlines() if line.strip()]
    if len(lines) > MOST:
        raise ValidationError(f"There is room for {MOST} links, and these are {len(lines)}.")
    return "\n".join(" ".join(_link(line)) for line in lines)


def _link(line: str) -> Link:
    marked = _MARKDOWN.fullmatch(line)
    words, address = marked.groups() if marked else line.rpartition(" ")[::2]
    if not (words := words.rstrip(" |:,=–-")):
        raise ValidationError(f"“{line}” needs words and then an address, such as: About /about/")
    if len(words) > LONGEST_WORDS:
        raise ValidationError(f"“{words}” is longer than {LONGEST_WORDS} characters.")
    try:
        return Link(words, _address(address))
    except ValidationError:
        raise ValidationError(
            f"“{line}” does not end in an address. Write one such as /about/, "
            "https://example.org or you@example.org."
        ) from None


def _address(typed: str) -> str:
    if _OWN_PAGE.fullmatch(typed):
        return typed
    if "@" in typed and "/" not in typed:
        return f"mailto:{forms.EmailField().clean(typed.removeprefix('mailto:'))}"
    return str(forms.URLField(assume_scheme="https").clean(typed))
