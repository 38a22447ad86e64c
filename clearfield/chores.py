"""Housekeeping that the running site does by itself. Apps fill this in `ready()`."""

from collections.abc import Callable

registry: list[Callable[[], None]] = []


def register(chore: Callable[[], None]) -> None:
    """`chore` runs about once an hour, outside any request; running it twice must be harmless."""
    registry.append(chore)
