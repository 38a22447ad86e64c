"""Which language a visitor reads: their own choice, or else their browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import JavaScriptCatalog

__all__: list[str] = []


class LanguageMiddleware:
    """Django's own would also translate half of the admin, and let a cache ignore the choice."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        translation.activate(_language_of(request))
        try:
            response = self.get_response(request)
        finally:
            translation.deactivate()
        if "immutable" not in response.get("Cache-Control", ""):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response


def _language_of(request: HttpRequest) -> str:
    if request.path_info.startswith("/admin/"):
        return "en"
    # A browser asks for the manifest without cookies, so its address names the language.
    if request.path_info.endswith(".webmanifest") and "lang" in request.GET:
        return _known(request.GET["lang"])
    return translation.get_language_from_request(request)


# A token would give every reader a cookie, and a forged request could only change the language.
@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    places = [request.POST.get("next", ""), request.headers.get("Referer", "")]
    ours = (it for it in places if url_has_allowed_host_and_scheme(it, request.get_host()))
    back = next(ours, "/")
    response = redirect(back if "/" in back else "/")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        _known(request.POST.get("language", "")),
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_safe
@cache_control(public=True, max_age=365 * 24 * 60 * 60, immutable=True)
def script_words(request: HttpRequest, language: str) -> HttpResponse:
    """One language's words for our scripts. Pages add the catalogues' version to the address."""
    with translation.override(_known(language)):
        # Naming a package keeps the admin's words out.
        response: HttpResponse = JavaScriptCatalog.as_view(packages=["games"])(request)  # type: ignore[assignment]
    return response


def _known(code: str) -> str:
    try:
        return translation.get_supported_language_variant(translation.to_language(code.strip()))
    except LookupError:
        return "en"
