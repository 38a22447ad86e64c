"""The course of a round: its board, its racers' progress, and when it is over."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import SystemRandom
from typing import Literal

from django.db import connection, transaction
from django.db.models import F
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from clearfield.web.http import Refusal
from games import solving
from games.engine import Game, Level, Square
from games.play.machine_time import now_ms
from games.play.notation import write_bits
from games.play.state import Play
from games.scores import moderation

from . import presence
from .models import Member, Race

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
]

FEWEST, MOST = 2, 8
COUNTDOWN = 4000
DRAWS = 8  # boards to try, where the opening alone keeps clearing them
# How long a race waits for a sign of life: before its start, during it, and once it has a winner.
LOBBY_WAIT = 30 * 60_000
IDLE_WAIT = 10 * 60_000
STRAGGLER_WAIT = 90_000

# Plain SQL: many of a racer's moves run these, and the ORM would double their cost.
_LOCK_IF_OPEN = "UPDATE races_race SET version = version + 1 WHERE id = %s AND closes > %s"
_PROGRESS = 'UPDATE races_racer SET percent = %s, mines_hit = %s WHERE game = %s AND NOT "left"'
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
    for _ in range(DRAWS):
        # Near the middle, where a phone shows the opening without scrolling.
        row, col = (rng.randrange(side // 4, side // 2) for side in (level.rows, level.cols))
        board = Game.from_mines(level.rows, level.cols, _fair_mines(level, (row, col)))
        if not board.open(row, col).finished:
            race = Race(layout=write_bits(board.mines), start_row=row, start_col=col)
            race.closes = now_ms() + LOBBY_WAIT
            race.choose(level, "race")
            return race
    raise Refusal(gettext("This board has too few mines for its size. Choose more mines."), 409)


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


def note_progress(play: Play, percent: int) -> None:
    """Call it in the turn's transaction. Places go by the order in which wins take the lock."""
    now = now_ms()
    with connection.cursor() as cursor:
        cursor.execute(_LOCK_IF_OPEN, [play.seat.contest, now])
        if not cursor.rowcount:
            return
        cursor.execute(_PROGRESS, [percent, play.seat.pinned.bit_count(), play.id])
        if not cursor.rowcount:
            return
        if play.game.phase == "won":
            _finish(play, now)
        else:
            waits = [now + STRAGGLER_WAIT, now + IDLE_WAIT]
            cursor.execute(_STAY_OPEN, [play.seat.contest, *waits, play.seat.contest])


def answer_call(race: Race, game: str) -> None:
    """Until this, any of the player's browsers may take over a seat from the lobby."""
    seated = race.racers.filter(game=game).values("player")
    Member.objects.filter(room=race.room_id, player__in=seated, called=race.id).update(called="")


def leave(race: Race, game: str) -> None:
    now, own = now_ms(), race.racers.filter(game=game, place=0)
    phase = phase_of(race.starts, race.closes, now)
    if phase == "lobby":
        own.delete()
    elif phase in ("countdown", "racing"):
        answer_call(race, game)
        own.update(left=True, percent=0 if phase == "countdown" else F("percent"))
        race.closes = min(race.closes, now + _wait_for(race))


def _finish(play: Play, now: int) -> None:
    race = Race.objects.get(pk=play.seat.contest)
    racer = race.racers.get(game=play.id)
    if moderation.is_banned(racer.player_id):
        racer.left = True
    else:
        racer.place = 1 + max(race.racers.values_list("place", flat=True))
        racer.milliseconds = play.timer.milliseconds
    racer.save()
    if racer.place == 1:
        Member.objects.filter(room=race.room_id, player=racer.player_id).update(wins=F("wins") + 1)
    Race.objects.filter(pk=race.id).update(closes=now + _wait_for(race))


def _fair_mines(level: Level, opening: Square) -> list[Square]:
    with suppress(solving.Busy):
        if mines := solving.fair_layout(level, opening):
            return mines
        if level.name == "custom":
            words = gettext("This board has too many mines for a no-guess game. Choose fewer.")
            raise Refusal(words, 409)
    raise Refusal(gettext("The site is busy making another board. Please try again."), 503, 1)


def _wait_for(race: Race) -> int:
    """A seat that is kept for someone holds the round open, just as a racer does."""
    racers = list(race.racers.all())
    called = presence.in_the_room(race.room_id or "").filter(called=race.id)
    if all(racer.place or racer.left for racer in racers) and not called.exists():
        return 0
    return STRAGGLER_WAIT if any(racer.place for racer in racers) else IDLE_WAIT
