"""Markdown rules for scripts that have no spaces, or that run from right to left."""

import re
import unicodedata
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.token import Token

from clearfield.words import prose

__all__ = ["set_directions", "unspaced_plugin"]

_Rule = Callable[[StateInline, bool], bool]
_SCHEME = re.compile(r"(?<![a-z])https?\Z", re.IGNORECASE)


def unspaced_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.at("emphasis", _needing_no_space(emphasis.tokenize))
    parser.inline.ruler.at("strikethrough", _needing_no_space(strikethrough.tokenize))
    parser.inline.ruler.before("linkify", "address", _address)


def set_directions(tokens: list[Token]) -> None:
    """Give each block the direction of its own first letter, and keep code in its order."""
    if not any(prose.has_right_to_left(token.content) for token in tokens):
        return
    own: dict[int, str] = {}
    open_blocks: list[int] = []
    for index, token in enumerate(tokens):
        if token.nesting == 1:
            open_blocks.append(index)
        elif token.nesting == -1:
            open_blocks.pop()
        elif token.children and (found := _direction_of(token.children)):
            for block in open_blocks:
                own.setdefault(block, found)
    around = ["ltr"]
    for index, token in enumerate(tokens):
        if token.nesting == 1:
            around.append(own.get(index, around[-1]))
            if around[-1] != around[-2]:
                token.attrSet("dir", around[-1])
        elif token.nesting == -1:
            around.pop()
        for part in token.children or ():
            if part.type == "code_inline" or (part.type, part.info) == ("link_open", "auto"):
                part.attrSet("dir", "ltr")


def _direction_of(parts: list[Token]) -> str:
    words = (part.content for part in parts if part.type == "text" and "://" not in part.content)
    return prose.direction("".join(words))


def _needing_no_space(rule: _Rule) -> _Rule:
    """CommonMark wants a space outside a mark that has punctuation inside: `**注意：** 左`."""

    def tokenize(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.delimiters)
        if not rule(state, silent):
            return False
        if state.src[start] != "_":
            before = state.src[start - 1] if start else " "
            after = state.src[state.pos] if state.pos < state.posMax else " "
            for mark in state.delimiters[known:]:
                mark.open |= _is_edge(before, after)
                mark.close |= _is_edge(after, before)
        return True

    return tokenize


def _is_edge(outer: str, inner: str) -> bool:
    wide = unicodedata.east_asian_width(inner) in ("W", "F")
    return not inner.isspace() and (prose.is_unspaced(outer) or (wide and outer.isalnum()))


def _address(state: StateInline, silent: bool) -> bool:
    """A bare web address, which ends where it would in a comment. Runs at the scheme's colon."""
    if silent or state.linkLevel or not state.src.startswith("://", state.pos):
        return False
    if not (scheme := _SCHEME.search(state.pending[-6:])):
        return False
    start = state.pos - len(scheme[0])
    address = prose.address_at(state.src, start, state.posMax)
    if not (address := re.split(r"\[\^|~~", address)[0]):  # a footnote, or a strike's end
        return False
    state.pending = state.pending[: -len(scheme[0])]
    link = state.push("link_open", "a", 1)
    link.attrs, link.info = {"href": state.md.normalizeLink(address)}, "auto"
    state.push("text", "", 0).content = state.md.normalizeLinkText(address)
    state.push("link_close", "a", -1)
    state.pos = start + len(address)
    return True
