"""A shared board as the game's page meets it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext

from clearfield.identity.sessions import SessionStore
from clearfield.web.http import is_htmx
from games.board import status
from games.board.turns import OLD_MOVES, OldGame
from games.engine import Square
from games.markup import Note
from games.play import session_format
from games.play.batch import Batch
from games.play.kinds import Origin
from games.play.machine_time import now_ms
from games.play.moves import Layouts, Turn, take_moves
from games.play.seat import NO_SEAT
from games.play.state import Play
from games.play.taps import Habits
from games.races import presence
from games.races.contest import RaceContest

from . import answers, budget, people, results, rows, rules
from .rules import Board, Missed

__all__: list[str] = []


@dataclass(kw_only=True)
class SharedTurn(Turn):
    board: Board
    seat: int
    missed: Missed  # with this turn's own steps
    page_rev: int | None

    @classmethod
    def of(cls, turn: Turn, board: Board, seat: int, missed: Missed, rev: int | None) -> Self:
        return cls(**vars(turn), board=board, seat=seat, missed=missed, page_rev=rev)


class TogetherContest(RaceContest):
    def refresh(self, play: Play) -> None:
        found, now = rows.seated(play.id), now_ms()
        if not found or not (board := open_board(found, now)):
            _make_ordinary(play)
        elif now < found.starts:
            play.seat = replace(play.seat, sealed=True, wait_until=found.starts)
        else:
            board.show(play, found.seat)

    def take(
        self, play: Play, batch: Batch, now: int, layouts: Layouts | None, habits: Habits
    ) -> Turn:
        found = rows.seated(play.id, lock=True)
        now = now_ms()  # it may have waited for the lock
        if not found or not (board := open_board(found, now)):
            raise OldGame(gettext(OLD_MOVES))
        if now < found.starts:
            return take_moves(play, batch, now, habits=habits)  # which takes none yet
        turn, save = _work_out(found, board, play, batch, now, habits)
        save()
        return turn

    def take_without_lock(
        self, session: SessionStore, play: Play, batch: Batch, habits: Habits
    ) -> Turn | None:
        """It fails only if a friend moves, or the session changes, while this is worked out."""
        found, now = rows.seated(play.id), now_ms()
        if not (found and found.starts <= now < found.closes and (batch.rev or 0) <= found.rev):
            return None
        turn, save = _work_out(found, found.board(), play, batch, now, habits)
        if not session.save_if_unchanged("game", session_format.dump(turn.play), also=save):
            return None
        return turn

    def record(self, play: Play, player: str) -> None:
        """Unlike a race, it has saved all that it needs in `take`."""

    def answer(self, request: HttpRequest, turn: Turn) -> HttpResponse | None:
        if not isinstance(turn, SharedTurn):
            return None
        play = turn.play
        budget.pay(request, play.seat.contest, turn.seat, turn.missed.steps)
        if play.game.finished:
            results.record(play.seat.contest)
            turn.discarded = False  # a friend won first, which needs no apology
        if not is_htmx(request) or turn.page_rev is None:
            return None
        return answers.since(
            request,
            play,
            turn.board,
            turn.seat,
            turn.missed,
            turn.page_rev,
            touched=turn.touched,
            spoken=status.spoken(turn),
            panels=turn.discarded or turn.penalised,
        )

    def notes(self, play: Play) -> dict[Square, Note]:
        if not play.game.laid or not (found := rows.seated(play.id)):
            return {}
        return people.marks(found.board(), people.at(play.seat.contest))

    def strip(self, play: Play) -> str:
        if not (found := rows.seated(play.id)):
            return ""
        team = people.draw(found.board(), people.at(play.seat.contest), found.seat)
        return render_to_string("games/together/strip.html", {"team": mark_safe(team)})

    def result(self, request: HttpRequest, play: Play) -> str:
        results.record(play.seat.contest)
        return results.draw(play.seat.contest, on_card=True)


def open_board(found: rows.Seated, now: int) -> Board | None:
    """None once its round has ended without a win, since its mines are then no secret."""
    board = found.board()
    return board if now < found.closes or board.common.game.finished else None


def _work_out(
    found: rows.Seated, board: Board, play: Play, batch: Batch, now: int, habits: Habits
) -> tuple[SharedTurn, Callable[[], bool]]:
    """The turn, and what saves its steps. That does nothing, and is False, if the board moved."""
    race_id, percent = play.seat.contest, rows.percent(board.common)
    is_playing = not board.common.game.finished  # a result that redraws itself is no sign of life
    oldest = min((*batch.seen, found.rev if batch.rev is None else batch.rev))
    missed = rows.missed(race_id, oldest, found.rev)
    turn, steps = rules.take(board, found.seat, play, batch, missed, now, habits)
    state = rows.dump(board)

    def save() -> bool:
        if steps and not rows.save(race_id, found.rev, board, state, steps):
            return False
        # The member's row before the round's, as a removal takes them.
        if is_playing and found.seen <= now - presence.WRITE_EVERY:
            presence.heard(found.room, found.player)
        if steps:
            rows.tell_the_room(race_id, board, steps, percent, now)
        return True

    missed = missed._replace(steps=[*missed.steps, *steps])
    return SharedTurn.of(turn, board, found.seat, missed, batch.rev), save


def _make_ordinary(play: Play) -> None:
    """What is left without a seat. The old id may become a run's, so this game needs another."""
    play.id = sha256(play.id.encode()).hexdigest()[:20]
    play.origin, play.seat, play.questions = Origin.FRESH.value, NO_SEAT, 0
