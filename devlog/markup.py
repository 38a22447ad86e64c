"""Markdown to HTML that needs no inline style. Raw HTML is shown as typed."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

WORDS_A_MINUTE = 220

# The page around an article, and its comments, already use these ids.
_TAKEN_ID = re.compile(r"alert|comments?(-.*)?")
_FIGURE_LINE = re.compile(r"::\s*figure\b[:\s]*(.*)", re.IGNORECASE)
# No text can forge this mark, since `<` is always escaped.
_FIGURE_MARK = re.compile(r"<!--figure ([\w-]+)-->")


@dataclass(frozen=True)
class Document:
    html: str
    minutes: int
    figures: list[str]
    images: list[str]


def render(source: str) -> Document:
    tokens = _markdown.parse(source)
    _link_headings(tokens)
    everything = list(_walk(tokens))
    prose = ("text", "code_inline", "code_block", "fence")
    words = sum(len(token.content.split()) for token in everything if token.type in prose)
    for token in everything:
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        if token.type == "image":
            token.attrSet("loading", "lazy")
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    return Document(
        # A box that scrolls must be within the keyboard's reach.
        html=html.replace("<pre>", '<pre tabindex="0">')
        .replace("<table>", '<div class="scrolls" tabindex="0"><table>')
        .replace("</table>", "</table></div>"),
        minutes=max(1, math.ceil(words / WORDS_A_MINUTE)),
        figures=[token.content for token in everything if token.type == "figure"],
        images=[str(token.attrs["src"]) for token in everything if token.type == "image"],
    )


def figures_in(html: str) -> list[str]:
    return _FIGURE_MARK.findall(html)


def place_figures(html: str, draw: Callable[[str], str]) -> str:
    return _FIGURE_MARK.sub(lambda mark: draw(mark[1]), html)


def _walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _link_headings(tokens: list[Token]) -> None:
    """Make each heading a link to itself, and start them at h2: the title is the h1."""
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    shift = 2 - min((int(tokens[index].tag[1]) for index in starts), default=2)
    # A figure's name is its id on the page.
    taken = {token.content for token in tokens if token.type == "figure"}
    for index in starts:
        opening, inline, closing = tokens[index : index + 3]
        opening.tag = closing.tag = f"h{min(int(opening.tag[1]) + shift, 6)}"
        parts = inline.children or []
        text = "".join(part.content for part in parts)
        stem = slugify(text, allow_unicode=True) or "section"
        if _TAKEN_ID.fullmatch(stem):
            stem = f"section-{stem}"
        name, number = stem, 1
        while name in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name)
        opening.attrSet("id", name)
        if parts and not any(part.type == "link_open" for part in parts):
            link = Token("link_open", "a", 1, attrs={"class": "anchor", "href": f"#{name}"})
            inline.children = [link, *parts, Token("link_close", "a", -1)]


def _figure_line(state: StateBlock, line: int, last: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    match = _FIGURE_LINE.fullmatch(text.rstrip())
    if not match or state.is_code_block(line):
        return False
    if not silent:
        state.push("figure", "", 0).content = match[1]
        state.line = line + 1
    return True


def _figure_mark(renderer: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    mark = f"<!--figure {tokens[index].content}-->"
    return f"{mark}\n" if _FIGURE_MARK.fullmatch(mark) else ""


def _times_sign(state: StateInline, silent: bool) -> bool:
    """A star inside a word stays a star, or `3*3 and 5*5` would lose both of its own."""
    around = state.src[max(state.pos - 1, 0) : state.pos + 2]
    if not re.fullmatch(r"[A-Za-z0-9]\*[A-Za-z0-9]", around):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _highlight(code: str, language: str, options: str) -> str:
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return ""  # markdown-it then escapes the code itself
    return highlight(code, lexer, HtmlFormatter(nowrap=True, classprefix="code-"))


def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like", {"html": False, "highlight": _highlight})
    # `views.py` is a file, though .py is also Paraguay.
    parser.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]
    parser.block.ruler.before(
        "lheading", "figure", _figure_line, {"alt": ["paragraph", "blockquote"]}
    )
    parser.inline.ruler.before("emphasis", "times_sign", _times_sign)
    parser.add_render_rule("figure", _figure_mark)
    return parser


_markdown = _parser()
