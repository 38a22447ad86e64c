"""AVF, EVF, MVF and RMV replays, read by ms-toollib.

It aborts its process on a damaged file, so call `read` and `read_board` only in a child.
"""

import re
from itertools import pairwise
from typing import Any

from games.engine import Game

from .boards import BadBoard, check_size, playable
from .recording import Recorder, Recording
from .sentences import gettext_lazy

__all__ = ["FORMATS", "damaged", "format_of", "may_start", "read", "read_board"]

# What each format begins with. For AVF and EVF that is only a version number.
_STARTS = {
    "AVF": re.compile(rb"[\0-9]"),
    "EVF": re.compile(rb"[\0-\x09]"),
    "MVF": re.compile(rb"\x11M?"),
    "RMV": re.compile(rb"\*(r(mv?)?)?"),
}
FORMATS = tuple(_STARTS)

# Arbiter writes the level and the date after its list of mines.
_AVF_DATE = re.compile(rb"\[[0-3]\|[W0-9]")
_AVF_DATE_WITHIN = 14_000
_MVF_NAME = b"\x11Minesweeper Clone"
_MVF_READABLE = b"\x11Minesweeper Clone\x092004-2005"
_MVF_CUT = 74  # bytes: the header that names the release
OLD_MVF = gettext_lazy(
    "This version of MVF cannot be read. The site reads only files from Minesweeper Clone 0.97, "
    "and not from its older, 2006 or 2007 versions. Convert the file to RAWVF first."
)
_TO_ASCII = bytes(range(128)) + b"?" * 128


def format_of(data: bytes) -> str | None:
    if data.startswith(b"*rmv"):
        return "RMV"
    if data.startswith(_MVF_NAME):
        return "MVF"
    if data[5:6] in (b"\3", b"\4", b"\5", b"\6") and _AVF_DATE.search(data, 0, _AVF_DATE_WITHIN):
        return "AVF"
    return "EVF" if _has_evf_header(data) else None


def may_start(kind: str, data: bytes) -> bool:
    """Whether a file that is only named for a format can be a damaged or old one of it."""
    if kind == "MVF" and 8 <= data[0] <= 30:
        return b"\0" in data or len(data) < len(_MVF_NAME)  # 0.96 begins with the board's width
    return bool(_STARTS[kind].match(data)) and (b"\0" in data or len(data) < 16 or data[5] < 9)


def damaged(kind: str) -> BadBoard:
    return BadBoard(
        # Translators: %(format)s is a kind of file, such as AVF.
        gettext_lazy(
            "The %(format)s file is cut short or damaged. It cannot be read to its end.",
            format=kind,
        )
    )


def read_board(kind: str, data: bytes) -> Game:
    return _board(_parsed(kind, data))


def read(kind: str, data: bytes) -> Recording:
    """Follows ms-toollib's count of clicks, so that its reading of the buttons is ours too."""
    video = _parsed(kind, data)
    recorder, pixels = Recorder(_board(video)), video.pix_size
    # Until `analyse` works it out, this is what an EVF file's header says.
    says_won = kind == "EVF" and video.is_completed
    video.analyse()
    events = video.events
    left = double = flags = 0
    for each in events:
        if not each.event.is_mouse() or (mouse := each.event.unwrap_mouse()).mouse == "mv":
            continue
        square, counts = (mouse.y // pixels, mouse.x // pixels), each.key_dynamic_params
        if counts.flag != flags:
            recorder.take("flag" if counts.flag > flags else "unflag", square, each.time)
        elif counts.double > double:
            recorder.take("chord", square, each.time)
        elif counts.left > left:
            recorder.take("open", square, each.time)
        left, double, flags = counts.left, counts.double, counts.flag
    if (recorder.game.phase == "won") != (video.is_completed or says_won):
        raise BadBoard(
            gettext_lazy(
                "The %(format)s file is damaged, or its game has other rules. "
                "Its moves do not lead to its result.",
                format=kind,
            )
        )
    # These formats have no checksum that we can test. Damage seldom leaves a game won.
    if not video.is_completed and any(b.time < a.time - 1 for a, b in pairwise(events)):
        raise BadBoard(
            gettext_lazy("The %(format)s file is damaged. Its clock runs backwards.", format=kind)
        )
    return recorder.finish()


def _has_evf_header(data: bytes) -> bool:
    """EVF has no signature: a version, one or two bytes of switches, and then a possible board."""
    if len(data) < 8 or data[0] > 8 or data[1] & 7:
        return False
    rows, cols, high, low, pixels = data[3:8] if data[0] > 2 else data[2:7]
    return 0 < high * 256 + low < rows * cols and pixels >= 5


def _parsed(kind: str, data: bytes) -> Any:
    import ms_toollib

    if kind == "MVF" and not data.startswith(_MVF_READABLE):
        raise BadBoard(OLD_MVF) if len(data) > _MVF_CUT else damaged(kind)
    if kind == "RMV":
        data = _rmv_with_plain_names(data)
    video = getattr(ms_toollib, f"{kind.capitalize()}Video")(raw_data=data)
    try:
        video.parse()
    except MemoryError:
        raise
    except Exception:
        raise damaged(kind) from None
    if not video.pix_size:
        raise damaged(kind)
    return video


def _rmv_with_plain_names(data: bytes) -> bytes:
    """ms-toollib aborts on a name that is not the UTF-8 it expects, and we keep no names."""
    if data[4:6] == b"\0\1":
        start, length = 28, int.from_bytes(data[10:12]) + int.from_bytes(data[12:14])
    else:
        start, length = 30, int.from_bytes(data[12:14])
    # After the header: text about the game, a count of names, and each name after its length.
    at = start + length
    texts = [slice(start, at)]
    names, at = int.from_bytes(data[at : at + 2]), at + 2
    for _ in range(names):
        texts.append(slice(at + 1, at + 1 + int.from_bytes(data[at : at + 1])))
        at = texts[-1].stop
    plain = bytearray(data)
    for text in texts:
        plain[text] = data[text].translate(_TO_ASCII)
    return bytes(plain)


def _board(video: Any) -> Game:
    check_size(video.row, video.column)
    mines = [(r, c) for r, row in enumerate(video.board) for c, n in enumerate(row) if n == -1]
    if len(mines) != video.mine_num:
        raise BadBoard(
            gettext_lazy("The replay is damaged. Its board has the wrong number of mines.")
        )
    return playable(video.row, video.column, mines)
