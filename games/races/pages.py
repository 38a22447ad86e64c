"""What is read: the Friends page, a room's page, and their polls."""

from typing import Any

from django.contrib import messages
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clearfield.identity.visitors import known_visitor
from clearfield.web.http import Refusal
from clearfield.words import formats
from games.board import current_game, introducing
from games.challenges import listing
from games.models.runs import LEVEL_TITLES
from games.scores import names

from . import forms, modes, outlook, rooms, roster, seats, standings, watching
from .models import Member, Race, Room
from .roster import Roster

__all__: list[str] = []

ROOMS_LISTED = 30
ROUNDS_LISTED = 6


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    return _index(request)


def with_problem(request: HttpRequest, room: Room, problem: str) -> HttpResponse:
    """The page whose choices were refused: the room's own, or for a new room the Friends page."""
    refused = forms.refused(request, room, problem)
    if found := roster.roster_of(room.id):
        answer = _page(request, found, still=True, **refused)
    else:
        answer = _index(request, **refused)
    answer.status_code = 400
    return answer


def _index(request: HttpRequest, **extra: Any) -> HttpResponse:
    player, play = known_visitor(request) or "", current_game.current(request)
    context = forms.choices(Room(level="beginner")) | {
        "rooms": _rooms_of(player),
        "challenges": listing.challenges_of(player),
        "asks_name": introducing.asks_name(request),
    }
    if seats.would_cost(play):
        context |= introducing.giving_up(request, play)
    return render(request, "games/races/index.html", context | extra)


@require_safe
@never_cache
def race_page(request: HttpRequest, race_id: str) -> HttpResponse:
    if not (room := _look_at(request, race_id)):
        return redirect(get_object_or_404(Race, pk=race_id, room__isnull=False))
    return _page(request, room)


@require_safe
@never_cache
def watch(request: HttpRequest, race_id: str, member_id: int) -> HttpResponse:
    """The room's page with a friend's board. With `seen`, only the board, if it has changed."""
    if not (room := _look_at(request, race_id)):
        raise Http404
    viewer = room.person(known_visitor(request))
    watched = watching.watched(room, viewer, member_id)
    if "seen" in request.GET:
        if not watched or request.GET["seen"] == watched.token:
            return HttpResponse(status=204)
        return render(request, "games/races/race.html#board", {"watched": watched})
    if watched:
        return _page(request, room, watched=watched)
    if room.live and not (viewer and viewer.part == "done") and "quiet" not in request.GET:
        messages.info(request, gettext("You can watch a friend after you have cleared the board."))
    return redirect("games:race", race_id)


@require_safe
def poll(request: HttpRequest, race_id: str) -> HttpResponse:
    """The page that asks marks its own lane."""
    if not (room := _look_at(request, race_id)):
        raise Http404
    headers = {"Cache-Control": "no-store"}
    if request.GET.get("seen") == room.token:
        return HttpResponse(status=204, headers=headers)
    return HttpResponse(roster.draw(room), headers=headers)


def _look_at(request: HttpRequest, room_id: str) -> Roster | None:
    """A `quiet` request is no sign of life, and so needs no session."""
    room = roster.roster_of(room_id)
    if room and "quiet" not in request.GET and seats.show_up(request, room):
        return roster.roster_of(room_id)
    return room


def _page(request: HttpRequest, room: Roster, **extra: Any) -> HttpResponse:
    stored, play = get_object_or_404(Room, pk=room.id), current_game.current(request)
    context = outlook.outlook(request, room, play) | forms.choices(stored)
    if not context["inside"]:
        context |= {"asks_name": introducing.asks_name(request)}
        try:
            rooms.refuse_entry(stored, known_visitor(request) or "")
        except Refusal as refusal:
            context["shut_out"] = refusal.message
    elif "quiet" not in request.GET or context["due"]:
        seats.follow(request, room.id)
    ended = stored.rounds.filter(starts__gt=0).exclude(pk=room.round if room.live else "")
    past = [(race, modes.registry[race.mode]) for race in ended.order_by("-number")[:ROUNDS_LISTED]]
    context |= {
        "lanes": roster.draw(room, context["own"]),
        "rounds": [(race, LEVEL_TITLES[race.level], mode.outcome(race)) for race, mode in past],
        "results": past[0][1].results(request, past[0][0]) if past else "",
        "removable": [person for person in room.people if not person.maker],
        "still": "still" in request.GET,
    }
    return render(request, "games/races/race.html", context | extra)


def _rooms_of(player: str) -> list[tuple[Room, str]]:
    """Each with the names of the others."""
    others = Member.objects.filter(left=False).exclude(player=player).order_by("pk")
    own = Member.objects.filter(player=player, removed=False)
    found = Room.objects.filter(pk__in=own.values("room")).order_by("-used")
    listed = list(found.prefetch_related(Prefetch("members", others))[:ROOMS_LISTED])
    called = names.shown(member.player_id for room in listed for member in room.members.all())
    marked = {player: standings.named(name) for player, name in called.items()}
    return [
        (room, formats.listed_html(marked[member.player_id] for member in room.members.all()))
        for room in listed
    ]
