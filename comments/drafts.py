"""What a visitor has typed into the form, and whether it can be taken."""

import re
import secrets
from dataclasses import asdict, dataclass, field

from django.http import QueryDict

from clearfield.web.http import Refusal

from .forms import CommentForm

TRAP_FIELD = "homepage"


@dataclass(frozen=True)
class Draft:
    name: str = ""
    body: str = ""
    parent: str = ""
    trap: str = ""
    # Tells one copy of the form from another: the same words from a new copy are a new comment.
    token: str = field(default_factory=lambda: secrets.token_hex(12))
    email: str = ""
    revision: str = ""  # of the comment, when an edit of it was opened

    @classmethod
    def posted(cls, fields: QueryDict) -> "Draft":
        typed = CommentForm(fields).typed
        names = ("name", "body", "parent", TRAP_FIELD, "token", "email", "revision")
        return cls(*map(typed, names))

    def check(self) -> None:
        self._check("body", "name", "email")

    def check_body(self) -> None:
        self._check("body")

    def check_email(self) -> None:
        self._check("email")

    def _check(self, *names: str) -> None:
        errors = CommentForm(asdict(self)).errors
        for name in names:
            if name in errors:
                raise Refusal(str(errors[name][0]))


def number(text: str) -> int | None:
    """An id or a page number from a request; None for what no database could look up."""
    return int(text) if re.fullmatch(r"[0-9]{1,18}", text) else None
