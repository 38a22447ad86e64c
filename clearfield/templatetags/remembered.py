"""Django's `translate` and `url`, remembered where they are given no variable.

The game's page has about eighty, and working them out each time is a sixth of its cost.
"""

import re
from collections.abc import Callable

from django import template
from django.template import defaulttags
from django.template.base import Node, Parser, Token
from django.templatetags import i18n
from django.urls import get_script_prefix
from django.utils.translation import get_language

__all__: list[str] = []

register = template.Library()

_QUOTED = r"""(?:"[^"]*"|'[^']*')"""
_CONSTANT = re.compile(rf"\w+ {_QUOTED}(?: context {_QUOTED})?")


class _Remembered(Node):
    def __init__(self, node: Node, depends_on: Callable[[], str | None]) -> None:
        self.node, self.depends_on = node, depends_on
        self.texts: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        key = self.depends_on()
        if key not in self.texts:
            self.texts[key] = self.node.render(context)
        return self.texts[key]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = i18n.do_translate(parser, token)
    return _Remembered(node, get_language) if _CONSTANT.fullmatch(token.contents) else node


@register.tag
def url(parser: Parser, token: Token) -> Node:
    node = defaulttags.url(parser, token)
    return _Remembered(node, get_script_prefix) if _CONSTANT.fullmatch(token.contents) else node
