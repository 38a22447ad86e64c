"""A review's moments, made ready for its page."""

from dataclasses import dataclass, replace

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from clearfield.words import formats
from games import coach, markup
from games.replays import cutout
from games.replays.timeline import Timeline
from games.rounding import percent

from . import words
from .findings import FORCED, GIVEN_UP, NEEDLESS, VERDICTS, Findings, Moment

__all__ = ["MOST_BOARDS", "Card", "cards_of"]

MOST_BOARDS = 60
MOST_STEPS = 120  # each has a picture of its own
LEAST_SIDE = 9


@dataclass(frozen=True)
class Card:
    """A `reason` has steps with their own pictures. A moment with no steps has one `picture`."""

    moment: Moment
    anchor: str
    title: str
    tone: str
    lead: SafeString
    reason: SafeString
    lesson: words.Lesson | None
    clock: str
    picture: SafeString | None
    cut: str  # the sides on which the board goes on past the picture

    @property
    def judged(self) -> bool:
        return self.moment.kind in VERDICTS

    @property
    def ending(self) -> bool:
        return self.moment.kind == GIVEN_UP

    @property
    def pause(self) -> str:
        waited = self.moment.waited
        return formats.duration(waited // 1000) if self.judged and waited else ""

    @property
    def before(self) -> int:
        return self.moment.step - 1

    @property
    def place(self) -> str:
        """The id of the square that "Try this moment" opens on."""
        square = next(iter(self.moment.marks.get("number", [])), self.moment.square)
        return markup.square_id(*square) if square else ""

    @property
    def risks(self) -> list[tuple[str, int]]:
        """The chances to compare, in percent. One that is not certain is never 0 or 100."""
        moment = self.moment
        if moment.kind not in (FORCED, NEEDLESS) or moment.lost_by_chord:
            return []
        ours, best = (
            max(1, min(percent(chance), 99)) if chance else 0
            for chance in (moment.chance, moment.best_chance)
        )
        return [(gettext("Your square"), ours), (gettext("Safest square"), best)]


def cards_of(findings: Findings, timeline: Timeline, asked: int) -> list[Card]:
    """Of very many moments, those at step `asked` and the weightiest get their pictures."""
    moments, worst = findings.moments, findings.worst

    def lightness(moment: Moment) -> tuple[bool, ...]:
        return moment.step != asked, not moment.hit, moment is not worst, moment.kind in VERDICTS

    drawn, steps = set(), 0
    for moment in sorted(moments, key=lightness)[:MOST_BOARDS]:
        if steps < MOST_STEPS:
            drawn.add(moment.anchor)
        steps += len(moment.explanation.steps)
    return [_card(moment, timeline, moment.anchor in drawn) for moment in moments]


def _card(moment: Moment, timeline: Timeline, drawn: bool) -> Card:
    reason, picture, cut = SafeString(), None, ""
    if drawn and moment.explanation.steps:
        reason = coach.viewer(
            timeline.view(moment.step - 1),
            replace(moment.explanation, lead=None),
            f"{moment.anchor}-step",
            played=None if moment.lost_by_chord else moment.square,
        )
    elif drawn:
        picture, cut = _picture(moment, timeline)
    return Card(
        moment,
        moment.anchor,
        words.title(moment),
        words.tone(moment),
        escape(words.lead(moment)),
        reason,
        words.lesson_of(moment),
        formats.seconds(timeline.times[min(moment.step, timeline.last)]),
        picture,
        cut,
    )


def _picture(moment: Moment, timeline: Timeline) -> tuple[SafeString, str]:
    view = timeline.view(moment.step - 1)
    notes = {at: coach.note(mark) for mark, squares in moment.marks.items() for at in squares}
    label = [gettext("The board after move %(move)s.") % {"move": moment.step - 1}]
    for at in moment.marks.get("guess", []):
        label.append(gettext("The safest square is at %(place)s.") % {"place": markup.place(*at)})
    if moment.square:
        place = markup.place(*moment.square)
        label.append(gettext("Your square is at %(place)s.") % {"place": place})
        # The player's square is found again in the cut-out by this note.
        notes[moment.square] = notes.get(moment.square, markup.Note())._replace(spoken="played")
    part, cut = view, ""
    if notes:
        part, notes, cut = cutout.around(view, notes, LEAST_SIDE)
    tiles = [
        markup.tile(shows, "data-played" if note and note.spoken == "played" else "", note=note)
        for r, row in enumerate(part)
        for c, shows in enumerate(row)
        for note in [notes.get((r, c))]
    ]
    return markup.frame_of(part, tiles, " ".join(label)), cut
