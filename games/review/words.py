"""What a review says, in words that a beginner can act on."""

from collections import Counter
from math import prod
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext

from clearfield.words import formats
from games import coach
from games.solver import PATTERNS, Explanation

from .findings import (
    FORCED,
    GIVEN_UP,
    NEEDLESS,
    PAUSE,
    PROVABLE,
    UNJUDGED,
    VERDICTS,
    WRONG_FLAG,
    Findings,
    Moment,
)

__all__ = ["Lesson", "Opening", "lesson_for", "lesson_of", "opening", "title", "tone"]

CHECK_FIRST = gettext_lazy("Before you uncover a square, check each number that touches it.")
LOOK_FIRST = gettext_lazy("Before you guess, check every number that touches a covered square.")
FLAG_WITH_CARE = gettext_lazy("Flag a square only when the numbers prove that it is a mine.")
COMPARE_FIRST = gettext_lazy("When you must guess, compare the squares first, and take the safest.")
ONLY_LUCK = gettext_lazy("That was only bad luck. On a no-guess board, you never have to guess.")

_TITLES = {
    PROVABLE: gettext_lazy("A mine that the numbers showed"),
    NEEDLESS: gettext_lazy("A guess that you did not need"),
    UNJUDGED: gettext_lazy("Not judged"),
    WRONG_FLAG: gettext_lazy("A wrong flag"),
    GIVEN_UP: gettext_lazy("Where the game stopped"),
}


class Lesson(NamedTuple):
    name: str
    url: str


class Opening(NamedTuple):
    verdict: str
    advice: str = ""
    about: Moment | None = None


def lesson_for(key: str) -> Lesson | None:
    """The lesson on a pattern, on guessing or on wrong flags."""
    key = "chording" if key == WRONG_FLAG else key
    if key not in (*PATTERNS, "chording", "guess"):
        return None
    name = gettext("Choosing a guess") if key == "guess" else coach.pattern_name(key)
    return Lesson(name, reverse("games:lesson", args=[key]))


def lesson_of(moment: Moment) -> Lesson | None:
    if moment.lost_by_chord:
        return lesson_for(WRONG_FLAG)
    if moment.pattern:
        return lesson_for(moment.pattern)
    if moment.kind == WRONG_FLAG:
        return lesson_for(WRONG_FLAG)
    if moment.kind in (PROVABLE, NEEDLESS):
        return Lesson(gettext("The course"), reverse("games:learn"))
    return None if moment.kind == UNJUDGED else lesson_for("guess")


