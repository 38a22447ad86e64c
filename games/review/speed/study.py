"""Replays a win for what it says about speed. Plain Python, since a child process runs it."""

from games.engine import Game
from games.play.notation import Move, read_log

from .. import judging
from ..findings import FORCED, Findings, Moment
from .knowledge import Knowledge
from .results import GUESS, UNKNOWN, Speed
from .savings import Savings
from .timing import Wait, share_out

__all__: list[str] = []

NAMING = 120_000  # the solver's units, on a board up to Expert's size


def review(
    board: Game, log: str, skip: int, paused: int, effort: int, *, hurry: bool = False
) -> Findings:
    """`judging.review`, and for a win its speed. `paused` is in milliseconds."""
    findings = judging.review(board, log, skip, effort, hurry=hurry)
    if findings.complete or not hurry:
        findings.speed = study(board, read_log(log), skip, paused, findings.verdicts)
    return findings


def reviews(games: list[tuple[Game, str, int, int]]) -> list[Findings]:
    return [review(*game, judging.full_effort(game[0])) for game in games]


def study(
    board: Game, log: list[tuple[Move, int]], skip: int, paused: int, verdicts: list[Moment]
) -> Speed | None:
    """None unless the game was won."""
    end, tapped, speed = _count(board, log, skip)
    if end.phase != "won":
        return None
    known = Knowledge(board, NAMING * judging.full_effort(board) // judging.EXPERT_EFFORT)
    savings = Savings(board, tapped, uses_flags=bool(speed.flags or speed.chords))
    guesses = {moment.step: moment for moment in verdicts}
    waits, game, then, moves = [], board, 0, 0
    for step, (move, milliseconds) in enumerate(log, 1):
        before, game = game, game.move(*move)
        moves += 1
        if step > skip:
            if game is not before and before.uncovered:
                pattern = _needed(move, before, known, guesses.get(step))
                waits.append(Wait(milliseconds - then, moves, pattern))
            savings.take(step, move, before, game, known)
        if game is not before:
            then, moves = milliseconds, 0
            known.see(game)
    speed.spare, speed.savings = savings.finish()
    share_out(waits, paused, speed)
    return speed


def _count(board: Game, log: list[tuple[Move, int]], skip: int) -> tuple[Game, int, Speed]:
    """The last position, the squares uncovered by a move of their own, and the moves by kind."""
    game, tapped, speed = board, 0, Speed()
    for step, (move, _) in enumerate(log, 1):
        before, game = game, game.move(*move)
        if step <= skip:
            continue
        if game is before:
            speed.wasted += 1
        elif move.kind == "open":
            speed.uncovers += 1
            tapped |= game.grid.bit(*move.square)
        elif move.kind == "chord":
            speed.chords += 1
        else:
            speed.flags += 1
    return game, tapped, speed


def _needed(move: Move, game: Game, known: Knowledge, guess: Moment | None) -> str:
    """Before a guess that was not needed, the pattern is the one that the player missed."""
    if guess:
        return GUESS if guess.kind == FORCED else guess.pattern or UNKNOWN
    if move.kind == "unflag":
        return "one-number"
    return known.pattern_for(game.grid.bits(judging.aimed_at(game, move) or [move.square]))
