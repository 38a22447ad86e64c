"""How large a request may be. A view that takes files can declare a limit of its own."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from clearfield.words.formats import number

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
    size = _size(request)
    if size <= settings.MAX_REQUEST_BYTES:
        return None
    declared: _Declared | None = getattr(view, "request_limit", None)
    in_admin = request.resolver_match and "admin" in request.resolver_match.app_names
    most = settings.MAX_ADMIN_REQUEST_BYTES if in_admin else settings.MAX_REQUEST_BYTES
    if size <= (declared.most + _ROOM_FOR_FIELDS if declared else most):
        if in_admin and request.user.is_staff:
            return None
        # Unquoting a plain form takes fifty times its size, and the admin shows its text again.
        if request.content_type != "multipart/form-data" or (
            in_admin and text_length(request) > settings.MAX_REQUEST_BYTES
        ):
            return _too_large(request, settings.MAX_REQUEST_BYTES)
        return None
    if declared is None:
        return _too_large(request, most)
    message = _("That file is too large: the limit is %(size)s.")
    message %= {"size": _in_words(declared.most)}
    request.read(0)  # Once reading has begun, Django parses no form.
    if declared.page is None or is_htmx(request):
        return explain(request, Refusal(message, 413))
    response = declared.page(request, message, **view_kwargs)
    response.status_code = 413
    return response


def text_length(request: HttpRequest) -> int:
    """Of a form's fields, in characters, without its files."""
    return sum(len(name) + len(value) for name, values in request.POST.lists() for value in values)


def _too_large(request: HttpRequest, most: int) -> HttpResponse:
    message = _("The request is too large: the limit is %(size)s.") % {"size": _in_words(most)}
    return explain(request, Refusal(message, 413))


def discard_unread(request: HttpRequest) -> None:
    """Read a large body to its end, whatever the answer is.

    The server hangs up on a body that is left unread. A client that is still sending then sees a
    broken connection in place of the answer, and nginx says 502.
    """
    if settings.MAX_REQUEST_BYTES < _size(request) <= _MOST_DISCARDED:
        while request.read(MB):
            pass


def _size(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH", "")
    return int(length) if str(length).isdecimal() else 0


def _in_words(size: int) -> str:
    if size % MB:
        # Translators: a size in kilobytes.
        return _("%(number)s KB") % {"number": number(size // 1024)}
    # Translators: a size in megabytes.
    return _("%(number)s MB") % {"number": number(size // MB)}
