"""Asks the solver on the player's behalf: hints, odds, the look back and no-guess layouts.

None of it runs under the session's lock, and the solver is shown only the player's view.
"""

from dataclasses import replace

from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal
from clearfield.web.limits import Limit
from games import solver, solving
from games.engine import Level, Square
from games.play.advice import Advice
from games.play.state import Play

from . import current_game
from .notes import explanation_of, marked
from .turns import check_game

HINTS = Limit("hint", 1500, 600, "hints", gettext_lazy("You have asked for too many hints."))
ODDS = Limit(
    "odds", 3000, 600, "requests for odds", gettext_lazy("You have asked for the odds too often.")
)
LOOK_BACKS = Limit("look-back", 1200, 600, "losses to explain")
FAIR_BOARDS = Limit(
    "no-guess", 300, 600, "no-guess boards", gettext_lazy("You have started too many boards.")
)
COST_TOLD = "help_cost_told"  # in the session, once the player has agreed to what help costs


def give_hint(request: HttpRequest, play: Play, step: int | None = None) -> Play:
    """One step of the hint, counted from 1, or its last, which marks the whole answer."""
    game = play.game
    # A move ends a hint, while its buttons may still ask for a later step.
    if step and step > 1 and explanation_of(play):
        return turn_to(request, play, step)
    hint = solving.ask(solver.hint, game.view(), game.mine_count, laid=game.laid)
    return _show(request, play, hint.explanation, 1 if step else len(hint.explanation.steps))


def turn_to(request: HttpRequest, play: Play, step: int) -> Play:
    """Another step of the advice on show."""
    explanation = explanation_of(play)
    return _show(request, play, explanation, step) if explanation else play


def explain_loss(request: HttpRequest, play: Play, chord: Square | None = None) -> Play:
    """`chord` is the number that was pressed, if a chord lost the game."""
    game = play.game
    try:
        LOOK_BACKS.take(visitor_id(request))
    except Refusal:
        return play  # the loss is saved, and stands without its reason
    (hit,) = game.grid.squares(game.hit)
    view = replace(game, hit=0).view()
    if chord:
        wrong = _wrong_flags(play, view, chord)
        why = solving.ask(solver.chord_look_back, view, game.mine_count, chord, wrong).explanation
    else:
        why = solving.ask(solver.look_back, view, game.mine_count, hit).explanation
    return _show(request, play, why, 1)


def _wrong_flags(play: Play, view: list[str], chord: Square) -> list[Square]:
    """On a sealed board, only those that the player can tell are wrong from what shows."""
    game = play.game
    beside = game.grid.spread(game.grid.bit(*chord)) & game.flags
    if play.rights.public or beside.bit_count() == 1:
        return list(game.grid.squares(beside & ~game.mines))
    chances = solving.ask(solver.odds, view, game.mine_count).chances
    return [flag for flag in game.grid.squares(beside) if chances.get(flag) == 0]


def odds(request: HttpRequest, play: Play) -> tuple[dict[Square, float], str]:
    """The chances to draw, and a line where there is more to say than their key."""
    game = play.game
    if not game.laid:
        return {}, gettext(
            "The first square is never a mine. The odds appear after you uncover it."
        )
    try:
        ODDS.take(visitor_id(request))
    except Refusal as refusal:
        # The move before this has been saved, so its answer must not be a refusal.
        return {}, str(refusal.message)
    found = solving.ask(solver.odds, game.view(), game.mine_count)
    if not found.complete:
        return found.chances, gettext(
            "The odds here would take too long to work out. Only certain squares are marked."
        )
    return found.chances, ""


def fair_layout(
    request: HttpRequest, level: Level, start: Square, *, hard: bool = False
) -> list[Square] | None:
    FAIR_BOARDS.take(visitor_id(request))
    try:
        return solving.fair_layout(level, start, hard=hard)
    except solving.Busy:
        raise Refusal(gettext("Another board is being made just now. Try again."), 503, 1) from None


def fewer_mines(level: Level) -> int:
    return max(1, min(solver.fair_mine_count(level.rows, level.cols), level.mines * 3 // 4))


def _show(request: HttpRequest, play: Play, explanation: solver.Explanation, step: int) -> Play:
    total = len(explanation.steps)
    step = max(1, min(step, total))
    # The lesson's name would give a hint away, so it comes with the last step.
    lesson = explanation.pattern if step >= total or play.game.finished else None
    advice = Advice(
        "",
        marked(play, explanation, step),
        lesson or "",
        step + 1 if step < total else 0,
        found=explanation.to_json(),
        step=step,
    )
    return _keep(request, play, advice)


def _keep(request: HttpRequest, asked: Play, advice: Advice) -> Play:
    """Store advice with the game, unless another tab has moved on meanwhile."""
    with current_game.locked(request) as play:
        check_game(play, asked.id)
        if play.rev == asked.rev:
            play.advice = advice
    return play
