"""Turns Jekyll's tags, Hugo's shortcodes and simple HTML into our Markdown. Code is left alone."""

import re
from collections.abc import Callable
from html import unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference, unescapeAll

__all__: list[str] = []

# Given an address and whether it is an image's, gives its new one. None means that it is lost.
Resolver = Callable[[str, bool], str | None]

_blocks = MarkdownIt("commonmark", {"html": False}).disable("inline")
_HIGHLIGHT = re.compile(
    r"(?:\{%-?|\{\{<)\s*highlight\s+\"?([\w+#-]*)[^}]*\}\}?\n?(.*?)\n?[ \t]*"
    r"(?:\{%-?\s*endhighlight\s*-?%\}|\{\{<\s*/\s*highlight\s*>\}\})",
    re.DOTALL,
)
_RAW = re.compile(r"^\{%-?\s*(?:end)?raw\s*-?%\}\n|\{%-?\s*(?:end)?raw\s*-?%\}", re.MULTILINE)
_INLINE_CODE = re.compile(r"(?<![`\\])(`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)\1(?!`)")
_SHORTCODE = re.compile(r"\{\{[<%]\s*(\w+)\s+(.*?)\s*/?[>%]\}\}", re.DOTALL)
_ARGUMENT = re.compile(r"""(?:([\w-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_TEXT = r"(?:[^\[\]\\]|\\.|\[[^\[\]]*\])*"
_TARGET = r"""\(\s*(?:<([^>\n]*)>|((?:[^()\n]|\([^()\n]*\))+?))(\s+"[^"]*"|\s+'[^']*')?\s*\)"""
_LEFT_OVER = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>", re.DOTALL)
_REWRITES = [
    # What the old site hid must not come into view.
    (r"<!--.*?-->|\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}", ""),
    (r"\{\{-?\s*site\.(?:base)?url\s*-?\}\}", ""),
    (
        r"""\{\{-?\s*["']([^"'}]*)["']\s*\|\s*(?:relative_url|absolute_url|prepend)[^}]*\}\}""",
        r"\1",
    ),
    (r"/?\{%-?\s*(?:post_url|link)\s+/?(\S+?)\s*-?%\}", r"/\1"),
    (r"(?m:^[*-] [^\n]*\n\{:toc\})|\{:[ .#\w][^}\n]*\}", ""),  # kramdown's attributes
    (r"(?m:^(#+ [^\n]*?) *\{#[\w-]+\}$)", r"\1"),
    (r"<br\s*/?>[ \t]*\n?(?![^\n]*\|)", "  \n"),
    (r"[ \t]*</?(?:p|div|center|figure|figcaption)(?:\s[^<>]*)?>[ \t]*", "\n\n"),
    (r"</?(?:b|strong)>", "**"),
    (r"</?(?:i|em)>", "*"),
    (r"</?(?:code|kbd)>", "`"),
]


def convert(body: str, resolve: Resolver, notes: list[str]) -> str:
    code: list[str] = []

    def set_aside(text: str) -> str:
        code.append(text)
        return f"\0{len(code) - 1}\0"

    def restore(text: str) -> str:
        return re.sub("\0(\\d+)\0", lambda mark: restore(code[int(mark[1])]), text)

    body = _without_code(_RAW.sub("", body), set_aside)
    body = _HIGHLIGHT.sub(lambda box: set_aside(_fenced(box[1], restore(box[2]))), body)
    body = _INLINE_CODE.sub(lambda span: set_aside(span[0]), body)
    for pattern, replacement in _REWRITES:
        body = re.sub(pattern, replacement, body, flags=re.DOTALL)
    body = _SHORTCODE.sub(_shortcode, body)
    body = re.sub(r"<img\s([^<>]*)>", lambda tag: _image(_arguments(tag[1])), body)
    body = re.sub(r"<a\s([^<>]*)>(.*?)</a>", _link, body, flags=re.DOTALL)
    body = re.sub(r"<iframe\s([^<>]*)>.*?</iframe>", _frame, body, flags=re.DOTALL)
    body = _with_new_addresses(body, resolve)
    for piece in dict.fromkeys(_LEFT_OVER.findall(body)):
        if not piece.startswith("</"):
            notes.append(f"{' '.join(restore(piece).split())[:80]} is shown as it was typed")
    return restore(re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", body)).strip("\n")


def _without_code(body: str, set_aside: Callable[[str], str]) -> str:
    lines = body.split("\n")
    for token in reversed(_blocks.parse(body)):
        if token.type in ("fence", "code_block") and token.map:
            block = slice(*token.map)
            lines[block] = [set_aside("\n".join(lines[block]))]
    return "\n".join(lines)


def _fenced(language: str, code: str) -> str:
    fence = "```" + "`" * max(map(len, re.findall("`{3,}", code)), default=0)
    return f"{fence}{language}\n{code}\n{fence}"


def _arguments(text: str) -> dict[str, str]:
    """Of a shortcode or an HTML tag. The first with no name is under ""."""
    found = reversed(_ARGUMENT.findall(text))
    return {name.lower(): unescape("".join(values)) for name, *values in found}


def _shortcode(found: re.Match[str]) -> str:
    given = _arguments(found[2])
    first = given.get("id") or given.get("path") or given.get("", "")
    match found[1]:
        case "figure":
            caption = given.get("caption") or given.get("title", "")
            return f"{_image({'alt': caption} | given)}\n\n{caption}"
        case "youtube":
            return _embed(f"https://www.youtube.com/watch?v={first}", given)
        case "vimeo":
            return _embed(f"https://vimeo.com/{first}", given)
        case "ref" | "relref":
            return first.replace(" ", "%20")
    return found[0]


def _image(given: dict[str, str]) -> str:
    description = re.sub(r"[][\\]", r"\\\g<0>", given.get("alt", ""))
    return f"![{description}](<{given.get('src', '')}>)"


def _link(tag: re.Match[str]) -> str:
    address = _arguments(tag[1]).get("href")
    return f"[{tag[2].strip()}](<{address}>)" if address else tag[2]


def _frame(tag: re.Match[str]) -> str:
    given = _arguments(tag[1])
    return _embed(re.sub("^//", "https://", given.get("src", "")), given)


def _embed(address: str, given: dict[str, str]) -> str:
    return f"\n\n::embed {address} {given.get('title', '')}".rstrip() + "\n\n"


def _with_new_addresses(body: str, resolve: Resolver) -> str:
    found: dict[str, Any] = {}
    _blocks.parse(body, found)

    def by_reference(image: re.Match[str]) -> str:
        target = found.get("references", {}).get(normalizeReference(image[2] or image[1]))
        return f"![{image[1]}](<{target['href']}>)" if target else image[0]

    def inline(link: re.Match[str]) -> str:
        mark, text, title = link[1], link[2], link[5] or ""
        address = (link[3] or link[4] or "").strip()
        text = re.sub(rf"(!)\[({_TEXT})\]{_TARGET}", inline, text)
        if new := resolve(unescapeAll(address), bool(mark)):
            return f"{mark}[{text}]({new.replace(' ', '%20')}{title})"
        # An image that cannot be had becomes a link to where it was, which the owner can mend.
        return f"[{text or address}]({address.replace(' ', '%20')}{title})"

    def definition(line: re.Match[str]) -> str:
        return line[1] + (resolve(line[2], False) or line[2])

    body = re.sub(rf"!\[({_TEXT})\](?:\[([^\[\]]*)\]|(?![(\[]))", by_reference, body)
    body = re.sub(rf"(?<!\\)(!?)\[({_TEXT})\]{_TARGET}", inline, body)
    return re.sub(r"(?m)^( {0,3}\[[^\]^][^\]]*\]:[ \t]*)([^\s<]+)", definition, body)
