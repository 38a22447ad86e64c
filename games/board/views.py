from dataclasses import replace

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import escape
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from clearfield.web.http import Refusal, is_htmx
from games import contests, markup
from games.forms import checked, post_or_back_to
from games.play.state import Play

from . import advice, answers, current_game, leaving
from .forms import KINDS, SIZE_COOKIE, Choice, NewGameForm, PauseForm, SizeForm
from .move_form import read_batch
from .turns import check_game, play_turn, set_paused


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    contests.host.arrive(request)
    play = current_game.current(request)
    asked = request.GET.get("cost")
    cost_of = asked if asked in ("hint", "odds") and play.can_rank else ""
    return answers.page(request, play, cost_of=cost_of)


@require_POST
@answers.catches_up
def move(request: HttpRequest) -> HttpResponse:
    batch = read_batch(request.POST)
    turn = play_turn(request, batch)
    if start := turn.needs_layout:
        # The search is too slow for the lock, so it comes between two turns.
        level = turn.play.level
        if not (mines := advice.fair_layout(request, level, start, hard=turn.play.hard)):
            return _no_layout(request, turn.play)
        turn = play_turn(request, batch, {(level, start): mines})
    if turn.needs_layout:
        raise Refusal(gettext("Another tab has just changed the board. Try again."), 503, 1)
    if turn.moves and turn.play.game.hit:
        last = turn.moves[-1]
        chord = last.square if last.kind == "chord" else None
        turn.play = advice.explain_loss(request, turn.play, chord)
    return answers.after_turn(request, turn, batch.moves[-1].square if batch.moves else None)


def _no_layout(request: HttpRequest, play: Play) -> HttpResponse:
    show = answers.whole if is_htmx(request) else answers.page
    return show(request, current_game.current(request), fewer_mines=advice.fewer_mines(play.level))


@post_or_back_to("games:home", if_seen=True)
def new_game(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST, Choice.of(request))
    if not form.is_valid():
        return _refuse_choice(request, form.problem())
    if "tab" in request.POST and leaving.is_repeat(request, play := current_game.current(request)):
        return answers.whole(request, play)
    choice = form.choice
    choice.remember(request)
    hard = choice.hard and choice.level != "beginner"
    if choice.hard and not hard:
        messages.info(request, gettext("Beginner has no Hard boards, so this is a No-guess one."))
    return leaving.switch_to(request, Play.fresh(choice.rules(), choice.no_guess, hard))


def _refuse_choice(request: HttpRequest, problem: str) -> HttpResponse:
    if is_htmx(request):
        raise Refusal(problem)
    play = current_game.current(request)
    typed: dict[str, object] = {"level": "custom", "choice": request.POST, "problem": problem}
    if (kind := request.POST.get("kind")) in KINDS:
        typed["chosen_kind"] = kind
    response = answers.page(request, play, **typed)
    response.status_code = 400
    return response


@require_POST
@answers.catches_up
def retry(request: HttpRequest) -> HttpResponse:
    """The finished game's layout again, opened where it was first opened."""
    old = current_game.current(request)
    if leaving.is_repeat(request, old):
        return answers.whole(request, old)
    check_game(old, request.POST.get("game"))
    if not old.game.finished or not old.rights.public:
        raise Refusal(_secret(old) or gettext("Finish the game before you try it again."), 409)
    return leaving.switch_to(request, Play.again(old.level, old.game, old.no_guess, old.opening))


@require_POST
@answers.catches_up
def go_back(request: HttpRequest) -> HttpResponse:
    """A new, unranked run from the position before the mine. The loss stands."""
    old = current_game.current(request)
    if leaving.is_repeat(request, old):
        return answers.whole(request, old)
    check_game(old, request.POST.get("game"))
    if not old.game.hit or not old.rights.public:
        raise Refusal(_secret(old) or gettext("You can undo only after you hit a mine."), 409)
    return leaving.switch_to(request, _before_the_mine(old))


@require_POST
@answers.catches_up
def play_on(request: HttpRequest) -> HttpResponse:
    """Like Undo, but the new game keeps its day, so it is sealed for as long as that is."""
    old = current_game.current(request)
    if leaving.is_repeat(request, old):
        return answers.whole(request, old)
    check_game(old, request.POST.get("game"))
    if not old.game.hit or not old.day:
        raise Refusal(gettext("You can play on only after you hit a mine on a daily board."), 409)
    return leaving.switch_to(request, replace(_before_the_mine(old), day=old.day))


def _before_the_mine(old: Play) -> Play:
    time = old.timer.milliseconds
    play = Play.from_position(old.level, old.game, old.no_guess, old.opening, time)
    play.questions = old.questions
    if play.started:
        play.timer = replace(play.timer, counted=old.timer.counted)
    return play


def _secret(play: Play) -> str:
    if play.rights.public:
        return ""
    return gettext("Other people can still play this board, so you cannot play it again yet.")


@require_POST
@answers.catches_up
def pause(request: HttpRequest) -> HttpResponse:
    wanted = checked(PauseForm(request.POST))["pause"]
    with current_game.locked(request) as play:
        check_game(play, request.POST.get("game"))
        if not play.rights.pause:
            raise Refusal(gettext("You cannot pause a race."), 409)
        # With no value, the button only turns the pause on or off.
        paused = wanted == "on" if wanted else not play.paused
        set_paused(play, paused, count_pause=True)
    at = None if play.paused else current_game.last_square(play)
    if not play.paused and not is_htmx(request):
        square = markup.square_id(*at) if at else None
        return redirect(reverse("games:home", query={"resumed": 1}, fragment=square))
    return answers.whole(
        request, play, at, spoken=escape(gettext("Paused.")) if play.paused else ""
    )


@require_POST
def flag_mode(request: HttpRequest) -> HttpResponse:
    with current_game.locked(request) as play:
        play.flag_mode = request.POST.get("mode") == "flag"
    return answers.whole(request, play, current_game.last_square(play))


@require_POST
def square_size(request: HttpRequest) -> HttpResponse:
    size = checked(SizeForm(request.POST))["size"]
    response = HttpResponse(status=204) if is_htmx(request) else redirect("games:home")
    response.set_cookie(
        SIZE_COOKIE,
        size,
        settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
