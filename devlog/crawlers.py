"""What search engines ask for."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from clearfield.hooks import translated_pages
from clearfield.web.http import absolute_url
from clearfield.words.versions import versions

from .models import Article


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = dict.fromkeys([*map(str, settings.SITEMAP_PAGES), *translated_pages.paths()])
    pages = [entry for path in paths for entry in _entries(request, path)]
    articles = [
        {"location": absolute_url(request, each.get_absolute_url()), "lastmod": each.changed_at}
        for each in Article.objects.visible().without_text()
    ]
    # The template of django.contrib.sitemaps; its view knows nothing of the public address.
    return render(request, "sitemap.xml", {"urlset": [*pages, *articles]}, "application/xml")


def _entries(request: HttpRequest, path: str) -> list[dict[str, object]]:
    """One for each language that the page has, and each names all the others."""
    url = absolute_url(request, path)
    if path not in translated_pages.paths():
        return [{"location": url}]
    others = [{"lang_code": code, "location": each} for code, each in versions(url).items()]
    return [{"location": each["location"], "alternates": others} for each in others]


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    sitemap_url = absolute_url(request, reverse("devlog:sitemap"))
    return HttpResponse(
        f"User-agent: *\nDisallow: {reverse('admin:index')}\n\nSitemap: {sitemap_url}\n",
        content_type="text/plain; charset=utf-8",
    )
