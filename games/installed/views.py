"""The manifest, the service worker and the pages that it keeps. None of them reads the session."""

import hashlib
import html
import json
import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, get_language_bidi, gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from clearfield.appearance import chosen
from games.offline import page as offline_page

__all__ = ["manifest", "offline", "worker"]

_ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
_NO_CONNECTION = "games/installed/no_connection.html"
# The scripts, styles and icon of a page, as our templates write them.
_LOADED = re.compile(
    r'<(?:script|link rel="(?:stylesheet|icon)")[^>]*? (?:src|href)="(/[^/][^"]*)"'
)


@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    home, own = reverse("games:home"), chosen.now()
    icons = [
        {
            "src": own.icons.get(name) or static(f"games/icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    described = {
        "id": home,
        "name": gettext("%(site)s Minesweeper") % {"site": settings.SITE_NAME},
        "lang": get_language(),
        "dir": "rtl" if get_language_bidi() else "ltr",
        "short_name": settings.SITE_NAME,
        "description": own.tagline
        or gettext("Minesweeper that never misses a tap, and can tell you why a square is safe."),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": own.frame,
        "theme_color": own.frame,
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": gettext("Daily board"), "url": reverse("games:daily")}],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """With `?games` it keeps the offline game, and without that only a page that waits."""
    chosen.now()  # a page that is rendered without the request takes the look that was last read
    kept: dict[str, object]
    if "games" in request.GET:
        page, address = offline_page.render(), reverse("games:offline")
        files = _files_of(page) + [static(name) for name in offline_page.PICTURES]
        patience = {reverse("games:home"): 2000, address: 500}  # milliseconds
        kept = {"page": address, "files": files, "patience": patience}
    else:
        page = render_to_string(_NO_CONNECTION)
        kept = {"page": reverse("games:no-connection"), "files": _files_of(page), "patience": {}}
    # A browser installs a worker afresh when its text changes, so the text follows the page's.
    kept["version"] = hashlib.sha256(page.encode()).hexdigest()[:12]
    script = render_to_string("games/installed/worker.js", {"kept": json.dumps(kept)})
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    chosen.now()
    return HttpResponse(offline_page.render())


@require_safe
@cache_control(no_cache=True)
def no_connection(request: HttpRequest) -> HttpResponse:
    chosen.now()
    return HttpResponse(render_to_string(_NO_CONNECTION))


def _files_of(page: str) -> list[str]:
    return list(dict.fromkeys(html.unescape(address) for address in _LOADED.findall(page)))
