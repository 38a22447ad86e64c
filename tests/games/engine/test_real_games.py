import pytest

from games.engine import Game
from tests.support.cases import load_cases


@pytest.mark.parametrize("case", load_cases("real_games.json"), ids=lambda case: case["source"])
def test_a_real_game_replays_to_its_result_and_3bv(case):
    game = Game.from_mines(case["rows"], case["cols"], map(tuple, case["mines"]))
    for kind, row, col in case["moves"]:
        toggled = kind == "flag" and game.shows(row, col) == "F"
        game = game.move("unflag" if toggled else kind, row, col)

    assert game.phase == case["result"]
    assert game.bbbv() == case["bbbv"]
    assert (game.bbbv_done() == game.bbbv()) == (game.phase == "won")
