"""Squares as HTML, for every board on the site.

Built here from cached strings: a template loop over an Expert board costs twenty moves' time.
Each cache takes the active language as an argument, only so that it is part of the key.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, ngettext, pgettext, pgettext_lazy

from .engine import Square

# For each character of a view: its data-state, and its name for a screen reader.
_STATES = {
    "#": "covered",
    "?": "covered",
    "F": "flagged",
    "*": "mine",
    "X": "exploded",
    "!": "wrong-flag",
} | {digit: digit for digit in "012345678"}
_NAMES = {
    "#": pgettext_lazy("a square", "covered"),
    "?": pgettext_lazy("a square", "covered, with a question mark"),
    "F": pgettext_lazy("a square", "flagged"),
    "*": pgettext_lazy("a square", "mine"),
    "X": pgettext_lazy("a square", "the mine that was hit"),
    "!": pgettext_lazy("a square", "wrong flag"),
    "0": pgettext_lazy("a square", "blank"),
}
_NUMBERS = "12345678"
_AS_COUNTED = str.maketrans("?!", "#F")


class Note(NamedTuple):
    """Something extra on one square. Our own text only: it is not escaped."""

    mark: str = ""  # a data-mark that board.css draws: safe, mine, number, wrong, guess, ...
    spoken: str = ""
    text: str = ""  # written on a covered or flagged square
    attributes: str = ""  # more of them, each after a space


Notes = Mapping[Square, Note]


def place(row: int, col: int) -> str:
    return gettext("row %(row)s, column %(column)s") % {"row": row + 1, "column": col + 1}


def place_words(row: int, col: int) -> SafeString:
    """`place` for a reader who sees the board, which an upright phone may draw on its side."""
    return format_html(
        '<span class="as-laid">{}</span><span class="as-turned">{}</span>',
        place(row, col),
        place(col, row),
    )


def with_unseen_places(text: str) -> SafeString:
    """The solver's words, with the places that it puts in parentheses kept for screen readers.

    Everyone else has the marks on the squares, and a phone may draw the board on its side.
    """
    return mark_safe(re.sub(r" \(.*?\)", r'<span class="unseen">\g<0></span>', escape(text)))


def state_name(shows: str) -> str:
    return str(_NAMES.get(shows, shows))


def square_id(row: int, col: int, prefix: str = "s") -> str:
    return f"{prefix}{row}-{col}"


def button(row: int, col: int, shows: str, note: Note | None = None, prefix: str = "s") -> str:
    return buttons([(row, col, shows, note)], prefix)


def buttons(squares: Iterable[tuple[int, int, str, Note | None]], prefix: str = "s") -> str:
    """Squares for a move's answer, each given as (row, col, shows, note).

    Their labels leave out what a number still needs: labels.js adds that, to its neighbours too.
    """
    language = get_language()
    return "".join(
        [
            _button(_where(language, r, c, prefix), _what(language, shows, note))
            for r, c, shows, note in squares
        ]
    )


def grid(view: Sequence[str], notes: Notes | None = None, prefix: str = "s") -> SafeString:
    """A board of buttons, for a `form.board`. `prefix` keeps ids apart on a page of several."""
    language, notes = get_language() or "", notes or {}
    noted = {row for row, _ in notes}
    padded = ["", *view, ""]
    rows = [
        _row(language, r, three, prefix, notes)
        if r in noted
        else _plain_row(language, r, three, prefix)
        for r, three in enumerate(zip(padded, padded[1:], padded[2:], strict=False))
    ]
    size = {"rows": len(view), "columns": len(view[0])}
    label = gettext("Board. Rows: %(rows)s. Columns: %(columns)s.") % size
    return _frame(view, rows, format_html('id="{}-grid" role="group"', prefix), label)


def faces(view: Sequence[str], notes: Notes) -> SafeString:
    """A whole board, for a page that has its buttons already.

    Each look comes once, with the ids of the squares that have it, and labels.js labels them.
    A square with a note comes by itself.
    """
    alike = defaultdict(list)
    for r, row in enumerate(view):
        for c, shows in enumerate(row):
            if (r, c) not in notes:
                alike[shows].append(square_id(r, c))
    plain = "".join(
        f'<button name="square" data-squares="{" ".join(ids)}" {_face(shows, None)}</button>'
        for shows, ids in alike.items()
    )
    return mark_safe(plain + buttons((r, c, view[r][c], note) for (r, c), note in notes.items()))


def picture(view: Sequence[str], label: str, notes: Notes | None = None) -> SafeString:
    """A board to look at; `label` says in words what it shows."""
    notes = notes or {}
    tiles = [
        tile(shows, note=notes.get((r, c)))
        for r, row in enumerate(view)
        for c, shows in enumerate(row)
    ]
    return frame_of(view, tiles, label)


def tile(shows: str, attributes: str = "", inside: str = "", note: Note | None = None) -> str:
    """One square of a picture. `attributes` and `inside` are our own HTML."""
    start = f"<span {attributes} " if attributes else "<span "
    return f"{start}{_face(shows, note)}{inside}</span>"


def frame_of(view: Sequence[str], tiles: Sequence[str], label: str) -> SafeString:
    """A picture in the shape of `view`, from its tiles in reading order."""
    width = len(view[0])
    rows = ["".join(tiles[start : start + width]) for start in range(0, len(tiles), width)]
    return _frame(view, rows, mark_safe('role="img"'), label)


def _row(language: str, r: int, three: tuple[str, str, str], prefix: str, notes: Notes) -> str:
    """The buttons of the middle one of three rows."""
    above, level, below = (f" {row.translate(_AS_COUNTED)}" for row in three)
    parts = []
    for c, shows in enumerate(three[1]):
        note = notes.get((r, c)) if notes else None
        if shows in _NUMBERS:
            near = above[c : c + 3] + level[c : c + 3] + below[c : c + 3]
            what = _what(language, shows, note, near.count("F"), near.count("#"))
        else:
            what = _what(language, shows, note)
        parts.append(_button(_where(language, r, c, prefix), what))
    return "".join(parts)


@lru_cache(maxsize=256)
def _plain_row(language: str, r: int, three: tuple[str, str, str], prefix: str) -> str:
    return _row(language, r, three, prefix, {})


def _button(where: tuple[str, str], what: tuple[str, str]) -> str:
    return f'<button {where[0]} aria-label="{what[0]}, {where[1]}" {what[1]}</button>'


@lru_cache(maxsize=8192)
def _where(language: str, row: int, col: int, prefix: str) -> tuple[str, str]:
    """The attributes that name a square, and the end of its label."""
    attributes = f'id="{square_id(row, col, prefix)}" name="square" value="{row},{col}"'
    return attributes, escape(place(row, col))


@lru_cache(maxsize=4096)
def _what(
    language: str, shows: str, note: Note | None, flags: int = 0, covered: int = 0
) -> tuple[str, str]:
    """The start of a square's label, and its face. labels.js words a label in the same way."""
    parts, face = [escape(state_name(shows))], _face(shows, note)
    if not covered and str(flags) == shows != "0":
        # Translators: Said of a number whose mines are all flagged, with nothing left to uncover.
        parts.append(escape(pgettext("a number", "done")))
    elif flags:
        flagged = ngettext("%(count)s flag", "%(count)s flags", flags)
        parts.append(escape(flagged % {"count": flags}))
    if covered:
        # Translators: How many of the squares around a number are covered.
        hidden = ngettext("%(count)s covered", "%(count)s covered", covered)
        parts.append(escape(hidden % {"count": covered}))
    if note and note.spoken:
        # A note is already HTML, but a translation may hold a quotation mark.
        spoken = note.spoken.replace('"', "&quot;")
        parts.append(mark_safe(spoken))
        if shows in _NUMBERS:
            face = f'data-note="{spoken}" {face}'
    return ", ".join(parts), face


