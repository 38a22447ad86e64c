"""The tables of scores."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.http import Refusal
from clearfield.visitors import known_visitor
from games.board import store
from games.board.play import Play
from games.engine import LEVELS
from games.models import Entry, Origin, Run

from .listing import listing
from .tables import LevelTable, monday_of, why_unranked


@require_safe
@never_cache
def scores(request: HttpRequest) -> HttpResponse:
    play = store.current(request)
    table, week = _chosen_table(request, play), monday_of(timezone.now())
    choices = {
        "Level": [(level.title, replace(table, level=name)) for name, level in LEVELS.items()],
        "Kind of board": [
            ("Classic", replace(table, no_guess=False)),
            ("No-guess", replace(table, no_guess=True)),
        ],
        "Period": [
            ("This week", replace(table, week=week)),
            ("All time", replace(table, week=None)),
        ],
    }
    context = {
        "table": table,
        "choices": choices,
        "playing": play.in_progress,
        "listing": listing(request, table),
        "unranked": _why_last_game_is_missing(request),
    }
    return render(request, "games/scores/scores.html", context)


def _chosen_table(request: HttpRequest, play: Play) -> LevelTable:
    """What the address leaves out follows the visitor's game; an empty week gives way."""
    own_level = play.level.name if play.level.name in LEVELS else "beginner"
    own_mode = "no-guess" if play.no_guess and not play.day else "classic"
    level = _option(request, "level", *LEVELS) or own_level
    mode = _option(request, "mode", "classic", "no-guess") or own_mode
    table = LevelTable(level, mode == "no-guess", monday_of(timezone.now()))
    period = _option(request, "period", "week", "all")
    if period == "week" or (not period and Entry.objects.filter(table_key=table.key).exists()):
        return table
    return replace(table, week=None)


def _option(request: HttpRequest, name: str, *allowed: str) -> str:
    value = request.GET.get(name, "").strip().lower()
    if value and value not in allowed:
        raise Refusal(f"The {name} of a table must be one of {', '.join(allowed)}.")
    return value


def _why_last_game_is_missing(request: HttpRequest) -> str:
    if not (player := known_visitor(request)):
        return ""
    finished = Run.objects.brief().filter(player=player, ended__isnull=False)
    if not (run := finished.order_by("-started").first()):
        return ""
    daily = "a daily try counts in its day’s table only" if run.origin == Origin.DAILY else ""
    return why_unranked(run) or daily
