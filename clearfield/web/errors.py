"""Every failure as a sentence: plain text for htmx, a page for anything else."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import (
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
    ValidationError,
)
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy

from clearfield.server.lanes import Crowded
from clearfield.server.logs import DATABASE_FAILURES, log_database_failure

from .http import Refusal, is_htmx

View = TypeVar("View", bound=Callable[..., HttpResponse])

TITLES = {
    403: gettext_lazy("That is not allowed"),
    404: gettext_lazy("Page not found"),
    413: gettext_lazy("That is too large"),
    429: gettext_lazy("Please wait a little"),
    500: gettext_lazy("Something went wrong"),
    503: gettext_lazy("Try again in a moment"),
}


def answer_to(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """The answer to a refusal or a database failure. None for anything else, which is a bug."""
    if isinstance(error, DATABASE_FAILURES):
        log_database_failure(error)
        message = gettext(
            "The site’s database is busy, full or out of reach, so nothing was saved. Try again."
        )
        error = Refusal(message, 503, 1)
    elif isinstance(error, Crowded):
        error = Refusal(gettext("The site is busy with other work. Try again."), 503, 2)
    elif isinstance(error, OverflowError) and _holds(request, r"\d{19}"):
        # Django's own forms, in the admin, let these two through to the database.
        error = Refusal(gettext("A number that you sent is too large."))
    elif isinstance(error, DataError) and _holds(request, "\0"):
        error = Refusal(gettext("What you sent has a hidden character (NUL) that is not allowed."))
    elif isinstance(error, ValidationError) and _view_name(request) == "admin:view_on_site":
        # That view of Django's tries any text as the key of any table.
        error = Refusal(gettext("There is no page at this address."), 404)
    if not isinstance(error, Refusal):
        return None
    return explain(request, error, resend=request.method == "POST" and bool(error.retry_after))


def _view_name(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def _holds(request: HttpRequest, pattern: str) -> bool:
    fields = [*request.GET.lists(), *request.POST.lists()]
    texts = [request.path, *(value for _, values in fields for value in values)]
    return any(re.search(pattern, text) for text in texts)


def explain(request: HttpRequest, refusal: Refusal, *, resend: bool = False) -> HttpResponse:
    """With `resend`, the page holds what was posted, ready to be sent again."""
    if is_htmx(request):
        response = HttpResponse(refusal.message, content_type="text/plain; charset=utf-8")
    elif resend and (own_page := _own_page(request)):
        response = own_page(request, refusal.message)
    else:
        title = TITLES.get(refusal.status) or gettext("That did not work")
        context: dict[str, object] = {
            "title": gettext("Send it again") if resend else title,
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
    if _from_elsewhere(request):
        message = gettext(
            "This form came from another address than the site’s own, so nothing was done. "
            "If you run the site, set CLEARFIELD_PUBLIC_URL to the address in the browser's bar."
        )
        return explain(request, Refusal(message, 403))
    message = (
        gettext("Your browser did not send this site’s cookie. Allow cookies, then send it again.")
        if settings.CSRF_COOKIE_NAME not in request.COOKIES
        else gettext("This page was out of date. Nothing is lost: send it again.")
    )
    response = explain(request, Refusal(message, 403), resend=True)
    response["X-CSRFToken"] = get_token(request)
    return response


def _from_elsewhere(request: HttpRequest) -> bool:
    """Whether the browser names another site as the form's, or on HTTPS names none."""
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        return True
    ours = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    if "Origin" in request.headers:
        return request.headers["Origin"] not in ours
    referer = request.headers.get("Referer", "") + "/"
    return request.is_secure() and not any(referer.startswith(f"{site}/") for site in ours)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = gettext("The site could not read what your browser sent.")
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        message = gettext("You sent more than any form on this site can take.")
    return explain(request, Refusal(message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Refusal(gettext("You do not have permission to do that."), 403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Refusal(gettext("There is no page at this address."), 404))


def server_error(request: HttpRequest) -> HttpResponse:
    """Also reached by a failure in middleware, which `process_exception` never sees."""
    broken = Refusal(gettext("Something broke on our side. Your game is saved."), 500)
    try:
        return answer_to(request, sys.exception()) or explain(request, broken)
    except Exception:
        # A view's own page failed as well.
        return explain(request, broken)
