import re
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from django import template
from django.db import connection
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.text import Truncator
from django.utils.translation import get_language

from clearfield.words import prose

from ..models import Article, author_of

register = template.Library()

OPENING_LENGTH = 160
_WHOLE_SENTENCES = re.compile(rf".{{60,{OPENING_LENGTH}}}(?:[.!?؟।](?=\s)|[。！？])", re.DOTALL)


@register.filter
def count_for(counts: dict[str, int], article: Article) -> int:
    return counts[article.thread_key]


@register.filter
def direction(text: str) -> str:
    """A `dir` attribute for text that runs from right to left, or nothing."""
    return mark_safe(' dir="rtl"') if prose.direction(text) == "rtl" else ""


@register.simple_tag(takes_context=True)
def page_link(context: template.Context, number: int) -> str:
    """The address of another page of the same list."""
    fields = {"q": context.get("query"), "page": number if number > 1 else None}
    query = urlencode({name: value for name, value in fields.items() if value})
    return quote(context["request"].path) + (query and f"?{query}")


@register.simple_tag
def featured_article() -> str:
    """The "Behind this game" section, or nothing.

    The SQL and the HTML are cached. Building them on each visit makes the game's page about a
    fifth slower, which takes it to its limit in `benchmarks.moves`.
    """
    with connection.cursor() as cursor:
        cursor.execute(*_featured_query())
        row = cursor.fetchone()
    return _section(*row[:-1], author_of(row[-1]), get_language()) if row else ""


@cache
def _featured_query() -> tuple[str, tuple[Any, ...]]:
    featured = Article.objects.published().filter(featured=True)
    columns = featured.values_list("title", "slug", "summary", "minutes", "language", "byline")
    return columns[:1].query.sql_with_params()


@lru_cache(maxsize=32)
def _section(
    title: str,
    slug: str,
    summary: str,
    minutes: int,
    language: str,
    author: str,
    page_language: str,
) -> str:
    article = Article(title=title, slug=slug, summary=summary, minutes=minutes, language=language)
    context = {"article": article, "author": author, "opening": _opening(summary)}
    return render_to_string("devlog/featured.html", context)


def _opening(summary: str) -> str:
    """As many whole sentences as make a few lines on a phone."""
    found = len(summary) > OPENING_LENGTH and _WHOLE_SENTENCES.match(summary)
    return found[0] if found else Truncator(summary).chars(OPENING_LENGTH)
