from django import template
from django.template import Context
from django.utils.html import format_html

from clearfield.web.http import absolute_url
from games.preferences import look_of

__all__ = ["absolute", "look"]

register = template.Library()


@register.simple_tag(takes_context=True)
def look(context: Context) -> str:
    """The attributes of `<html>` that give the player's colours and skin."""
    theme, skin = look_of(context.get("request")).split("-")
    return format_html('data-theme="{}" data-skin="{}"', theme, skin)


@register.simple_tag(takes_context=True)
def absolute(context: Context, path: str) -> str:
    """A path as a whole address, which a preview card needs."""
    return absolute_url(context["request"], path)
