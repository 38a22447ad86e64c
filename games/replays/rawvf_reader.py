"""Reads a RAWVF replay's mouse events as a desktop Minesweeper would take them."""

import re

from games.engine import Square

from . import textgrid
from .boards import BadBoard
from .recording import Recorder, Recording
from .sentences import gettext_lazy

__all__ = ["read"]

_TIME = r"-?\d{1,9}(?:[.,]\d{1,20})?"
_NUMBER = r"(-?\d{1,6})"
# A line that may matter: a button, or a square that the program says it uncovered.
_LINE = re.compile(
    rf"^[ \t]*(?:({_TIME})[ \t]+)?([lrm][cr]|sc|number[0-8])\b(.*)", re.MULTILINE | re.IGNORECASE
)
# Column and row from 1, or pixels in brackets, or both.
_PLACE = re.compile(rf"\s*(?:{_NUMBER}\s+{_NUMBER})?\s*(?:\(\s*{_NUMBER}[\s,]+{_NUMBER}\s*\))?")
# A line with a mouse event's place or short code, but without a time and a code that we know.
# Past the buttons, the codes are for moving, scrolling and switching question marks on or off.
_KNOWN = r"(?:[lrm][cr]|sc|mv|mt|s[xy]|number[0-8])\b"
_STRANGE = re.compile(
    rf"^(?![ \t]*{_TIME}[ \t]+{_KNOWN})"
    rf"(?:[ \t]*{_TIME}[ \t]+[a-z]{{1,2}}\b|[^:(\n]*\( *{_NUMBER}[ ,]+{_NUMBER} *\)).*",
    re.MULTILINE | re.IGNORECASE,
)
_ENDINGS = {"won": "won", "win": "won", "loss": "lost", "lost": "lost", "blast": "lost"}
CUT = gettext_lazy("The RAWVF file is cut short. Its moves stop before the game ends.")


class _Mouse:
    """Turns presses and releases into moves."""

    def __init__(self, recorder: Recorder, header: dict[str, str]) -> None:
        on = {name for name, value in header.items() if value in ("on", "1", "true")}
        self.recorder = recorder
        self.uses_questions = bool(on & {"marks", "questionmarks"})
        self.left_chords = "superclick" in on
        self.questions: set[Square] = set()
        self.left = self.right = self.chording = self.spent = False
        # Some programs begin to record only once the first press is over.
        self.fresh = True

    def event(self, code: str, square: Square, seconds: float) -> None:
        if code in ("lc", "sc"):
            self.left, self.spent = True, False
            self.chording = self.right or code == "sc"
        elif code == "rc":
            self.right, self.chording = True, self.left
            if not self.left:
                self._mark(square, seconds)
        elif code == "mr":
            self.recorder.take("chord", square, seconds)
        elif code in ("lr", "rr"):
            self._release(code == "lr", square, seconds)

    def _release(self, left: bool, square: Square, seconds: float) -> None:
        if self.chording:
            self.recorder.take("chord", square, seconds)
            # The button that is still down uncovers nothing when it comes up.
            self.chording, self.spent = False, True
        elif left and (self.left or self.fresh) and not self.spent:
            chords = self.left_chords and self.recorder.shows(square).isdigit()
            self.recorder.take("chord" if chords else "open", square, seconds)
        if left:
            self.left = self.fresh = False
        else:
            self.right = False

    def _mark(self, square: Square, seconds: float) -> None:
        """A right click cycles covered, flag, and question mark where those are on."""
        shows = self.recorder.shows(square)
        if shows == "F":
            self.recorder.take("unflag", square, seconds)
            if self.uses_questions:
                self.questions.add(square)
        elif square in self.questions:
            self.questions.remove(square)
        elif shows == "#":
            self.recorder.take("flag", square, seconds)


def read(text: str) -> Recording:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    header, recorder = textgrid.header_of(text), Recorder(textgrid.read(text))
    mouse, pixels, seconds = _Mouse(recorder, header), _square_size(header), 0.0
    strange = _STRANGE.search(text)
    for line in _LINE.finditer(text, 0, strange.start() if strange else len(text)):
        code, square = line[2].lower(), _square(line[3], pixels)
        if recorder.game.finished:
            break
        if line[1]:
            seconds = float(line[1].replace(",", "."))
        if code.startswith("number"):
            _catch_up(recorder, square, seconds)
        elif square and line[1]:
            mouse.event(code, square, seconds)
        else:
            raise _unreadable(text, line)
    if strange and not recorder.game.finished:
        raise _unreadable(text, strange)
    _check_ending(text, header, recorder.game.phase, seconds)
    return recorder.finish()


def _unreadable(text: str, line: re.Match[str]) -> BadBoard:
    if not text[line.end() :].strip() and not line[0].rstrip().endswith(")"):
        return BadBoard(CUT)
    return BadBoard(
        gettext_lazy(
            "The RAWVF file is damaged at line %(line)s. "
            "A move needs a time, a known mouse action and a place.",
            # Without separators, as an editor shows it.
            line=str(text.count("\n", 0, line.start()) + 1),
        )
    )


def _square_size(header: dict[str, str]) -> int:
    size = header.get("squaresize", "16")
    if not re.fullmatch("[1-9][0-9]{0,2}", size):
        raise BadBoard(
            gettext_lazy(
                "The RAWVF file is damaged. Its “%(name)s” is not a number.", name="SquareSize"
            )
        )
    return int(size)


def _square(text: str, pixels: int) -> Square | None:
    col, row, x, y = found.groups() if (found := _PLACE.match(text)) else [None] * 4
    if col and row:
        return int(row) - 1, int(col) - 1
    return (int(y) // pixels, int(x) // pixels) if x and y else None


def _catch_up(recorder: Recorder, square: Square | None, seconds: float) -> None:
    """Uncover what the program's flood did and ours did not: some floods go through flags."""
    game = recorder.game
    if not square or game.phase != "playing" or not recorder.inside(square):
        return
    bit = game.grid.bit(*square)
    if not bit & (game.mines | game.uncovered):
        if bit & game.flags:
            recorder.take("unflag", square, seconds)
        recorder.take("open", square, seconds)


def _check_ending(text: str, header: dict[str, str], phase: str, seconds: float) -> None:
    """A game that is not over was given up, unless the file shows that more should follow."""
    stated = _ENDINGS.get(header.get("status", ""))
    if phase in ("won", "lost"):
        if stated not in (None, phase):
            raise BadBoard(
                gettext_lazy("The RAWVF file says that the game was lost, but its moves win it.")
                if phase == "won"
                else gettext_lazy(
                    "The RAWVF file says that the game was won, but its moves lose it."
                )
            )
        return
    last = text.rstrip(" \t").rpartition("\n")[2].strip()
    mid_line = phase == "playing" and last and not re.search(r"\)$|\d \d+$|[a-z]{5}$", last)
    times = re.findall(rf"^({_TIME}) ", text[-2000:], re.MULTILINE)
    reached = max([seconds, *(float(time.replace(",", ".")) for time in times)])
    length = re.fullmatch(_TIME, header.get("time", ""))
    # Some programs start their clock at 1.
    if stated or mid_line or (length and float(length[0].replace(",", ".")) > reached + 1.5):
        raise BadBoard(CUT)
