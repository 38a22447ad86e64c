"""What a link to a page of this site shows when it stands alone on its line in a comment.

Apps fill this in `ready()`. An embed is made each time the comment is read and is never stored,
so it goes as soon as its reader may no longer see the page.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.urls import Resolver404, resolve

__all__ = ["Embed", "Target", "find", "register", "registry"]


@dataclass(frozen=True)
class Target:
    """Where a link leads. A visitor typed it, so its query and fragment may hold anything."""

    kwargs: dict[str, Any]  # as the route's view gets them
    query: QueryDict
    fragment: str


@dataclass(frozen=True)
class Embed:
    # Trusted HTML with no id, form or script; None leaves the link as it is.
    render: Callable[[HttpRequest, Target], str | None]
    styles: tuple[str, ...] = ()  # static paths, loaded only where the embed shows


registry: dict[str, Embed] = {}


def register(route: str, embed: Embed) -> None:
    """`route` is a URL's full name, as `reverse` takes it."""
    registry[route] = embed


def find(request: HttpRequest, address: str) -> tuple[Embed, Target] | None:
    """The embed for a path or a full address, if it is on this site and its route has one."""
    try:
        parts = urlsplit(address)
        match = resolve(unquote(parts.path))
    except (ValueError, Resolver404):
        return None
    ours = ("", request.get_host().lower(), urlsplit(settings.PUBLIC_URL).netloc.lower())
    if parts.netloc.lower() not in ours or match.view_name not in registry:
        return None
    return registry[match.view_name], Target(match.kwargs, QueryDict(parts.query), parts.fragment)
