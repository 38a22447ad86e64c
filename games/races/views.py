"""What a room's buttons do. Each request locks at most one room, so that none can deadlock."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext, gettext_lazy

from clearfield.identity import players
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.web import budgets
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games.board import current_game, introducing, leaving
from games.engine import Level
from games.forms import post_or_back_to

from . import course, forms, rooms, seats, standings
from .forms import NewRaceForm
from .models import Room
from .pages import index, poll, race_page, with_problem
from .roster import Roster, roster_of

__all__ = [
    "NEW_RACES",
    "NewRaceForm",
    "index",
    "join",
    "new",
    "poll",
    "race_page",
    "rematch",
    "start",
]

NEW_RACES = Limit(
    "race", 100, 600, "new rooms and rounds", gettext_lazy("You have started too many rounds.")
)

Button = Callable[[HttpRequest, str], HttpResponse]


def _button(view: Button) -> Callable[..., HttpResponse]:
    """What the room cannot do just now is said on its page."""

    @wraps(view)
    def guarded(request: HttpRequest, race_id: str) -> HttpResponse:
        try:
            return view(request, race_id)
        except Refusal as refusal:
            if refusal.status != 409:
                raise
            messages.info(request, refusal.message)
            return redirect("games:race", race_id)

    return post_or_back_to("games:race")(guarded)


@post_or_back_to("games:races")
def new(request: HttpRequest) -> HttpResponse:
    name = introducing.typed_name(request)
    try:
        level, mode = forms.chosen(request, blank := Room(level="beginner"))
    except Refusal as refusal:
        return with_problem(request, blank, refusal.message)
    rooms.refuse_entry(None, known_visitor(request) or "")
    if question := _put_game_away(request):
        return question
    lobby = course.draw(level) if mode == "race" else None
    with session_of(request).locked(), players.locked(player := visitor_id(request)):
        if not (room := _made_just_now(request, level, mode)):
            NEW_RACES.take(player)
            budgets.ROOMS.spend(request)
            room = Room(id=lobby.id) if lobby else Room()
            room.choose(level, mode)
            room.save()
            if lobby:
                rooms.open_lobby(room, lobby, 0)
        return _enter(request, room.id, name)


@_button
def join(request: HttpRequest, race_id: str) -> HttpResponse:
    name, room = introducing.typed_name(request), get_object_or_404(Room, pk=race_id)
    rooms.refuse_entry(room, known_visitor(request) or "")
    is_there = standings.room_of(current_game.current(request)) == race_id
    if not is_there and (question := _put_game_away(request)):
        return question
    return _enter(request, race_id, name)


@_button
def rematch(request: HttpRequest, race_id: str) -> HttpResponse:
    """For programs written against 1.1.0, which expect a lobby. A room is its own rematch."""
    answer, room = join(request, race_id=race_id), _roster(race_id)
    if room.live or not room.person(player := known_visitor(request) or ""):
        return answer
    if question := _question(request):
        return question
    if room.phase != "lobby":
        NEW_RACES.take(player)
        lobby = course.draw(get_object_or_404(Room, pk=race_id).rules)
        with rooms.locked(race_id) as held:
            if held.round_id == room.round:
                rooms.open_lobby(held, lobby, room.number)
    if seats.would_cost(current_game.current(request)):
        seats.start_alone(request)
    seats.wait_in_lobby(request, race_id)
    return answer


@_button
def start(request: HttpRequest, race_id: str) -> HttpResponse:
    """Anyone in the room may start a round, so that it never waits for a maker who has gone."""
    try:
        level, mode = forms.chosen(request, stored := get_object_or_404(Room, pk=race_id))
    except Refusal as refusal:
        return with_problem(request, stored, refusal.message)
    player, after = known_visitor(request) or "", forms.number_in(request, "after")
    seats.show_up(request, _roster(race_id))
    wanted = rooms.wants_round(room := _roster(race_id), player, after)
    if question := _question(request, room.round):
        return question
    if wanted:
        NEW_RACES.take(player)
        budgets.GAMES.spend(request)
        if mode == "together":
            budgets.SHARED_MOVES.spend(request)  # its opening
        race = course.draw(level)
        race.mode = mode
        with rooms.locked(race_id) as held:
            if rooms.wants_round(_roster(race_id), player, after):
                rooms.begin(held, race)
    # Whoever starts the next round has chosen to end their part in the last.
    return _sit_down(request, race_id, room.round)


@_button
def seat(request: HttpRequest, race_id: str) -> HttpResponse:
    """For someone who was busy with another game, or comes in the middle of a shared board."""
    seats.show_up(request, _roster(race_id))
    room, play = _roster(race_id), current_game.current(request)
    is_open = seats.is_open_to(room, room.person(known_visitor(request)), play)
    if not is_open and play.seat.contest != room.round:
        raise Refusal(gettext("You cannot join this round now. Wait for the next one."), 409)
    return _sit_down(request, race_id, room.round)


@_button
def sit_out(request: HttpRequest, race_id: str) -> HttpResponse:
    with rooms.locked(race_id) as room:
        # A page that has fallen behind must not give up a later round.
        if room.round and forms.number_in(request, "after") not in (None, room.round.number):
            return redirect(room)
        rooms.sit_out(room, known_visitor(request) or "")
    if known_visitor(request):
        seats.stand_up(request, race_id)
    return redirect("games:home" if current_game.current(request).in_progress else room)


@_button
def leave(request: HttpRequest, race_id: str) -> HttpResponse:
    if player := known_visitor(request):
        with rooms.locked(race_id) as room:
            rooms.leave(room, player)
        seats.stand_up(request, race_id)
        if request.session.get(seats.ROOM) == race_id:
            del request.session[seats.ROOM]
    messages.info(request, gettext("You have left the room."))
    return redirect("games:races")


@_button
def remove(request: HttpRequest, race_id: str) -> HttpResponse:
    with rooms.locked(race_id) as room:
        rooms.remove(room, known_visitor(request) or "", forms.number_in(request, "member") or 0)
    return redirect(room)


def _roster(room_id: str) -> Roster:
    if not (room := roster_of(room_id)):
        raise Http404
    return room


def _enter(request: HttpRequest, room_id: str, name: str) -> HttpResponse:
    with (
        session_of(request).locked(),
        players.locked(player := visitor_id(request)),
        rooms.locked(room_id) as room,
    ):
        rooms.enter(room, player)
        introducing.keep_name(player, name)
        seats.follow(request, room_id)
    seats.wait_in_lobby(request, room_id)
    return redirect(room)


def _question(request: HttpRequest, but: str = "") -> HttpResponse | None:
    """The page that asks, if the game in progress would be lost, unless it is the round `but`."""
    old = current_game.current(request)
    if not seats.would_cost(old) or (but and old.seat.contest == but):
        return None
    question = introducing.question_before_joining(request, old)
    return leaving.ask(request, old, question) if question else None


def _put_game_away(request: HttpRequest) -> HttpResponse | None:
    """Ask on the way into a room, and not when its countdown is running."""
    with session_of(request).locked():
        if question := _question(request):
            return question
        old = current_game.current(request)
        if seats.would_cost(old) or standings.room_of(old):
            seats.start_alone(request)
    return None


def _sit_down(request: HttpRequest, room_id: str, last_round: str) -> HttpResponse:
    with session_of(request).locked():
        room, old = _roster(room_id), current_game.current(request)
        if old.seat.contest != room.round and (question := _question(request, last_round)):
            return question
        seats.take(request, room_id)
    seated = current_game.current(request).seat.contest == room.round
    return redirect("games:home") if seated else redirect("games:race", room_id)


def _made_just_now(request: HttpRequest, level: Level, mode: str) -> Room | None:
    """The room that nobody else has seen yet, if the button is pressed again."""
    room = seats.followed(request)
    if not room or room.number or room.phase != "lobby":
        return None
    stored = Room.objects.select_for_update().filter(pk=room.id).first()
    same = stored and (stored.rules, stored.mode) == (level, mode)
    return stored if stored and same and stored.members.count() == 1 else None
