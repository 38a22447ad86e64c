from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity import players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games.board import current_game, introducing, leaving
from games.engine import LEVELS
from games.forms import checked, choice_field, post_or_back_to
from games.models import Run
from games.models.runs import LEVEL_TITLES
from games.play.kinds import Origin
from games.play.seat import Seat
from games.play.state import Play

from . import course, standings
from .models import Race, Racer

__all__ = ["NEW_RACES", "index", "join", "new", "poll", "race_page", "rematch", "start"]

NEW_RACES = Limit("race", 100, 600, "new races", gettext_lazy("You have made too many races."))


class NewRaceForm(forms.Form):
    level = choice_field("The level of a race", *LEVELS)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    own = Racer.objects.filter(player=known_visitor(request) or "").select_related("race")
    context = {
        "levels": {name: LEVEL_TITLES[name] for name in LEVELS},
        "recent": [(racer, LEVEL_TITLES[racer.race.level]) for racer in own.order_by("-pk")[:10]],
        "asks_name": introducing.asks_name(request),
    }
    return render(request, "games/races/index.html", context)


@post_or_back_to("games:races")
def new(request: HttpRequest) -> HttpResponse:
    level = LEVELS[checked(NewRaceForm(request.POST))["level"] or "beginner"]
    drawn = course.draw(level)

    def find() -> Race:
        return _waiting_alone(request, level.name) or _save(request, drawn)

    return _enter(request, find)


@post_or_back_to("games:race")
def join(request: HttpRequest, race_id: str) -> HttpResponse:
    race = get_object_or_404(Race, pk=race_id)
    if current_game.current(request).contest == race.id:
        return redirect(race)
    return _enter(request, lambda: race, race.id)


@post_or_back_to("games:race")
def rematch(request: HttpRequest, race_id: str) -> HttpResponse:
    """The first to ask makes it, and the others join that one."""
    last = get_object_or_404(Race, pk=race_id)
    if (state := standings.state_of(race_id)) and state.live:
        return _back(request, race_id, gettext("You can have a rematch when this race is over."))
    drawn = course.draw(LEVELS[last.level])

    def find() -> Race:
        with course.locked(race_id) as race:
            made = race.rematch_id and standings.state_of(race.rematch_id)
            if not (race.rematch and made and made.live):
                race.rematch = _save(request, drawn)
            return race.rematch

    return _enter(request, find, race_id)


@post_or_back_to("games:race")
def start(request: HttpRequest, race_id: str) -> HttpResponse:
    play = current_game.current(request)
    try:
        with course.locked(race_id) as race:
            course.start(race, known_visitor(request) or "", play.id)
    except Refusal as refusal:
        return _back(request, race_id, refusal.message)
    return redirect("games:home") if play.seat.contest == race_id else redirect(race)


@require_safe
@never_cache
def race_page(request: HttpRequest, race_id: str) -> HttpResponse:
    race, play = get_object_or_404(Race, pk=race_id), current_game.current(request)
    if not (state := standings.state_of(race_id)):
        raise Http404
    lanes, viewer = standings.lanes(state), known_visitor(request)
    # By the game, since a browser that signs in without merging goes on as another player.
    here = next((lane for lane in lanes if lane.game == play.id), None)
    own = here or next((lane for lane in lanes if lane.player == viewer), None)
    ended = Run.objects.filter(pk__in=[lane.game for lane in lanes], ended__isnull=False)
    context = {
        "race": state,
        "level": LEVEL_TITLES[race.level],
        "lanes": lanes,
        "drawn_lanes": standings.draw(state, lanes, own.seat if own else None),
        "own": own,
        "asks_name": introducing.asks_name(request),
        "playing_here": bool(here) and not play.game.finished,
        "full": len(lanes) >= course.MOST,
        "replays": set()
        if state.live
        else set(ended.filter(hidden=False).values_list("pk", flat=True)),
        "rematch": race.rematch_id and standings.state_of(race.rematch_id),
    }
    return render(request, "games/races/race.html", context)


@require_safe
def poll(request: HttpRequest, race_id: str) -> HttpResponse:
    """Reads no session: the page that asks marks its own lane."""
    if not (state := standings.state_of(race_id)):
        raise Http404
    headers = {"Cache-Control": "no-store"}
    if request.GET.get("seen") == state.token:
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(standings.draw(state, standings.lanes(state)), headers=headers)


def _enter(request: HttpRequest, find: Callable[[], Race], back_to: str = "") -> HttpResponse:
    """Take a seat, and make the race this browser's game. It asks before another is given up."""
    name = introducing.typed_name(request)
    try:
        with session_of(request).locked(), players.locked(player := visitor_id(request)):
            old = current_game.current(request)
            if not _is_in_a_lobby(old) and (
                question := leaving.question_before_leaving(request, old, ask_if_playing=True)
            ):
                return leaving.ask(request, old, question)
            race = find()
            introducing.keep_name(player, name)
            if old.seat.contest != race.id:
                course.lock_both(race.id, old.seat.contest if old.seat.sealed else "")
                play = Play.fresh(LEVELS[race.level], no_guess=True)
                play.origin, play.seat = Origin.RACE.value, Seat(race.id)
                current_game.start(request, play)
                with course.locked(race.id) as held:
                    course.seat(held, player, play.id)
    except Refusal as refusal:
        if refusal.status != 409 or not back_to:
            raise
        return _back(request, back_to, refusal.message)
    return redirect(race)


def _is_in_a_lobby(play: Play) -> bool:
    state = standings.state_of(play.seat.contest) if play.origin == Origin.RACE else None
    return bool(state and state.phase == "lobby")


def _waiting_alone(request: HttpRequest, level: str) -> Race | None:
    """The race that this browser made a moment ago, if the button is pressed again."""
    play = current_game.current(request)
    race = Race.objects.filter(pk=play.seat.contest, level=level, starts=0).first()
    return race if race and race.racers.count() == 1 else None


def _save(request: HttpRequest, race: Race) -> Race:
    NEW_RACES.take(visitor_id(request))
    race.save()
    return race


def _back(request: HttpRequest, race_id: str, why: str) -> HttpResponse:
    messages.info(request, why)
    return redirect("games:race", race_id)
