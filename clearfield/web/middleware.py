from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext
from whitenoise.middleware import WhiteNoiseMiddleware

from .errors import answer_to, explain
from .http import Refusal
from .sizes import discard_unread, refuse_if_too_large


class GuardMiddleware:
    """Refuses what no view should see, and turns refusals and database failures into answers."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        refusal = _check_request(request)
        response = explain(request, refusal) if refusal else self.get_response(request)
        discard_unread(request)
        if isinstance(response, HttpResponseNotAllowed):
            response = _wrong_method(request, response["Allow"])
        # One address may answer with a page or a fragment; a cache must not mix them up.
        patch_vary_headers(response, ["HX-Request"])
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        # Runs before the CSRF check, which would read the whole body.
        return refuse_if_too_large(request, view, kwargs)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return answer_to(request, error)


def _check_request(request: HttpRequest) -> Refusal | None:
    # Django reads such a body as empty, and a view would act on a form with no fields.
    if "HTTP_TRANSFER_ENCODING" in request.META:
        return Refusal("The request has no Content-Length. A proxy must buffer requests.", 411)
    # PostgreSQL cannot even compare text that holds a NUL.
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return Refusal(gettext("The address has a hidden character (NUL) that is not allowed."))
    return None


def _wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    """Django's answer is blank, and reopening the address that a form was sent to gets it."""
    if allowed == "POST":
        message = gettext("This address takes only a form sent from one of the site’s pages.")
    else:
        # Translators: %(methods)s lists kinds of request, such as "GET, HEAD".
        message = gettext("This address takes only %(methods)s.") % {"methods": allowed}
    response = explain(request, Refusal(message, 405))
    response["Allow"] = allowed
    return response


def content_policy(more: dict[str, list[str]]) -> str:
    directives = settings.CONTENT_SECURITY_POLICY["DIRECTIVES"] | more
    return "; ".join(" ".join([name, *sources]) for name, sources in directives.items())


class PolicyMiddleware:
    """Sends the Content-Security-Policy, unless a page with frames has sent its own."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.policy = content_policy({})

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", self.policy)
        return response


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponseBase:
        """Nobody asks whether a hashed file has changed, and a page loads about thirty of them."""
        response: HttpResponseBase = WhiteNoiseMiddleware.serve(static_file, request)
        if "immutable" in response.get("Cache-Control", ""):
            del response["ETag"], response["Last-Modified"]
        return response


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Leave alone what fits one packet, as a move's answer does, and what is not text."""
        if not isinstance(response, HttpResponse) or len(response.content) < 1000:
            return response
        if response.get("Content-Type", "").startswith("image/"):
            return response
        return super().process_response(request, response)
