from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from clearfield.hooks import figures
from clearfield.web.http import is_htmx
from games.board.move_form import read_batch, refusing_bad_moves
from games.engine import Square
from games.forms import checked

from . import practice, rules
from .attempts import Attempt, Exercise
from .forms import PracticeForm
from .lessons import PATTERNS, TIPS


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "games/learn/how_to_play.html", rules.facts())


@require_safe
def tips(request: HttpRequest) -> HttpResponse:
    context = {
        "tips": [(lesson, practice.draw(lesson, request)) for lesson in TIPS],
        "patterns": [(lesson, practice.draw(lesson, request)) for lesson in PATTERNS],
        "figure_assets": figures.assets(lesson.name for lesson in TIPS),
    }
    return render(request, "games/learn/tips.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def practise(request: HttpRequest, name: str) -> HttpResponse:
    if name not in practice.playable:
        raise Http404
    if request.method != "POST":
        board = practice.draw(practice.playable[name], request)
        context = {"board": board, "figure_assets": figures.assets([name])}
        return render(request, "games/learn/alone.html", context)
    form = PracticeForm(request.POST)
    fields = checked(form)
    with refusing_bad_moves():
        attempt, at = _apply(practice.playable[name], fields, request.POST)
    if is_htmx(request):
        return HttpResponse(practice.changes(attempt))
    page = fields["page"] if "page" in form.data else reverse("games:tips")
    return HttpResponseRedirect(practice.way_back(page, attempt, at))


def _apply(
    exercise: Exercise, fields: dict[str, str], data: QueryDict
) -> tuple[Attempt, Square | None]:
    """The attempt after one of the board's buttons or a batch of moves, and the square played."""
    if fields["do"] == "reset":
        return Attempt.fresh(exercise), None
    attempt = Attempt.read(exercise, fields["state"])
    if fields["mode"]:
        attempt = replace(attempt, flag_mode=fields["mode"] == "flag")
    if fields["do"] == "mode":
        return replace(attempt, flag_mode=not attempt.flag_mode), None
    if fields["do"] == "shortcut":
        return attempt.take_shortcut(), None
    moves = read_batch(data).moves
    for move in moves:
        attempt = attempt.take(move)
    return attempt, moves[-1].square if moves else None
