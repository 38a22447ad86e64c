"""The Atom feed: whole articles that read well away from the site."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

import nh3
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape
from django.utils.translation import get_language, gettext
from django.utils.xmlutils import SimplerXMLGenerator
from django.views.decorators.http import conditional_page, require_safe

from clearfield.hooks import figures
from clearfield.web.http import absolute_url

from . import languages, markup
from .finding.views import published_tag
from .models import Article, ArticleQuerySet

ENTRIES = 20
# Text pasted from elsewhere may hold these, and XML has no way to write them.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_HEADING_LINK = re.compile(r'<a class="anchor" [^>]*>(.*?)</a>', re.DOTALL)
_CHECKBOX = re.compile(r'<input class="task-list-item-checkbox"( checked)?[^>]*>')
_ATTRIBUTES = nh3.ALLOWED_ATTRIBUTES | {"*": {"dir", "lang", "title"}}


class FullTextFeed(Atom1Feed):
    def item_attributes(self, item: dict[str, Any]) -> dict[str, str]:
        return {"xml:lang": item["language"]} if "language" in item else {}

    def add_item_elements(self, handler: SimplerXMLGenerator, item: dict[str, Any]) -> None:
        super().add_item_elements(handler, item)
        handler.addQuickElement("content", item["content"], {"type": "html"})


@require_safe
@conditional_page
def feed(request: HttpRequest) -> HttpResponse:
    return _feed(request, Article.objects.published(), reverse("devlog:index"))


@require_safe
@conditional_page
def tag_feed(request: HttpRequest, slug: str) -> HttpResponse:
    tag = published_tag(slug)
    articles = Article.objects.published().filter(tag__slug=tag.slug)
    return _feed(request, articles, reverse("devlog:tag", args=[tag.slug]), tag.name)


def _feed(request: HttpRequest, articles: ArticleQuerySet, page: str, *names: str) -> HttpResponse:
    title = gettext("%(site)s devlog") % {"site": settings.SITE_NAME}
    atom = FullTextFeed(
        title=_xml(" · ".join([*names, title])),
        link=absolute_url(request, page),
        description="",
        feed_url=absolute_url(request, f"{page}feed/"),
        author_name=settings.OWNER_NAME,
        language=get_language(),
    )
    for article in articles.defer("body", "search_text")[:ENTRIES]:
        link = absolute_url(request, article.get_absolute_url())
        with languages.speaking(article.language):
            content = _portable(article.html, link)
        atom.add_item(
            title=_xml(article.title),
            link=link,
            description=_xml(escape(article.summary)),
            content=_xml(content),
            language=article.language,
            author_name=_xml(article.author),
            categories=[_xml(name) for _, name in article.tag_pairs],
            unique_id=article.uuid.urn,
            pubdate=article.published_at,
            updateddate=article.changed_at,
        )
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _portable(html: str, base: str) -> str:
    """Figures in words, absolute addresses, plain headings, and none of the site's classes."""

    def describe(name: str) -> str:
        return figures.registry[name].describe() if name in figures.registry else ""

    def absolute(tag: str, attribute: str, value: str) -> str:
        if attribute in ("href", "src"):
            with suppress(ValueError):
                return urljoin(base, value)
        return value

    html = _HEADING_LINK.sub(r"\1", html)
    html = _CHECKBOX.sub(lambda box: "☑" if box[1] else "☐", html)
    html = markup.place_figures(html, describe)
    return nh3.clean(html, attributes=_ATTRIBUTES, attribute_filter=absolute, link_rel=None)


def _xml(text: str) -> str:
    return _NOT_XML.sub(" ", text)
