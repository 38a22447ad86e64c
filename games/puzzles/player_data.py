"""A player's rating, tries and progress: to download, to delete, or to merge with another's."""

from typing import Any

from django.utils.translation import ngettext

from clearfield.hooks import data_holders

from . import glicko, progress
from .models import CurrentPuzzle, PlayerRating, Try

__all__ = ["erase", "export", "merge", "register", "summarise"]


def register() -> None:
    data_holders.register("puzzles", export, erase)
    data_holders.register_merge("puzzles", merge, summarise)


def export(player_id: str) -> dict[str, Any]:
    rated = PlayerRating.objects.filter(player=player_id).first()
    tries = Try.objects.filter(player=player_id).select_related("puzzle").order_by("made", "pk")
    return {
        "rating": rated.rating._asdict() if rated else None,
        "solved_by_lesson": progress.solved_by_lesson(player_id),
        "tries": [_exported(each) for each in tries.iterator(200)],
    }


def _exported(answer: Try) -> dict[str, Any]:
    # Neither the mines nor the theme: a missed puzzle comes back.
    game = answer.puzzle.position.game
    return {
        "made": answer.made.isoformat(),
        "view": game.view(),
        "mine_count": game.mine_count,
        "lesson": answer.lesson,
        "square": answer.square,
        "solved": answer.solved,
        "rating_change": answer.change,
        "comes_back": answer.comes_back and answer.comes_back.isoformat(),
    }


def erase(player_id: str) -> None:
    for model in (CurrentPuzzle, Try, PlayerRating):
        model.objects.filter(player=player_id).delete()


def summarise(player_id: str) -> list[str]:
    count = Try.objects.filter(player=player_id).values("puzzle").distinct().count()
    words = ngettext("%(count)s puzzle", "%(count)s puzzles", count) % {"count": count}
    return [words] if count else []


def merge(source_id: str, target_id: str) -> None:
    """Keep every try, and rate them afresh as if one player had made them all."""
    both = [source_id, target_id]
    tries = list(Try.objects.filter(player__in=both).order_by("made", "pk"))
    latest = {each.puzzle_id: each for each in tries}
    rating = _rate_again(tries)
    for each in tries:
        if each is not latest[each.puzzle_id]:
            each.comes_back = None
    Try.objects.bulk_update(tries, ["change", "comes_back"], batch_size=200)
    Try.objects.filter(player=source_id).update(player=target_id)
    PlayerRating.objects.filter(player__in=both).delete()
    if rating:
        PlayerRating(player_id=target_id).save_rating(rating)

    shown = CurrentPuzzle.objects.filter(player=target_id)
    moving = CurrentPuzzle.objects.filter(player=source_id)
    moving.filter(lesson__in=list(shown.values_list("lesson", flat=True))).delete()
    moving.update(player=target_id)
    # One device's open puzzle may be one that the other has answered.
    for current in shown.filter(answer=None):
        if answer := latest.get(current.puzzle_id):
            current.answer = answer
            current.save()


def _rate_again(tries: list[Try]) -> glicko.Rating | None:
    """Set each try's change. Only the earliest try at a puzzle stays rated."""
    rating, met = None, set()
    for each in tries:
        if each.puzzle_id in met or each.puzzle_rating is None or each.puzzle_deviation is None:
            each.change = None
        else:
            before = rating or glicko.Rating()
            puzzle = glicko.Rating(each.puzzle_rating, each.puzzle_deviation)
            rating = glicko.update(before, [(puzzle, each.solved)])
            each.change = round(rating.value) - round(before.value)
        met.add(each.puzzle_id)
    return rating
