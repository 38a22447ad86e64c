"""The hardest questions for the solver: how long they take, and what they do to others' moves.

The site has one worker here, so the asker and the player always share a process.
"""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from statistics import median, quantiles

from games.engine import LEVELS, Game, Level
from tests.support.server import Server

from .moves import play
from .rig import Wire, finish, report, site_and_floor
from .solver import hard_views

PAUSE_SECONDS = 0.01
Question = tuple[str, str, dict[str, object]]  # session key, path, fields


def questions() -> Iterator[Question]:
    from games.board.play import Play
    from tests.support.games import session_with

    for view, mines in islice(hard_views(), 0, None, 3):
        board = Game.from_mines(80, 80, mines)
        marks = {(r, c): mark for r, row in enumerate(view) for c, mark in enumerate(row)}
        shown = board.grid.bits(square for square, mark in marks.items() if mark.isdigit())
        key = session_with(Game(board.grid, len(mines), board.mines, shown))
        yield key, "/play/hint/", {}
        yield key, "/play/odds/", {}
        yield key, "/play/move/", {"move": "open", "square": "{},{}".format(*mines[0])}
    for mines in range(400, 6400, 400):
        key = session_with(Play.fresh(Level.custom(80, 80, mines), no_guess=True))
        yield key, "/play/move/", {"square": "40,40"}


def ask(port: int, asked: list[Question]) -> float:
    """The slowest answer, in milliseconds."""
    wire, slowest = Wire(port, csrftoken="c" * 32), 0.0
    for key, path, fields in asked:
        wire.cookies["sessionid"] = key
        answer = wire.send(path, fields | {"csrfmiddlewaretoken": "c" * 32})
        slowest = max(slowest, answer.milliseconds)
    return slowest


def moves(site: Server) -> Iterator[float]:
    for seed in range(1000):
        for _, _, answer in play(site, LEVELS["expert"], seed):
            yield answer.milliseconds
            time.sleep(PAUSE_SECONDS)


def main() -> None:
    with (
        site_and_floor(workers=1) as (site, _),
        ProcessPoolExecutor(1, get_context("spawn")) as asker,
    ):
        asked, player = list(questions()), moves(site)
        alone = list(islice(player, 1000))
        slowest = asker.submit(ask, site.port, asked)
        beside = []
        while not slowest.done():
            beside.append(next(player))
        report(f"The slowest of {len(asked)} requests on 80 × 80", slowest.result(), 2000, "ms")
    report("Another player's median move meanwhile, to alone", median(beside) / median(alone))
    for name, times in (("alone", alone), ("meanwhile", beside)):
        report(f"That player's p99, {name}", quantiles(times, n=100)[-1], unit="ms")


if __name__ == "__main__":
    main()
    finish()
