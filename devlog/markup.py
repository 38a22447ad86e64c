"""Markdown to HTML that needs no inline style. Raw HTML is shown as typed."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from clearfield.words import prose

from .text import embeds, pasted, scripts

# Raise this whenever the same text renders differently, so that stored articles are rendered again.
VERSION = 3
WORDS_A_MINUTE = 220
LETTERS_A_WORD = 2  # in scripts that have no spaces

# The page around an article, its comments, footnotes and figures' icons already use these ids.
_TAKEN_ID = re.compile(r"alert|comments?(-.*)?|mark-.*|fn(ref)?\d+")
# What Markdown would take for emphasis: 3*3, (a+b)*(c+d), 2**8, x**2 and __init__.py.
_NOT_EMPHASIS = re.compile(
    r"(?<=[a-z\d)])\*(?=[a-z\d(])|(?<=\d)\*\*(?=[a-z\d(])|(?<=[a-z)])\*\*(?=\d)"
    r"|__[a-z]+__(?=\.[a-z]|\()",
    re.ASCII | re.IGNORECASE,
)
_FIGURE_LINE = re.compile(r"::\s*figure\b[:\s]*(.*)", re.IGNORECASE)
# No text can forge this mark, since `<` is always escaped.
_FIGURE_MARK = re.compile(r"<!--figure ([\w-]+)-->")


@dataclass(frozen=True)
class Document:
    html: str
    minutes: int
    figures: list[str]
    images: list[str]
    links: list[str]
    embeds: list[str] = field(default_factory=list)


def render(
    source: str, title: str = "", size_of: Callable[[str], tuple[int, int] | None] | None = None
) -> Document:
    """`size_of` gives the width and height of the image at an address, where it knows them."""
    tokens = _markdown.parse(pasted.tidy(source))
    # A pasted file opens with its title, which the page has already shown.
    if tokens and tokens[0].type == "heading_open" and _same_words(tokens[1].content, title):
        del tokens[:3]
    _link_headings(tokens)
    scripts.set_directions(tokens)
    everything = list(_walk(tokens))
    read = ("text", "code_inline", "code_block", "fence")
    words = sum(_words_in(token.content) for token in everything if token.type in read)
    for token in everything:
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        if token.type == "image":
            token.attrSet("loading", "lazy")
            if size := size_of and size_of(str(token.attrs["src"])):
                token.attrs |= {"width": size[0], "height": size[1]}
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    # A screen reader would announce an empty corner as the name of its column.
    html = re.sub(r"<th\b[^>]*></th>", "<td></td>", html)
    return Document(
        # A box that scrolls must be within the keyboard's reach.
        html=html.replace("<pre>", '<pre tabindex="0">')
        .replace("<table>", '<div class="scrolls" tabindex="0"><table>')
        .replace('<table dir="rtl">', '<div class="scrolls" tabindex="0" dir="rtl"><table>')
        .replace('<table dir="ltr">', '<div class="scrolls" tabindex="0" dir="ltr"><table>')
        .replace("</table>", "</table></div>"),
        minutes=max(1, math.ceil(words / WORDS_A_MINUTE)),
        figures=[token.content for token in everything if token.type == "figure"],
        images=[str(token.attrs["src"]) for token in everything if token.type == "image"],
        links=[str(token.attrs["href"]) for token in everything if token.type == "link_open"],
        embeds=[token.meta["address"] for token in everything if token.type == "embed_open"],
    )


def figures_in(html: str) -> list[str]:
    return _FIGURE_MARK.findall(html)


def place_figures(html: str, draw: Callable[[str], str]) -> str:
    return _FIGURE_MARK.sub(lambda mark: draw(mark[1]), html)


def _words_in(text: str) -> float:
    unspaced = 0 if text.isascii() else sum(map(prose.is_unspaced, text))
    return max(len(text.split()), unspaced / LETTERS_A_WORD)


def _same_words(heading: str, title: str) -> bool:
    words = slugify(title, allow_unicode=True)
    return bool(words) and words == slugify(heading, allow_unicode=True)


def _walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _link_headings(tokens: list[Token]) -> None:
    """Make each heading a link to itself. Under the title's h1, no level is skipped."""
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    # A figure's name is its id on the page, and begins the ids of its parts.
    figures = tuple(token.content for token in tokens if token.type == "figure")
    taken: set[str] = set()
    outline: list[str] = []
    for index in starts:
        opening, inline, closing = tokens[index : index + 3]
        outline = [*(tag for tag in outline if tag < opening.tag), opening.tag]
        opening.tag = closing.tag = f"h{min(len(outline) + 1, 6)}"
        parts = inline.children or []
        text = "".join(part.content for part in parts)
        stem = slugify(text, allow_unicode=True) or "section"
        if _TAKEN_ID.fullmatch(stem) or stem.startswith(figures):
            stem = f"section-{stem}"
        name, number = stem, 1
        while name in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name)
        opening.attrSet("id", name)
        if parts and not any(part.type in ("link_open", "footnote_ref") for part in parts):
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


def _as_typed(state: StateInline, silent: bool) -> bool:
    if not (match := _NOT_EMPHASIS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _keep_unused_footnotes(state: StateCore) -> None:
    """The plugin would drop a note that nothing refers to, and its words with it."""
    notes = state.env.get("footnotes", {})
    for label, number in notes.get("refs", {}).items():
        if number < 0:
            listed = notes.setdefault("list", {})
            listed[len(listed)] = {"label": label[1:], "count": 0}


def _highlight(code: str, language: str, options: str) -> str:
    try:
        lexer = get_lexer_by_name(re.split("[{:,]", language)[0], stripnl=False)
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
    parser.block.ruler.before("table", "embed", embeds.line, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.before("emphasis", "as_typed", _as_typed)
    parser.use(scripts.unspaced_plugin).use(tasklists_plugin, label=True)
    parser.use(footnote_plugin, inline=False)  # `x^[2]` is no note
    parser.core.ruler.before("footnote_tail", "unused_footnotes", _keep_unused_footnotes)
    parser.add_render_rule("figure", _figure_mark)
    return parser


_markdown = _parser()
