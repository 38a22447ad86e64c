"""Emphasis, code, links and spoilers inside a paragraph."""

import re
import unicodedata
from html import escape

import nh3
from markdown_it.rules_inline import StateInline

from clearfield.words import prose

from .blocks import SPOILER_OPEN

DEEPEST = 4

# A star straight after a bracket or a sign is arithmetic, a path or a mine: `(n-1)*k*(m-1)`.
_MARK = re.compile(
    r"""
      (?P<stars>(?<![*\\)\]}/%$#^=+!?])\*{1,3}(?![\s*.,;:/\\)\]=+]))
    | (?P<ticks>(?<!`)`{1,3}(?!`))
    | (?P<bars>(?<!\|)\|\|(?![\s|]))
    | (?P<label>(?<![A-Za-z0-9_\]])\[(?=[^\[\]\n]{1,300}+\]\())
    | (?P<address>[hH][tT][tT][pP][sS]?://)
    """,
    re.VERBOSE,
)
_RUNS = {
    mark: re.compile(rf"(?<!\{mark[0]}){re.escape(mark)}(?!\{mark[0]})")
    for mark in ("*", "**", "***", "`", "``", "```", "||")
}
_EMPHASIS = {
    "*": ("<em>", "</em>"),
    "**": ("<strong>", "</strong>"),
    "***": ("<strong><em>", "</em></strong>"),
}
_PATH = r"[^\s<>\"`\\\x00-\x1f\u202a-\u202e\u2066-\u2069，。、！？；：（）「」]"
_STEP = rf"(?![()]){_PATH}"
# Atomic groups, since before Python 3.11.5 `(?:…)*+` can match too much.
_STEPS = rf"(?>(?:{_STEP}|\((?>(?:{_STEP})*)\))*)"
_TARGET = re.compile(rf"\]\(((?:{prose.HOST}(?=[/?#)])|/(?!/)){_STEPS})\)")
# A letter, or a figure such as 1-2-1 or 50%.
_WORDING = re.compile(r"[^\W\d_]|\d[-/]\d|\d%")
_SQUARES = re.compile(r"[\d#_.?FMX]{2,}")
# Factors of one character each, as in 长*宽*高.
_PRODUCT = re.compile(r"\w\*\w\*\w(?!\w)")
_links_only = nh3.Cleaner(tags={"a"}, link_rel=None)


def scan(state: StateInline, silent: bool) -> bool:
    """Take the text up to the next mark, and the mark too if it opens something."""
    mark = None
    if state.env["marks"] > 0 and state.level < DEEPEST:
        mark = _MARK.search(state.src, state.pos, state.posMax)
    start = mark.start() if mark else state.posMax
    state.pending += state.src[state.pos : start]
    state.pos = start
    if mark:
        state.env["marks"] -= 1
        if not _RULES[str(mark.lastgroup)](state, mark[0]):
            state.pending += mark[0]
            state.pos = mark.end()
    return True


def _emphasis(state: StateInline, mark: str) -> bool:
    inside = _enclosed(state, mark)
    after = state.pos + len(inside) + 2 * len(mark)
    # Around anything but words, as in `*2*` and `*1F*`, the stars are more likely mines.
    if not _WORDING.search(inside) or _SQUARES.fullmatch(inside) or "\n" in inside:
        return False
    if inside[-1] in "\\/([$":
        return False
    if state.src.startswith(("(", "#"), after) and not prose.is_unspaced(inside[-1]):
        return False
    if mark == "*" and _PRODUCT.match(state.src, max(state.pos - 1, 0)):
        return False
    return _wrap(state, mark, inside, *_EMPHASIS[mark])


def _spoiler(state: StateInline, mark: str) -> bool:
    inside = "" if state.linkLevel else _enclosed(state, mark)
    return bool(inside) and _wrap(state, mark, inside, SPOILER_OPEN, "</details>")


