"""Puts an embed under each link that has one and stands alone on its line."""

import re
from html import unescape

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html_join

from clearfield.hooks import embeds

__all__ = ["Embedder"]

# Each try may cost queries and a whole board, so the links past these stay links.
MOST_IN_A_COMMENT = 3
MOST_ON_A_PAGE = 12

# The HTML is the markup's own, in which a writer's angle brackets are escaped.
_PARAGRAPH = re.compile(r'<p>(.*?)</p>|<div class="paragraph">(.*?)</div>', re.DOTALL)
_BREAK = "<br>\n"
_LONE_LINK = re.compile(r'\s*<a href="([^"]*)"[^>]*>(?:(?!</a>).)*</a>\s*')


class Embedder:
    """For the comments of one page, as one reader sees them."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._styles: set[str] = set()
        self._left_on_page = MOST_ON_A_PAGE
        self._left_in_comment = 0

    def expand(self, html: str) -> str:
        self._left_in_comment = MOST_IN_A_COMMENT
        return _PARAGRAPH.sub(self._paragraph, html) if "<a " in html else html

    def _paragraph(self, paragraph: re.Match[str]) -> str:
        if "<a " not in paragraph[0]:
            return paragraph[0]
        lines = (paragraph[1] or paragraph[2] or "").split(_BREAK)
        found = [self._embed(line) for line in lines]
        if not any(found):
            return paragraph[0]
        # An embed ends its line by itself, and HTML allows no block inside a <p>.
        html = "".join(line + (embed or _BREAK) for line, embed in zip(lines, found, strict=True))
        return f'<div class="paragraph">{html.removesuffix(_BREAK)}</div>'

    def _embed(self, line: str) -> str:
        link = self._left_in_comment and self._left_on_page and _LONE_LINK.fullmatch(line)
        if not link or not (found := embeds.find(self._request, unescape(link[1]))):
            return ""
        self._left_in_comment -= 1
        self._left_on_page -= 1
        embed, target = found
        if not (html := embed.render(self._request, target)):
            return ""
        new = [[static(path)] for path in embed.styles if path not in self._styles]
        self._styles.update(embed.styles)
        styles = format_html_join("", '<link rel="stylesheet" href="{}">', new)
        return f'<div class="comment-embed" dir="ltr">{styles}{html}</div>'
