"""One request's turn: take its moves, and save the game with its run."""

from dataclasses import replace

from django.http import HttpRequest
from django.utils.translation import gettext, gettext_noop

from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor, visitor_id
from clearfield.web import budgets
from clearfield.web.http import Refusal
from games import runs
from games.contests import contest_for, has_contest
from games.play import machine_time, session_format
from games.play.batch import TAP, Batch
from games.play.machine_time import now_ms
from games.play.moves import RECEIPTS_KEPT, Layouts, Turn, has_landed, take_moves
from games.play.state import Play
from games.play.taps import USUAL, Habits
from games.preferences import preferences_of

from . import current_game
from .move_form import refusing_bad_moves

__all__ = [
    "RECEIPTS_KEPT",
    "Layouts",
    "OldGame",
    "Turn",
    "check_game",
    "play_turn",
    "set_paused",
]


OLD_MOVES = gettext_noop(
    "Your last moves were for an older game, so they were not played. This is your current game."
)


class OldGame(Exception):
    """The page that sent this shows a game that has been replaced. May hold what to tell it."""


def check_game(play: Play, game: str | None, rev: int | None = None) -> None:
    if not _is_shown(play, game, rev):
        raise OldGame


def play_turn(request: HttpRequest, batch: Batch, layouts: Layouts | None = None) -> Turn:
    if turn := _turn_without_lock(request, batch):
        return turn
    with session_of(request).locked():
        play = current_game.read_locked(request)
        if not _is_shown(play, batch.game, batch.rev):
            raise OldGame("" if has_landed(play, batch) else gettext(OLD_MOVES))
        _check_machine_time(play)
        take = contest_for(play.origin).take
        with refusing_bad_moves():
            turn = take(play, batch, now_ms(), layouts, _habits(request, batch))
        _pay_for_long_log(request, turn.play)
        _record(turn, visitor_id(request))
        current_game.save(request, turn.play)
    return turn


def set_paused(play: Play, paused: bool, *, count_pause: bool = False) -> None:
    """Stop or resume the clock of a game in progress. Call it under the lock.

    The site always counts the pause. A game whose pause is left off the clock does not rank.
    """
    if not play.in_progress or paused == play.paused:
        return
    _check_machine_time(play)
    timer, now = play.timer, now_ms()
    play.timer = timer.stop(now) if paused else timer.resume(now, count_pause=count_pause)
    play.rev += 1


def _turn_without_lock(request: HttpRequest, batch: Batch) -> Turn | None:
    """Most turns change only the session. For any other, or if it has changed, nothing is done."""
    session = session_of(request)
    try:
        play = session_format.load(session.get("game"))
    except session_format.Unreadable:
        return None
    if not (known_visitor(request) and _is_shown(play, batch.game, None)):
        return None
    if has_contest(play.origin):
        take = contest_for(play.origin).take_without_lock
        with refusing_bad_moves():
            return take(session, play, batch, _habits(request, batch))
    if not (play.in_progress and _is_shown(play, batch.game, batch.rev)):
        return None
    _check_machine_time(play)
    with refusing_bad_moves():
        turn = take_moves(play, batch, now_ms(), habits=_habits(request, batch))
    if turn.at_bank or runs.log_is_long(turn.play):
        return None
    return turn if session.save_if_unchanged("game", session_format.dump(turn.play)) else None


def _is_shown(play: Play, game: str | None, rev: int | None) -> bool:
    same = game in (None, play.id) or (game == "" and play.first)
    return same and (rev or 0) <= play.rev


def _check_machine_time(play: Play) -> None:
    epoch = machine_time.epoch()
    if play.in_progress and machine_time.was_set_back(play.epoch, epoch):
        play.timer = replace(play.timer, mistimed=True)
    play.epoch = epoch


def _habits(request: HttpRequest, batch: Batch) -> Habits:
    if batch.tab or batch.moves[0].kind != TAP:
        return USUAL  # only a plain tap depends on them, so a move from script costs no query
    chosen = preferences_of(request)
    return Habits(chosen.tap == "flag", chosen.click_chords, chosen.auto_flag, chosen.questions)


def _pay_for_long_log(request: HttpRequest, play: Play) -> None:
    """With the budget used up, the game goes on and only its replay is lost."""
    if play.clicks > runs.LONG_GAME and runs.log_is_long(play):
        try:
            budgets.LOGS.spend(request, len(play.recent))
        except Refusal:
            play.recent = ""


def _record(turn: Turn, player: str) -> None:
    """Write what the turn adds to the game's run. `_turn_without_lock` must leave these cases."""
    play = turn.play
    if turn.at_bank:
        runs.bank(play if play.game.finished else turn.at_bank, player)
    elif turn.before.phase == "ready" and play.in_progress:
        runs.open_run(play, player)
    if runs.log_is_long(play):
        runs.flush_log(play, player)
    contest_for(play.origin).record(play, player)
