"""A race as the board on `/` meets it."""

from dataclasses import replace

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from clearfield.words import formats
from games import runs
from games.contests import Contest
from games.models import Run
from games.play.kinds import Origin
from games.play.notation import Move
from games.play.seat import NO_SEAT, Seat
from games.play.state import Play

from . import course, outlook, presence, standings, watching
from .models import Race, Racer
from .modes import Mode
from .roster import roster_of

__all__ = ["RaceContest"]


class RaceContest(Contest):
    def is_sealed(self, contest_id: str) -> bool:
        state = standings.state_of(contest_id)
        return bool(state and state.live)

    def refresh(self, play: Play) -> None:
        """Until the start the session holds no mine. From then on, any read begins the game."""
        state = standings.state_of(play.seat.contest)
        # A seat in a lobby costs nothing to give up: the round will call its player anyway.
        play.seat = replace(play.seat, sealed=bool(state and state.live and state.starts))
        if play.game.laid:
            return
        racer = Racer.objects.select_related("race").filter(game=play.id, left=False).first()
        if not racer or not state or not state.live:
            # It has ended, or the seat was given up: what is left is an ordinary game.
            play.origin, play.seat = Origin.FRESH.value, NO_SEAT
        elif state.phase == "racing":
            _begin(play, racer.race)
        else:
            play.seat = replace(play.seat, wait_until=state.starts or state.closes)

    def record(self, play: Play, player: str) -> None:
        game = play.game
        if not game.laid:
            return
        if not play.banked:
            runs.bank(play, player)  # the opening, which no move of the racer's made
            if play.seat.sealed:
                with course.locked(play.seat.contest) as race:
                    course.answer_call(race, play.id)
        percent = game.uncovered_count * 100 // game.safe_count
        # One number, so that the race is written only when there is something new to show.
        progress = percent + 1000 * play.seat.pinned.bit_count()
        if play.seat.sealed and progress != play.seat.reported:
            play.seat = replace(play.seat, reported=progress)
            course.note_progress(play, percent)
            if game.finished:  # the last win ends the race
                play.seat = replace(play.seat, sealed=self.is_sealed(play.seat.contest))
        # A result asks for itself at each piece of news, even in a tab that nobody looks at.
        if not game.finished:
            # The member's row before the racer's, as a removal takes them.
            presence.heard_in_round(play.seat.contest, player)
        if play.seat.sealed:
            watching.keep_position(play)

    def leave(self, play: Play) -> None:
        if play.seat.sealed or not play.game.laid:
            with course.locked(play.seat.contest) as race:
                course.leave(race, play.id)

    def strip(self, play: Play) -> str:
        if not (room := roster_of(standings.room_of(play))):
            return ""
        seat = Racer.objects.filter(game=play.id).values_list("player", flat=True).first()
        return outlook.strip(room, play, room.person(seat))

    def result(self, request: HttpRequest, play: Play) -> str:
        racer = Racer.objects.filter(game=play.id).first()
        return render_to_string("games/races/result.html", {"racer": racer}) if racer else ""


class RaceMode(Mode):
    def play_for(self, race: Race, racer: Racer) -> Play:
        play = Play.fresh(race.rules, no_guess=True)
        play.id, play.origin, play.seat = racer.game, Origin.RACE.value, Seat(race.id)
        return play

    def outcome(self, race: Race) -> str:
        if not (winner := next((lane for lane in _results(race) if lane.place), None)):
            return gettext("Nobody cleared the board.")
        figures = {
            "name": standings.named(winner.name),
            "time": formats.seconds(winner.milliseconds),
        }
        return SafeString(escape(gettext("%(name)s won, in %(time)s s.")) % figures)

    def results(self, request: HttpRequest, race: Race) -> str:
        lanes = _results(race)
        ended = Run.objects.filter(pk__in=[lane.game for lane in lanes], ended__isnull=False)
        replays = set(ended.filter(hidden=False).values_list("pk", flat=True))
        return render_to_string("games/races/results.html", {"lanes": lanes, "replays": replays})


def _results(race: Race) -> list[standings.Lane]:
    return standings.lanes(standings.State(race.id, "over", race.starts, race.closes, race.version))


def _begin(play: Play, race: Race) -> None:
    """Everyone's clock runs from the race's start, however late their page asks."""
    play.game = replace(play.game, mines=race.board().mines)
    play.seat = replace(play.seat, wait_until=0)
    play.take(Move("open", *race.opening), race.starts)
