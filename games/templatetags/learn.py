from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.learn import rules
from games.learn.lessons import TIPS

register = template.Library()


@register.simple_tag
def rules_and_tips() -> SafeString:
    """The text under the game. A process renders it once for each language."""
    return _rendered(get_language())


@cache
def _rendered(language: str) -> SafeString:
    return render_to_string("games/learn/summary.html", rules.facts() | {"tips": TIPS})
