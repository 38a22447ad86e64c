"""The course of a race: who may join, when it starts, and when it is over."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import SystemRandom
from typing import Literal

from django.db import connection, transaction
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from clearfield.web.http import Refusal
from games import solving
from games.engine import Game, Level, Square
from games.play.machine_time import now_ms
from games.play.notation import write_bits
from games.play.state import Play

from .models import Race, Racer

__all__ = [
    "FEWEST",
    "MOST",
    "Phase",
    "draw",
    "leave",
    "lock_both",
    "locked",
    "note_progress",
    "phase_of",
    "seat",
    "start",
]

FEWEST, MOST = 2, 8
COUNTDOWN = 4000
# How long a race waits for a sign of life: before its start, during it, and once it has a winner.
LOBBY_WAIT = 30 * 60_000
IDLE_WAIT = 10 * 60_000
STRAGGLER_WAIT = 90_000

# Plain SQL: many of a racer's moves run these, and the ORM would double their cost.
_LOCK_IF_OPEN = "UPDATE races_race SET version = version + 1 WHERE id = %s AND closes > %s"
_PROGRESS = "UPDATE races_racer SET percent = %s, mines_hit = %s WHERE game = %s"
_STAY_OPEN = """
    UPDATE races_race SET closes = CASE
        WHEN EXISTS (SELECT 1 FROM races_racer WHERE race_id = %s AND place > 0) THEN %s ELSE %s
    END WHERE id = %s
"""

Phase = Literal["lobby", "countdown", "racing", "over", "expired"]


def phase_of(starts: int, closes: int, now: int) -> Phase:
    if not starts:
        return "lobby" if now < closes else "expired"
    if now >= closes:
        return "over"
    return "countdown" if now < starts else "racing"


def draw(level: Level) -> Race:
    """A race that is not saved yet. Call it outside any lock, since it searches for a layout."""
    rng = SystemRandom()
    # Near the middle, where a phone shows the opening without scrolling.
    row, col = (rng.randrange(side // 4, side // 2) for side in (level.rows, level.cols))
    board = Game.from_mines(level.rows, level.cols, _fair_mines(level, (row, col)))
    if board.open(row, col).finished:
        return draw(level)  # the opening alone clears it, which leaves nothing to race for
    layout = write_bits(board.mines)
    closes = now_ms() + LOBBY_WAIT
    return Race(level=level.name, layout=layout, start_row=row, start_col=col, closes=closes)


@contextmanager
def locked(race_id: str) -> Iterator[Race]:
    """A race to change. Take it after the session's lock and the player's."""
    with transaction.atomic():
        race = get_object_or_404(Race.objects.select_for_update(), pk=race_id)
        yield race
        race.version += 1
        race.save(update_fields=["starts", "closes", "version", "rematch"])


def lock_both(one: str, other: str) -> None:
    """Always in one order, or two people who swap races would each wait for the other."""
    list(Race.objects.select_for_update().filter(pk__in=[one, other]).order_by("pk").only("pk"))


def seat(race: Race, player: str, game: str) -> None:
    """A player who has a seat already brings it to this game, as from another device."""
    now = now_ms()
    if (phase := phase_of(race.starts, race.closes, now)) == "expired":
        raise Refusal(gettext("Nobody started this race in time."), 409)
    if phase != "lobby":
        raise Refusal(gettext("This race has started without you."), 409)
    # A merge can leave one player with two seats.
    if own := race.racers.filter(player=player).order_by("pk").first():
        race.racers.filter(pk=own.pk).update(game=game)
    elif race.racers.count() >= MOST:
        raise Refusal(gettext("This race is full, but you can watch it."), 409)
    else:
        race.racers.create(player_id=player, game=game)
    race.closes = now + LOBBY_WAIT


def start(race: Race, player: str, game: str) -> None:
    """Any racer may start it, so that it never waits for a host who has gone."""
    now = now_ms()
    if not race.racers.filter(Q(player=player) | Q(game=game)).exists():
        raise Refusal(gettext("Only someone who has joined can start the race."), 409)
    if (phase := phase_of(race.starts, race.closes, now)) == "expired":
        raise Refusal(gettext("Nobody started this race in time."), 409)
    if phase != "lobby":
        return
    if race.racers.count() < FEWEST:
        raise Refusal(
            gettext("A race needs two or more people. Send the link to a friend first."), 409
        )
    race.starts = now + COUNTDOWN
    race.closes = race.starts + IDLE_WAIT


def note_progress(play: Play, percent: int) -> None:
    """Call it in the turn's transaction. Places go by the order in which wins take the lock."""
    now = now_ms()
    with connection.cursor() as cursor:
        cursor.execute(_LOCK_IF_OPEN, [play.seat.contest, now])
        if not cursor.rowcount:
            return
        cursor.execute(_PROGRESS, [percent, play.seat.pinned.bit_count(), play.id])
        if play.game.phase == "won":
            _finish(play, now)
        else:
            waits = [now + STRAGGLER_WAIT, now + IDLE_WAIT]
            cursor.execute(_STAY_OPEN, [play.seat.contest, *waits, play.seat.contest])


def leave(race: Race, game: str) -> None:
    now, own = now_ms(), race.racers.filter(game=game, place=0)
    phase = phase_of(race.starts, race.closes, now)
    if phase == "lobby":
        own.delete()
    elif phase in ("countdown", "racing"):
        own.update(left=True)
        race.closes = min(race.closes, now + _wait_for(list(race.racers.all())))


def _finish(play: Play, now: int) -> None:
    racers = Racer.objects.filter(race=play.seat.contest)
    place = 1 + max(racers.values_list("place", flat=True), default=0)
    racers.filter(game=play.id).update(place=place, milliseconds=play.timer.milliseconds)
    Race.objects.filter(pk=play.seat.contest).update(closes=now + _wait_for(list(racers)))


def _fair_mines(level: Level, opening: Square) -> list[Square]:
    with suppress(solving.Busy):
        if mines := solving.fair_layout(level, opening):
            return mines
    raise Refusal(gettext("The site is busy making another board. Please try again."), 503, 1)


def _wait_for(racers: list[Racer]) -> int:
    if all(racer.place or racer.left for racer in racers):
        return 0
    return STRAGGLER_WAIT if any(racer.place for racer in racers) else IDLE_WAIT