def _face(shows: str, note: Note | None) -> str:
    """The end of a square's opening tag, and its content."""
    state = _STATES[shows]
    if shows in "F*X!":
        content = f'<svg><use href="#mark-{state}"/></svg>'
        if note and note.text:
            content += f"<small>{note.text}</small>"
    elif shows == "#":
        content = note.text if note else ""
    elif shows == "?":
        content = note.text if note and note.text else "?"
    else:
        content = shows.strip("0")
    mark = f' data-mark="{note.mark}"' if note and note.mark else ""
    if note:
        mark += note.attributes
    if shows == "?":
        mark += " data-question"
    return f'data-state="{state}"{mark}>{content}'


def _frame(view: Sequence[str], rows: list[str], attributes: SafeString, label: str) -> SafeString:
    # The policy allows no style attribute, so board.css reads the sizes from data-n.
    height, width = len(view), len(view[0])
    # An upright phone turns a wide board, unless it is narrow enough to fit as it is.
    wide = width > max(height, 9)
    return format_html(
        '<div {} aria-label="{}" class="frame{}" data-shape="{}x{}" data-n="{}" '
        'dir="ltr" translate="no">'
        '<div class="pane"><div class="grid" data-n="{}"><div>{}</div></div></div></div>',
        attributes,
        label,
        " wide" if wide else "",
        height,
        width,
        f"{width:02}",
        f"{height:02}",
        mark_safe("</div><div>".join(rows)),
    )
