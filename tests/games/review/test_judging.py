import json
from random import Random

import pytest

from games.engine import Game, random_mines
from games.play.notation import Move
from games.review import judging
from games.review.findings import Findings
from games.solver import probabilities
from tests.games.replays.runs import wander
from tests.games.review.players import lucky_moves
from tests.support.cases import load_cases
from tests.support.games import laid


def log_of(moves):
    return " ".join(f"{move}@{n * 100}" for n, move in enumerate(moves))


def expected(game, moves):
    """Each doubtful move's verdict, from the exact odds of every position."""
    verdicts, certain = {}, 0
    for step, move in enumerate(moves, 1):
        before, game = game, game.move(*move)
        if not before.uncovered or (game.uncovered == before.uncovered and not game.hit):
            continue
        chances, reach = probabilities(before.view(), game.mine_count), move.kind == "chord"
        worst = max(
            chance
            for (r, c), chance in chances.items()
            if max(abs(r - move.row), abs(c - move.col)) <= reach and before.shows(r, c) == "#"
        )
        guess = "forced-guess" if all(chances.values()) else "needless-guess"
        if worst:
            verdicts[step] = "provable-mine" if worst == 1 else guess
        certain += not worst
    return verdicts, certain


def found(board, moves, effort=judging.MOST_EFFORT):
    findings = judging.review(board, log_of(moves), 0, effort)
    assert Findings.load(json.loads(json.dumps(findings.dump()))) == findings
    return {moment.step: moment.kind for moment in findings.verdicts}, findings.certain


def test_verdicts_on_careless_games_are_those_of_the_exact_odds():
    kinds = set()
    for seed in range(60):
        mines = random_mines(7, 7, 10, (0, 0), Random(seed))
        board = Game.from_mines(7, 7, mines)
        moves = [Move("open", 0, 0), *wander(board.open(0, 0), Random(seed), 0.3)]

        verdicts = found(board, moves)

        assert verdicts == expected(board, moves)
        kinds |= set(verdicts[0].values())
    assert kinds == {"provable-mine", "needless-guess", "forced-guess"}


def test_every_move_of_real_games_is_judged_rightly_within_the_budget():
    for case in load_cases("real_games.json"):
        game = board = Game.from_mines(case["rows"], case["cols"], case["mines"])
        moves = []
        for kind, row, col in case["moves"][:300]:
            lifts = kind == "flag" and game.shows(row, col) == "F"
            moves.append(Move("unflag" if lifts else kind, row, col))
            game = game.move(*moves[-1])

        assert found(board, moves, judging.full_effort(board)) == expected(board, moves)


@pytest.fixture(scope="module")
def reckless():
    """Squares uncovered all over an Expert board, and then a mine beside the first area."""
    game = board = laid("expert").game
    moves = lucky_moves(board, Random(1), 1)[:-1]
    for move in moves:
        game = game.move(*move)
    return board, [*moves, Move("open", *game.mine_squares()[0])]


def test_past_the_budget_moves_are_not_judged_but_the_losing_one_still_is(reckless):
    board, moves = reckless

    findings = judging.review(board, log_of(moves), 0, 1)

    late = findings.verdicts[-2]
    assert (late.kind, late.explanation.lead.kind) == ("unavailable", "was-unjudged")
    assert findings.loss.kind == "provable-mine"
    assert not findings.complete


def test_a_review_in_a_hurry_gives_nothing_rather_than_a_part(reckless):
    board, moves = reckless

    assert judging.review(board, log_of(moves), 0, 1, hurry=True) == Findings(complete=False)


def test_a_mine_that_took_several_steps_to_prove_shows_each_of_them():
    game = Game.from_mines(1, 6, [(0, 1), (0, 5)]).open(0, 0).open(0, 2).open(0, 4)

    moment = judging.Judge(1).move(4, game, Move("open", 0, 5))

    assert moment.text.startswith("Your square (row 1, column 6) had to be a mine. Step 1:")
    assert "The circled 1 (row 1, column 5) needs 1 mine" in moment.text
    assert [step.squares("number") for step in moment.explanation.steps] == [
        ((0, 0),),
        ((0, 2),),
        ((0, 4),),
    ]
    assert (moment.marks["mine"], moment.marks["safe"]) == ([(0, 1), (0, 5)], [(0, 3)])
