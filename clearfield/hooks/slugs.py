"""Which page a slug names, so that comments from another site find their thread.

Apps fill this in `ready()`.
"""

from collections.abc import Callable

__all__ = ["register", "thread_keys"]

_listers: list[Callable[[], dict[str, str]]] = []


def register(list_slugs: Callable[[], dict[str, str]]) -> None:
    """`list_slugs` maps each present and former slug to its page's thread key, drafts included."""
    _listers.append(list_slugs)


def thread_keys() -> dict[str, str]:
    return {slug: key for list_slugs in _listers for slug, key in list_slugs().items()}
