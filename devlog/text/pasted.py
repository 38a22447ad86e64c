"""Makes text from another editor mean here what it meant there."""

import re

from markdown_it import MarkdownIt

__all__ = ["tidy"]

_FENCED = re.compile(
    r"\s*(?P<fence>---|\+\+\+)[^\S\n]*\n(?P<inside>.*?)\n(?:(?P=fence)|\.\.\.)[^\S\n]*$",
    re.DOTALL | re.MULTILINE,
)
_KEY = r"""["']?\w[\w.-]*(?: [\w-]+){0,2}["']?[ \t]*[:=]"""
_PLAIN_KEY = re.compile("[a-z_]+ ?[:=]")
_FIRST_KEY = re.compile(rf"(?>(?:#.*\n)*){_KEY}")
_SETTING = re.compile(rf"{_KEY}|[\s#\[\]{{}}-]|$")
# Word processors and web pages give bullets as a character, and spaces that do not break.
_MARKER = re.compile(r"^( *)(?:•\s|(#+|[-*]|\d+\.)\xa0)\s*")
_blocks = MarkdownIt("commonmark", {"html": False}).disable("inline")


def tidy(source: str) -> str:
    """Without front matter, and with Markdown's own bullets. Code is left alone."""
    source = _without_front_matter(re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff")))
    boxes = (token for token in _blocks.parse(source) if token.type in ("fence", "code_block"))
    code = {number for box in boxes if box.map for number in range(*box.map)}
    return "\n".join(
        line if number in code else _MARKER.sub(lambda m: f"{m[1]}{m[2] or '-'} ", line)
        for number, line in enumerate(source.split("\n"))
    )


def _without_front_matter(source: str) -> str:
    """Prose may also stand between two rules, and may also begin with a word and a colon."""
    if found := _FENCED.match(source):
        inside = found["inside"]
        all_settings = _FIRST_KEY.match(inside) and all(map(_SETTING.match, inside.split("\n")))
        if all_settings or _PLAIN_KEY.match(inside.lstrip()):
            return source[found.end() :]
    return source
