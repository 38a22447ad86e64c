"""Sorts a comment's lines into paragraphs, boards, code, quotes and spoilers."""

import re
from html import escape

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

DEEPEST = 3
LINE_COST = 0.25  # in marks
LONGEST_INLINE_SPOILER = 8  # lines
SPOILER_OPEN = "<details><summary>Spoiler</summary>"

# A row is a line without words. Letters count as squares alone, repeated, or among F, M and X.
_LETTERS = r"(?:[FMXOfmx]++|([A-Za-z])\1*+)(?![A-Za-z])"
_ROW = re.compile(rf"(?!> )(?>(?:[^\w`]++|[\d_]++|{_LETTERS})*)")
# It also needs something that players use for a square, which a line of smileys has not.
_SQUARE = re.compile(
    r"[\d#*_.?!@+|~=\-\[\]FMX·•×\u2500-\u25ff⬜⬛🟠-🟫💣🚩⚑💥❓]|\S\s+\S\s+\S|([A-Za-z])\1\1"
)
_REMARK = re.compile(r"(?:<-|←| //).*| \([^()]{3,20}\) *$")
_POINTER = re.compile(r" *[\^↑]+(?: .{0,40})?")
# Bars that hold a spoiler or open one. Those of a ruled row, `|1||2|`, have single bars among them.
_SPOILER = re.compile(
    r"(?<![|A-Za-z0-9])\|\|(?:[^|\s][^|]*+(?:\|\|(?![|A-Za-z0-9])|$)|(?<!\S\|\|) *$)"
)
_RULED = re.compile(r" *(?:\|(?!\|)|\|\| ++\S)")
# Bars that hug no text count only at the edge of a line, since `a || b` is code.
_OPENING = re.compile(r"(.*(?<![|A-Za-z0-9]))\|\|((?![\s|]).*| *$|(?<=^\|\|) .*)")
_CLOSING = re.compile(r"(|.*?[^\s|]|.* (?=\|\| *$))\|\|(?![|A-Za-z0-9])(.*)")
_FENCE = re.compile(r"``` ?(?:[A-Za-z][\w+#-]{0,19})? *")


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
        if depth < DEEPEST and "||" in lines[at] and not lines[at].startswith("> "):
            _set_bars_apart(state, lines, at)
        blank = not lines[at].strip(" \t")
        kind, end = ("gap", at + 1) if blank else _block_at(state, lines, at, depth)
        if kind:
            _paragraph(state, lines[start:at])
            if not blank:
                _block(state, kind, lines[at:end], depth)
            start = end
        at = end
    _paragraph(state, lines[start:])


def _set_bars_apart(state: StateCore, lines: list[str], at: int) -> None:
    """If this line opens a spoiler around a board or other blocks, move its bars to new lines."""
    opening = lines[at].count("||") % 2 and _OPENING.fullmatch(lines[at])
    if not opening or opening[1].count("`") % 2 or _RULED.match(opening[1]):
        return
    state.env["marks"] -= 1
    close = next((n for n in range(at + 1, len(lines)) if "||" in lines[n]), None)
    if close is None or lines[close].count("||") % 2 == 0:
        return
    if not (closing := _CLOSING.fullmatch(lines[close])) or "||" in closing[1]:
        return
    if opening[2].startswith(" ") and opening[2].strip() and closing[2].strip():
        return
    inside = [opening[2], *lines[at + 1 : close], closing[1]]
    state.env["marks"] -= LINE_COST * min(len(inside), LONGEST_INLINE_SPOILER)
    if len(inside) <= LONGEST_INLINE_SPOILER and all(map(_is_prose, inside)):
        return
    if "".join(inside).strip():
        before, after = [opening[1]] if opening[1].strip() else [], closing[2].strip()
        lines[at : close + 1] = [*before, "||", *inside, "||", after]


def _is_prose(line: str) -> bool:
    return bool(line.strip()) and not line.startswith(("> ", "```")) and not _is_row(line)


def _block_at(state: StateCore, lines: list[str], at: int, depth: int) -> tuple[str, int]:
    """The kind of block that starts on this line, if any, and the line after it."""
    state.env["marks"] -= LINE_COST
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
    if not _is_row(line):
        return "", end
    while end < len(lines) and (_is_row(lines[end]) or _is_pointer(lines[end])):
        end += 1
    is_wide = any(len(row.strip()) > 1 for row in lines[at:end])
    return "board" if end - at > 1 and is_wide else "", end


def _is_row(line: str) -> bool:
    squares = _REMARK.sub("", line)
    return bool(_SQUARE.search(squares) and _ROW.fullmatch(squares)) and not _has_spoiler(line)


def _is_pointer(line: str) -> bool:
    return bool(_POINTER.fullmatch(line)) and not _has_spoiler(line)


def _has_spoiler(line: str) -> bool:
    """What the writer marked wins over our guess that the line belongs to a board."""
    return "||" in line and bool(_SPOILER.search(line)) and not _RULED.match(line)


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
