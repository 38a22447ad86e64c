"""The pages that are all our own words, which search engines should find in every language."""

from collections.abc import Callable, Iterable
from functools import cache

__all__: list[str] = []

_sources: list[Callable[[], Iterable[str]]] = []


def register(source: Callable[[], Iterable[str]]) -> None:
    """`source` gives their paths. It is asked once the addresses are loaded."""
    _sources.append(source)


@cache
def paths() -> tuple[str, ...]:
    return tuple(path for source in _sources for path in source())
