"""Parts of templates that are rendered once and remembered, since the game's page has hundreds.

`translate` and `url` are Django's own, remembered where they are given no variable.
"""

import re
from collections.abc import Callable

from django import template
from django.template import defaulttags
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.templatetags import i18n
from django.urls import get_script_prefix
from django.utils.translation import get_language

__all__: list[str] = []

register = template.Library()

MOST_KEPT = 200  # versions of one part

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


class _Part(Node):
    child_nodelists = ()  # so that `extends` does not search it for blocks at each rendering

    def __init__(self, nodelist: NodeList, values: dict[str, FilterExpression]) -> None:
        self.nodelist, self.values = nodelist, values
        self.texts: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = [value.resolve(context) for value in self.values.values()]
        key = (get_language(), *values)
        if (text := self.texts.get(key)) is None:
            if len(self.texts) >= MOST_KEPT:
                self.texts.clear()
            alone = context.new(dict(zip(self.values, values, strict=True)))
            text = self.texts[key] = self.nodelist.render(alone)
        return text


@register.tag
def remember(parser: Parser, token: Token) -> Node:
    """`{% remember size day=play.day %}…{% endremember %}`, rendered once for each language and
    set of values.

    What is inside sees only those values, so nothing of one visitor's can reach another. They must
    be hashable and never change. A `block` cannot be inside.
    """
    pairs = (bit.partition("=") for bit in token.split_contents()[1:])
    values = {name: parser.compile_filter(value or name) for name, _, value in pairs}
    nodelist = parser.parse(["endremember"])
    parser.delete_first_token()
    return _Part(nodelist, values)
