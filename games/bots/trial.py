"""Plays the bots and adds up what each score paid them."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

from games.engine import LEVELS, Game, random_mines, score

from .illustration import flag_paying_score
from .players import BOTS, Bot

LEVEL = LEVELS["beginner"]
GAMES = 1000
SEED = 1
MILLISECONDS_A_MOVE = 1000
RESULTS = Path(__file__).with_name("results.json")


@dataclass
class Tally:
    """Totals over all of one bot's games."""

    bot: str
    games: int = 0
    wins: int = 0
    moves: int = 0
    ours: int = 0
    flag_paying: int = 0


def play(bot: Bot, rng: Random) -> tuple[Game, int]:
    """One game to its end, and how many moves it took."""
    game, moves = Game.unlaid(LEVEL.rows, LEVEL.cols, LEVEL.mines), 0
    # With every mine under a flag, a bot may run out of squares before the game ends.
    while not game.finished and "#" in "".join(view := game.view()):
        kind, square = bot(view, rng)
        if kind == "open" and not game.laid:
            game = game.lay(random_mines(LEVEL.rows, LEVEL.cols, LEVEL.mines, square, rng))
        game = game.move(kind, *square)
        moves += 1
    return game, moves


def run(games: int = GAMES, seed: int = SEED) -> list[Tally]:
    tallies = []
    for name, bot in BOTS.items():
        tally, rng = Tally(name), Random(seed)
        for _ in range(games):
            game, moves = play(bot, rng)
            tally.games += 1
            tally.wins += game.phase == "won"
            tally.moves += moves
            # The clock runs from the first uncover to the last move.
            tally.ours += score(game, LEVEL, (moves - 1) * MILLISECONDS_A_MOVE).total
            tally.flag_paying += flag_paying_score(game)
        tallies.append(tally)
    return tallies


def save(tallies: list[Tally]) -> None:
    RESULTS.write_text(json.dumps([asdict(tally) for tally in tallies], indent=2) + "\n")


def load() -> list[Tally]:
    return [Tally(**fields) for fields in json.loads(RESULTS.read_text())]
