"""A player's rating, tries and progress: to download, to delete, or to merge with another's."""

from collections.abc import Callable
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import ngettext

from clearfield.hooks import data_holders

from . import progress, rerating
from .models import CurrentPuzzle, PlayerRating, Try

__all__ = ["erase", "export", "merge", "register", "summarise"]


def register() -> None:
    data_holders.register("puzzles", export, erase)
    data_holders.register_long("puzzles", _export_lazily, _erasures)
    data_holders.register_merge("puzzles", merge, summarise)


def export(player_id: str) -> dict[str, Any]:
    data = _export_lazily(player_id)
    return data | {"tries": list(data["tries"])}


def _export_lazily(player_id: str) -> dict[str, Any]:
    rated = PlayerRating.objects.filter(player=player_id).first()
    tries = Try.objects.filter(player=player_id).select_related("puzzle").order_by("made", "pk")
    return {
        "rating": rated.rating._asdict() if rated else None,
        "solved_by_lesson": progress.solved_by_lesson(player_id),
        "tries": map(_exported, data_holders.each_of(tries)),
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


def _erasures(player_id: str) -> list[Callable[[], None]]:
    return data_holders.in_steps(player_id, Try.objects.filter(player=player_id))


def summarise(player_id: str) -> list[str]:
    count = Try.objects.filter(player=player_id).values("puzzle").distinct().count()
    words = ngettext("%(count)s puzzle", "%(count)s puzzles", count) % {"count": count}
    return [words] if count else []


def merge(source_id: str, target_id: str) -> None:
    """Keep every try, and rate them afresh as if one player had made them all."""
    if Try.objects.filter(player=source_id).exists():
        _move_tries(source_id, target_id)
        rerating.rate_again(target_id)

    shown = CurrentPuzzle.objects.filter(player=target_id)
    moving = CurrentPuzzle.objects.filter(player=source_id)
    moving.filter(lesson__in=list(shown.values_list("lesson", flat=True))).delete()
    moving.update(player=target_id)
    # One device's open puzzle may be one that the other has answered.
    for current in shown.filter(answer=None):
        answers = Try.objects.filter(player=target_id, puzzle=current.puzzle_id)
        if answer := answers.order_by("made", "pk").last():
            current.answer = answer
            current.save()


def _move_tries(source_id: str, target_id: str) -> None:
    """Of the tries at one puzzle, only the earliest stays rated and only the latest comes back."""
    moving = Try.objects.filter(player=source_id)
    both = Try.objects.filter(player__in=[source_id, target_id])
    others = both.filter(puzzle=OuterRef("puzzle"))
    made, pk = OuterRef("made"), OuterRef("pk")
    earlier = others.filter(Q(made__lt=made) | Q(made=made, pk__lt=pk))
    later = others.filter(Q(made__gt=made) | Q(made=made, pk__gt=pk))
    met = both.filter(puzzle__in=moving.values("puzzle"))
    met.filter(Exists(earlier), change__isnull=False).update(change=None)
    met.filter(Exists(later), comes_back__isnull=False).update(comes_back=None)
    moving.update(player=target_id)
    # It stands until the tries are rated again.
    if not PlayerRating.objects.filter(player=target_id).exists():
        PlayerRating.objects.filter(player=source_id).update(player=target_id)
