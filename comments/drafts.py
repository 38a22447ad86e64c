"""What a visitor has typed into the form, and whether it can be taken."""

import re
import secrets
import unicodedata
from dataclasses import dataclass, field

from django.http import QueryDict

from clearfield.http import Refusal

from .models import LONGEST_BODY, LONGEST_NAME

TRAP_FIELD = "homepage"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


@dataclass(frozen=True)
class Draft:
    name: str = ""
    body: str = ""
    parent: str = ""
    trap: str = ""
    # Tells one copy of the form from another: the same words from a new copy are a new comment.
    token: str = field(default_factory=lambda: secrets.token_hex(12))

    @classmethod
    def posted(cls, fields: QueryDict) -> "Draft":
        body = re.sub(r"\r\n?", "\n", fields.get("body", "")).rstrip()
        # Blank lines go from the top, but not the first line's indent: it may start a board.
        start = body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1
        return cls(
            name=" ".join(fields.get("name", "").split()),
            body=body[start:],
            parent=fields.get("parent", ""),
            trap=fields.get(TRAP_FIELD, ""),
            token=fields.get("token", ""),
        )

    def check(self) -> None:
        self.check_body()
        _check(self.name, "name", LONGEST_NAME, "Give a name to show with your comment.")

    def check_body(self) -> None:
        _check(self.body, "comment", LONGEST_BODY, "The comment is empty. Write something first.")


def _check(text: str, what: str, longest: int, if_empty: str) -> None:
    if len(text) > longest:
        raise Refusal(
            f"The {what} is too long: it has {len(text):,} characters, "
            f"and the limit is {longest:,}."
        )
    if "\0" in text:
        raise Refusal(f"The {what} holds a NUL character, which cannot be saved. Remove it.")
    if not any(map(_shows, text)):
        raise Refusal(if_empty)


def _shows(character: str) -> bool:
    # Unassigned characters count: they may be emoji newer than this Python.
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind not in ("Cc", "Cf") and character not in _BLANK_LETTERS


def number(text: str) -> int | None:
    """An id or a page number from a request; None for what no database could look up."""
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None
