from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from clearfield.appearance import chosen, files
from clearfield.appearance.links import Link

__all__: list[str] = []

register = template.Library()


@register.simple_tag(takes_context=True)
def owners_choices(context: Context) -> chosen.Chosen:
    """An error page is rendered without its request, and so asks the database nothing."""
    return chosen.now() if "request" in context else chosen.last_read()


@register.simple_tag
def owners_stylesheets(own: chosen.Chosen) -> SafeString:
    rows = (
        (reverse("own-stylesheet", args=[name]), files.version(text.encode()))
        for name, text in files.stylesheets(own).items()
    )
    return format_html_join("", '<link rel="stylesheet" href="{}?v={}">', rows)


@register.simple_tag
def owners_links(links: tuple[Link, ...]) -> SafeString:
    return format_html_join("", '<a href="{1}" translate="no"><bdi>{0}</bdi></a>', links)


@register.simple_tag
def owners_html(name: str) -> SafeString:
    """Whoever can write to the data directory runs the site, so this is taken as it is."""
    return mark_safe(files.read(name))
