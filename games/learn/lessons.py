"""What the tips and patterns say, and their boards. `drawings` explains the letters."""

from django.utils.translation import gettext_noop as _

from .drawings import Drawing, Picture
from .judge import Lesson

_ONLY_SQUARE = _("It is the only covered square that the circled 1 touches.")

_FIRST_STEP = _(
    "The circled 1 touches only the square marked “!”, so that is a mine. The other 1s touch "
    "that mine too, so the ticked squares are safe."
)
FIRST_STEP = Picture(
    Drawing.of("""
        ...S#
        .oMS*
        ...S#
    """),
    _("A 1 touches only one covered square, which is a mine. Three squares next to it are safe."),
    _FIRST_STEP,
)


def _sketch(board: str, words: str) -> Picture:
    return Picture(Drawing.of(board), words, words)


TIPS = (
    Lesson(
        slug="corners",
        title=_("Start at edges and corners"),
        gist=_("If a 1 touches only one covered square, that square is a mine."),
        text=_(
            "A number in the middle of the board touches eight squares. At an edge it touches "
            "five, and in a corner only three. With fewer squares to choose from, its mines are "
            "easier to find. So read those numbers first. Look at the corners of an uncovered "
            "area too. A 1 there often touches only one covered square. That square must be "
            "the mine."
        ),
        picture=_sketch(
            """
            o.S#*
            .MS##
            SS#*#
            """,
            _("A 1 in the corner touches only one covered square, which is a mine."),
        ),
        task=_("Flag the circled 1’s mine. Then uncover the four squares that must be safe."),
        drawing=Drawing.of("""
            ###S.o
            #*#SM.
            #.##SS
            *###*#
        """),
        why_mine=_ONLY_SQUARE,
        why_safe=_("It touches a 1 that already has its mine."),
        moral=_("One number in a corner told you about five squares."),
    ),
    Lesson(
        slug="1-2-1",
        title=_("1-2-1 means mine, safe, mine"),
        gist=_("When 1, 2, 1 stand in a line, the mines are in front of the 1s."),
        text=_(
            "A wall is a straight line of covered squares beside a line of numbers. Look for 1, "
            "2, 1 along a wall, touching no other covered squares. The 2 needs two mines among "
            "three squares. If they were side by side, a 1 would touch both. That is too many. "
            "So the square in front of each 1 is a mine, and the square in front of the 2 is safe."
        ),
        picture=_sketch(
            """
            #MSM#
            .ooo.
            .....
            """,
            _("In front of the numbers 1, 2, 1 are a mine, a safe square and a mine."),
        ),
        task=_("Three squares are in front of the circles. Flag two mines, and uncover the third."),
        drawing=Drawing.of("""
            *##*#
            #MSM#
            .ooo.
            .....
        """),
        why_mine=_("If it were safe, a circled 1 would touch both of the circled 2’s mines."),
        why_safe=_("A mine there would be enough for both circled 1s. The 2 could get no more."),
        moral=_("Mine, safe, mine. Next time you will not need to count."),
    ),
    Lesson(
        slug="chording",
        title=_("Flag, then chord"),
        gist=_("Tap a number whose mines are all flagged, to uncover the squares around it."),
        text=_(
            "When a number touches as many flags as it shows, tap the number itself. That "
            "uncovers all the other squares around it at once. This move is called a chord. Each "
            "time you flag a mine, try a chord on the numbers around it. It is faster than "
            "tapping squares one by one. But be sure of your flags. If one is wrong, the chord "
            "hits a mine."
        ),
        picture=_sketch(
            """
            *#SSS
            #.FoS
            #...S
            """,
            _("A 1 touches a flag. One tap on that 1 uncovers five squares."),
        ),
        task=_("Flag the circled 1’s mine. Then tap the 1 on each side of your flag."),
        drawing=Drawing.of("""
            *###*
            SSSSS
            S.M.S
            S.o.S
        """),
        why_mine=_ONLY_SQUARE,
        why_safe=_("It touches a 1 that already has its mine."),
        moral=_("Two chords do the work of nine taps."),
        needs_chord=True,
    ),
    Lesson(
        slug="scoring",
        title=_("Flags earn nothing"),
        gist=_("Only uncovered squares earn points. A mine takes no points away."),
        text=_(
            "Flags are only notes for yourself. You earn points for each safe square that you "
            "uncover, and more on harder levels. A win adds a bonus for clearing the board, and "
            "another for speed. Your score is saved as you play, and again when the game ends. "
            "If you hit a mine, you keep all that you earned. So place a flag only when it "
            "helps you."
        ),
        picture=_sketch(
            """
            ...F*
            .F..#
            ....*
            """,
            _("A board with ten uncovered squares and two flags. Only the squares earn points."),
        ),
        task=_("Watch the score. Flag the circled 1’s mine. Then uncover two safe squares by it."),
        drawing=Drawing.of("""
            .....
            .o...
            ..MS*
            ..S##
            ..*#*
        """),
        why_mine=_ONLY_SQUARE,
        why_safe=_("It touches a 1 that already has its mine."),
        moral=_("Squares earn points, and flags do not. Even a mine takes no points away."),
        scored=True,
    ),
)

