from functools import cache, lru_cache
from typing import Any

from django import template
from django.db import connection
from django.template.loader import render_to_string

from ..models import Article, author_of

register = template.Library()


@register.filter
def count_for(counts: dict[str, int], article: Article) -> int:
    return counts[article.thread_key]


@register.simple_tag
def featured_article() -> str:
    """The "Behind this game" section, or nothing.

    The game's page pays for this on every visit, so only the query itself is run each time.
    """
    with connection.cursor() as cursor:
        cursor.execute(*_featured_query())
        row = cursor.fetchone()
    return _section(*row[:-1], author_of(row[-1])) if row else ""


@cache
def _featured_query() -> tuple[str, tuple[Any, ...]]:
    featured = Article.objects.published().filter(featured=True)
    columns = featured.values_list("title", "slug", "summary", "minutes", "byline")
    return columns[:1].query.sql_with_params()


@lru_cache(maxsize=1)
def _section(title: str, slug: str, summary: str, minutes: int, author: str) -> str:
    article = Article(title=title, slug=slug, summary=summary, minutes=minutes)
    return render_to_string("devlog/featured.html", {"article": article, "author": author})
