"""The shortest route beside ms-toollib's ZiNi: python -m benchmarks.routes [--boards N] [--seed S]

All times are CPU time. The search was tuned on seeds below 1,000.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

import ms_toollib

from games.engine import Game, Square
from games.solver import shortest_route


class Result(NamedTuple):
    clicks: int
    seconds: float


def timed(count_clicks: Callable[[], int]) -> Result:
    began = process_time()
    return Result(count_clicks(), process_time() - began)


def zini(board: list[list[int]]) -> int:
    return ms_toollib.cal_zini(board)  # type: ignore[call-arg]  # its stub has an extra argument


def uniform(rows: int, cols: int, mine_count: int, seed: int) -> list[Square]:
    return Random(seed).sample(list(product(range(rows), range(cols))), mine_count)


def ours(rows: int, cols: int, mines: list[Square]) -> tuple[Result, list[list[int]]]:
    """Our result, and the board that the route cleared, as ms-toollib reads one."""
    began = process_time()
    route = shortest_route(rows, cols, mines)
    result = Result(len(route), process_time() - began)
    game = Game.from_mines(rows, cols, mines)
    for move in route:
        game = game.move(*move)
    if game.phase != "won":
        sys.exit(f"A route did not win on {rows} × {cols} with mines at {mines}.")
    return result, [[int(mark) if mark.isdigit() else -1 for mark in row] for row in game.view()]


def expert(seeds: range) -> bool:
    routes, greedy, random = [], [], []
    for seed in seeds:
        route, board = ours(16, 30, uniform(16, 30, 99, seed))
        routes.append(route)
        greedy.append(timed(partial(zini, board)))
        random.append(timed(partial(ms_toollib.cal_rzini, board, 100)))
    print(f"{len(seeds)} uniform Expert boards")
    for name, results in (("shortest_route", routes), ("cal_zini", greedy), ("cal_rzini", random)):
        clicks, seconds = zip(*results, strict=True)
        times = f"{mean(seconds):.3f} s, worst {max(seconds):.3f} s"
        print(f"  {name:<15}{mean(clicks):.1f} clicks, {times}")
    ratio = sum(route.clicks for route in routes) / sum(other.clicks for other in greedy)
    longer = mean(route.clicks > other.clicks for route, other in zip(routes, greedy, strict=True))
    print(f"  {ratio:.3f} of cal_zini (target 0.97), and longer on {longer:.1%} (target under 2%)")
    return ratio <= 0.97 and longer < 0.02 and max(route.seconds for route in routes) <= 0.5


def largest(seed: int) -> None:
    print("One 80 × 80 board of each density")
    for mine_count in (300, 800, 1300, 2500):
        route, board = ours(80, 80, uniform(80, 80, mine_count, seed))
        ratio = route.clicks / zini(board)
        print(f"  {mine_count:>5} mines: {ratio:.3f} of cal_zini, in {route.seconds:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1_000_000)
    options = parser.parse_args()
    met = expert(range(options.seed, options.seed + options.boards))
    largest(options.seed)
    sys.exit(0 if met else 1)
