"""Boards for the article on reviews. The reader plays, and the review's own judge answers."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Game
from games.learn import practice
from games.learn.attempts import Attempt, Exercise, Progress, Verdict
from games.learn.drawings import CIRCLE, Drawing
from games.markup import Notes
from games.play.notation import Move
from games.solver.wording import percent

from . import words
from .findings import FORCED, PROVABLE, Moment
from .judging import Judge, aimed_at

__all__ = ["BOARDS", "JudgedBoard", "register"]

_TONES: dict[str, Literal["wrong", "guess", "right"]] = {"bad": "wrong", "good": "right"}


@dataclass(frozen=True)
class JudgedBoard(Exercise):
    name: str
    task: str
    drawing: Drawing

    def verdict(self, attempt: Attempt) -> Verdict:
        game, move = attempt.before.game, attempt.last
        if not move:
            return Verdict("plain", "Your move.", "Tap a square, and the review judges it.")
        if not aimed_at(game, move):
            return Verdict("plain", "Not judged.", "Only a move that uncovers a square is.")
        if not (moment := _judged(game, move)):
            return Verdict("right", "Certain.", "No way to place the mines puts one there.")
        tone = _TONES.get(words.tone(moment), "guess")
        return Verdict(tone, f"{words.title(moment)}.", _summary(moment))

    def ending(self, progress: Progress) -> Verdict | None:
        if progress.game.finished:
            return Verdict("plain", "Game over.", "Reset the board to try another square.")
        return None

    def notes(self, game: Game) -> Notes:
        return self.drawing.notes(self.drawing.circled, CIRCLE)

    def meters(self, progress: Progress) -> dict[str, int]:
        return {"Mines left": progress.game.mines_left}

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
        return "Every way to place the mines puts one there."
    if moment.chance is None:
        return moment.text
    safest = "another square was certainly safe"
    if moment.kind == FORCED:
        safest = f"on the safest square it was {percent(moment.best_chance or 0)}"
    outcome = "You hit one" if moment.hit else "You survived"
    return (
        f"The chance of a mine was {percent(moment.chance)}, and {safest}. "
        f"{outcome}, but the verdict does not depend on that."
    )


BOARDS = (
    JudgedBoard(
        "review-certain",
        "Four squares here are certainly safe. Find one, or try your luck in the top row.",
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
        "No square here is certainly safe. Choose your guess.",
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
        "The circled 1 has its flag. Tap it to chord.",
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
