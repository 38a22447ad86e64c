"""The address that passkeys are tied to."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.http import HttpRequest

from clearfield.web.http import absolute_url

__all__ = ["allows_passkeys", "domain_of", "origin_of"]


def origin_of(request: HttpRequest) -> str:
    return absolute_url(request, "/").removesuffix("/").lower()


def domain_of(request: HttpRequest) -> str:
    return urlsplit(origin_of(request)).hostname or ""


def allows_passkeys(request: HttpRequest) -> bool:
    """Browsers offer passkeys only at a name, and over HTTPS unless it is localhost."""
    domain = domain_of(request)
    with suppress(ValueError):
        ip_address(domain)
        return False
    here = f"{request.scheme}://{request.get_host()}".lower()
    return here == origin_of(request) and (request.is_secure() or domain == "localhost")
