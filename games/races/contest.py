"""A race as the board on `/` meets it."""

from dataclasses import replace

from django.http import HttpRequest
from django.template.loader import render_to_string

from games import runs
from games.contests import Contest
from games.play.kinds import Origin
from games.play.notation import Move
from games.play.seat import NO_SEAT
from games.play.state import Play

from . import course, standings
from .models import Race, Racer

__all__ = ["RaceContest"]


class RaceContest(Contest):
    def is_sealed(self, contest_id: str) -> bool:
        state = standings.state_of(contest_id)
        return bool(state and state.live)

    def refresh(self, play: Play) -> None:
        """Until the start the session holds no mine. From then on, any read begins the game."""
        state = standings.state_of(play.seat.contest)
        play.seat = replace(play.seat, sealed=bool(state and state.live))
        if play.game.laid:
            return
        racer = Racer.objects.select_related("race").filter(game=play.id).first()
        if not racer or not state or not state.live:
            # It expired, or the seat went to another device: what is left is an ordinary game.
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
        percent = game.uncovered_count * 100 // game.safe_count
        # One number, so that the race is written only when there is something new to show.
        progress = percent + 1000 * play.seat.pinned.bit_count()
        if play.seat.sealed and progress != play.seat.reported:
            play.seat = replace(play.seat, reported=progress)
            course.note_progress(play, percent)
            if game.finished:  # the last win ends the race
                play.seat = replace(play.seat, sealed=self.is_sealed(play.seat.contest))

    def leave(self, play: Play) -> None:
        if play.seat.sealed:
            with course.locked(play.seat.contest) as race:
                course.leave(race, play.id)

    def strip(self, play: Play) -> str:
        if not (state := standings.state_of(play.seat.contest)):
            return ""
        lanes = standings.lanes(state)
        seat = next((lane.seat for lane in lanes if lane.game == play.id), None)
        context = {
            "race": state,
            "drawn_lanes": standings.draw(state, lanes, seat),
            "seat": seat,
            "wait": -(-play.wait_left() // 1000),
        }
        return render_to_string("games/races/strip.html", context)

    def result(self, request: HttpRequest, play: Play) -> str:
        racer = Racer.objects.filter(game=play.id).first()
        return render_to_string("games/races/result.html", {"racer": racer}) if racer else ""


def _begin(play: Play, race: Race) -> None:
    """Everyone's clock runs from the race's start, however late their page asks."""
    play.game = replace(play.game, mines=race.board().mines)
    play.seat = replace(play.seat, wait_until=0)
    play.take(Move("open", *race.opening), race.starts)
