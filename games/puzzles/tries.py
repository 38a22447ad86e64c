"""A player's current puzzle, their answer to it, and the step to the next. It needs no request."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from clearfield.identity import players
from games.engine import Square

from . import choosing, glicko, progress, stock
from .models import CurrentPuzzle, PlayerRating, Puzzle, Try
from .positions import Position, right_squares
from .themes import FIRST_RATINGS

__all__ = ["COMES_BACK_AFTER", "Shown", "answer", "move_on", "shown"]

COMES_BACK_AFTER = timedelta(days=3)


class Shown(NamedTuple):
    position: Position
    answer: Try | None = None
    again: bool = False  # it is open, and was tried before


def shown(player_id: str | None, lesson: str) -> Shown:
    """What a page shows now; `lesson` is empty for the rated puzzles. It only reads."""
    if not player_id:
        return Shown(stock.opener(lesson))
    rows = CurrentPuzzle.objects.select_related("puzzle", "answer")
    current = rows.filter(player=player_id, lesson=lesson).first()
    position = current.puzzle.position if current else stock.opener(lesson)
    if current and current.answer:
        return Shown(position, current.answer)
    return Shown(position, again=Try.objects.filter(player=player_id, puzzle=position.key).exists())


def answer(player_id: str, lesson: str, position: Position, square: Square | None) -> bool:
    """Record a try, or with no square a miss. False if that puzzle is no longer open."""
    solved = square in right_squares(position.theme, position.chances())
    with players.locked(player_id):
        now = shown(player_id, lesson)
        if now.answer or now.position.key != position.key:
            return False
        puzzle = choosing.store(position)
        made = Try(player_id=player_id, puzzle=puzzle, lesson=lesson, solved=solved)
        made.square = "{},{}".format(*square) if square else ""
        made.comes_back = None if solved else timezone.now() + COMES_BACK_AFTER
        if now.again:
            Try.objects.filter(player=player_id, puzzle=puzzle).update(comes_back=None)
        elif not lesson and position.theme in FIRST_RATINGS:
            _rate(made)
        made.save()
        _show(player_id, lesson, puzzle, made)
        # Two pages that asked for a puzzle at the same moment may have got the same one.
        CurrentPuzzle.objects.filter(player=player_id, puzzle=puzzle, answer=None).update(
            answer=made
        )
    return True


def move_on(player_id: str, lesson: str, position: Position) -> None:
    """Leave this puzzle for the next, if it is still the current one. A skip is a miss."""
    answer(player_id, lesson, position, None)
    following = choosing.next_puzzle(player_id, lesson, choosing.store(position))
    with players.locked(player_id):
        now = shown(player_id, lesson)
        if now.answer and now.position.key == position.key:
            _show(player_id, lesson, following, None)


def _rate(made: Try) -> None:
    puzzle = Puzzle.objects.select_for_update().get(pk=made.puzzle_id)
    before = progress.rating_of(made.player_id)
    player, after = glicko.after_try(before, puzzle.rating, made.solved)
    made.change = round(player.value) - round(before.value)
    made.puzzle_rating, made.puzzle_deviation = puzzle.value, puzzle.deviation
    PlayerRating(player_id=made.player_id).save_rating(player)
    puzzle.save_rating(after)


def _show(player_id: str, lesson: str, puzzle: Puzzle, made: Try | None) -> None:
    CurrentPuzzle.objects.update_or_create(
        player_id=player_id, lesson=lesson, defaults={"puzzle": puzzle, "answer": made}
    )
