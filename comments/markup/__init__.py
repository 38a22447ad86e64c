"""A small Markdown in which anything that is not plainly markup comes back as typed.

markdown-it's `zero` preset runs rules of our own, because its standard ones eat characters
(`3*3 and 5*5`, `>50%`, spaces at the ends of lines). nh3 then checks what they made.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape, unescape
from typing import Any

import nh3
from django.utils.translation import get_language, gettext
from markdown_it import MarkdownIt
from markdown_it.token import Token

from clearfield.words import prose

from . import blocks, inline

# Raise this whenever the same text renders differently, so that stored comments are rendered again.
VERSION = 3
# Marks past this many stay as typed, which bounds the time that any text takes.
MOST_MARKS = 200
# Only an imported comment can be longer than the form allows. It gets marks in proportion.
_CHARACTERS_A_SHARE, _MOST_SHARES = 4000, 16
_UNLABELLED = "<details><summary></summary>"

_cleaner = nh3.Cleaner(
    tags={"a", "blockquote", "br", "code", "details", "div", "em", "p", "pre", "strong", "summary"},
    attributes={"*": set(), "a": {"href"}, "code": {"dir"}, "pre": {"dir", "tabindex"}},
    allowed_classes={"pre": {"typed-board"}, "p": {"language"}, "div": {"paragraph"}},
    url_schemes={"http", "https"},
    link_rel="nofollow ugc noopener",
)
_without_spoilers = nh3.Cleaner(tags=set(), clean_content_tags={"details"})


def _text(renderer: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    return escape(tokens[index].content, quote=False).replace("\n", "<br>\n")


_parser = MarkdownIt("zero")
_parser.core.ruler.at("block", blocks.split)
_parser.core.ruler.after("inline", "rooms", blocks.make_room_for_spoilers)
_parser.inline.ruler.at("text", inline.scan)
_parser.add_render_rule("text", _text)


@dataclass(frozen=True)
class Rendered:
    html: str
    links: list[str]

    @property
    def to_store(self) -> str:
        """With no words of the site's own. `labelled` puts them in as the comment is read."""
        return self.html.replace(blocks.SPOILER_OPEN, _UNLABELLED)


def render(text: str) -> Rendered:
    env: dict[str, Any] = {
        "marks": MOST_MARKS * min(math.ceil(len(text) / _CHARACTERS_A_SHARE), _MOST_SHARES),
        "links": [],
        "right_to_left": prose.has_right_to_left(text),
    }
    return Rendered(_cleaner.clean(_parser.render(text, env)).strip(), env["links"])


def labelled(html: str) -> str:
    """A comment's HTML, with the label of each spoiler in the reader's language."""
    if "<details>" not in html:
        return html
    # Translators: the label of a hidden part of a comment, which opens when it is pressed.
    label = escape(gettext("Spoiler"))
    # With a `dir` of its own, the label does not decide the comment's direction.
    opening = f'<details><summary lang="{get_language()}" dir="auto">{label}</summary>'
    # HTML that an earlier release stored has an English label.
    return html.replace(_UNLABELLED, opening).replace(blocks.SPOILER_OPEN, opening)


def without_spoilers(text: str, instead: str = "[spoiler]") -> str:
    """A comment as plain text for where nothing can be folded away, such as a mail."""
    html = render(text).html.replace("<details>", f"{escape(instead)}<details>")
    html = re.sub(r"</details>(?=\n)|</(?:p|div|pre)>", "\\g<0>\n", html)
    return re.sub(r"\n{3,}", "\n\n", unescape(_without_spoilers.clean(html))).strip()
