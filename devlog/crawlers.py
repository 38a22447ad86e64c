"""What search engines ask for."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from clearfield.web.http import absolute_url

from .models import Article


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = [{"location": absolute_url(request, path)} for path in settings.SITEMAP_PAGES]
    articles = [
        {"location": absolute_url(request, each.get_absolute_url()), "lastmod": each.changed_at}
        for each in Article.objects.published().without_text()
    ]
    # The template of django.contrib.sitemaps; its view knows nothing of the public address.
    return render(request, "sitemap.xml", {"urlset": [*pages, *articles]}, "application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    sitemap_url = absolute_url(request, reverse("devlog:sitemap"))
    return HttpResponse(
        f"User-agent: *\nDisallow: {reverse('admin:index')}\n\nSitemap: {sitemap_url}\n",
        content_type="text/plain; charset=utf-8",
    )
