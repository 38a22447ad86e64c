"""A win's moves, savings and time, made ready for the review's page."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from clearfield.words import formats
from games import coach, markup
from games.models import Run
from games.play.notation import Move
from games.replays import cutout
from games.replays.timeline import Timeline
from games.solver import PATTERNS

from ..words import Lesson, lesson_for
from . import advice, routes
from .results import GUESS, MISSED_BLANK, MISSED_CHORD, UNUSED_FLAG, Saving, Speed

__all__: list[str] = []

LEAST_SIDE = 5
MOST_PATTERNS = 4
LEAST_SHOWN = 100  # milliseconds


class Spell(NamedTuple):
    """One row of where the time went."""

    key: str
    name: str
    milliseconds: int
    times: int = 0
    lesson: Lesson | None = None


class SavingCard(NamedTuple):
    saving: Saving
    title: str
    text: str
    in_all: int  # moves of this kind in the game, on the first card of the kind
    clock: str
    picture: SafeString
    cut: str
    lesson: Lesson


def moves(run: Run, speed: Speed, route: list[Move] | None) -> dict[str, Any]:
    """The context of `clicks.html`."""
    whole = routes.has_route(run)
    return {
        "run": run,
        "speed": speed,
        "whole": whole,
        "fewest": len(route) if route else None,
        "longest": max(speed.moves, run.bbbv * whole),
    }


def spells(speed: Speed) -> list[Spell]:
    """They add up to the game's time. Patterns that took little of it share a row."""
    named = [
        Spell(key, _name(key), spent, times, lesson_for(key))
        for key, (times, spent) in speed.thinking.items()
        if (key in PATTERNS or key == GUESS) and spent >= LEAST_SHOWN
    ]
    named = sorted(named, key=lambda spell: (-spell.milliseconds, spell.key))[:MOST_PATTERNS]
    thought = sum(spent for _, spent in speed.thinking.values())
    rest, moving = thought - sum(spell.milliseconds for spell in named), speed.moving
    if rest < LEAST_SHOWN:
        rest, moving = 0, moving + rest
    rows = [
        Spell("moving", gettext("Making moves"), moving),
        *named,
        Spell("other", gettext("Other thinking"), rest),
        Spell("breaks", gettext("Pauses and long breaks"), speed.breaks),
    ]
    return [row for row in rows if row.milliseconds]


def cards(speed: Speed, timeline: Timeline, first: str) -> list[SavingCard]:
    """`first` is the anchor of the one that the advice speaks of."""
    spare = dict(speed.spare)
    savings = sorted(speed.savings, key=lambda saving: saving.anchor != first)
    return [_card(saving, timeline, spare.pop(saving.kind, 0)) for saving in savings]


def _name(key: str) -> str:
    if key == GUESS:
        return gettext("Choosing a guess")
    # Translators: Time spent looking for one pattern, such as 1-2-1.
    return gettext("Thinking: %(name)s") % {"name": coach.pattern_name(key)}


def _card(saving: Saving, timeline: Timeline, in_all: int) -> SavingCard:
    step = saving.step if saving.kind == UNUSED_FLAG else saving.step - 1
    view = timeline.view(step)
    notes = dict.fromkeys(saving.tapped, coach.note("safe"))
    notes |= dict.fromkeys(saving.to_flag, coach.note("mine"))
    notes[saving.square] = coach.note("number")
    # Translators: Such as "row 1, column 2; row 1, column 3 (circled)."
    where = gettext("%(places)s (%(mark)s).")
    label = [gettext("The board after move %(move)s.") % {"move": step}]
    for mark in ("number", "mine", "safe"):
        if places := [markup.place(*at) for at, note in notes.items() if note.mark == mark]:
            label.append(where % {"places": "; ".join(places), "mark": coach.MARKS[mark]})
    part, notes, cut = cutout.around(view, notes, LEAST_SIDE)
    return SavingCard(
        saving,
        *_words(saving, view),
        in_all if in_all > saving.moves else 0,
        formats.seconds(timeline.times[saving.step]),
        markup.picture(part, " ".join(label), notes),
        cut,
        advice.lesson_on(saving.kind),
    )


def _words(saving: Saving, view: list[str]) -> tuple[str, str]:
    if saving.kind == MISSED_CHORD:
        return gettext("A chord would have been quicker"), _missed_chord(saving)
    if saving.kind == MISSED_BLANK:
        return gettext("A blank square would have been quicker"), gettext(
            "The numbers showed that the circled square was safe, with no mine next to it. "
            "One tap on it also uncovers every ticked square. You tapped those one by one."
        )
    if saving.kind == UNUSED_FLAG:
        return gettext("A flag that no chord used"), gettext(
            "The circled flag was right, but you never tapped a number to use it. "
            "You do not need flags to win."
        )
    return gettext("A chord that uncovered nothing"), _empty_chord(saving, view)


def _missed_chord(saving: Saving) -> str:
    count, flags = len(saving.tapped), len(saving.to_flag)
    slow = ngettext(
        "You uncovered the %(count)s ticked square by itself.",
        "You uncovered the %(count)s ticked squares one by one.",
        count,
    )
    if not flags:
        quick = gettext("The circled number had all its flags, so one tap on it does the same.")
    else:
        quick = gettext(
            "The numbers showed a mine on each square marked “!”. "
            "Put a flag there, and one tap on the circled number does the same."
        )
    return f"{slow % {'count': count}} {quick}"


def _empty_chord(saving: Saving, view: list[str]) -> str:
    row, col = saving.square
    near = "".join(line[max(col - 1, 0) : col + 2] for line in view[max(row - 1, 0) : row + 2])
    if "#" not in near:
        return gettext("You tapped the circled number, but it had nothing left to uncover.")
    flags = near.count("F")
    touches = ngettext(
        "You tapped the circled number when it touched %(count)s flag.",
        "You tapped the circled number when it touched %(count)s flags.",
        flags,
    )
    rule = gettext("A tap on a number works only if it touches as many flags as it shows.")
    return f"{touches % {'count': flags}} {rule}"
