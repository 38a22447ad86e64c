"""Which language a visitor reads: the address's, their own choice, or else their browser's."""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode, urlsplit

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

from clearfield.web.http import is_htmx

__all__: list[str] = []


class LanguageMiddleware:
    """Django's own would also translate half of the admin, and let a cache ignore the choice."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        named = named_language(request)
        in_admin = request.path_info.startswith("/admin/")
        translation.activate(
            "en" if in_admin else named or translation.get_language_from_request(request)
        )
        try:
            response = self.get_response(request)
        finally:
            translation.deactivate()
        if named and response.get("Location", "").startswith("/"):
            response["Location"] = with_language(response["Location"], named)
        if "immutable" not in response.get("Cache-Control", ""):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        if request.method == "GET" and is_htmx(request):
            patch_vary_headers(response, ["Referer"])
        return response


def named_language(request: HttpRequest) -> str | None:
    """The language that `?lang=` asks for. It holds for that page's own forms and fragments too."""
    query = request.META.get("QUERY_STRING", "")
    if "lang=" not in query and (request.method == "POST" or is_htmx(request)):
        if request.path_info == "/language/":
            return None
        query = request.META.get("HTTP_REFERER", "").partition("?")[2]
    code = dict(parse_qsl(query)).get("lang") if "lang=" in query else None
    return _known(code) if code else None


def with_language(address: str, code: str | None) -> str:
    parts = urlsplit(address)
    fields = [field for field in parse_qsl(parts.query, True) if field[0] != "lang"]
    return parts._replace(query=urlencode(fields + [("lang", code)] * bool(code))).geturl()


# A token would give every reader a cookie, and a forged request could only change the language.
@csrf_exempt
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    places = [request.POST.get("next", ""), request.headers.get("Referer", "")]
    ours = (it for it in places if url_has_allowed_host_and_scheme(it, request.get_host()))
    back = next(ours, "/")
    response = redirect(with_language(back, None) if "/" in back else "/")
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
