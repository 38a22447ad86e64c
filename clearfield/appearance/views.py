"""The owner's icons and stylesheets. A page asks for each with its version, as `?v=`."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from clearfield.models import Appearance

from . import chosen, files

__all__: list[str] = []

_YEAR = 365 * 24 * 60 * 60


@require_safe
def icon(request: HttpRequest, name: str) -> HttpResponse:
    own = chosen.now()
    if name not in own.icons:
        raise Http404
    try:
        return _answer(request, chosen.icon(own.logo_version, name), "image/png", own.logo_version)
    except Appearance.DoesNotExist:  # replaced this very moment
        raise Http404 from None


@require_safe
def stylesheet(request: HttpRequest, name: str) -> HttpResponse:
    if not (css := files.stylesheets(chosen.now()).get(name, "").encode()):
        raise Http404
    return _answer(request, css, "text/css; charset=utf-8", files.version(css))


def _answer(request: HttpRequest, content: bytes, kind: str, version: str) -> HttpResponse:
    response = HttpResponse(content, content_type=kind)
    if request.GET.get("v") == version:
        patch_cache_control(response, public=True, max_age=_YEAR, immutable=True)
    else:
        patch_cache_control(response, no_cache=True)
    return response
