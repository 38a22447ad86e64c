"""Sorts a comment's lines into paragraphs, boards, code, quotes and spoilers."""

import re
from html import escape

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

DEEPEST = 3
SPOILER_OPEN = "<details><summary>Spoiler</summary>"

_SQUARES = r"0-9#*_.?!@+|~=\-\[\]FMXfmx\u2500-\u257f·•×□■▢▪▫░▒▓█⬜⬛🟦🟩🟥💣🚩⚑💥❓\ufe0f\u20e3"
# Any letter may name a square, so long as it stands alone and the row is not all letters.
_ROW = re.compile(rf"(?:[{_SQUARES} \t\xa0]|(?<![A-Za-z])[A-Za-z](?![A-Za-z]))*+")
_SQUARE = re.compile(rf"[{_SQUARES}]|\S\s+\S\s+\S")
_FENCE = re.compile(r"```([\w+#-]{0,20}) *")


def split(state: StateCore) -> None:
    _blocks(state, state.src.split("\n"), 0)


def make_room_for_spoilers(state: StateCore) -> None:
    """HTML allows no <details> inside a <p>."""
    for index, token in enumerate(state.tokens):
        if any(child.content == SPOILER_OPEN for child in token.children or ()):
            state.tokens[index - 1].content = '<div class="paragraph">'
            state.tokens[index + 1].content = "</div>\n"


def _blocks(state: StateCore, lines: list[str], depth: int) -> None:
    start = at = 0  # lines[start:at] are prose that waits for its paragraph to end
    while at < len(lines) and state.env["marks"] > 0:
        blank = not lines[at].strip(" \t")
        kind, end = ("gap", at + 1) if blank else _block_at(state, lines, at, depth)
        if kind:
            _paragraph(state, lines[start:at])
            if not blank:
                _block(state, kind, lines[at:end], depth)
            start = end
        at = end
    _paragraph(state, lines[start:])


def _block_at(state: StateCore, lines: list[str], at: int, depth: int) -> tuple[str, int]:
    """The kind of block that starts on this line, if any, and the line after it."""
    line, end = lines[at], at + 1
    if line.startswith("> ") and line[2:].strip() and depth < DEEPEST:
        while end < len(lines) and (lines[end].startswith("> ") or lines[end] == ">"):
            end += 1
        return "quote", end
    fence = _FENCE.fullmatch(line)
    if fence or (line.rstrip() == "||" and depth < DEEPEST):
        state.env["marks"] -= 1
        mark = "```" if fence else "||"
        close = next((n for n in range(end, len(lines)) if lines[n].rstrip() == mark), None)
        if close is None:
            # Each such search reads to the end, so it costs as much as many marks.
            state.env["marks"] -= (len(lines) - at) // 20
        elif "".join(lines[end:close]).strip():
            return "code" if fence else "spoiler", close + 1
        return "", end if close is None or close > end else close + 1
    if _is_row(line):
        while end < len(lines) and _is_row(lines[end]):
            end += 1
    return "board" if end - at > 1 else "", end


def _is_row(line: str) -> bool:
    line = line.partition("<-")[0].partition("←")[0]  # a row may end in a remark
    return len(line.strip()) > 1 and bool(_ROW.fullmatch(line) and _SQUARE.search(line))


def _block(state: StateCore, kind: str, lines: list[str], depth: int) -> None:
    state.env["marks"] -= 1
    if kind == "quote":
        _html(state, "<blockquote>")
        _blocks(state, [line[2:] for line in lines], depth + 1)
        _html(state, "</blockquote>\n")
    elif kind == "spoiler":
        _html(state, SPOILER_OPEN)
        _blocks(state, lines[1:-1], depth + 1)
        _html(state, "</details>\n")
    elif kind == "board":
        _html(state, _box(lines, ' class="typed-board"'))
    else:
        if language := lines[0][3:].strip():
            _html(state, f'<p class="language">{escape(language)}</p>\n')
        _html(state, _box(lines[1:-1], ""))


def _box(lines: list[str], attributes: str) -> str:
    text = escape("\n".join(lines), quote=False)
    # The tabindex lets a keyboard scroll a wide box.
    return f'<pre{attributes} dir="ltr" tabindex="0"><code>{text}</code></pre>\n'


def _paragraph(state: StateCore, lines: list[str]) -> None:
    if text := "\n".join(lines):
        state.env["marks"] -= 1
        _html(state, "<p>")
        state.tokens.append(Token("inline", "", 0, content=text, children=[]))
        _html(state, "</p>\n")


def _html(state: StateCore, html: str) -> None:
    state.tokens.append(Token("html_block", "", 0, content=html))
