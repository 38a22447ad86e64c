import codecs
import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Game
from games.replays import mbf, textgrid
from games.replays.boards import BadBoard
from games.replays.files import read_board
from tests.support.boards import layout

TEXT = "*...\n..*.\n...."
BOARD = layout(TEXT)
MBF = bytes([4, 3, 0, 2, 0, 0, 2, 1])


@st.composite
def boards(draw):
    # Sides that are also the bytes of a tab, line end, space, `*`, `.` or `0`.
    side = st.sampled_from([9, 10, 13, 32, 42, 46, 48, 80]) | st.integers(2, 80)
    rows, cols = draw(side), draw(side)
    places = draw(st.sets(st.integers(0, rows * cols - 1), min_size=1, max_size=rows * cols - 1))
    return Game.from_mines(rows, cols, [divmod(place, cols) for place in places])


def test_mbf_is_width_height_count_then_column_and_row():
    assert mbf.write(BOARD) == MBF
    assert read_board(MBF) == BOARD


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n") + "\r\n",
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\r\r\n"),
        f"\n \n{TEXT}\n\n\t\n",
        "  * . . . \n. . * .\t\n.\xa0.\xa0.\xa0.",
        "x000\n00X0\n0000",
        "*,0,0,0\n0;0;*;0\n0\t0\t0\t0\n,,,",
        ",,*,0,0,0,\n,,0,0,*,0\n,,0,0,0,0",
        "*...\n\t..*.\n\t\t....",
        "*…\n..*.\n….",
        f"{TEXT}\n\x1a",
        f"```text\n{TEXT}\n```",
        f"Width: 4\nBoard:\n{TEXT}\nEvents:\n0.000 lc 1 1 (8 8)",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_read_as_people_save_it(text, encoding):
    assert read_board(text.encode(encoding)) == BOARD


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
    ],
)
def test_utf16_is_read_in_either_byte_order_with_or_without_its_mark(data):
    assert read_board(data) == BOARD


def test_full_width_marks_are_read():
    assert textgrid.read("＊０００\n．\u3000．ｘ．\n....") == BOARD


def test_an_mbf_file_without_one_control_byte_is_still_mbf():
    squares = [(row, col) for row in range(32, 80) for col in [9, 10, 13, *range(32, 80)]]
    board = Game.from_mines(80, 80, squares[:0x0920])
    data = mbf.write(board)

    assert "".join(data.decode().split()).isprintable()
    assert read_board(data) == board


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "file is empty"),
        (b" \r\n\r\n ", "text is empty"),
        (codecs.BOM_UTF8, "text is empty"),
        (b"\t\t", "cut short. It ends before its list of mines"),
        (MBF[:3], "cut short. It ends before its list of mines"),
        (MBF[:-1], "cut short. It should list 2 mines. It ends after 1."),
        (b"*.\x00\x02\x01\x01", "cut short"),
        (MBF + b"\n", "1 extra byte"),
        (MBF[:-2] + b"\0\0", "row 1, column 1 is repeated"),
        (MBF[:-2] + b"\4\0", "row 1, column 5 is outside"),
        (MBF[:-2] + b"\0\3", "row 4, column 1 is outside"),
        (bytes([81, 9, 0, 1, 0, 0]), "9 down by 81 across. The limit is 80 × 80"),
        (codecs.BOM_UTF16_LE + bytes([0, 1, 1, 1]), "254 down by 255 across"),
        (bytes([0, 9, 0, 1, 0, 0]), "no squares"),
        (bytes([9, 9, 0, 0]), "no mines"),
        (bytes([1, 1, 0, 1, 0, 0]), "at least one safe square"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a board or a replay"),
        (b"...\n...", "no mines"),
        (b"**\n**", "at least one safe square"),
        (b"\n*..\n....\n....", "Line 2 has 3 squares, but line 3 has 4"),
        (b"*..\n.?.", "Line 2 has the character “?”"),
        ("*..\n.💣.".encode(), "Line 2 has the character “💣”"),
        (b"*..\n...\n\n..*", "Line 3 is an empty line inside the board"),
        (b"x,0.0\n0.0,x", "Line 1 has “0.0” in one cell"),
        (b"x,,0\n0,,x", "Line 1 has an empty cell"),
        (b"0,x,\n,x,0", "Line 2 has an empty cell"),
        (b"Width: 3\nHeight: 3\nBoard:\n*00\n000", "RAWVF file is cut short"),
        (TEXT.encode("utf-16")[:-1], "text file is cut short"),
        (b"PK\3\4\x14\0\6\0", "a document, a spreadsheet or an archive"),
        (b"%PDF-1.4\n\0\1", "a document, a spreadsheet or an archive"),
        (b"*" + b"." * 80, "1 down by 81 across"),
        (b"*.\n" * 81, "81 down by 2 across"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadBoard) as refusal:
        read_board(data)

    assert cause in str(refusal.value)


@given(boards(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_board_survives_both_formats(board, encoding):
    assert read_board(mbf.write(board)) == board
    assert read_board(textgrid.write(board).encode(encoding)) == board


@given(boards(), st.data())
def test_an_mbf_file_cut_anywhere_past_its_size_is_called_cut_short(board, data):
    whole = mbf.write(board)

    with pytest.raises(BadBoard, match="cut short"):
        read_board(whole[: data.draw(st.integers(3, len(whole) - 1))])


def assert_playable(board):
    assert max(board.rows, board.cols) <= 80
    assert 0 < board.mine_count < board.rows * board.cols


@given(
    st.sampled_from([b"", MBF[:4], codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE]),
    st.binary(max_size=40) | st.lists(st.integers(0, 4), max_size=8).map(bytes),
)
def test_any_bytes_give_a_playable_board_or_a_refusal(start, rest):
    for read in (read_board, mbf.read):
        with contextlib.suppress(BadBoard):
            assert_playable(read(start + rest))


@given(st.text() | st.text("*.x0 ,\t\r\n", max_size=30))
def test_any_text_gives_a_playable_board_or_a_refusal(text):
    with contextlib.suppress(BadBoard):
        assert_playable(textgrid.read(text))
