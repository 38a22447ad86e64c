"""A board as text: a line for each row, `*` for a mine and `.` for a safe square."""

import re
import unicodedata
from itertools import pairwise

from games.engine import Game

from .boards import BadBoard, check_size, counted, playable

MINES, SAFE = "*xX", ".0"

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
    lines = _board_lines(text)
    if not lines:
        raise BadBoard("The text is empty. Use * for a mine and . for a safe square.")
    check_size(len(lines), max(len(row) for _, row in lines))
    _check_rows(lines)
    mines = [
        (r, c) for r, (_, row) in enumerate(lines) for c, mark in enumerate(row) if mark in MINES
    ]
    return playable(len(lines), len(lines[0][1]), mines)


def _board_lines(text: str) -> list[Line]:
    # This undoes a word processor's "…", full-width letters and every other kind of space.
    text = _PADDING.sub("", unicodedata.normalize("NFKC", text))
    rows = [line.rstrip(_DIVIDERS) for line in text.splitlines()]
    start, end = 0, len(rows)
    if "Board:" in rows:  # a RAWVF replay holds such a grid
        start = rows.index("Board:") + 1
        if "Events:" in rows:
            end = rows.index("Events:")
        elif any(row.startswith("Width:") for row in rows):
            raise BadBoard("The RAWVF file is truncated: it ends before its “Events:” line.")
    return [
        (number, _squares(number, row))
        for number, row in enumerate(_without_margin(rows[start:end]), start + 1)
        if row and not row.startswith("```")
    ]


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
        raise BadBoard(
            f"Line {number} has the character {_named(stranger[0])}, which is not a square. "
            "Use * or x for a mine and . or 0 for a safe square, with no other text."
        )
    # A spreadsheet's "0.0" would otherwise pass for three squares, and an empty cell for none.
    for cell in cells if len(cells) > 1 else []:
        if len(cell) != 1:
            found = f"the cell “{cell[:20]}”" if cell else "an empty cell"
            raise BadBoard(f"Line {number} has {found}. Put exactly one square in each cell.")
    return squares


def _check_rows(lines: list[Line]) -> None:
    widths = [len(row) for _, row in lines]
    usual = max(widths, key=widths.count)
    model = lines[widths.index(usual)][0]
    for number, row in lines:
        if len(row) != usual:
            raise BadBoard(
                f"Line {number} is a ragged row: it has {counted(len(row), 'square')}, and line "
                f"{model} has {usual}. Every row must be the same length."
            )
    # Even gaps are double spacing. An uneven one may be a lost row, or a second board.
    gaps = [(above, below - above) for (above, _), (below, _) in pairwise(lines)]
    least = min((gap for _, gap in gaps), default=0)
    for above, gap in gaps:
        if gap > least:
            raise BadBoard(
                f"Line {above + 1} is a blank line inside the board. Remove it, or fill in its row."
            )


def _named(character: str) -> str:
    if character.isascii() and character.isprintable():
        return f"“{character}”"
    name = unicodedata.name(character, "").lower()
    return f"U+{ord(character):04X}" + (f" ({name})" if name else "")
