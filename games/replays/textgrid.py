"""A board as text: a line for each row, `*` for a mine and `.` for a safe square."""

import re
import unicodedata
from itertools import pairwise

from games.engine import Game

from .boards import SIZE_LIMIT, BadBoard, check_size, playable
from .sentences import Sentence, gettext_lazy, ngettext_lazy

MINES, SAFE = "*xX", ".0"
LONGEST = 256 * 1024  # characters; a replay's header and board lie within this many
# Translators: "Board:" is a line of the file. Keep it in English.
NO_BOARD = gettext_lazy("The RAWVF file is cut short or damaged. It has no line “Board:”.")
_MARKS = gettext_lazy("Use * or x for a mine, and . or 0 for a safe square.")

# That code page's "…" and no-break space, as a file's decoding leaves them.
_WINDOWS_1252 = {0xDC85: "...", 0xDCA0: " "}
_EVENTS = re.compile(r"\s*(events:|-?[0-9]+([.,][0-9]+)?\s*[a-wyz]{2})", re.IGNORECASE)
# Spaces, the quotes of a spreadsheet, and marks that no editor shows.
_PADDING = re.compile(r'[ "\x1a\u200b-\u200f\u2060\ufeff]+')
_DIVIDERS = ",;\t"
_DIVIDER = re.compile(f"[{_DIVIDERS}]")
_STRANGER = re.compile(f"[^{MINES}{SAFE}]")

Line = tuple[int, str]  # its number as an editor counts, and its squares


def write(board: Game, safe: str = ".") -> str:
    marks = [[safe] * board.cols for _ in range(board.rows)]
    for row, col in board.mine_squares():
        marks[row][col] = "*"
    return "\n".join(map("".join, marks))


def read(text: str) -> Game:
    """A grid by itself, or the one in a RAWVF replay, which must agree with its header."""
    if len(text) > LONGEST and not has_header(text):
        raise BadBoard(gettext_lazy("The text is too large for a board."), SIZE_LIMIT)
    header, rows = header_of(text), _bare_rows(text)
    lines = _board_lines(rows)
    _check_header(header, lines, ends_file=not lines or not any(rows[lines[-1][0] :]))
    if not lines:
        raise BadBoard(gettext_lazy("The text is empty."), _MARKS)
    check_size(len(lines), max(len(row) for _, row in lines))
    _check_rows(lines)
    mines = [
        (r, c) for r, (_, row) in enumerate(lines) for c, mark in enumerate(row) if mark in MINES
    ]
    _check_stated(header, "mines", len(mines))
    return playable(len(lines), len(lines[0][1]), mines)


def has_header(text: str) -> bool:
    """Whether this is a RAWVF replay, whose grid follows a line “Board:”."""
    return _board_line(_bare_rows(text)) is not None


def is_mostly_squares(text: str) -> bool:
    """Whether this was meant as a grid, whatever is wrong with it."""
    squares = _DIVIDER.sub("", "".join(_bare_rows(text)))
    return 2 * len(_STRANGER.findall(squares)) < len(squares)


def header_of(text: str) -> dict[str, str]:
    """A RAWVF replay's header, in lower case and without spaces. Empty for a plain grid."""
    rows = _bare_rows(text)
    fields = (row.lower().partition(":") for row in rows[: _board_line(rows) or 0])
    return {name.strip(): value.strip() for name, colon, value in fields if colon}


def _bare_rows(text: str) -> list[str]:
    # This undoes a word processor's "…", full-width letters and every other kind of space.
    text = unicodedata.normalize("NFKC", text[:LONGEST].translate(_WINDOWS_1252))
    return [line.rstrip(_DIVIDERS) for line in _PADDING.sub("", text).splitlines()]


def _board_line(rows: list[str]) -> int | None:
    return next((at for at, row in enumerate(rows) if row.strip().lower() == "board:"), None)


def _board_lines(rows: list[str]) -> list[Line]:
    start, end = 0, len(rows)
    if (title := _board_line(rows)) is not None:
        start = title + 1
        # FreeSweeper writes no "Events:" line.
        end = next((at for at in range(start, end) if _EVENTS.match(rows[at])), end)
    elif rows and rows[0].startswith("RawVF"):
        raise BadBoard(NO_BOARD)
    return [
        (number, _squares(number, row))
        for number, row in enumerate(_without_margin(rows[start:end]), start + 1)
        if row and not row.startswith("```")
    ]


