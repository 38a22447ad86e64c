"""Loads modules together with their imports."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from clearfield.server.script_imports import with_imports

__all__ = ["script"]

register = template.Library()


@register.simple_tag
@cache
def script(*names: str) -> SafeString:
    """A tag for each module, so that a browser need not fetch one to learn of the next.

    Older browsers ignore `modulepreload`. A module runs once, however often a page names it.
    """
    modules = dict.fromkeys(each for name in names for each in with_imports(name))
    tag = '<script type="module" src="{}"></script>'
    return format_html_join("", tag, ([static(name)] for name in modules))
