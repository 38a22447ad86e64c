"""Small things that views of every app need."""

from django.conf import settings
from django.http import HttpRequest
from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """Raised anywhere under a view: rolls its transaction back and tells the visitor why."""

    def __init__(
        self, message: StrOrPromise, status: int = 400, retry_after: int | None = None
    ) -> None:
        self.message = str(message)
        super().__init__(self.message)
        self.status = status
        self.retry_after = retry_after


def is_htmx(request: HttpRequest) -> bool:
    # `request.htmx` would first parse every header, a twentieth of a move's time.
    return request.META.get("HTTP_HX_REQUEST") == "true"


def absolute_url(request: HttpRequest, path: StrOrPromise) -> str:
    """A path under the site's public address, or under the request's where none is set."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    return request.build_absolute_uri(str(path))
