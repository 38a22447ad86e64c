"""Which puzzle a player gets next. One is made only when they have met all of its theme."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from math import exp
from random import Random

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.web.http import Refusal
from games import solving

from . import making, progress, stock
from .models import CurrentPuzzle, Puzzle, Try
from .positions import Position
from .themes import FIRST_RATINGS

__all__ = ["next_puzzle", "rng", "store"]

EASIER_BY = 75  # so that a player solves about three in five
NEAR = 150
FIRST_DEVIATION = 200.0
GAMES_IN_REQUEST, GAMES_IN_CHILD = 10, 1000
CHILD_SECONDS = 4
MOST_PASSED_OVER = 50  # stored puzzles that are not in use, in one look along the table

rng = Random()  # a simulation seeds it


def next_puzzle(player_id: str, lesson: str, last: Puzzle) -> Puzzle:
    """It may have to search, so call it outside any lock."""
    if due := _due(player_id, lesson, last):
        return due
    wanted = progress.rating_of(player_id).value - EASIER_BY
    unmet = _unmet(player_id).exclude(pk=last.pk)
    if not lesson:
        # Another theme than the last, so that the last is no clue.
        themes = [theme for theme in FIRST_RATINGS if theme != last.theme]
        near = unmet.filter(theme__in=themes, value__range=(wanted - NEAR, wanted + NEAR))
        if puzzle := _nearest(near, wanted):
            return puzzle
    theme = lesson or _theme_near(wanted, last.theme)
    return _nearest(unmet.filter(theme=theme), wanted) or _new(theme)


def _theme_near(rating: float, last: str) -> str:
    """A theme other than the last, most likely one whose puzzles start near this rating."""
    gaps = {theme: abs(first - rating) for theme, first in FIRST_RATINGS.items() if theme != last}
    return rng.choices(list(gaps), [exp(-gap / NEAR) for gap in gaps.values()])[0]


def store(position: Position) -> Puzzle:
    fields = {
        "theme": position.theme,
        "board": position.board,
        "value": FIRST_RATINGS.get(position.theme, 0),
        "deviation": FIRST_DEVIATION,
    }
    return Puzzle.objects.get_or_create(key=position.key, defaults=fields)[0]


def _due(player_id: str, lesson: str, last: Puzzle) -> Puzzle | None:
    """A missed puzzle whose day has come. They take turns with new ones."""
    tries = Try.objects.filter(player=player_id)
    if tries.filter(puzzle=last).count() > 1:
        return None
    due = tries.filter(
        comes_back__lte=timezone.now(), puzzle__theme__in=[lesson] if lesson else FIRST_RATINGS
    )
    open_elsewhere = CurrentPuzzle.objects.filter(player=player_id, answer=None).values("puzzle")
    missed = due.exclude(puzzle=last).exclude(puzzle__in=open_elsewhere).order_by("made")
    return _first_in_use(each.puzzle for each in missed.select_related("puzzle")[:MOST_PASSED_OVER])


@lru_cache(maxsize=4096)
def in_use(position: Position) -> bool:
    """Whether a stored puzzle may be given out. The table also holds some that are not fair."""
    return making.is_fair(position)


def _first_in_use(puzzles: Iterable[Puzzle]) -> Puzzle | None:
    return next((puzzle for puzzle in puzzles if in_use(puzzle.position)), None)


def _unmet(player_id: str) -> QuerySet[Puzzle]:
    mine = {"player": player_id, "puzzle": OuterRef("pk")}
    return Puzzle.objects.exclude(pk__in=stock.opener_keys()).filter(
        ~Exists(Try.objects.filter(**mine)), ~Exists(CurrentPuzzle.objects.filter(**mine))
    )


def _nearest(puzzles: QuerySet[Puzzle], rating: float) -> Puzzle | None:
    # Two walks along the index, in place of sorting the whole table by distance.
    above = _first_in_use(puzzles.filter(value__gte=rating).order_by("value")[:MOST_PASSED_OVER])
    below = _first_in_use(puzzles.filter(value__lt=rating).order_by("-value")[:MOST_PASSED_OVER])
    return min(filter(None, [above, below]), key=lambda p: abs(p.value - rating), default=None)


def _new(theme: str) -> Puzzle:
    known = {*stock.opener_keys(), *Puzzle.objects.filter(theme=theme).values_list("pk", flat=True)}
    spare = (each for each in stock.examples(theme) if each.key not in known)
    return store(next(spare, None) or _search(theme, known))


def _search(theme: str, known: set[str]) -> Position:
    """A few games here, and the rest in a child, where they cannot hold up anyone's move."""
    search = partial(making.search, theme, stock.examples(theme), known=known)
    found = search(rng.getrandbits(64), GAMES_IN_REQUEST)
    if not found:
        search = partial(search, rng.getrandbits(64), GAMES_IN_CHILD)
        with suppress(solving.Busy, solving.ChildFailed):
            found = solving.in_child(search, seconds=CHILD_SECONDS, wait=1)
    if not found:
        problem = gettext("The site is too busy to make a puzzle just now. Please try again.")
        raise Refusal(problem, 503, 1)
    return found
