"""Emphasis, code, links and spoilers inside a paragraph."""

import re
import unicodedata
from html import escape

import nh3
from markdown_it.rules_inline import StateInline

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
# Indic and Thai vowel signs belong to a name. Chinese, Japanese or Korean may follow it unspaced.
_NAME = r"(?:(?!(?<=[A-Za-z])[\u3040-\ud7ff])[\w\u0900-\u0963\u0966-\u0e7f])++"
# No `user@`: that form of address serves mostly to pass one site off as another.
_HOST = rf"(?i:https?)://{_NAME}(?:(?:\.|-++){_NAME})*+(?::[0-9]++)?+(?![\w:%.-]{{0,300}}+@)"
_PATH = r"[^\s<>\"`\\\x00-\x1f\u202a-\u202e\u2066-\u2069，。、！？；：（）「」]"
_ADDRESS = re.compile(rf"{_HOST}(?:[/?#]{_PATH}*+)?")
_STEP = rf"(?![()]){_PATH}"
_TARGET = re.compile(rf"\]\(((?:{_HOST}(?=[/?#)])|/(?!/))(?:{_STEP}|\((?:{_STEP})*+\))*+)\)")
# A letter, or a figure such as 1-2-1 or 50%.
_WORDING = re.compile(r"[^\W\d_]|\d[-/]\d|\d%")
_SQUARES = re.compile(r"[\d#_.?FMX]{2,}")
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
    if inside[-1] in "\\/([$" or state.src.startswith(("(", "#"), after):
        return False
    return _wrap(state, mark, inside, *_EMPHASIS[mark])


def _spoiler(state: StateInline, mark: str) -> bool:
    inside = "" if state.linkLevel else _enclosed(state, mark)
    return bool(inside) and _wrap(state, mark, inside, SPOILER_OPEN, "</details>")


def _code(state: StateInline, mark: str) -> bool:
    inside = _up_to_next(state, mark)
    if not inside.strip() or "\n" in inside or _in_word(state.src, state.pos - 1):
        return False
    # In "`this' and `that'", the second mark opens something too.
    if inside[-1] == " " and _in_word(state.src, state.pos + len(inside) + 2 * len(mark)):
        return False
    _html(state, f"<code>{escape(inside, quote=False)}</code>")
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
    found = _ADDRESS.match(state.src, state.pos, state.posMax)
    if not found or state.linkLevel:
        return False
    address = found[0]
    # What ends a sentence, or closes a bracket opened before the address, is no part of it.
    spare = {right: address.count(right) - address.count(left) for left, right in ("()", "[]")}
    end = len(address)
    while (last := address[end - 1]) in ".,;:!?*|'’”»…।؟،" or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        end -= 1
    address = address[:end]
    _html(state, f"{_anchor(state, address)}{escape(address, quote=False)}</a>")
    state.pos += end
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
    in_word = _in_word(state.src, state.pos - 1) or _in_word(state.src, after)
    return "" if in_word or inside[-1:].isspace() or inside.count("`") % 2 else inside


def _in_word(text: str, at: int) -> bool:
    if not 0 <= at < len(text):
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
