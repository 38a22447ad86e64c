"""The lessons on playing fast. They have practice boards in place of puzzles.

Each states a method that clears its boards in the fewest moves: tests/games/learn/test_fast.py
follows these words. They are kept in English, and translated where they are shown.
"""

from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games import coach

from . import chords
from .drawings import Drawing, Picture
from .judge import Lesson
from .sprints import Sprint

__all__: list[str] = []


class Part(NamedTuple):
    heading: str
    paragraphs: tuple[str, ...]
    picture: Picture


class FastLesson(NamedTuple):
    key: str
    title: str  # empty where the key is a pattern, which has a name already
    gist: str
    parts: tuple[Part, ...]
    boards: tuple[Lesson, ...]

    @property
    def name(self) -> str:
        return gettext(self.title) if self.title else coach.pattern_name(self.key)


def _part(heading: str, *paragraphs: str, board: str, caption: str) -> Part:
    picture = Picture(Drawing.of(board), _("An example. The words below explain it."), caption)
    return Part(heading, paragraphs, picture)


_TITLE = _("Playing fast")
_IN_FEW = _("Uncover every safe square, in as few moves as you can. A flag counts as a move.")
_NO_FLAGS = _("Uncover every safe square with no flags, in as few moves as you can.")

CHORDING = FastLesson(
    "chording",
    "",
    _("Uncover many squares with one tap."),
    (
        Part(
            "",
            (
                _(
                    "When a number touches as many flags as it shows, tap the number itself. That "
                    "uncovers all the other squares around it at once. This move is called a "
                    "chord. With too few or too many flags, nothing happens."
                ),
                _(
                    "Often several numbers have all their flags. Tap the one that touches the "
                    "most covered squares first. Then look again: the others may have nothing "
                    "left to uncover."
                ),
            ),
            chords.GOOD,
        ),
        Part(
            _("How a chord can hit a mine"),
            (
                _(
                    "A chord only counts your flags. It does not check that they are right. If a "
                    "flag is on a safe square, the real mine has no flag, and the chord uncovers "
                    "it."
                ),
                _(
                    "So flag a square only when you are sure. If a flag was a guess, remove it "
                    "before you tap a number next to it."
                ),
            ),
            chords.BAD,
        ),
    ),
    (chords.BOARD, Sprint.of("best-chord", _TITLE, _IN_FEW, "...FS ....S ....S ....F SFSSS", 3)),
)

FLAGS = FastLesson(
    "when-to-flag",
    _("When a flag saves moves"),
    _("A flag costs a move. Place it when a chord wins that move back."),
    (
        _part(
            "",
            _(
                "You do not need flags to win. But with flags you can chord: one tap on a number "
                "that has all its flags uncovers the squares around it."
            ),
            _(
                "Take a number whose mines you know. Count the safe squares that its chord would "
                "uncover. Then count the cost: one move for each flag that is still missing, and "
                "one for the tap. If there are more squares than moves, flag and chord. Start "
                "with the number that saves the most."
            ),
            board="*#SSS #.MoS #...S",
            caption=_(
                "Flag the square marked “!”, and tap the circled 1. Those two moves uncover five "
                "squares, so you save three."
            ),
        ),
        _part(
            _("When to skip the flag"),
            _(
                "If no chord saves a move, tap the safe squares one by one. A flag that no chord "
                "uses only costs you a move."
            ),
            _("Speed is not everything. If a flag helps you think, place it."),
            board="#*... #.... SM... So...",
            caption=_(
                "A flag and a tap on the circled 1 are two moves. They uncover only the two "
                "ticked squares, so you save nothing."
            ),
        ),
    ),
    (
        Sprint.of("one-flag", _TITLE, _IN_FEW, "SSS*S *.... S.... S.... S*...", 5),
        Sprint.of("which-flag", _TITLE, _IN_FEW, "...... ...... *.*S.* SSSSSS", 5),
    ),
)

NO_FLAGS = FastLesson(
    "no-flags",
    _("Playing without flags"),
    _("Remember the mines, and tap blank squares first."),
    (
        _part(
            "",
            _(
                "Many fast players place no flags at all. They remember the mines near the place "
                "where they are working, and tap only safe squares. This is as good a way to play "
                "as any other."
            ),
            _(
                "First work out which squares are safe. Then look for a safe square whose covered "
                "neighbours are all safe too. It is blank, so it uncovers them for you. Tap it "
                "first, and then tap the safe squares that are left."
            ),
            board="#.... #M... S.... SaSSM",
            caption=_(
                "The squares marked “!” are mines, and neither touches the square marked A. So "
                "one tap on A also uncovers all the ticked squares."
            ),
        ),
    ),
    (
        Sprint.of(
            "blank-first", _TITLE, _NO_FLAGS, "..... ..... ...*S *.S.S SSSSS", 3, flagless=True
        ),
        Sprint.of("find-blank", _TITLE, _NO_FLAGS, ".....S ....*S ..*S.S ..SSSS", 4, flagless=True),
    ),
)

LESSONS = {lesson.key: lesson for lesson in (CHORDING, FLAGS, NO_FLAGS)}
SPRINTS = [board for each in LESSONS.values() for board in each.boards if isinstance(board, Sprint)]
