from django import template
from django.template import Context

from games.offline.player import games_finished

__all__: list[str] = []

register = template.Library()


@register.simple_tag(takes_context=True)
def has_finished_a_game(context: Context) -> str:
    """For an attribute: empty if the visitor has not."""
    return "1" if "request" in context and games_finished(context["request"]) else ""