def _check_header(header: dict[str, str], lines: list[Line], ends_file: bool) -> None:
    width, height = _stated(header, "width"), _stated(header, "height")
    cut_row = bool(lines and width) and len(lines[-1][1]) < (width or 0)
    if ends_file and (len(lines) < (height or 0) or cut_row or (width and not height)):
        raise BadBoard(
            gettext_lazy("The RAWVF file is cut short. It ends before its board is complete.")
        )
    _check_stated(header, "height", len(lines))
    if len({len(row) for _, row in lines}) == 1:
        _check_stated(header, "width", len(lines[0][1]))


def _stated(header: dict[str, str], name: str) -> int | None:
    if name not in header:
        return None
    if not re.fullmatch("[0-9]{1,9}", value := header[name]):
        raise BadBoard(
            # Translators: %(name)s is an English word from the file, such as "Width".
            gettext_lazy(
                "The RAWVF file is damaged. Its “%(name)s” is not a number.", name=name.title()
            )
        )
    return int(value)


def _check_stated(header: dict[str, str], name: str, found: int) -> None:
    if (stated := _stated(header, name)) not in (None, found):
        raise BadBoard(
            # Translators: Both values are lines of a file, such as "Width: 9".
            gettext_lazy(
                "The RAWVF file does not match its own board. "
                "It says “%(stated)s”, but its board has “%(found)s”.",
                stated=f"{name.title()}: {stated}",
                found=f"{name.title()}: {found}",
            )
        )


def _without_margin(rows: list[str]) -> list[str]:
    """Rows of cells lose only the empty ones that all begin with, or a row would slide left."""
    bare = {row: row.lstrip(_DIVIDERS) for row in rows}
    indents = {row: len(row) - len(rest) for row, rest in bare.items() if _DIVIDER.search(rest)}
    margin = min(indents.values(), default=0)
    return [row[margin:] if row in indents else bare[row] for row in rows]


def _squares(number: int, row: str) -> str:
    cells = _DIVIDER.split(row)
    squares = "".join(cells)
    if stranger := _STRANGER.search(squares):
        raise BadBoard(_stranger(number, stranger[0]), _MARKS)
    # A spreadsheet's "0.0" would otherwise pass for three squares, and an empty cell for none.
    for cell in cells if len(cells) > 1 else []:
        if len(cell) != 1:
            raise BadBoard(
                _bad_cell(number, cell), gettext_lazy("Put exactly one square in each cell.")
            )
    return squares


def _check_rows(lines: list[Line]) -> None:
    widths = [len(row) for _, row in lines]
    usual = max(widths, key=widths.count)
    model = lines[widths.index(usual)][0]
    for number, row in lines:
        if len(row) != usual:
            raise BadBoard(
                ngettext_lazy(
                    "Line %(line)s has %(count)s square, but line %(other)s has %(usual)s.",
                    "Line %(line)s has %(count)s squares, but line %(other)s has %(usual)s.",
                    len(row),
                    line=number,
                    other=model,
                    usual=usual,
                ),
                gettext_lazy("Every row must be the same length."),
            )
    # Even gaps are double spacing. An uneven one may be a lost row, or a second board.
    gaps = [(above, below - above) for (above, _), (below, _) in pairwise(lines)]
    least = min((gap for _, gap in gaps), default=0)
    for above, gap in gaps:
        if gap > least:
            raise BadBoard(
                gettext_lazy(
                    "Line %(line)s is an empty line inside the board. Remove it, or fill it in.",
                    line=above + 1,
                )
            )


def _bad_cell(line: int, cell: str) -> Sentence:
    if not cell:
        # Translators: A cell of a spreadsheet, here and in "in each cell".
        return gettext_lazy("Line %(line)s has an empty cell.", line=line)
    return gettext_lazy("Line %(line)s has “%(text)s” in one cell.", line=line, text=cell[:20])


def _stranger(line: int, character: str) -> Sentence:
    # A mark that joins the letter before it would be lost beside a quotation mark.
    if character.isprintable() and not unicodedata.combining(character):
        return gettext_lazy(
            "Line %(line)s has the character “%(character)s”, which is not a square.",
            line=line,
            character=character,
        )
    undecoded = unicodedata.category(character) == "Cs"
    return gettext_lazy(
        "Line %(line)s has a character that cannot be shown. Its code is %(code)s.",
        line=line,
        code=str(ord(character) & 0xFF) if undecoded else f"U+{ord(character):04X}",
    )
