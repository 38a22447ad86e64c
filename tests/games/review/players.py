"""Games to review."""

from games.play.notation import Move
from games.solver import odds
from tests.support.boards import safe_squares


def lucky_moves(game, rng, peeks):
    """A win. Where nothing is certain, and in a share `peeks` of moves, it looks at the mines."""
    moves, certain = [Move("open", 0, 0)], []
    game = game.open(0, 0)
    while not game.finished:
        peeking = rng.random() < peeks
        certain = [square for square in certain if game.shows(*square) == "#"]
        if not certain and not peeking:
            chances = odds(game.view(), game.mine_count, 20_000).chances
            certain = [square for square, chance in chances.items() if not chance]
        square = rng.choice(safe_squares(game) if peeking or not certain else certain)
        moves.append(Move("open", *square))
        game = game.open(*square)
    return moves
