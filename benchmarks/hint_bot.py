"""A bot that only follows hints: python -m benchmarks.hint_bot [--classic N] [--fair N]

It must win every no-guess game, and at least half of the classic Expert games opened at (3, 3).
"""

import argparse
import sys
from collections import Counter
from math import sqrt
from random import Random
from time import process_time

from games.engine import LEVELS, Game, Level, random_mines
from games.solver import FULL, QUICK, hint, no_guess_mines


def play(game: Game, kinds: Counter[str]) -> bool:
    """Follow hints to the end, asking as the site does: the quick budget, then the full one."""
    while not game.finished:
        view = game.view()
        advice = hint(view, game.mine_count, QUICK)
        if not advice.complete:
            kinds["(past the quick budget)"] += 1
            advice = hint(view, game.mine_count, FULL)
        kinds[advice.kind] += 1
        for square in advice.mines:
            game = game.flag(*square)
        for square in advice.safe:
            game = game.open(*square)
        if advice.guess:
            game = game.open(*advice.guess)
    return game.phase == "won"


def classic(seed: int) -> Game:
    level = LEVELS["expert"]
    mines = random_mines(level.rows, level.cols, level.mines, (3, 3), Random(seed))
    return Game.from_mines(level.rows, level.cols, mines).open(3, 3)


def fair(level: Level, seed: int) -> Game:
    rng = Random(seed)
    start = rng.randrange(level.rows), rng.randrange(level.cols)
    mines = no_guess_mines(level.rows, level.cols, level.mines, start, rng)
    return Game.from_mines(level.rows, level.cols, mines).open(*start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classic", type=int, default=2000, help="classic Expert games")
    parser.add_argument("--fair", type=int, default=100, help="no-guess games of each level")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()
    met = True

    for level in (*LEVELS.values(), Level.custom(16, 16, 90)) if options.fair else ():
        kinds: Counter[str] = Counter()
        seeds = range(options.seed, options.seed + options.fair)
        wins = sum(play(fair(level, seed), kinds) for seed in seeds)
        guesses = kinds["guess"] + kinds["unavailable"]
        size = f"{level.rows} × {level.cols}, {level.mines} mines"
        print(f"No guessing, {size}: won {wins} of {options.fair}, {guesses} guesses")
        met &= wins == options.fair and not guesses

    if games := options.classic:
        kinds, began = Counter(), process_time()
        wins = sum(play(classic(options.seed + game), kinds) for game in range(games))
        rate, seconds = wins / games, process_time() - began
        error = sqrt(rate * (1 - rate) / games)
        print(f"Classic Expert: won {wins} of {games}, {rate:.1%} ± {error:.1%} (target 50%)")
        print(
            f"{seconds:.0f} s of CPU, {seconds / kinds.total() * 1e6:.0f} µs a hint with its moves"
        )
        for kind, count in kinds.most_common():
            print(f"{count:>9}  {kind}")
        met &= rate >= 0.5
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
