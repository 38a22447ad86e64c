"""The manifest, the service worker and the offline page. None of them reads the session."""

import hashlib
import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, get_language_bidi, gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from clearfield.appearance import chosen

__all__ = ["manifest", "offline", "worker"]

_ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
_OFFLINE_FILES = ["clearfield/site.css", "clearfield/icon.svg", "games/installed/offline.js"]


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
    kept = {
        "page": reverse("games:offline"),
        "files": [static(name) for name in _OFFLINE_FILES],
        # A browser installs a worker afresh when its text changes, so the text follows the page's.
        "version": hashlib.sha256(_offline_page().encode()).hexdigest()[:12],
    }
    script = render_to_string("games/installed/worker.js", {"kept": json.dumps(kept)})
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


def _offline_page() -> str:
    # Rendered without the request: the browser keeps this page, so it holds nothing of a player.
    return render_to_string("games/installed/offline.html")
