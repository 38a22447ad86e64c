"""Asks the solver on the player's behalf: hints, odds, the look back and no-guess layouts.

None of it runs under the session's lock, and the solver is shown only the player's view.
"""

from collections.abc import Iterable
from dataclasses import replace

from django.http import HttpRequest

from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games import solver, solving
from games.engine import Level, Square
from games.play.advice import Advice
from games.play.state import Play

from . import current_game
from .turns import check_game

HINTS = Limit("hint", 1500, 600, "hints")
ODDS = Limit("odds", 3000, 600, "requests for odds")
LOOK_BACKS = Limit("look-back", 1200, 600, "losses to explain")
FAIR_BOARDS = Limit("no-guess", 300, 600, "no-guess boards")
COST_TOLD = "help_cost_told"  # in the session, once the player knows that help costs the ranking


def give_hint(request: HttpRequest, play: Play, step: int | None = None) -> Play:
    """One step of the hint, counted from 1, or all of it."""
    game = play.game
    hint = solving.ask(solver.hint, game.view(), game.mine_count, laid=game.laid)
    last = len(hint.steps)
    # A move ends a hint, while its button may still ask for the step after it.
    number = min(step if play.advice else 1, last) if step else last
    shown = hint.steps[number - 1]
    tried = (shown.guess,) if shown.guess else ()
    marks = _marks(
        play,
        number=shown.numbers,
        shared=shown.shared,
        safe=tried if hint.chance == 0 else shown.safe,
        mine=shown.mines,
        wrong=shown.wrong_flags,
        guess=tried if hint.chance != 0 else (),
    )
    if number < last:
        return _keep(request, play, Advice(shown.text, marks, next_step=number + 1))
    return _keep(request, play, Advice(shown.text, marks, hint.lesson or ""))


def explain_loss(request: HttpRequest, play: Play) -> Play:
    game = play.game
    try:
        LOOK_BACKS.take(visitor_id(request))
    except Refusal:
        return play  # the loss is saved, and stands without its line
    (hit,) = game.grid.squares(game.hit)
    verdict = solving.ask(solver.look_back, replace(game, hit=0).view(), game.mine_count, hit)
    marks = _marks(play, number=verdict.numbers, safe=verdict.safe, mine=verdict.mines)
    return _keep(request, play, Advice(verdict.text, marks, verdict.pattern or ""))


def odds(request: HttpRequest, play: Play) -> tuple[dict[Square, float], str]:
    """The chances to draw, and a line where there is more to say than their key."""
    game = play.game
    if not game.laid:
        return {}, "The first square is never a mine. Odds appear once it is open."
    try:
        ODDS.take(visitor_id(request))
    except Refusal as refusal:
        # The move before this has been saved, so its answer must not be a refusal.
        return {}, refusal.message
    found = solving.ask(solver.odds, game.view(), game.mine_count)
    if not found.complete:
        return found.chances, "Odds are unavailable here. Only squares that are certain are marked."
    return found.chances, ""


def fair_layout(
    request: HttpRequest, level: Level, start: Square, *, hard: bool = False
) -> list[Square] | None:
    FAIR_BOARDS.take(visitor_id(request))
    try:
        return solving.fair_layout(level, start, hard=hard)
    except solving.Busy:
        raise Refusal("Another board is being made just now. Try again.", 503, 1) from None


def fewer_mines(level: Level) -> int:
    return max(1, min(solver.fair_mine_count(level.rows, level.cols), level.mines * 3 // 4))


def _marks(play: Play, **marks: Iterable[Square]) -> dict[str, int]:
    return {name: bits for name, each in marks.items() if (bits := play.game.grid.bits(each))}


def _keep(request: HttpRequest, asked: Play, advice: Advice) -> Play:
    """Store advice with the game, unless another tab has moved on meanwhile."""
    with current_game.locked(request) as play:
        check_game(play, asked.id)
        if play.rev == asked.rev:
            play.advice = advice
    return play
