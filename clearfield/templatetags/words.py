"""Filters that every template has, for numbers, dates and lists in the reader's language."""

from functools import lru_cache

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import get_language

from clearfield.hooks import translated_pages
from clearfield.web.http import absolute_url
from clearfield.words import formats
from clearfield.words.choosing import named_language
from clearfield.words.versions import versions

__all__: list[str] = []

register = template.Library()
register.filter("number", formats.number)
register.filter("percent", formats.percent)
register.filter("stopwatch", formats.seconds)
register.filter("duration", formats.duration)
register.filter("day", formats.day)
register.filter("day_as", formats.day_as)
register.filter("ago", formats.ago)
register.filter("listed", formats.listed_html)


@register.simple_tag
def script_words() -> str:
    """Loads the words of our scripts. English needs none."""
    if (language := get_language()) == "en":
        return ""
    address = reverse("script-words", args=[language], query={"v": settings.CATALOGUE_VERSION})
    return format_html('<script defer src="{}"></script>', address)


@register.simple_tag
def language_options() -> str:
    """Each language under its own name, so that its reader finds it on any page."""
    return _language_options(get_language())


@lru_cache(maxsize=64)
def _language_options(chosen: str) -> str:
    rows = ((code, " selected" * (code == chosen), name) for code, name in settings.LANGUAGES)
    return format_html_join(
        "", '<option value="{0}" lang="{0}" translate="no"{1}>{2}</option>', rows
    )


@register.simple_tag
def language_links(request: HttpRequest | str) -> str:
    """A translated page's own address, and those of its other languages. An error page has none."""
    if isinstance(request, str) or request.path not in translated_pages.paths():
        return ""
    return _language_links(absolute_url(request, request.path), named_language(request))


@lru_cache(maxsize=512)
def _language_links(url: str, language: str | None) -> str:
    addresses = versions(url)
    others = format_html_join(
        "", '<link rel="alternate" hreflang="{}" href="{}">', addresses.items()
    )
    own = addresses[language or "x-default"]
    return format_html('<link rel="canonical" href="{}">{}', own, others)
