"""What each app keeps about a visitor, for them to download or delete. Filled in `ready()`."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Holder(NamedTuple):
    export: Callable[[str], Any]  # visitor id -> JSON-ready data
    erase: Callable[[str], None]


registry: dict[str, Holder] = {}


def register(name: str, export: Callable[[str], Any], erase: Callable[[str], None]) -> None:
    registry[name] = Holder(export, erase)
