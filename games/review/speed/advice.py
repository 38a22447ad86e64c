"""The one thing that would have made a win fastest, and whether it matters more than its risks."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext_lazy

from clearfield.words import formats
from games.learn import fast
from games.replays.timeline import Timeline

from ..findings import Findings
from ..words import Lesson, lesson_for
from .results import EMPTY_CHORD, GUESS, MISSED_BLANK, MISSED_CHORD, UNUSED_FLAG, Speed

__all__: list[str] = []

# Less than these is not worth changing a habit for.
FEWEST_MOVES = 2
LEAST_THOUGHT = 1000  # milliseconds
LEAST_SHARE = 0.02  # of the game's time
# Practice shortens the search for a pattern, but never to nothing.
PRACTICE_SAVES = 0.5

# For each way to save moves: what to do next, why, and its lesson.
_HABITS = {
    MISSED_CHORD: (
        gettext_lazy("You won. Next, use more chords."),
        ngettext_lazy(
            "A chord is one tap on a number that has all its flags. It uncovers the squares "
            "around that number. More chords would have saved you %(count)s move.",
            "A chord is one tap on a number that has all its flags. It uncovers the squares "
            "around that number. More chords would have saved you %(count)s moves.",
            "count",
        ),
        fast.CHORDING,
    ),
    UNUSED_FLAG: (
        gettext_lazy("You won. Next, try to place fewer flags."),
        ngettext_lazy(
            "You spent %(count)s move on flags that uncovered nothing. "
            "Keep the flags that help you think, and skip the others.",
            "You spent %(count)s moves on flags that uncovered nothing. "
            "Keep the flags that help you think, and skip the others.",
            "count",
        ),
        fast.FLAGS,
    ),
    EMPTY_CHORD: (
        gettext_lazy("You won. Next, look before you tap a number."),
        ngettext_lazy(
            "You tapped a number %(count)s time when it could uncover nothing.",
            "You tapped a number %(count)s times when it could uncover nothing.",
            "count",
        ),
        fast.CHORDING,
    ),
    MISSED_BLANK: (
        gettext_lazy("You won. Next, look for blank squares first."),
        ngettext_lazy(
            "A blank square has no mine next to it, so it uncovers its neighbours for you. "
            "Tapping those first would have saved you %(count)s move.",
            "A blank square has no mine next to it, so it uncovers its neighbours for you. "
            "Tapping those first would have saved you %(count)s moves.",
            "count",
        ),
        fast.NO_FLAGS,
    ),
}


class Tip(NamedTuple):
    milliseconds: float  # about what following it would have saved
    headline: str
    text: str
    anchor: str  # of the part of the page that shows it
    lesson: Lesson | None


def lesson_on(kind: str) -> Lesson:
    lesson = _HABITS[kind][2]
    return Lesson(lesson.name, reverse("games:lesson", args=[lesson.key]))


def best_tip(speed: Speed) -> Tip | None:
    """None where nothing stands out."""
    played = speed.moving + sum(spent for _, spent in speed.thinking.values())
    best = max([*_habit_tips(speed), *_pattern_tips(speed)], key=_worth, default=None)
    return best if best and best.milliseconds >= LEAST_SHARE * played else None


def comes_first(findings: Findings, timeline: Timeline) -> bool:
    """Whether speed matters more than the game's needless risks.

    A risk costs its chance of throwing away the time played so far. So the taps with which a fast
    player opens a board cost next to nothing, and any later gamble comes before speed.
    """
    risked = sum(
        ((moment.chance or 0) - (moment.best_chance or 0)) * timeline.times[moment.step]
        for moment in findings.mistakes
    )
    return risked <= LEAST_SHARE * timeline.times[-1]


def _worth(tip: Tip) -> float:
    return tip.milliseconds


def _habit_tips(speed: Speed) -> list[Tip]:
    spare = dict(speed.spare)
    # Someone who flags and never chords should first learn what the flags are good for.
    if not speed.chords and spare.get(MISSED_CHORD, 0) >= FEWEST_MOVES:
        spare.pop(UNUSED_FLAG, None)
    anchors = {saving.kind: saving.anchor for saving in reversed(speed.savings)}
    return [
        Tip(
            moves * speed.moving / speed.moves,
            str(_HABITS[kind][0]),
            _HABITS[kind][1] % {"count": moves},
            anchors.get(kind, "clicks"),
            lesson_on(kind) if speed.flags or kind == MISSED_BLANK else None,
        )
        for kind, moves in spare.items()
        if moves >= FEWEST_MOVES
    ]


def _pattern_tips(speed: Speed) -> list[Tip]:
    tips = []
    for key, (_, spent) in speed.thinking.items():
        if spent < LEAST_THOUGHT or not (lesson := lesson_for(key)):
            continue
        values = {"name": lesson.name, "time": formats.duration(round(spent / 1000))}
        if key == "one-number":
            headline = gettext("You won. Next, practise finding the easy squares.")
            text = gettext("You stopped for %(time)s in all, when one number showed a move.")
        elif key == GUESS:
            headline = gettext("You won. Next, practise choosing a guess.")
            text = gettext("You spent %(time)s thinking when no square was certainly safe.")
        else:
            headline = gettext("You won. Next, practise the pattern “%(name)s”.") % values
            text = gettext("You spent %(time)s thinking when that pattern was there to find.")
        tips.append(Tip(spent * PRACTICE_SAVES, headline, text % values, "time", lesson))
    return tips
