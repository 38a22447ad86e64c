"""The course's lessons, one for each theme of puzzle. `drawings` explains the pictures' letters.

Each lesson states a method that solves all its puzzles: tests/games/learn/methods.py follows
these words. They are kept in English, and translated a paragraph at a time where they are shown.
"""

from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.puzzles.titles import title_of

from .drawings import Drawing, Picture

__all__ = ["STEPS", "Step"]

_FIRST = _("First steps")
_WALLS = _("Along a wall")
_REDUCED = _("Patterns with flags")
_SHAPES = _("Other shapes")
_END = _("When no pattern helps")

_WALL = _(
    "A wall is a straight line of covered squares beside a line of numbers. Each number has one "
    "square of the wall right in front of it."
)
_NEEDS = _(
    "First work out how many more mines each number needs: take the number, and subtract the "
    "flags that it touches. A 3 that touches two flags needs 1. Players call this reducing."
)
_SAME = _(
    "Check two things. Both numbers must need the same number of mines. And one of them must "
    "have no place for its mines except the shared squares. Then those mines are enough for the "
    "other number too. So every square that only the other number touches is safe."
)
_OTHERWISE = _("If one of them needs more mines, see the lesson “Two numbers”.")
_THEN = _("If you find only mines, flag them. Then look for a number that has all its mines.")


class Step(NamedTuple):
    key: str
    part: str
    gist: str
    text: str
    picture: Picture

    @property
    def title(self) -> str:
        return title_of(self.key)

    @property
    def paragraphs(self) -> list[str]:
        return [gettext(paragraph) for paragraph in self.text.split("\n\n")]


def _step(key: str, part: str, gist: str, *paragraphs: str, board: str, caption: str) -> Step:
    picture = Picture(Drawing.of(board), _("An example. The words below explain it."), caption)
    return Step(key, part, gist, "\n\n".join(paragraphs), picture)


