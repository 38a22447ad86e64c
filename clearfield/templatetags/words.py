"""Filters that every template has, for numbers, dates and lists in the reader's language."""

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import get_language

from clearfield.words import formats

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
    chosen = get_language()
    rows = ((code, " selected" * (code == chosen), name) for code, name in settings.LANGUAGES)
    return format_html_join(
        "", '<option value="{0}" lang="{0}" translate="no"{1}>{2}</option>', rows
    )
