from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.learn import rules
from games.learn.lessons import TIPS

register = template.Library()


@register.simple_tag
@cache
def rules_and_tips() -> SafeString:
    """The text under the game. It is the same for everyone, so a process renders it once."""
    return render_to_string("games/learn/summary.html", rules.facts() | {"tips": TIPS})
