"""Tags that every template has. They need no request, so error pages can use them."""

from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
@cache
def asset(path: str) -> str:
    """`static`, remembered: a hashed address is slow to build and fixed while the site runs."""
    return static(path)
