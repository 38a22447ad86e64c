"""Tells an uploaded file's format from its bytes, and hands it to that format's reader."""

import json
import re
from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import TypeVar

from games import solving
from games.engine import Game

from . import mbf, rawvf_reader, textgrid, videos
from .boards import BadBoard
from .recording import Recording
from .sentences import gettext_lazy, ngettext_lazy

__all__ = ["read_board", "read_replay"]

CHILD_SECONDS = 20
WAIT_SECONDS = 3
MANY_EVENTS = 20_000  # bytes; past this ms-toollib may run out of memory on a sound file

UNKNOWN = (
    gettext_lazy("This is not a board or a replay that the site can read."),
    gettext_lazy(
        "A board is a text grid or an MBF file. A replay is an AVF, EVF, MVF, RMV or RAWVF file."
    ),
)
NO_MOVES = gettext_lazy(
    "This file holds a board but no moves, so there is no game to review. "
    "To play the board, send it under “Play a board”."
)
# Zip (as .docx, .xlsx and .ods are), PDF, and the older Office files.
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_NO_MEMORY = re.compile(rb"MemoryError|PyObject pointer is null")

T = TypeVar("T")


def read_board(data: bytes, name: str = "") -> Game:
    """The board in a file of any format. Raises `BadBoard`, or `solving.Busy`."""
    if kind := _video_format(data, name):
        return _in_child(kind, partial(videos.read_board, kind), data)
    text = _as_text(data)
    if mbf.is_whole(data):
        # No file is valid in both formats, so the order only picks whose complaint to pass on.
        if text is not None:
            with suppress(BadBoard):
                return textgrid.read(text)
        return mbf.read(data)
    # Cut off after its size, a Beginner MBF file is two tabs.
    if text is not None and not (text.isspace() and len(data) < mbf.HEADER.size):
        return textgrid.read(text)
    if data.startswith(_DOCUMENTS):
        raise BadBoard(
            gettext_lazy(
                "This is a document, a spreadsheet or an archive, and not a board or a replay. "
                "If it holds a grid, save it as plain text or CSV first."
            )
        )
    if not mbf.starts_well(data):
        raise BadBoard(*UNKNOWN)
    return mbf.read(data)


def read_replay(data: bytes, name: str = "") -> Recording:
    """The game in a replay. Raises `BadBoard`, or `solving.Busy`."""
    if kind := _video_format(data, name):
        return _in_child(kind, partial(videos.read, kind), data)
    text = _as_text(data)
    if text is not None and textgrid.has_header(text):
        del text  # it can take four times the file's size, so the child makes its own
        return _in_child("RAWVF", _read_rawvf, data)
    try:
        read_board(data)
    except BadBoard as problem:
        if text is None:
            raise
        if name.lower().endswith(".rawvf") or text.startswith("RawVF"):
            raise BadBoard(textgrid.NO_BOARD) from None
        if textgrid.is_mostly_squares(text):
            raise BadBoard(*problem.sentences, NO_MOVES) from None
        raise BadBoard(*UNKNOWN) from None
    raise BadBoard(NO_MOVES)


def _video_format(data: bytes, name: str) -> str | None:
    if not data:
        raise BadBoard(gettext_lazy("The file is empty."))
    if mbf.is_whole(data) and mbf.starts_well(data):
        return None
    if found := videos.format_of(data):
        return found
    # The name counts only where nothing else can read the file, as when it is cut off early.
    named = PurePath(name).suffix[1:].upper()
    if named not in videos.FORMATS or not videos.may_start(named, data):
        return None
    with suppress(BadBoard):
        read_board(data)
        return None
    return named


def _read_rawvf(data: bytes) -> Recording:
    return rawvf_reader.read(_as_text(data) or "")


def _in_child(kind: str, read: Callable[[bytes], T], data: bytes) -> T:
    with TemporaryDirectory(prefix="clearfield-") as folder:
        call = partial(_in_folder, folder, read, data)
        try:
            return solving.in_child(call, seconds=CHILD_SECONDS, wait=WAIT_SECONDS, background=True)
        except solving.TooSlow:
            raise BadBoard(
                ngettext_lazy(
                    "The %(format)s file took more than %(count)s second to read.",
                    "The %(format)s file took more than %(count)s seconds to read.",
                    CHILD_SECONDS,
                    format=kind,
                )
            ) from None
        except solving.Crashed:
            if len(data) <= MANY_EVENTS or _found_damage(Path(folder, "crash.log")):
                raise videos.damaged(kind) from None
    # Translators: %(format)s is a kind of file, such as AVF.
    raise BadBoard(
        gettext_lazy(
            "The game in this %(format)s file is too long for the site to read.", format=kind
        )
    )


def _found_damage(log: Path) -> bool:
    """ms-toollib leaves a log when it panics. Out of memory it leaves none, or one that says so."""
    return log.exists() and not _NO_MEMORY.search(log.read_bytes())


def _in_folder(folder: str, read: Callable[[bytes], T], data: bytes) -> T:
    """The child's side. When ms-toollib aborts, it leaves crash.log in the working folder."""
    with chdir(folder):
        return read(data)


def _as_text(data: bytes) -> str | None:
    """None for a file that is not text. Bytes of an old code page stay, as lone surrogates."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        if mbf.is_whole(data) or data[:2] not in (b"\xff\xfe", b"\xfe\xff"):
            return None
        raise BadBoard(
            gettext_lazy("The text file is cut short or damaged. Part of it is not text.")
        ) from None
    start = text[: textgrid.LONGEST]
    return text if textgrid.has_header(start) or not _BINARY.search(start) else None
