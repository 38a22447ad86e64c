"""Another site's HTML as the text that a writer here would have typed.

Not a Markdown converter: this markup has no escapes, lists or tables, and shows a mark as typed
where it does not apply. So the markup itself is asked whether each mark would take.
"""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import quote

import nh3

from clearfield.words import prose

from .. import markup

__all__ = ["to_text"]

_MARKS = {
    **dict.fromkeys(["em", "i", "cite"], ("*", "<em")),
    **dict.fromkeys(["strong", "b"], ("**", "<strong")),
    **dict.fromkeys(["code", "kbd", "tt", "samp"], ("`", "<code")),
    "spoiler": ("||", "<details"),  # Disqus's own tag
}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_STRUCK = {"del", "s", "strike"}
_OF_LINES = {"ul", "ol", "dl", "table"}
_BLOCKS = {"p", "div", "li", "dt", "dd", "tr", "td", "th", "caption", "summary", "figcaption"}
_BLOCKS |= {"section", "article", "aside", "header", "footer", "address", "center", "details"}
_EMPTY = {"br", "hr", "img"}
_KNOWN = {*nh3.ALLOWED_TAGS, *_MARKS, "embed", "font", "input", "link", "meta", "param", "source"}
_LIKE_A_TAG = re.compile(
    r"""</?([a-z][\w-]*+(?::\w+)?)((?=[\s/])(?>(?:=\s*"[^"]*"|=\s*'[^']*'|[^<>])*))?>"""
    r"|<(?=/?[a-z])",
    re.IGNORECASE,
)

# It closes what was left open, as a browser would, and drops every other tag but not its words.
_tidy = nh3.Cleaner(
    tags={*_MARKS, *_HEADINGS, *_STRUCK, *_OF_LINES, *_BLOCKS, *_EMPTY, "a", "blockquote", "pre"},
    attributes={"*": set(), "a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}},
    url_schemes={"http", "https"},
    link_rel=None,
)


class _Span(NamedTuple):
    marked: str
    gives: str  # the tag that shows that the mark took
    plain: str


class _Address(str):
    """Written out in full, so the text after it must not run on into it."""


class _Block(NamedTuple):
    text: str


_Piece = str | _Span | _Block


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    in_pre: bool = False
    pieces: list[_Piece] = field(default_factory=list)


def to_text(html: str) -> str:
    converter = _Converter()
    converter.feed(_tidy.clean(_keeping_brackets(html)))
    converter.close()
    return "\n\n".join(_blocks(converter.open[0].pieces))


def _keeping_brackets(html: str) -> str:
    """Escape the `<` of `x<y`, `<grin>` and `List<String>`, which would take words with it."""
    closed = {name.lower() for name in re.findall(r"</([\w:-]+)\s*>", html)}

    def escaped_unless_tag(found: re.Match[str]) -> str:
        name, rest = (found[1] or "").lower(), (found[2] or "").strip(" /")
        compares = len(name) == 1 and rest and "=" not in rest  # a<b and c>d
        is_tag = name in closed or name in _KNOWN
        return found[0] if is_tag and not compares else f"&lt;{found[0][1:]}"

    return _LIKE_A_TAG.sub(escaped_unless_tag, html)


class _Converter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("", {})]
        self._after_break = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open.append(_Element(tag, dict(attrs), tag == "pre" or self.open[-1].in_pre))
        self._after_break = False
        if tag in _EMPTY:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if len(self.open) > 1:
            element = self.open.pop()
            self.open[-1].pieces += _convert(element, self.open[-1])
            self._after_break = tag == "br"

    def handle_data(self, data: str) -> None:
        # A line end stays one: WordPress stores a comment's breaks so.
        if not self.open[-1].in_pre and self.open[-1].tag != "code":
            data = data.lstrip(" \t\n") if self._after_break else data
            data = re.sub(r" ?\n ?", "\n", re.sub(r"[ \t]+", " ", data))
            data = re.sub(r"\n{3,}", "\n\n", data)
        self.open[-1].pieces.append(data)
        self._after_break = False


def _convert(element: _Element, parent: _Element) -> list[_Piece]:
    tag, pieces = element.tag, element.pieces
    if tag == "br":
        return ["\n"]
    if parent.in_pre:
        return [*pieces, "\n"] if tag in _BLOCKS else pieces
    if tag == "img":
        return _image(element, parent)
    if tag in _MARKS or tag in _STRUCK or tag == "a":
        return _inline(element)
    if tag == "pre":
        return [_fenced("```", _joined(pieces))]
    blocks = _blocks(pieces)
    if tag in _HEADINGS:
        blocks = [_joined([_Span(f"**{text}**", "<strong", text)]) for text in blocks]
    elif tag == "blockquote":
        lines = "\n\n".join(blocks).splitlines()
        blocks = ["\n".join(f"> {line}" if line else ">" for line in lines)]
    elif tag in ("td", "th"):
        blocks = [" ".join(blocks) or "–"]  # or the cells after an empty one would change column
    elif tag == "tr":
        blocks = [" | ".join(" ".join(cell.split()) for cell in blocks)]
    elif tag == "li":
        blocks = [_bullet(parent) + "\n".join(blocks).replace("\n", "\n   ")]
    elif tag in _OF_LINES:
        blocks = ["\n".join(blocks)]
    return [_Block(text) for text in blocks or [""]]


