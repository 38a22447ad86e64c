from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy, gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.server import lanes
from clearfield.web import budgets
from clearfield.web.http import Refusal, is_htmx
from clearfield.web.limits import Limit
from games.engine import Square
from games.forms import checked

from . import panel, tries
from .forms import AnswerForm, PuzzleForm

__all__ = ["answer", "next_puzzle", "puzzles"]

PUZZLES = Limit("puzzle", 600, 600, "puzzles", gettext_lazy("You have asked for too many puzzles."))
STALE = gettext_noop("You had already finished that puzzle, and only the first try counts.")


@require_safe
@never_cache
@lanes.in_lane(lanes.SHORT)
def puzzles(request: HttpRequest) -> HttpResponse:
    context = panel.context(request, "", request.GET)
    return render(request, "games/puzzles/puzzles.html", context)


@require_POST
@lanes.in_lane(lanes.SHORT)
def answer(request: HttpRequest) -> HttpResponse:
    sent = checked(AnswerForm(request.POST))
    lesson, square = sent["lesson"], sent["square"]
    shown = tries.shown(known_visitor(request), lesson)
    position = shown.position
    if position.key != sent["puzzle"]:
        return _respond(request, lesson, STALE)
    if shown.answer:
        return _respond(request, lesson, "" if shown.answer.chosen == square else STALE)
    if square and not (square[0] < position.game.rows and square[1] < position.game.cols):
        raise Refusal(gettext("That square is not on this puzzle’s board."))
    if sent["do"] == "show":
        square = None
    elif sent["do"] or sent["mode"] == "flag" or square not in {*position.choices} - sent["flags"]:
        return _respond(request, lesson, query=_notes_after(sent, position.choices))
    counted = tries.answer(visitor_id(request), lesson, position, square)
    return _respond(request, lesson, "" if counted else STALE)


@require_POST
@lanes.in_lane(lanes.SHORT)
def next_puzzle(request: HttpRequest) -> HttpResponse:
    sent = checked(PuzzleForm(request.POST))
    position = tries.shown(known_visitor(request), sent["lesson"]).position
    if position.key == sent["puzzle"]:
        player = visitor_id(request)
        PUZZLES.take(player)
        budgets.GAMES.spend(request)
        tries.move_on(player, sent["lesson"], position)
    return _respond(request, sent["lesson"])


def _notes_after(sent: dict[str, Any], choices: list[Square]) -> dict[str, str]:
    """The page's query after a press that is no answer: FLAG, a flag, or a locked square."""
    flags, flag_mode = sent["flags"], sent["mode"] == "flag"
    if sent["do"] == "mode":
        flag_mode = not flag_mode
    elif flag_mode and sent["square"] in choices:
        flags ^= {sent["square"]}
    mode = "flag" if flag_mode else "open"
    return {"puzzle": sent["puzzle"], "flags": panel.flags_text(flags), "mode": mode}


def _respond(
    request: HttpRequest, lesson: str, notice: str = "", query: dict[str, str] | None = None
) -> HttpResponse:
    notice = gettext(notice) if notice else ""
    if is_htmx(request):
        context = panel.context(request, lesson, query or {}) | {"notice": notice}
        return render(request, "games/puzzles/trainer.html", context)
    if notice:
        messages.info(request, notice)
    return redirect(panel.address(lesson, query))
