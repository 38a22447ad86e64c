"""An article's words without their markup, and the form in which they are compared."""

import re
import unicodedata
from functools import lru_cache
from html import unescape

__all__: list[str] = []

_BETWEEN_WORDS = re.compile(r"</(?:p|h\d|li|t[dh]|pre)>|<br\b[^>]*>|<sup .*?</sup>|↩︎")
# What people leave out when they type a search: Latin, Greek and Cyrillic accents, the vowel signs
# of Hebrew and Arabic, and characters with no width. Other scripts' marks are part of the spelling.
_OPTIONAL = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670"
    "\xad\u200b-\u200f\ufe0f]"
)
_ALIKE = {"’": "'", "‘": "'", "ı": "i"}


def from_html(html: str) -> str:
    """For HTML that `markup` made, in which every `<` begins a tag."""
    return " ".join(unescape(re.sub("<[^>]*>", "", _BETWEEN_WORDS.sub(" ", html))).split())


def fold(text: str) -> str:
    """The same for every letter case and width. Neither database does this for all scripts."""
    return text.lower() if text.isascii() else "".join(map(fold_character, composed(text)))


def composed(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=8192)
def fold_character(character: str) -> str:
    bare = _OPTIONAL.sub("", unicodedata.normalize("NFD", character.casefold()))
    return _ALIKE.get(bare) or unicodedata.normalize("NFC", bare)
