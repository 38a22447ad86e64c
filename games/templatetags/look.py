from functools import lru_cache

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.text import camel_case_to_spaces

from clearfield.web.http import absolute_url
from games.models import Preferences
from games.preferences import for_script, look_of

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


@register.simple_tag
def board_settings(chosen: Preferences) -> str:
    """The attributes of `#game` that give scripts the player's settings."""
    pixels = {"pixels": chosen.square_pixels} if chosen.square_pixels else {}
    return _data_attributes(*(pixels | for_script(chosen)).items())


@lru_cache(maxsize=256)
def _data_attributes(*dataset: tuple[str, str | int]) -> str:
    rows = ((camel_case_to_spaces(name).replace(" ", "-"), value) for name, value in dataset)
    return format_html_join(" ", 'data-{}="{}"', rows)
