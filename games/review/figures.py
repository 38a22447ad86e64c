"""Boards for the article on reviews. The reader plays, and the review's own judge answers."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from games import coach
from games.engine import Game
from games.learn import practice
from games.learn.attempts import Attempt, Exercise, Progress, Verdict
from games.learn.drawings import CIRCLE, Drawing
from games.markup import Notes
from games.play.notation import Move

from . import words
from .findings import FORCED, PROVABLE, Moment
from .judging import Judge, aimed_at

__all__ = ["BOARDS", "JudgedBoard", "register"]

_TONES: dict[str, Literal["wrong", "guess", "right"]] = {"bad": "wrong", "good": "right"}


@dataclass(frozen=True)
class JudgedBoard(Exercise):
    name: str
    task: StrOrPromise
    drawing: Drawing

    def verdict(self, attempt: Attempt) -> Verdict:
        game, move = attempt.before.game, attempt.last
        if not move:
            return Verdict(
                "plain", gettext("Your move."), gettext("Tap a square, and the review judges it.")
            )
        if not aimed_at(game, move):
            return Verdict(
                "plain",
                gettext("Not judged"),
                gettext("The review judges only moves that uncover a square."),
            )
        if not (moment := _judged(game, move)):
            return Verdict(
                "right",
                gettext("A certain move"),
                gettext("The numbers show that this square is safe."),
            )
        tone = _TONES.get(words.tone(moment), "guess")
        return Verdict(tone, words.title(moment), _summary(moment))

    def ending(self, progress: Progress) -> Verdict | None:
        if progress.game.finished:
            return Verdict(
                "plain", gettext("Game over."), gettext("Reset the board to try another square.")
            )
        return None

    def notes(self, game: Game) -> Notes:
        return self.drawing.notes(self.drawing.circled, CIRCLE)

    def meters(self, progress: Progress) -> dict[str, int]:
        return {gettext("Mines left"): progress.game.mines_left}

    def describe(self) -> SafeString:
        return format_html(
            '<p><strong>A board to play <a href="#{}">on the site</a>.</strong> {} '
            "Here # is a covered square and F a flag.</p><pre>{}</pre>",
            self.name,
            self.task,
            "\n".join(" ".join(row) for row in self.drawing.game.view()),
        )


@lru_cache(maxsize=256)
def _judged(game: Game, move: Move) -> Moment | None:
    return Judge(1).move(0, game, move)


def _summary(moment: Moment) -> str:
    """Shorter than the review's text, which speaks of marks that these boards do not draw."""
    if moment.kind == PROVABLE:
        return gettext("The numbers show that this square is a mine.")
    if moment.chance is None:
        return coach.lead(moment.explanation)
    chances = {"chance": coach.percent(moment.chance)}
    if moment.kind == FORCED:
        chances["best"] = coach.percent(moment.best_chance or 0)
        risk = gettext("The chance of a mine was %(chance)s. On the safest square it was %(best)s.")
    else:
        risk = gettext("The chance of a mine was %(chance)s. Another square was certainly safe.")
    luck = (
        gettext("You hit a mine, but luck does not change the verdict.")
        if moment.hit
        else gettext("You survived, but luck does not change the verdict.")
    )
    return f"{risk % chances} {luck}"


BOARDS = (
    JudgedBoard(
        "review-certain",
        gettext_lazy(
            "Four squares here are certainly safe. Find one, or try your luck in the top row."
        ),
        Drawing.of("""
            *#*####
            *#*####
            ooo.*##
            .....*#
            .....#*
        """),
    ),
    JudgedBoard(
        "review-forced",
        gettext_lazy("No square here is certainly safe. Choose your guess."),
        Drawing.of("""
            ....###
            F...*##
            ..F..*#
            ....#*#
            ....**#
        """),
    ),
    JudgedBoard(
        "review-chord",
        gettext_lazy("The circled 1 has its flag. Tap the 1 to uncover the squares around it."),
        Drawing.of("""
            *#*####
            *#*####
            ....*##
            .....F#
            ....o#*
        """),
    ),
)


def register() -> None:
    for board in BOARDS:
        practice.add(board)
