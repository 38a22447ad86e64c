"""Checks the host that a request names and the proxy that it came through, and says what to set."""

import logging
from collections.abc import Callable
from functools import cache, lru_cache
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import reverse

from clearfield.web.addresses import is_proxy, parse_address

logger = logging.getLogger(__name__)


class FrontMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.https = settings.SECURE_SSL_REDIRECT
        self.health_path = reverse("healthz")
        self.knows = lru_cache(maxsize=64)(self._knows)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if problem := self._problem(request):
            logger.warning("%s", problem)
            # Plain text: the page's style sheet would be refused for the same reason.
            return HttpResponse(f"{problem}\n", "text/plain; charset=utf-8", status=400)
        return self.get_response(request)

    def _problem(self, request: HttpRequest) -> str | None:
        meta = request.META
        if not self.knows(host := meta.get("HTTP_HOST", "localhost")):
            return (
                f"This site does not answer at {host[:100]!a}. Set CLEARFIELD_PUBLIC_URL to the "
                "address that visitors use. A proxy must pass on their Host header."
            )
        if self.https and request.path != self.health_path:
            return _proxy_problem(request)
        if "HTTP_X_FORWARDED_FOR" in meta and not settings.TRUSTED_PROXIES:
            _warn_once(
                "A request came through a proxy. If it is yours, set CLEARFIELD_PUBLIC_URL and "
                "CLEARFIELD_TRUSTED_PROXIES, or all visitors count as one address in the limits."
            )
        return None

    def _knows(self, host: str) -> bool:
        name = split_domain_port(host)[0]
        if name in settings.ALLOWED_HOSTS:
            return True
        # Phones reach the machine by its IP address. DNS rebinding needs a name, so that is safe.
        try:
            return "*" in settings.ALLOWED_HOSTS and bool(ip_address(name.strip("[]")))
        except ValueError:
            return False


def _proxy_problem(request: HttpRequest) -> str | None:
    if "HTTP_X_FORWARDED_PROTO" not in request.META:
        # A redirect would loop for ever behind a proxy that leaves the header out.
        return (
            f"This site is at {settings.PUBLIC_URL}/. If that is the address you asked for, "
            "its proxy must set the X-Forwarded-Proto header."
        )
    if not is_proxy(sender := parse_address(request.META.get("REMOTE_ADDR", ""))):
        return f"This request came through {sender}, which CLEARFIELD_TRUSTED_PROXIES must list."
    if "HTTP_X_FORWARDED_FOR" not in request.META:
        _warn_once("The proxy must set X-Forwarded-For, or all visitors count as one address.")
    return None


@cache
def _warn_once(message: str) -> None:
    logger.warning("%s", message)
