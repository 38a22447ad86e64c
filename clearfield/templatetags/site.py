"""Tags that every template has. They need no request, so error pages can use them."""

from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
@cache
def asset(path: str) -> str:
    """`static`, remembered: a hashed address is slow to build and fixed while the site runs."""
    return static(path)


@register.simple_tag
def site_links(here: str) -> SafeString:
    """The header's links. `here` names the view of this page."""
    return _site_links(here, get_language())


@cache
def _site_links(here: str, language: str) -> SafeString:
    links = {
        # Translators: in the header, so keep it short. It leads to the daily board.
        "games:daily": gettext("Daily"),
        # Translators: in the header, so keep it short. It leads to lessons and puzzles.
        "games:learn": gettext("Learn"),
        # Translators: in the header, so keep it short. It leads to games with friends.
        "games:races": gettext("Friends"),
        "games:scores": gettext("Scores"),
        # Translators: the blog of the site's developer. Keep it short.
        "devlog:index": gettext("Devlog"),
        "games:my-games": gettext("My games"),
    }
    current = mark_safe(' aria-current="page"')
    rows = ((reverse(view), current if view == here else "", name) for view, name in links.items())
    return format_html_join("", '<a href="{}"{}>{}</a>', rows)
