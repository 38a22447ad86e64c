"""A race that seats people in a lobby of its own. The site calls a room's members to a round."""

from django.db.models import Q
from django.utils.html import escape
from django.utils.safestring import SafeString

from clearfield.web.http import Refusal
from games.play.machine_time import now_ms
from games.races import course
from games.races.models import Race, Room
from games.races.standings import Lane, State

__all__ = ["draw", "seat", "start"]

_EXPIRED = "Nobody started this race in time."


def seat(race: Race, player: str, game: str) -> None:
    """A player who has a seat already brings it to this game, as from another device."""
    now = now_ms()
    if (phase := course.phase_of(race.starts, race.closes, now)) != "lobby":
        raise Refusal(_EXPIRED if phase == "expired" else "This race has started without you.", 409)
    if own := race.racers.filter(player=player).order_by("pk").first():
        race.racers.filter(pk=own.pk).update(game=game)
    elif race.racers.count() >= course.MOST:
        raise Refusal("This race is full, but you can watch it.", 409)
    else:
        race.racers.create(player_id=player, game=game)
    race.closes = now + course.LOBBY_WAIT
    members = _room_of(race).members
    first = {"seen": now, "maker": not members.exists()}
    members.update_or_create(
        defaults={"seen": now, "left": False}, create_defaults=first, player_id=player
    )


def start(race: Race, player: str, game: str) -> None:
    now = now_ms()
    if not race.racers.filter(Q(player=player) | Q(game=game)).exists():
        raise Refusal("Only someone who has joined can start the race.", 409)
    if (phase := course.phase_of(race.starts, race.closes, now)) == "expired":
        raise Refusal(_EXPIRED, 409)
    if phase != "lobby":
        return
    if race.racers.count() < course.FEWEST:
        raise Refusal("A race needs two or more people. Send the link to a friend first.", 409)
    race.starts = now + course.COUNTDOWN
    race.closes = race.starts + course.IDLE_WAIT
    Room.objects.filter(pk=_room_of(race).pk).update(round=race)


def draw(state: State, lanes: list[Lane], own: int | None = None) -> SafeString:
    """`#race`, with the seat `own` marked."""
    items = "".join(
        f'<li data-seat="{lane.seat}" data-percent="{lane.percent}" data-rank="{lane.place}"'
        + (' class="own">' if lane.seat == own else ">")
        + f"<bdi>{escape(lane.name)}</bdi> "
        f'<progress max="100" value="{lane.percent}" aria-hidden="true"></progress> '
        f"<b>{escape(lane.standing if state.starts else 'ready')}</b></li>"
        for lane in lanes
    )
    about = f'data-stage="{state.phase}" data-seen="{state.token}" aria-label="Racers"'
    return SafeString(f'<ol id="race" {about}>{items}</ol>')


def _room_of(race: Race) -> Room:
    """A race's link is a room's, so one that has none gets its own."""
    if not race.room:
        race.room = Room(id=race.id)
        race.room.choose(race.rules, race.mode)
        race.room.save()
        race.save(update_fields=["room"])
    return race.room