def _code(state: StateInline, mark: str) -> bool:
    inside = _up_to_next(state, mark)
    if not inside.strip() or "\n" in inside or _joins(state.src, state.pos - 1, mark, inside[0]):
        return False
    # In "`this' and `that'", the second mark opens something too.
    if inside[-1] == " " and _in_word(state.src, state.pos + len(inside) + 2 * len(mark)):
        return False
    # Among right-to-left words, `-1` would be drawn as 1-.
    tag = '<code dir="ltr">' if state.env["right_to_left"] else "<code>"
    _html(state, f"{tag}{escape(inside, quote=False)}</code>")
    state.pos += len(inside) + 2 * len(mark)
    return True


def _labelled_link(state: StateInline, mark: str) -> bool:
    start = state.pos + 1
    end = state.src.index("]", start)
    target = _TARGET.match(state.src, end, state.posMax)
    # The match may have read a long way, and asking nh3 is slow.
    state.env["marks"] -= 3
    label = state.src[start:end]
    if not target or state.linkLevel or not label.strip() or not _may_hide(target[1], label):
        return False
    state.linkLevel += 1
    _nest(state, start, end, _anchor(state, target[1]), "</a>")
    state.linkLevel -= 1
    state.pos = target.end()
    return True


def _may_hide(address: str, label: str) -> bool:
    """Not behind another address, and not if nh3 would drop it and leave the label alone."""
    if "://" in label and label != address:
        return False
    return "href" in _links_only.clean(f'<a href="{escape(address)}">')


def _bare_link(state: StateInline, mark: str) -> bool:
    address = "" if state.linkLevel else prose.address_at(state.src, state.pos, state.posMax)
    if not address:
        return False
    _html(state, f"{_anchor(state, address)}{escape(address, quote=False)}</a>")
    state.pos += len(address)
    return True


_RULES = {
    "stars": _emphasis,
    "ticks": _code,
    "bars": _spoiler,
    "label": _labelled_link,
    "address": _bare_link,
}


def _up_to_next(state: StateInline, mark: str) -> str:
    """The text between this mark and the next one like it; empty if there is none."""
    start = state.pos + len(mark)
    close = _RUNS[mark].search(state.src, start, state.posMax)
    return state.src[start : close.start()] if close else ""


def _enclosed(state: StateInline, mark: str) -> str:
    """The same, if the two marks hug it, stand outside any word, and split no code."""
    inside = _up_to_next(state, mark)
    after = state.pos + len(inside) + 2 * len(mark)
    edges = ((state.pos - 1, inside[:1]), (after, inside[-1:]))
    in_word = any(_joins(state.src, outer, mark, inner) for outer, inner in edges)
    return "" if in_word or inside[-1:].isspace() or inside.count("`") % 2 else inside


def _joins(text: str, outer: int, mark: str, inner: str) -> bool:
    """Whether a mark stands within a word, between `text[outer]` and the character `inner`."""
    # One star beside a figure or a Latin letter multiplies, whatever is on its other side.
    return _in_word(text, outer) and (mark == "*" or not prose.is_unspaced(inner))


def _in_word(text: str, at: int) -> bool:
    if not 0 <= at < len(text) or prose.is_unspaced(text[at]):
        return False
    # Vowel signs are parts of letters; the selector that ends many emoji is not.
    return unicodedata.category(text[at])[0] in "LMN" and text[at] != "\ufe0f"


def _wrap(state: StateInline, mark: str, inside: str, opening: str, closing: str) -> bool:
    start = state.pos + len(mark)
    _nest(state, start, start + len(inside), opening, closing)
    state.pos += len(mark)
    return True


def _nest(state: StateInline, start: int, end: int, opening: str, closing: str) -> None:
    _html(state, opening)
    outer_end = state.posMax
    state.pos, state.posMax = start, end
    state.level += 1
    state.md.inline.tokenize(state)
    state.level -= 1
    state.posMax = outer_end
    _html(state, closing)


def _anchor(state: StateInline, address: str) -> str:
    state.env["links"].append(address)
    return f'<a href="{escape(address)}">'


def _html(state: StateInline, html: str) -> None:
    state.push("html_inline", "", 0).content = html