def title(moment: Moment) -> str:
    if moment.lost_by_chord:
        return gettext("A number with a wrong flag")
    if moment.kind == FORCED:
        return gettext("A good guess") if moment.sound else gettext("A weak guess")
    if moment.kind == PAUSE:
        # Translators: %(time)s is such as "20 seconds".
        text = gettext("No move for %(time)s")
        return text % {"time": formats.duration(moment.waited // 1000)}
    return str(_TITLES[moment.kind])


def tone(moment: Moment) -> str:
    """Which colour and sign a moment has: bad, risky, good or plain."""
    if moment.kind in (PROVABLE, WRONG_FLAG) or moment.lost_by_chord:
        return "bad"
    return "risky" if moment.mistake else "good" if moment.sound else "plain"


def lead(moment: Moment) -> str:
    """What happened, in short. The steps of the moment's explanation say why."""
    why = moment.explanation
    if why == Explanation():
        return moment.text  # stored by version 1, and not yet worked out again
    if moment.lost_by_chord:
        return gettext("Tapping a number is safe only when all the flags next to it are right.")
    if moment.chord:
        chord = gettext(
            "You tapped a number to uncover the squares around it, but its flags were not certain. "
            "This is about the riskiest of those squares."
        )
        return f"{chord} {coach.lead(why)}"
    if moment.kind in VERDICTS or (why.lead and why.lead.kind == "tangled"):
        return coach.lead(why)
    if moment.kind == WRONG_FLAG:
        if moment.pattern:
            return gettext("You flagged a square that was certainly safe.")
        return gettext("You flagged a square that could have been a mine, but it was safe.")
    if moment.pattern:
        return gettext("There was a safe square to find.")
    return gettext("No square was certainly safe, so it was time to guess.")


def tally(findings: Findings) -> list[tuple[str, int, str]]:
    """Each row's tone, count and name."""
    kinds = Counter("sound" if moment.sound else moment.kind for moment in findings.verdicts)
    rows = [
        ("certain", findings.certain, gettext("Certain moves")),
        ("good", kinds["sound"], gettext("Good guesses")),
        ("risky", kinds[FORCED], gettext("Weak guesses")),
        ("risky", kinds[NEEDLESS], gettext("Guesses that you did not need")),
        ("bad", kinds[PROVABLE], gettext("Mines that the numbers showed")),
        ("bad", findings.wrong_flags, gettext("Wrong flags")),
        ("plain", kinds[UNJUDGED], gettext("Moves not judged")),
    ]
    return [row for row in rows if row[1]]


def opening(findings: Findings, outcome: str, raced: bool = False) -> Opening:
    """`about` is the moment that the advice speaks of, or else the verdict."""
    if outcome == "lost":
        return _lost(findings)
    worst = findings.worst
    advice = str(LOOK_FIRST if worst.kind == NEEDLESS else COMPARE_FIRST) if worst else ""
    if outcome != "won":
        return _given_up(findings, advice)
    if raced:
        return Opening(gettext("You cleared the board in a race."), advice, worst)
    if any(moment.kind == UNJUDGED for moment in findings.verdicts):
        return Opening(
            gettext("You won. Some of your moves were too hard to judge."), advice, worst
        )
    if not findings.verdicts:
        return Opening(
            gettext("A perfect win: every move was certain."),
            gettext("No habit cost you much time here. Next, try a harder board."),
        )
    chance = coach.percent(prod(1 - (moment.chance or 0) for moment in findings.verdicts))
    luck = gettext("Your chance to survive all your guesses was %(chance)s.") % {"chance": chance}
    if worst:
        risks = len(findings.mistakes)
        verdict = ngettext(
            "You won, but you took %(count)s risk that you did not need to take.",
            "You won, but you took %(count)s risks that you did not need to take.",
            risks,
        )
        return Opening(verdict % {"count": risks}, f"{luck} {advice}", worst)
    praise = gettext("Keep playing like this.")
    return Opening(gettext("A good win: you guessed only when you had to."), f"{luck} {praise}")


def _lost(findings: Findings) -> Opening:
    if not (loss := findings.loss):
        return Opening(
            gettext("Your first square was a mine."),
            gettext("You could not have known that, so you did nothing wrong."),
        )
    if loss.chord:
        verdict, advice = gettext("You tapped a number next to a wrong flag."), FLAG_WITH_CARE
    elif loss.kind == PROVABLE:
        verdict = gettext("The numbers showed that your last square was a mine.")
        advice = CHECK_FIRST
    elif loss.kind == NEEDLESS:
        verdict, advice = gettext("You lost on a guess, but another square was safe."), LOOK_FIRST
    elif loss.kind == UNJUDGED:
        verdict, advice = gettext("Your last move was too hard to judge."), LOOK_FIRST
    elif not loss.sound:
        verdict, advice = gettext("You had to guess, but there was a safer square."), COMPARE_FIRST
    else:
        return _unlucky(findings, loss)
    return Opening(verdict, str(advice), loss)


def _unlucky(findings: Findings, loss: Moment) -> Opening:
    verdict = gettext("Bad luck: you had to guess, and you chose well.")
    if not (risks := len(findings.mistakes)):
        return Opening(verdict, gettext("On a no-guess board, you never have to guess."), loss)
    advice = ngettext(
        "But earlier in the game, you took %(count)s risk that you did not need to take.",
        "But earlier in the game, you took %(count)s risks that you did not need to take.",
        risks,
    )
    return Opening(verdict, advice % {"count": risks}, findings.worst)


def _given_up(findings: Findings, advice: str) -> Opening:
    end = next((moment for moment in findings.moments if moment.kind == GIVEN_UP), None)
    if end and end.pattern:
        return Opening(
            gettext("This game was given up, but there was still a safe square to find."),
            gettext("See why that square was safe, and then try it yourself."),
            end,
        )
    verdict = gettext("This game was given up.")
    if advice:
        return Opening(verdict, advice, findings.worst)
    return Opening(verdict, gettext("You can try again from where it stopped."), end)
