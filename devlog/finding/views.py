"""The pages that list articles: all of them, a search's, a tag's and a year's."""

from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.core.paginator import InvalidPage, Page, Paginator
from django.db.models import Count, Min
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from clearfield.server import lanes
from clearfield.web.http import absolute_url

from ..models import Article, ArticleQuerySet, Tag
from . import search, tags

__all__: list[str] = []

PAGE_SIZE = 10


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    if query := request.GET.get("q", "").strip()[: search.LONGEST_QUERY]:
        return _results(request, query)
    return _list(request, Article.objects.published())


@require_safe
def tag(request: HttpRequest, slug: str) -> HttpResponse:
    found = published_tag(slug)
    if found.slug != slug:
        return redirect("devlog:tag", found.slug)
    return _list(request, Article.objects.published().filter(tag__slug=slug), tag=found)


@require_safe
def year(request: HttpRequest, year: int) -> HttpResponse:
    context = _ways_in()
    if year not in context["years"]:
        raise Http404
    articles = Article.objects.published().filter(published_at__year=year)
    context |= {
        "year": str(year),
        "articles": articles.only("title", "slug", "kind", "language", "published_at"),
        "canonical": absolute_url(request, request.path),
    }
    return render(request, "devlog/year.html", context)


def published_tag(slug: str) -> Tag:
    """A tag that only drafts carry is as hidden as they are."""
    rows = Tag.objects.filter(slug=tags.slug_of(slug), article__in=Article.objects.published())
    if not (found := rows.order_by("name").first()):
        raise Http404
    return found


def _list(request: HttpRequest, articles: ArticleQuerySet, **context: object) -> HttpResponse:
    page = _page(request, articles.without_text())
    return _render(request, page, list(page), context)


def _results(request: HttpRequest, query: str) -> HttpResponse:
    lanes.step_aside(lanes.SHORT)
    terms = search.terms_in(query)
    page = _page(request, search.matches(terms))
    by_id = Article.objects.published().defer("body", "search_text").in_bulk(list(page))
    articles = [by_id[pk] for pk in page if pk in by_id]
    for article in articles:
        article.summary = search.passage(article, terms)
    return _render(request, page, articles, {"query": query})


def _page(request: HttpRequest, items: Any) -> Page[Any]:
    try:
        return Paginator(items, PAGE_SIZE).page(request.GET.get("page") or 1)
    except InvalidPage:
        raise Http404 from None


def _render(
    request: HttpRequest, page: Page[Any], articles: list[Article], context: dict[str, object]
) -> HttpResponse:
    path = quote(request.path) + (f"?page={page.number}" if page.has_previous() else "")
    context |= _ways_in() | {
        "page": page,
        "articles": articles,
        "keys": [article.thread_key for article in articles],
        "canonical": absolute_url(request, path),
        "title": gettext("%(site)s devlog") % {"site": settings.SITE_NAME},
    }
    return render(request, "devlog/index.html", context)


def _ways_in() -> dict[str, Any]:
    published = Article.objects.published()
    used = Tag.objects.filter(article__in=published).values("slug")
    return {
        "all_tags": used.annotate(name=Min("name"), count=Count("pk")).order_by("-count", "slug"),
        "years": [day.year for day in published.datetimes("published_at", "year", "DESC")],
    }
