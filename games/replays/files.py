"""Tells an uploaded file's format from its bytes."""

import codecs
import re
from contextlib import suppress

from games.engine import Game
from games.engine.levels import MAX_SIDE

from . import mbf, textgrid
from .boards import BadBoard

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Zip (as .docx, .xlsx and .ods are), PDF, and the older Office files.
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_board(data: bytes) -> Game:
    """No file is valid in both formats, so the guessing only picks whose complaint to pass on."""
    if not data:
        raise BadBoard("The file is empty.")
    text = _as_text(data)
    if mbf.is_whole(data):
        if text is not None:
            with suppress(BadBoard):
                return textgrid.read(text)
        return mbf.read(data)
    # Cut off after its size, a Beginner MBF file is two tabs.
    if text is not None and (text.strip() or len(data) >= mbf.HEADER.size):
        return textgrid.read(text)
    if data.startswith(_DOCUMENTS):
        raise BadBoard(
            "This is a document, a spreadsheet or an archive. "
            "Save the grid as plain text or CSV, or paste it into the box."
        )
    if data.startswith(tuple(_MARKS)):
        raise BadBoard("The text file is truncated or damaged: not all of it can be read as text.")
    if len(data) >= mbf.HEADER.size and max(data[:2]) > MAX_SIDE:
        raise BadBoard(
            "This is neither a text grid nor a whole MBF file. Read as MBF, its board would be "
            f"{data[1]} × {data[0]}, and the limit is {MAX_SIDE} × {MAX_SIDE}."
        )
    return mbf.read(data)


def _as_text(data: bytes) -> str | None:
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            return None if _BINARY.search(text) else text
    return None


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if not any(data[1::2]) and len(data) > 1:
        return ["utf-16-le"]
    if not any(data[::2]):
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
