"""Finished runs to look at."""

from games import runs
from games.engine import Game, Level
from games.models import Run
from games.play.machine_time import now_ms
from games.play.notation import Move, read_move
from games.play.state import Play
from tests.support.boards import layout, safe_squares
from tests.support.web import Html

PLAYER = "ab" * 16
BOARD = """
    .....
    .....
    ***.*
    .....
"""
# Flags before the start, a wasted move, an unflag, and a chord on a wrong flag.
LOSS = "f2,0 o0,0 o0,0 f3,3 u3,3 f2,3 c1,4"
CLEAR = "o0,0 f2,4 c1,4 o3,0 o3,1 o3,2 o3,3 o3,4"

_FACES = {"covered": "#", "flagged": "F", "mine": "*", "exploded": "X", "wrong-flag": "!"}


def finished(moves=LOSS, game=BOARD, gap=500, **fields):
    """Bank a game of these moves, `gap` milliseconds apart. One that is not over is given up."""
    game = layout(game) if isinstance(game, str) else game
    if isinstance(game, Game):
        game = Play(Level.custom(game.rows, game.cols, game.mine_count), game)
    moves = map(read_move, moves.split()) if isinstance(moves, str) else moves
    start = now_ms()
    for count, move in enumerate(moves):
        game.take(move, start + count * gap)
    runs.bank(game, PLAYER, giving_up=True)
    Run.objects.filter(pk=game.id).update(**fields)
    return Run.objects.get(pk=game.id)


def wander(game, rng, care=0.99):
    """Moves of every kind, useful or not, until the game ends."""
    while not game.finished:
        grid, dice = game.grid, rng.random()
        edge = list(grid.squares(grid.spread(game.uncovered) & ~game.uncovered))
        if dice < 0.4 or not edge:
            square = rng.choice(safe_squares(game))
            move = Move("unflag" if game.shows(*square) == "F" else "open", *square)
        elif dice < 0.6:
            move = Move("flag", *rng.choice(edge))
        elif dice < 0.65:
            move = Move("unflag", *rng.choice(edge))
        else:
            kind = "chord" if dice < 0.9 else rng.choice(["open", "flag", "unflag", "chord"])
            move = Move(kind, rng.randrange(game.rows), rng.randrange(game.cols))
        after = game.move(*move)
        if not after.hit or rng.random() > care:
            game = after
            yield move


def as_view(states, cols):
    text = "".join(_FACES.get(state, state) for state in states)
    return [text[at : at + cols] for at in range(0, len(text), cols)]


def shown(response, cols=5):
    """The board that a run's page draws."""
    elements = Html(response.text.split("<template")[0]).elements
    return as_view([attrs["data-state"] for _, attrs in elements if "data-state" in attrs], cols)
