"""How large a request may be. A view that takes files can declare a limit of its own."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .errors import View, explain
from .http import Refusal, is_htmx

__all__ = ["MB", "refuse_if_too_large", "request_limit"]

MB = 1024 * 1024
# A file of exactly the stated size must fit, together with the rest of its form.
_ROOM_FOR_FIELDS = 64 * 1024
_MOST_DISCARDED = 50 * MB  # all that deploy/nginx.conf lets through


class _Declared(NamedTuple):
    most: int
    page: Callable[..., HttpResponse] | None


def request_limit(
    most: int, page: Callable[..., HttpResponse] | None = None
) -> Callable[[View], View]:
    """Let a view take a file of `most` bytes. The view still checks the file's exact size.

    A larger request is thrown away. `page(request, message, **view_kwargs)` answers it with the
    view's own form, and gets status 413. It runs before the view's decorators and the CSRF check,
    and sees an empty `request.POST`, so it must not write. htmx is sent the message alone.
    """

    def mark(view: View) -> View:
        view.request_limit = _Declared(most, page)  # type: ignore[attr-defined]
        return view

    return mark


def refuse_if_too_large(
    request: HttpRequest, view: Callable[..., HttpResponse], view_kwargs: dict[str, Any]
) -> HttpResponse | None:
    length = request.META.get("CONTENT_LENGTH", "")
    size = int(length) if str(length).isdecimal() else 0
    if size <= settings.MAX_REQUEST_BYTES:
        return None
    declared: _Declared | None = getattr(view, "request_limit", None)
    if declared is None:
        in_admin = request.resolver_match and "admin" in request.resolver_match.app_names
        most = settings.MAX_ADMIN_REQUEST_BYTES if in_admin else settings.MAX_REQUEST_BYTES
        message = f"The request is too large: the limit is {_in_words(most)}."
        return explain(request, Refusal(message, 413)) if size > most else None
    if size <= declared.most + _ROOM_FOR_FIELDS:
        return None
    message = f"That file is too large: the limit is {_in_words(declared.most)}."
    _discard_body(request, size)
    if declared.page is None or is_htmx(request):
        return explain(request, Refusal(message, 413))
    response = declared.page(request, message, **view_kwargs)
    response.status_code = 413
    return response


def _discard_body(request: HttpRequest, size: int) -> None:
    """A client that is still sending would see a broken connection in place of the answer."""
    request.read(0)  # Once reading has begun, Django parses no form.
    while size <= _MOST_DISCARDED and request.read(MB):
        pass


def _in_words(size: int) -> str:
    return f"{size // MB} MB" if size % MB == 0 else f"{size // 1024:,} KB"
