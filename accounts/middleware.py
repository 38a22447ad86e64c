"""Keeps a player's pages out of the browser's stores, so that Back shows none after a sign-out."""

from collections.abc import Callable

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext

from clearfield.hooks import accounts
from clearfield.web.http import is_htmx

__all__ = ["SignOutMiddleware"]


class SignOutMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # Only where the view has read the session, so that this costs no query.
        if not request.session.accessed or response.status_code >= 400:
            return response
        if accounts.signed_in(request):
            if response.get("Content-Type", "").startswith("text/html"):
                patch_cache_control(response, no_store=True)
        elif request.method == "GET" and is_htmx(request):
            pass  # a part of an open page, which would use up the news before the next tap hears it
        elif where := request.session.pop(accounts.SIGNED_OUT, None):
            # The cache has pages from before the player was kept, and storage any unsent comment.
            # In the owner's browser, storage also holds unsaved articles.
            owner = auth.SESSION_KEY in request.session
            response["Clear-Site-Data"] = '"cache"' if owner else '"cache", "storage"'
            for name in set(accounts.PLAYER_COOKIES) - set(response.cookies):
                response.delete_cookie(name, samesite="Lax")
            if where == "elsewhere":
                messages.info(request, gettext("This browser was signed out from another device."))
        return response
