"""Nothing that is sent in mid-game tells two layouts apart before the player can."""

import re
from dataclasses import replace
from random import Random

import pytest
from django.test import Client

from games.play import ahead
from tests.support.games import HTMX, Player, laid


def twin_of(game, rng):
    """Another layout with the same numbers, both uncovered and sent ahead."""
    grid, known = game.grid, game.uncovered
    for row, col, numbers in re.findall(r"(\d+),(\d+):(\d+)", ahead.everything(game, further=True)):
        known |= grid.bits((int(row), int(col) + n) for n in range(len(numbers)))
    free = grid.all & ~grid.spread(known)
    moved = rng.sample(list(grid.squares(free)), (game.mines & free).bit_count())
    return replace(game, mines=game.mines & ~free | grid.bits(moved))


def all_that_is_sent(play, moves):
    player = Player(Client(), play)
    answers = [player.batch(move, seq=n) for n, move in enumerate(moves)]
    answers += [player.batch("", rev="", seq=len(moves)), player.client.get("/")]
    answers += [player.client.post(f"/play/{name}/", headers=HTMX) for name in ("hint", "odds")]
    # Tokens differ from one answer to the next.
    return [(re.sub(r"\w{64}", "", each.text), each.get("X-Ahead")) for each in answers]


@pytest.mark.parametrize("seed", range(4))
def test_layouts_that_look_alike_in_mid_game_are_sent_alike(db, monkeypatch, seed):
    for module in ("play.state", "board.turns"):
        monkeypatch.setattr(f"games.{module}.now_ms", lambda: 10**12)
    play = laid("expert", seed, start=(8, 8))
    opened = play.game.open(8, 8)
    near = opened.grid.spread(opened.uncovered) & ~opened.uncovered
    safe = next(opened.grid.squares(near & ~opened.mines))
    moves = ["o8,8", "o{},{}".format(*safe), "f15,29", "f0,29", "c8,8"]
    twin = replace(play.game, mines=twin_of(opened.open(*safe), Random(seed)).mines)
    assert twin.mines != play.game.mines

    sent = all_that_is_sent(play, moves)
    assert sent == all_that_is_sent(replace(play, game=twin), moves)
