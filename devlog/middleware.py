"""Serves the owner's pages, such as /about/, at addresses that no route of the site has."""

import re
from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponse

from clearfield.server.logs import DATABASE_FAILURES

from . import views
from .models import is_used_by_site

__all__: list[str] = []

_ONE_NAME = re.compile(r"/([^/.]+)/?")


class PagesMiddleware:
    """A route for every name would turn each missing address into a redirect or a refused form."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        name = request.method in ("GET", "HEAD") and _ONE_NAME.fullmatch(request.path_info)
        if name and not is_used_by_site(name[1]):
            # "Page not found" must need no database.
            with suppress(*DATABASE_FAILURES):
                if response := views.page(request, name[1]):
                    return response
        return self.get_response(request)
