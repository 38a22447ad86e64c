"""The tables of scores."""

from dataclasses import replace
from datetime import date

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity.visitors import known_visitor
from games.board import current_game
from games.engine import LEVELS
from games.forms import checked, choice_field
from games.models import Entry, Run
from games.models.runs import LEVEL_TITLES
from games.play.state import Play
from games.scores.listing import listing
from games.scores.tables import LevelTable, monday_of, why_unranked

__all__ = ["scores"]

MODES = {
    "classic": gettext_lazy("Classic"),
    "no-guess": gettext_lazy("No-guess"),
    "hard": gettext_lazy("Hard"),
}


class TableForm(forms.Form):
    level = choice_field("The level of a table", *LEVELS)
    mode = choice_field("The mode of a table", *MODES)
    period = choice_field("The period of a table", "week", "all")


@require_safe
@never_cache
def scores(request: HttpRequest) -> HttpResponse:
    play = current_game.current(request)
    table, week = _chosen_table(request, play), monday_of(timezone.now())
    kinds = {mode: _table(table.level, mode, table.week) for mode in MODES}
    choices = {
        gettext("Level"): [
            (LEVEL_TITLES[name], _table(name, table.mode, table.week)) for name in LEVELS
        ],
        gettext("Kind of board"): [
            (MODES[mode], option) for mode, option in kinds.items() if option.mode == mode
        ],
        gettext("This week or all time"): [
            (gettext("This week"), replace(table, week=week)),
            (gettext("All time"), replace(table, week=None)),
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
    """What the address leaves out follows the visitor's game."""
    asked = checked(TableForm(request.GET))
    level = asked["level"] or (play.level.name if play.level.name in LEVELS else "beginner")
    own = LevelTable(level, play.no_guess and not play.day, hard=play.hard)
    mode = asked["mode"] or own.mode
    table = _table(level, mode, monday_of(timezone.now()))
    if asked["period"]:
        return table if asked["period"] == "week" else replace(table, week=None)
    # Show all time when this week's table is empty.
    return (
        table if Entry.objects.filter(table_key=table.key).exists() else replace(table, week=None)
    )


def _table(level: str, mode: str, week: date | None) -> LevelTable:
    """Beginner has no hard boards, so its no-guess table stands in."""
    return LevelTable(level, mode != "classic", week, mode == "hard" and level != "beginner")


def _why_last_game_is_missing(request: HttpRequest) -> str:
    if not (player := known_visitor(request)):
        return ""
    finished = Run.objects.brief().filter(player=player, ended__isnull=False)
    if not (run := finished.order_by("-started").first()):
        return ""
    if not (reason := why_unranked(run)) and run.rights.table == "day":
        return gettext("The daily board has its own table.")
    return reason
