"""The coach on the game's page."""

from django import template
from django.utils.safestring import SafeString

from games import coach
from games.board import notes
from games.play.state import Play

__all__: list[str] = []

register = template.Library()


@register.filter
def pattern_name(key: str) -> str:
    return coach.pattern_name(key)


@register.simple_tag
def advice_panel(play: Play) -> SafeString:
    return notes.advice_panel(play)
