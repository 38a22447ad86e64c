"""An article's tags are one line of text, with commas between them."""

import re
import unicodedata

from django.core.exceptions import ValidationError

__all__: list[str] = []

LONGEST = 60


def slug_of(name: str) -> str:
    """Signs are kept, so that C, C# and C++ are three tags."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\s/\\-]+", "-", folded).strip("-").rstrip(".")[:LONGEST]


def read(line: str) -> dict[str, str]:
    """Each tag's name by its slug, in the order typed."""
    found: dict[str, str] = {}
    for typed in re.split("[,;，、،；]", line):
        name = " ".join(typed.split()).removeprefix("#")
        if slug := slug_of(name):
            found.setdefault(slug, name)
    return found


def validate(line: str) -> None:
    for name in read(line).values():
        if len(name) > LONGEST:
            raise ValidationError(
                f"The tag “{name[:30]}…” is longer than {LONGEST} characters. "
                "Put commas between tags."
            )
