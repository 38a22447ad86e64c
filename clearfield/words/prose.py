"""What comments and articles both need to know about the world's scripts."""

import re
import unicodedata

__all__ = ["HOST", "address_at", "direction", "has_right_to_left", "is_unspaced"]

# Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese put no space between words, and Korean
# puts none before a particle.
_UNSPACED = (
    "\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\u3005-\u3007\u3040-\ud7ff\uf900-\ufaff"
    "\uff66-\uffdc\U00020000-\U0003ffff"
)
_UNSPACED_LETTER = re.compile(f"[{_UNSPACED}]")
# `\w` leaves out accents and vowel signs that are characters of their own.
_SIGNS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"[\w{_SIGNS}\u3099\u309a]"
_RIGHT_TO_LEFT = re.compile(
    "[\u05d0-\u05f2\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e900-\U0001e95f]"
)

# A group repeats as `(?>(?:…)*)`: before Python 3.11.5, `(?:…)*+` can match too much.
_NAME = rf"(?>(?:[A-Za-z0-9_]++|(?!(?<=[A-Za-z0-9])[{_UNSPACED}]){_LETTER})+)"
# No `user@`: that form of address serves mostly to pass one site off as another.
HOST = rf"(?i:https?)://{_NAME}(?>(?:(?:\.|-++){_NAME})*(?::[0-9]++)?)(?![\w:%.-]{{0,300}}+@)"
_PATH = rf"""
      [!#-;=?-\[\]-_a-~]++                        # ASCII, less quotes and angle brackets
    | (?![{_UNSPACED}]){_LETTER}
    | (?<=[/=\#_(:+&-]){_LETTER}++                # an unspaced word that is a part of its own,
    | {_LETTER}(?>(?:{_LETTER}|-)*)(?=/)          # or that has more of the path after it
    | [\u200c\u200d](?=\w)                        # joiners within Persian and Indic words
"""
# The titles of an encyclopedia hold what elsewhere would be the sentence going on.
_TITLE = rf"[–’·・]{_LETTER}++|(?<=\d)[年년]{_LETTER}*+"
_ADDRESS = re.compile(
    rf"{HOST}(?:/wiki/(?>(?:{_PATH}|{_TITLE})*)|[/?\#](?>(?:{_PATH})*))?",
    re.VERBOSE,
)
# A title can also change script in the middle, as X射线 does. It is taken to do so after a capital,
# a digit or a Greek letter, unless the wiki is in a spaced language; in a Chinese, Japanese or Thai
# wiki, after any letter. A title with a % was copied whole from the address bar.
_START_OF_TITLE = re.compile(
    r"""(?: https?://(?:zh|ja|th)\.[^/]++/(?:wiki|zh[a-z-]*+)/[^%?]++
          | https?://(?!(?!ko)[a-z]{2}\.)[^/]++/wiki/[^%?]++(?<=[A-Z0-9Α-ω]) )""",
    re.VERBOSE,
)
_REST_OF_TITLE = re.compile(
    rf"(?=[{_UNSPACED}]){_LETTER}++(?>(?:{_PATH}|{_TITLE})*)",
    re.VERBOSE,
)


def is_unspaced(character: str) -> bool:
    """Whether a word may end beside this letter with no space to show it."""
    return bool(_UNSPACED_LETTER.match(character))


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def direction(text: str) -> str:
    """That of the first letter, "ltr" or "rtl". Empty if there is no letter."""
    kinds = map(unicodedata.bidirectional, text)
    return next(("ltr" if kind == "L" else "rtl" for kind in kinds if kind in ("L", "R", "AL")), "")


def address_at(text: str, start: int, end: int) -> str:
    """The web address that begins at `start`, without the sentence around it. Empty if none."""
    if not (found := _ADDRESS.match(text, start, end)):
        return ""
    address = found[0]
    if _START_OF_TITLE.fullmatch(address) and address[-1].isalnum():
        rest = _REST_OF_TITLE.match(text, found.end(), end)
        address += rest[0] if rest else ""
    # What ends a sentence, or closes a bracket opened before the address, is no part of it.
    spare = {right: address.count(right) - address.count(left) for left, right in ("()", "[]")}
    length = len(address)
    while (last := address[length - 1]) in ".,;:!?*|'" or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        length -= 1
    return address[:length]