PATTERNS = (
    Lesson(
        slug="1-1",
        title=_("1-1 at the end of a wall"),
        text=_(
            "A 1 at the edge of the board touches only two squares of the wall. One of the two "
            "is its mine. The 1 next to it touches the same two squares, and a third. It already "
            "has its mine in the first two, so the third square is safe. You do not need to know "
            "where the mine is."
        ),
        task=_("Only one square is certainly safe. Uncover it."),
        drawing=Drawing.of("""
            #*##*
            #*S#*
            oo...
            .....
        """),
        why_mine="",
        why_safe=_("The circled 1s share one mine, in the two squares that they both touch."),
        moral=_("Count from the edge of the board: the third square is safe."),
    ),
    Lesson(
        slug="1-2",
        title=_("1-2 along a wall"),
        text=_(
            "A 1 and a 2 side by side share two squares of the wall. Those can hold only one "
            "mine, because of the 1. So the square that only the 2 touches is a mine. The 2’s "
            "other mine is in the shared squares. That is enough for the 1, so the square that "
            "only the 1 touches is safe."
        ),
        task=_("Use the circled numbers. Flag one mine, and uncover one safe square."),
        drawing=Drawing.of("""
            ##*##*#
            S*#M*#*
            .oo....
            .......
        """),
        why_mine=_("The circled 2 needs two mines, and can share only one with the circled 1."),
        why_safe=_("The circled 1 has its mine in the squares that it shares with the circled 2."),
        moral=_("The square after the 2 is a mine. The square before the 1 is safe."),
    ),
    Lesson(
        slug="1-2-2-1",
        title=_("1-2-2-1 means safe, mine, mine, safe"),
        text=_(
            "This is 1-2 twice, once from each end. Each 1-2 finds one mine, so the square in "
            "front of each 2 is a mine. Those two mines are all that the four numbers need. So "
            "every other square that they touch is safe."
        ),
        task=_("Four squares are in front of the circles. Flag two mines, and uncover the others."),
        drawing=Drawing.of("""
            #*##*#
            *#SMMS
            ..oooo
            ......
        """),
        why_mine=_("In 1-2-2-1, the square in front of each 2 is a mine."),
        why_safe=_("The two mines in front of the circled 2s are enough for all four numbers."),
        moral=_("The mines are in front of the 2s. The squares in front of the 1s are safe."),
    ),
    Lesson(
        slug="counter",
        title=_("At the end, count the mines"),
        text=_(
            "The last few squares can look like a guess. Before you guess, read “Mines left”. If "
            "your flags are right, it tells you how many mines are still hidden. Does one number "
            "need all of them? Then every covered square that it does not touch is safe."
        ),
        task=_("Each circled 3 needs one more mine. Read “Mines left”, and finish the board."),
        drawing=Drawing.of("""
            ....
            .FoF
            .oMS
            .FSS
        """),
        why_mine=_("Both circled 3s need the last mine, and only that square touches both."),
        why_safe=_("The last mine must touch both circled 3s, and that square does not."),
        moral=_("The numbers alone were not enough. Counting the mines saved you a guess."),
    ),
)