_STEPS = (
    _step(
        "numbers",
        _FIRST,
        _("A number counts the mines around it."),
        _(
            "A number touches the eight squares around it, even those at its corners. It tells "
            "you how many of them hold a mine. A flag marks a mine that is already found."
        ),
        _(
            "Look for a number that touches as many flags as it shows, such as a 1 with one flag. "
            "It has all its mines. So every other covered square that it touches is safe."
        ),
        board="..##* .FS*# .oS##",
        caption=_("The circled 1 already touches a flag. So the ticked squares are safe."),
    ),
    _step(
        "one-number",
        _FIRST,
        _("Find a mine, then the safe squares next to it."),
        _(
            "Now find the mines yourself. Look for a number that touches only as many covered "
            "squares as it shows, such as a 1 with one covered square. Those squares are all mines."
        ),
        _(
            "Flag them: press and hold, right-click, or turn on FLAG and tap. Then look for a "
            "number that has all its mines. Its other covered squares are safe."
        ),
        board="...S# .oMS* ...S#",
        caption=_(
            "The circled 1 touches only the square marked “!”, so that is a mine. The other 1s "
            "touch that mine too, so the ticked squares are safe."
        ),
    ),
    _step(
        "1-1",
        _WALLS,
        _("Two 1s share one mine."),
        _WALL,
        _(
            "Look for two 1s side by side, often where a wall ends. Check that every covered "
            "square of the first 1 also touches the second 1."
        ),
        _(
            "Then the first 1’s mine is the second 1’s mine too. So every square that only the "
            "second 1 touches is safe. You do not need to know where the mine is."
        ),
        board="#*##* aAS#* oo... .....",
        caption=_(
            "The circled 1s share one mine, in the squares marked A. So the ticked square is safe."
        ),
    ),
    _step(
        "1-2",
        _WALLS,
        _("The square after the 2 is a mine. The square before the 1 is safe."),
        _(
            "Look for a 1 and a 2 side by side. Check that the 2 has just one covered square that "
            "the 1 does not touch."
        ),
        _(
            "The squares that they share can hold only one mine, because of the 1. So the square "
            "that only the 2 touches is a mine. The 2’s other mine is in the shared squares, so "
            "every square that only the 1 touches is safe."
        ),
        _THEN,
        board="##*##*# SAaM*#* .oo.... .......",
        caption=_(
            "The squares marked A hold one mine. The square marked “!” is the circled 2’s other "
            "mine. The ticked square is safe."
        ),
    ),
    _step(
        "1-2-1",
        _WALLS,
        _("The mines are in front of the 1s."),
        _WALL,
        _(
            "Look for 1, 2, 1 in a line along a wall. The line can go across or down. Check that "
            "these numbers touch no covered squares outside the wall."
        ),
        _(
            "The square in front of each 1 is a mine. That gives all three numbers their mines, "
            "so every other square that they touch is safe."
        ),
        board="*##*# SMSMS .ooo. .....",
        caption=_("The squares marked “!” are mines. The ticked squares are safe."),
    ),
    _step(
        "1-2-2-1",
        _WALLS,
        _("The mines are in front of the 2s."),
        _WALL,
        _(
            "Look for 1, 2, 2, 1 in a line along a wall. Check that these numbers touch no "
            "covered squares outside the wall."
        ),
        _(
            "The square in front of each 2 is a mine. That gives all four numbers their mines, "
            "so every other square that they touch is safe."
        ),
        board="#*##*# SSMMSS .oooo. ......",
        caption=_("The squares marked “!” are mines. The ticked squares are safe."),
    ),
    _step(
        "reduced-1-1",
        _REDUCED,
        _("Count only the mines that are still missing."),
        _NEEDS,
        _(
            "Look for two numbers side by side that each need 1. Leave out the flagged squares, "
            "and check that every covered square of the first also touches the second. Then "
            "every square that only the second touches is safe, as in 1-1."
        ),
        board="#*##* aAS#* oo... F....",
        caption=_(
            "Each circled 2 touches a flag, so it needs 1 more mine. They share that mine, in "
            "the squares marked A. So the ticked square is safe."
        ),
    ),
    _step(
        "reduced-1-2",
        _REDUCED,
        _("With flags, 1-3 or 2-3 can work like 1-2."),
        _NEEDS,
        _(
            "Look for a number that needs 1, side by side with a number that needs 2. If the "
            "second has just one square that the first does not touch, that square is a mine. "
            "Then every square that only the first touches is safe, as in 1-2."
        ),
        _THEN,
        board="#*#*# SAaM* .oo.. ...F.",
        caption=_(
            "The circled 3 touches a flag, so it needs 2 more mines. One is in the squares marked "
            "A, and one is marked “!”. The ticked square is safe."
        ),
    ),
    _step(
        "reduced-1-2-1",
        _REDUCED,
        _("With flags, 2-3-2 can work like 1-2-1."),
        _NEEDS,
        _(
            "Look for three numbers along a wall that need 1, 2 and 1. Apart from flags, they "
            "must touch no covered squares outside the wall."
        ),
        _(
            "The squares in front of the first and the last number are mines. Every other square "
            "that the three numbers touch is safe, unless it has a flag."
        ),
        board="*##*# SMSMS .ooo. ..F..",
        caption=_(
            "Each circled number touches the flag. So they need 1, 2 and 1. The squares marked "
            "“!” are mines, and the ticked squares are safe."
        ),
    ),
    _step(
        "reduced-1-2-2-1",
        _REDUCED,
        _("With flags, 2-4-4-2 can work like 1-2-2-1."),
        _NEEDS,
        _(
            "Look for four numbers along a wall that need 1, 2, 2 and 1. Apart from flags, they "
            "must touch no covered squares outside the wall."
        ),
        _(
            "The squares in front of the two middle numbers are mines. Every other square that "
            "the four numbers touch is safe, unless it has a flag."
        ),
        board="#*##*# SSMMSS .oooo. ..FF..",
        caption=_(
            "After you subtract the flags, the circled numbers need 1, 2, 2 and 1. The squares "
            "marked “!” are mines, and the ticked squares are safe."
        ),
    ),
    _step(
        "hole",
        _SHAPES,
        _("A number in a gap can make the squares behind it safe."),
        _(
            "A hole is an uncovered square in a wall of covered squares. The number in the hole "
            "and the number just outside it share two covered squares, one on each side of the "
            "hole. Work out how many more mines each number needs."
        ),
        _SAME,
        _OTHERWISE,
        board="*SSS# #Aoa* ..o..",
        caption=_(
            "The 1 outside the hole has its mine in the squares marked A. That is enough for the "
            "1 in the hole, so the ticked squares are safe."
        ),
    ),
    _step(
        "triangle",
        _SHAPES,
        _("Two numbers share three squares."),
        _(
            "Where a wall bends, two numbers side by side can share three covered squares. Think "
            "of the three as one group. Work out how many more mines each number needs."
        ),
        _SAME,
        _OTHERWISE,
        board="aaS# ooS* A..#",
        caption=_(
            "One circled 1 touches only the squares marked A, so they hold one mine. That is "
            "enough for both circled 1s, so the ticked squares are safe."
        ),
    ),
    _step(
        "two-numbers",
        _SHAPES,
        _("One rule works for any two numbers."),
        _(
            "Take any two numbers that share covered squares. They do not have to be side by "
            "side. Work out how many more mines each needs, and find the difference."
        ),
        _(
            "Now take the number that needs more. Count its own squares: those that the other "
            "number does not touch. If the count equals the difference, they are all mines. Then "
            "the other number’s own squares are all safe."
        ),
        _("If both need the same, the difference is 0. So look for one with no own squares."),
        _THEN,
        board="SAaM# SooM# SaaM#",
        caption=_(
            "The circled 4 needs three more mines than the circled 1. Its three own squares, "
            "marked “!”, are mines. Its last mine is in A, so the ticked squares are safe."
        ),
    ),
    _step(
        "corner",
        _SHAPES,
        _("Three numbers work together where a wall turns."),
        _(
            "Look for three numbers in an L shape. The middle one shares some covered squares "
            "with one neighbour: call them A. It shares others with its other neighbour: call "
            "them B. Work out how many more mines each number needs."
        ),
        _(
            "First ask how many mines A and B must hold at least. If that is all that the middle "
            "number needs, its other squares are safe. This happens in 2-2-2."
        ),
        _(
            "Then ask how many they can hold at most. If the middle number has only just enough "
            "other squares for the rest, those are mines. Both neighbours then have all their "
            "mines in A and B, so their other squares are safe. This happens in 1-3-1."
        ),
        _THEN,
        board="SAaM .oob ..oB ...S",
        caption=_(
            "A holds at most one mine, and so does B. So the circled 3 has its third mine in the "
            "square marked “!”. The ticked squares are safe."
        ),
    ),
    _step(
        "chain",
        _SHAPES,
        _("Pass what you know from one number to the next."),
        _(
            "Sometimes two numbers are not enough. Start with one number, and find the group of "
            "squares that it shares with a second number. Work out how many mines that group "
            "holds: at least, at most or exactly."
        ),
        _(
            "Subtract that from what the second number needs. Now you know something about its "
            "other squares. Pass that on to a third number in the same way. A number can use "
            "several groups at once, if no square is in two of them."
        ),
        _(
            "Go on until the groups give a number all its mines: its other squares are safe. Or "
            "until a number has only just enough squares left: those are mines."
        ),
        _THEN,
        board="aAboS* ooBSS#",
        caption=_(
            "A holds one mine. So the circled 2 has its other mine in B. That is enough for the "
            "1 that touches the ticked squares, so they are safe."
        ),
    ),
    _step(
        "counter",
        _END,
        _("Near the end, count the mines that are left."),
        _(
            "Read “Mines left” above the board. Then choose some numbers that still need mines. "
            "No covered square may touch two of the numbers that you choose, unless it has a flag."
        ),
        _(
            "Add up how many more mines these numbers need. If the sum equals the mines left, "
            "there is no mine anywhere else. So every covered square that these numbers do not "
            "touch is safe, unless it has a flag."
        ),
        _("If the sum is too small, add another number, or choose different ones."),
        board="oaSSbo AaSSBb",
        caption=_(
            "Two mines are left on this board. One is in the squares marked A, and one is in the "
            "squares marked B. So the ticked squares are safe."
        ),
    ),
    _step(
        "guess",
        _END,
        _("When you must guess, take the smallest risk."),
        _(
            "When no square is certainly safe, estimate the risk. For each number, divide the "
            "mines that it still needs by the squares that it has to choose from. One mine among "
            "five squares is a risk of 1 in 5 for each of them."
        ),
        _(
            "If a square touches several numbers, use the highest of their risks. If it touches "
            "no number, divide the mines left by all the covered squares that have no flag."
        ),
        _(
            "Uncover the square with the lowest risk. An estimate can be wrong in a real game, "
            "but it finds the safest square in all these puzzles."
        ),
        board="AaAbbb aoabob AaAbbB",
        caption=_(
            "Each square marked A has a risk of 4 in 8. Each square marked B has a risk of only "
            "1 in 8, so choose one of those."
        ),
    ),
)
STEPS = {step.key: step for step in _STEPS}
