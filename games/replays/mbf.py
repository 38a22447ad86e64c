"""MBF: width, height, a two-byte mine count, then a column and a row for each mine."""

from struct import Struct

from games.engine import Game, Square
from games.engine.levels import MAX_SIDE

from .boards import BadBoard, check_size, playable, size_of
from .sentences import Sentence, gettext_lazy, ngettext_lazy

HEADER = Struct(">BBH")


def write(board: Game) -> bytes:
    pairs = (byte for row, col in board.mine_squares() for byte in (col, row))
    return HEADER.pack(board.cols, board.rows, board.mine_count) + bytes(pairs)


def is_whole(data: bytes) -> bool:
    """Whether the length is the one that the header promises: MBF has no other signature."""
    return len(data) == HEADER.size + 2 * int.from_bytes(data[2 : HEADER.size], "big")


def starts_well(data: bytes) -> bool:
    """Whether the header and the mines that follow it could begin an MBF file."""
    cols, rows, count = HEADER.unpack(data[: HEADER.size].ljust(HEADER.size, b"\0"))
    pairs = data[HEADER.size : HEADER.size + 2 * count]
    mines = list(zip(pairs[1::2], pairs[::2], strict=False))
    return (
        0 < cols <= MAX_SIDE
        and (len(data) < 2 or (rows <= MAX_SIDE and count < rows * cols))
        and len(set(mines)) == len(mines)
        and all(row < rows and col < cols for row, col in mines)
    )


def read(data: bytes) -> Game:
    if len(data) < HEADER.size:
        raise BadBoard(gettext_lazy("The MBF file is cut short. It ends before its list of mines."))
    cols, rows, count = HEADER.unpack_from(data)
    check_size(rows, cols)
    pairs = data[HEADER.size :]
    if len(pairs) < 2 * count:
        raise BadBoard(
            gettext_lazy("The MBF file is cut short."),
            _promise(count),
            # Translators: This follows "It should list 10 mines."
            gettext_lazy("It ends after %(found)s.", found=len(pairs) // 2),
        )
    if extra := len(pairs) - 2 * count:
        raise BadBoard(
            gettext_lazy("The MBF file is too long."),
            _promise(count),
            ngettext_lazy(
                "It has %(count)s extra byte at its end.",
                "It has %(count)s extra bytes at its end.",
                extra,
            ),
        )
    mines: set[Square] = set()
    for row, col in zip(pairs[1::2], pairs[::2], strict=True):
        place = {"row": row + 1, "column": col + 1}
        if row >= rows or col >= cols:
            outside = gettext_lazy(
                "The mine at row %(row)s, column %(column)s is outside the board.", **place
            )
            raise BadBoard(outside, size_of(rows, cols))
        if (row, col) in mines:
            raise BadBoard(
                gettext_lazy(
                    "The mine at row %(row)s, column %(column)s is repeated: "
                    "the file lists it twice.",
                    **place,
                )
            )
        mines.add((row, col))
    return playable(rows, cols, mines)


def _promise(count: int) -> Sentence:
    # Translators: "It" is a file.
    return ngettext_lazy("It should list %(count)s mine.", "It should list %(count)s mines.", count)
