import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

from games.engine import Game
from games.play.notation import Move, read_log
from games.replays import rawvf
from tests.games.replays.runs import wander
from tests.support.boards import layout
from tests.support.cases import load_cases
from tests.support.games import laid


def read_independently(games):
    """`games` are pairs of a board and its moves."""
    if not find_spec("ms_toollib"):
        pytest.skip("ms-toollib is not installed")
    texts = [
        rawvf.write(board, [(move, n * 70) for n, move in enumerate(moves)], {})
        for board, moves in games
    ]
    command = [sys.executable, Path(__file__).with_name("reference.py")]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_replay_is_a_header_a_board_and_a_press_and_release_for_each_move():
    log = read_log("o0,1@0 f0,0@1005 f0,0@1200 c0,1@62050")

    assert rawvf.write(layout("*.. ..."), log, {"Program": "Clearfield"}).splitlines() == [
        "RawVF_Version: Rev6",
        "Program: Clearfield",
        "Width: 3",
        "Height: 2",
        "Mines: 1",
        "Marks: Off",
        "Time: 62.050",
        "BBBV: 2",
        "Status: won",
        "Board:",
        "*00",
        "000",
        "Events:",
        "0.000 lc 2 1 (24 8)",
        "0.000 lr 2 1 (24 8)",
        "1.005 rc 1 1 (8 8)",
        "1.005 rr 1 1 (8 8)",
        "62.050 mc 2 1 (24 8)",
        "62.050 mr 2 1 (24 8)",
    ]


def test_a_chord_on_a_blank_still_wins_in_a_reader_that_ignores_such_chords():
    moves = [move for move, _ in read_log("f0,0@0 o0,2@0 u0,0@0 c0,1@0")]

    (found,) = read_independently([(layout("..... ..... ....*"), moves)])

    assert found["phase"] == "won"


def test_a_chord_that_a_flag_stopped_on_a_blank_is_a_click_that_no_reader_acts_on():
    log = read_log("f0,0@0 f1,0@0 o0,2@0 u1,0@0 c0,1@9")

    assert rawvf.write(layout("..... ..... ....*"), log, {}).splitlines()[-2:] == [
        "0.009 lc 2 1 (24 8)",
        "0.009 lr 2 1 (24 8)",
    ]


def test_an_independent_reader_ends_generated_games_as_we_do():
    games, endings = [], []
    for seed in range(150):
        rng = Random(seed)
        game = board = laid("beginner" if seed % 10 else "expert", seed).game
        early = [Move("flag", rng.randrange(1, 9), rng.randrange(9)) for _ in range(seed % 4)]
        for move in (moves := [*early, Move("open", 0, 0)]):
            game = game.move(*move)
        for move in list(wander(game, rng, 0.85))[: 12 if seed % 7 == 0 else None]:
            game = game.move(*move)
            moves.append(move)
        games.append((board, moves))
        endings.append(game)

    for game, found in zip(endings, read_independently(games), strict=True):
        assert (found["phase"], found["bbbv"]) == (game.phase, int(found["header"]["BBBV"]))
        if game.phase != "lost":
            assert found["view"] == game.view()
    assert {game.phase for game in endings} == {"won", "lost", "playing"}


def test_an_independent_reader_finds_the_result_and_3bv_of_real_games():
    cases, games = load_cases("real_games.json"), []
    for case in cases:
        game = board = Game.from_mines(case["rows"], case["cols"], case["mines"])
        moves = []
        for kind, row, col in case["moves"]:
            lifts = kind == "flag" and game.shows(row, col) == "F"
            moves.append(Move("unflag" if lifts else kind, row, col))
            game = game.move(*moves[-1])
        games.append((board, moves))

    assert [
        (found["phase"], found["bbbv"], int(found["header"]["BBBV"]))
        for found in read_independently(games)
    ] == [(case["result"], case["bbbv"], case["bbbv"]) for case in cases]
