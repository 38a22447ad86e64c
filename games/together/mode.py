"""A shared board as a room meets it."""

from django.http import HttpRequest
from django.utils.translation import gettext

from clearfield.words import formats
from games.play import ahead
from games.play.kinds import Origin
from games.play.notation import Move
from games.play.seat import Seat
from games.play.state import Play
from games.races.models import Race, Racer
from games.races.modes import Mode

from . import answers, results, rows
from .rules import NOBODY, Board, Step

__all__: list[str] = []


class TogetherMode(Mode):
    joins_late = True

    def begin(self, race: Race) -> None:
        common = Play(race.rules, race.board(), no_guess=True)
        common.take(Move("open", *race.opening), race.starts)
        common.proved, _ = ahead.advance(race.board(), common.game, 0)
        common.recent = ""
        opening = Step(common.rev, NOBODY, "open", race.opening, 0, common.game.uncovered)
        rows.create(race.id, Board(common), opening)

    def play_for(self, race: Race, racer: Racer) -> Play:
        play = Play.fresh(race.rules, no_guess=True)
        play.id, play.origin, play.seat = racer.game, Origin.TOGETHER.value, Seat(race.id)
        return play

    def outcome(self, race: Race) -> str:
        board = rows.board_of(race.id)
        if not board.common.game.finished:
            return gettext("The round ended before the board was cleared.")
        seconds = formats.seconds(board.common.timer.milliseconds)
        won = gettext("The team cleared the board in %(seconds)s s.") % {"seconds": seconds}
        return f"{won} {answers.mines_hit(board)}"

    def results(self, request: HttpRequest, race: Race) -> str:
        results.record(race.id)
        return results.draw(race.id)