def _bullet(parent: _Element) -> str:
    if parent.tag != "ol":
        return "• "
    start = parent.attributes.get("start") or ""
    number = int(start) if re.fullmatch(r"[0-9]{1,9}", start) else 1
    parent.attributes["start"] = str(number + 1)
    return f"{number}. "


def _inline(element: _Element) -> list[_Piece]:
    has_blocks = any(isinstance(piece, _Block) for piece in element.pieces)
    text = "\n\n".join(_blocks(element.pieces)) if has_blocks else _joined(element.pieces)
    if element.tag in ("code", "spoiler") and (has_blocks or "\n" in text.strip()):
        return [_fenced("```" if element.tag == "code" else "||", text)]
    if element.tag == "a":
        pieces = _link(" ".join(text.split()), element.attributes.get("href") or "")
        pieces = [" " * text[:1].isspace(), *pieces, " " * text[-1:].isspace()]
    elif has_blocks:
        return element.pieces
    else:
        # A mark must hug its words, on one line.
        parts = re.split(r"(\S(?:.*\S)?)", text)
        pieces = [_marked(element.tag, part) if part.strip() else part for part in parts]
    return [piece for piece in pieces if piece]


def _marked(tag: str, text: str) -> _Piece:
    if tag in _STRUCK:
        return f"~~{text}~~"  # shown as typed: without it, struck words would seem meant
    mark, gives = _MARKS[tag]
    if mark == "`" and mark in text:
        mark = "``"
    # A spoiler that cannot stand in its line gets lines of its own, and is never left open.
    plain = f"\n||\n{text}\n||\n" if tag == "spoiler" else text
    return _Span(f"{mark}{text}{mark}", gives, plain)


def _link(label: str, address: str) -> list[_Piece]:
    if not address.lower().startswith(("http://", "https://", "/")):
        return [label]
    address = re.sub(r"^//", "https://", address)
    address = re.sub(r'[\s<>"`\\]', lambda sign: quote(sign[0]), address)
    # Disqus cuts a long address short in its label.
    if not label or ("://" in label and address.startswith(label.rstrip(".…"))):
        if prose.address_at(address, 0, len(address)) == address:
            return [_Address(address)]
        label = address  # left bare, it would lose its end
    return [_Span(f"[{label}]({address})", "<a ", f"{label} ({address})")]


def _image(element: _Element, parent: _Element) -> list[_Piece]:
    """A comment holds no pictures, so it links to them."""
    alt = " ".join((element.attributes.get("alt") or "").split())
    if parent.tag == "a" or (alt and not any(map(str.isalnum, alt))):  # the second is a smiley
        return [alt or "image"]
    return _link(alt or "image", element.attributes.get("src") or "")


def _fenced(mark: str, text: str) -> _Block:
    lines = [f" {line}" if line.rstrip() == mark else line for line in text.strip("\n").split("\n")]
    return _Block("\n".join([mark, *lines, mark]) if text.strip() else "")


def _blocks(pieces: list[_Piece]) -> list[str]:
    blocks: list[str] = []
    run: list[_Piece] = []
    for piece in [*pieces, _Block("")]:
        if isinstance(piece, _Block):
            blocks += [_joined(run).strip(" \n"), piece.text]
            run = []
        else:
            run.append(piece)
    return [text for text in blocks if text.strip()]


def _joined(pieces: list[_Piece]) -> str:
    """Each span with its marks if they take between its neighbours, and otherwise without."""
    texts = [""]
    for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
        after = following.plain if isinstance(following, _Span) else "".join(following)
        if isinstance(piece, _Address):
            line = piece + after
            runs_on = len(prose.address_at(line, 0, len(line))) > len(piece)
            texts.append(piece + " " * runs_on)
        elif isinstance(piece, _Span):
            html = markup.render(texts[-1][-1:] + piece.marked + after[:1]).html
            # The address in a labelled link that failed is still a link, so that is checked too.
            took = piece.gives in html and "](" not in html
            texts.append(piece.marked if took else piece.plain)
        elif piece:
            texts.append("".join(piece))
    return "".join(texts)
