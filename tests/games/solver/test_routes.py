from itertools import product
from random import Random

import pytest

from games.engine import Game
from games.solver import shortest_route
from tests.support.boards import layout


def scatter(rows, cols, count, seed):
    return Random(seed).sample(list(product(range(rows), range(cols))), count)


def play(rows, cols, mines, route):
    game = Game.from_mines(rows, cols, mines)
    for move in route:
        before, game = game, game.move(*move)
        assert game != before, f"{move} changes nothing"
    return game


def fewest_moves(rows, cols, mines):
    """By trying every move on the engine, so that nothing rests on the solver's model."""
    moves = [("flag", *square) for square in mines]
    safe = set(product(range(rows), range(cols))).difference(mines)
    moves += [(kind, *square) for kind in ("open", "chord") for square in safe]
    games, seen, count = {Game.from_mines(rows, cols, mines)}, set(), 0
    while not any(game.phase == "won" for game in games):
        seen |= games
        games = {game.move(*move) for game in games for move in moves} - seen
        count += 1
    return count


@pytest.mark.parametrize(("rows", "cols", "count"), [(3, 4, 2), (2, 6, 3), (4, 4, 2), (3, 5, 3)])
def test_on_small_boards_no_route_is_shorter(rows, cols, count):
    saved = 0
    for seed in range(8):
        mines = scatter(rows, cols, count, seed)
        fewest = fewest_moves(rows, cols, mines)
        assert len(shortest_route(rows, cols, mines)) == fewest, mines
        saved += Game.from_mines(rows, cols, mines).bbbv() - fewest
    assert saved, "no chord paid on any of these boards"


def test_one_flag_and_one_chord_do_the_work_of_several_uncovers():
    mines = layout(".*. ... .*. ...").mine_squares()
    route = shortest_route(4, 3, mines)

    assert len(route) == fewest_moves(4, 3, mines) < Game.from_mines(4, 3, mines).bbbv()
    assert {move for move, _, _ in route} == {"open", "flag", "chord"}


def test_every_route_wins_with_no_wasted_move_and_within_the_3bv():
    for seed in range(60):
        rng = Random(seed)
        rows, cols = rng.randint(1, 16), rng.randint(1, 16)
        mines = scatter(rows, cols, int(rows * cols * rng.random() ** 2), seed)
        route = shortest_route(rows, cols, mines, rng.choice([0, 300, 5000]))

        game = play(rows, cols, mines, route)
        assert game.phase == "won"
        assert len(route) <= game.bbbv()


def test_a_layout_always_gets_the_same_route_however_its_mines_are_listed():
    mines = scatter(9, 9, 15, 0)

    assert shortest_route(9, 9, mines) == shortest_route(9, 9, map(list, reversed(mines)))


def test_an_expert_route_is_shorter_than_the_greedy_one():
    ms_toollib = pytest.importorskip("ms_toollib")
    mines = scatter(16, 30, 99, 0)
    route = shortest_route(16, 30, mines)
    game = play(16, 30, mines, route)
    numbers = [[int(mark) if mark.isdigit() else -1 for mark in row] for row in game.view()]

    assert game.phase == "won"
    assert len(route) < ms_toollib.cal_zini(numbers)


def test_the_largest_board_gets_a_shorter_route_from_a_larger_budget():
    mines = scatter(80, 80, 1300, 0)
    hasty, better = (shortest_route(80, 80, mines, budget) for budget in (1, 60_000))

    assert play(80, 80, mines, better).phase == "won"
    assert len(better) < len(hasty)


def test_a_board_with_no_mines_takes_one_move_and_one_with_only_mines_none():
    assert shortest_route(3, 3, []) == [("open", 0, 0)]
    assert shortest_route(1, 2, [(0, 0), (0, 1)]) == []


def test_a_mine_off_the_board_is_refused():
    with pytest.raises(ValueError, match="4,0 is outside"):
        shortest_route(4, 4, [(4, 0)])
