"""Every failure as a sentence: plain text for htmx, a page for anything else."""

import sys
from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import (
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_NO_CSRF_COOKIE, get_token
from django.template.loader import render_to_string

from .http import Refusal, is_htmx
from .logs import DATABASE_FAILURES, log_database_failure

View = TypeVar("View", bound=Callable[..., HttpResponse])

TITLES = {
    403: "That was not allowed",
    404: "Nothing under this square",
    413: "That is too large",
    429: "Too fast",
    500: "We hit a mine",
    503: "Try again in a moment",
}


def answer_to(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """The answer to a refusal or a database failure. None for anything else, which is a bug."""
    if isinstance(error, DATABASE_FAILURES):
        log_database_failure(error)
        message = "The database is busy, full or out of reach, so nothing was saved. Try again."
        error = Refusal(message, 503, 1)
    elif isinstance(error, OverflowError) and "SQLite INTEGER" in str(error):
        # Django's own forms, in the admin, let these two through to the database.
        error = Refusal("The request holds a number that is too large.")
    elif isinstance(error, DataError) and "NUL (0x00)" in str(error):
        error = Refusal("The request holds a NUL character.")
    if not isinstance(error, Refusal):
        return None
    return explain(request, error, resend=request.method == "POST" and bool(error.retry_after))


def explain(request: HttpRequest, refusal: Refusal, *, resend: bool = False) -> HttpResponse:
    """With `resend`, the page holds what was posted, ready to be sent again."""
    if is_htmx(request):
        response = HttpResponse(refusal.message, content_type="text/plain; charset=utf-8")
    elif resend and (own_page := _own_page(request)):
        response = own_page(request, refusal.message)
    else:
        context = {
            "title": "Send it again" if resend else TITLES.get(refusal.status, "That did not work"),
            "message": refusal.message,
            "status": refusal.status,
        }
        if resend:
            context |= {"resend": _posted(request), "csrf_token": get_token(request)}
        # Rendered without the request: its host or its session may be what failed.
        response = HttpResponse(render_to_string("clearfield/problem.html", context))
    response.status_code = refusal.status
    if refusal.retry_after:
        response["Retry-After"] = refusal.retry_after
    return response


def keeps_input(page: Callable[..., HttpResponse]) -> Callable[[View], View]:
    """Give a view its own page for a plain POST that fails outside it.

    `page(request, message, **view_kwargs)` shows the form again, filled in. It runs after a stale
    CSRF token or a database failure, so it must not write, and must not need the database.
    """

    def mark(view: View) -> View:
        view.keeps_input = page  # type: ignore[attr-defined]
        return view

    return mark


def _own_page(request: HttpRequest) -> Callable[[HttpRequest, str], HttpResponse] | None:
    match = request.resolver_match
    if match and (page := getattr(match.func, "keeps_input", None)):
        return lambda request, message: page(request, message, **match.kwargs)
    return None


def _posted(request: HttpRequest) -> list[tuple[str, str]]:
    return [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken" and "password" not in name
    ]


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in changes the token under every other tab; hand those tabs the new one."""
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign or reason.startswith(("Origin checking", "Referer checking")):
        message = (
            "This form came from another address than the site's own, so nothing was done. "
            "If you run the site, set CLEARFIELD_PUBLIC_URL to the address in the browser's bar."
        )
        return explain(request, Refusal(message, 403))
    message = (
        "Your browser did not send this site's cookie. Allow cookies here, then send it again."
        if reason == REASON_NO_CSRF_COOKIE
        else "This page's security token had expired. Nothing is lost: send it again."
    )
    response = explain(request, Refusal(message, 403), resend=True)
    response["X-CSRFToken"] = get_token(request)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The request could not be read."
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        message = "The request holds more than any form here sends."
    return explain(request, Refusal(message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Refusal("You do not have permission to do that.", 403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Refusal("There is no page at this address.", 404))


def server_error(request: HttpRequest) -> HttpResponse:
    """Also reached by a failure in middleware, which `process_exception` never sees."""
    broken = Refusal("Something broke on our side. Your game is saved.", 500)
    try:
        return answer_to(request, sys.exception()) or explain(request, broken)
    except Exception:
        # A view's own page failed as well.
        return explain(request, broken)
