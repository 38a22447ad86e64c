from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from clearfield.http import Refusal, is_htmx
from games.engine import Level

from . import advice, answers, leaving, store
from .batch import read_batch
from .forms import SIZE_COOKIE, SIZES, Choice, NewGameForm
from .play import Play
from .turns import Layouts, NeedsLayout, check_game, take_turn


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return answers.page(request, store.current(request))


@require_POST
@answers.catches_up
def move(request: HttpRequest) -> HttpResponse:
    batch = read_batch(request.POST)
    layouts: Layouts = {}
    while True:
        try:
            turn = take_turn(request, batch, layouts)
            break
        except NeedsLayout as need:
            if not (mines := advice.fair_layout(request, need.level, need.start)):
                return _too_dense(request, need.level)
            layouts[need.level, need.start] = mines
    if turn.moves and turn.play.game.hit and not turn.play.sealed:
        turn.play = advice.explain_loss(request, turn.play)
    return answers.after_turn(request, turn, batch.moves[-1].square if batch.moves else None)


def _too_dense(request: HttpRequest, level: Level) -> HttpResponse:
    show = answers.whole if is_htmx(request) else answers.page
    return show(request, store.current(request), fewer_mines=advice.fewer_mines(level))


@require_POST
def new_game(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST, Choice.of(request))
    if not form.is_valid():
        if is_htmx(request):
            raise Refusal(form.problem())
        play = store.current(request)
        response = answers.page(
            request, play, level="custom", choice=request.POST, problem=form.problem()
        )
        response.status_code = 400
        return response
    choice = form.choice
    choice.remember(request)
    return leaving.switch_to(request, Play.fresh(choice.rules(), choice.no_guess))


@require_POST
@answers.catches_up
def retry(request: HttpRequest) -> HttpResponse:
    """The finished game's layout again, opened where it was first opened."""
    old = store.current(request)
    check_game(old, request.POST.get("game"))
    if not old.game.finished or old.sealed:
        raise Refusal("A board can be tried again once its game is over and it is no secret.", 409)
    return leaving.switch_to(request, Play.again(old.level, old.game, old.no_guess, old.opening))


@require_POST
def flag_mode(request: HttpRequest) -> HttpResponse:
    with store.locked(request) as play:
        play.flag_mode = request.POST.get("mode") == "flag"
    return answers.whole(request, play, store.last_square(play))


@require_POST
def square_size(request: HttpRequest) -> HttpResponse:
    size = request.POST.get("size", "")
    if size not in SIZES:
        raise Refusal(f"The size of a square must be one of {', '.join(SIZES)}.")
    response = HttpResponse(status=204) if is_htmx(request) else redirect("/")
    response.set_cookie(
        SIZE_COOKIE,
        size,
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
