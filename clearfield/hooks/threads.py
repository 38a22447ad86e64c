"""Which pages may carry comments. Apps fill this in `ready()`.

A thread's key is `kind:id`, such as `article:12`. It never holds a slug, which can change.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

KEY_PATTERN = r"[a-z]{1,20}:(?:0|[1-9][0-9]{0,17})"


@dataclass(frozen=True)
class Page:
    title: str
    url: str
    visible: bool = True


_finders: dict[str, Callable[[int], Page | None]] = {}


def register(kind: str, find: Callable[[int], Page | None]) -> None:
    _finders[kind] = find


def page_for(key: str) -> Page | None:
    """The page behind a key, or None where there is no such page."""
    if not re.fullmatch(KEY_PATTERN, key):
        return None
    kind, number = key.split(":")
    return _finders[kind](int(number)) if kind in _finders else None
