import pickle
import re
from random import Random

import pytest

from games.engine import Game
from games.solver import FULL, QUICK, ImpossibleView, hint, no_guess_mines, probabilities
from tests.games.solver.reference import around, marked, opened_game, scattered


def follow(game, advice):
    for square in advice.wrong_flags:
        game = game.unflag(*square)
    for square in advice.mines:
        game = game.flag(*square)
    for square in advice.safe:
        game = game.open(*square)
    return game.unflag(*advice.guess).open(*advice.guess) if advice.guess else game


def check(advice, view, mines):
    assert set(advice.mines) <= mines
    assert not mines & {*advice.safe, *advice.wrong_flags}
    assert all(view[r][c] == "#" for r, c in advice.safe)
    assert all(view[r][c] == "F" for r, c in advice.wrong_flags)
    assert all(view[r][c].isdigit() for r, c in advice.numbers)
    assert re.search(r"row \d+, column", advice.text, re.IGNORECASE)
    assert not re.search(r"above|below|(the|its|top|bottom) (left|right)\b(?! count)", advice.text)
    for shown, row, col in re.findall(r"circled (\d) \(row (\d+), column (\d+)", advice.text):
        assert view[int(row) - 1][int(col) - 1] == shown
    seen = re.sub(r" \(.*?\)", "", advice.text)
    assert "column" not in seen
    marks = {
        "circled": advice.numbers,
        "ticked": advice.safe,
        "“!”": advice.mines,
        "crossed-out": advice.wrong_flags,
        "“?”": advice.guess,
    }
    if "suppose" not in seen:
        assert all((name in seen) == bool(squares) for name, squares in marks.items())


def follows_from_its_numbers(advice, view, mines):
    """Whether the marked numbers and the right flags prove the marked squares unaided."""
    covered = set(marked(view, "#F"))
    known = mines & set(marked(view, "F")) - set(advice.mines)
    layouts = [dict.fromkeys(known, 1)]
    for row, col in advice.numbers:
        near = around((row, col), covered)
        for at in near - layouts[0].keys():
            layouts = [{**layout, at: mine} for layout in layouts for mine in (0, 1)]
        layouts = [one for one in layouts if sum(one[at] for at in near) == int(view[row][col])]
    return all(
        one[at] == (at in advice.mines) for one in layouts for at in advice.mines + advice.safe
    )


def test_every_hint_is_true_and_makes_progress_whatever_the_flags():
    kinds = set()
    for seed in range(50):
        rng = Random(seed)
        game = opened_game(9, 9, rng.randint(12, 22), rng)
        mines = set(game.mine_squares())
        while not game.finished:
            if seed % 2 and rng.random() < 0.3:
                game = game.flag(*rng.choice(marked(game.view(), "#F")))
            view = game.view()
            advice = hint(view, game.mine_count)
            kinds.add(advice.kind)
            check(advice, view, mines)
            chances = probabilities(view, game.mine_count)
            assert advice.complete
            assert all(chances[at] == 0 for at in advice.safe + advice.wrong_flags)
            assert all(chances[at] == 1 for at in advice.mines)
            assert bool(advice.wrong_flags) == any(chances[at] == 0 for at in marked(view, "F"))
            if advice.guess:
                assert advice.chance == chances[advice.guess] > 0
                safest = advice.chance == pytest.approx(min(chances.values()))
                assert safest == ("No square is safer" in advice.text)
            elif advice.pattern != "counter":
                assert follows_from_its_numbers(advice, view, mines)
            before, game = game, follow(game, advice)
            assert game != before
    assert kinds == {
        "one-number", "two-numbers", "pattern", "several-numbers", "counter", "wrong-flag", "guess",
    }  # fmt: skip


@pytest.mark.parametrize("budget", [0, 60, 150, 400, 1000])
def test_hints_on_any_budget_stay_true_and_end_the_game(budget):
    for seed in range(15):
        rng = Random(seed)
        game = opened_game(9, 9, 18, rng).flag(rng.randrange(9), rng.randrange(9))
        for _ in range(200):
            if game.finished:
                break
            advice = hint(game.view(), 18, budget)
            check(advice, game.view(), set(game.mine_squares()))
            assert advice.complete or advice.chance is None
            game = follow(game, advice)
        assert game.finished


@pytest.mark.parametrize("size", [(9, 9, 10), (16, 30, 99), (12, 12, 55)])
def test_hints_win_a_no_guess_game_without_a_guess(size):
    for seed in range(4):
        game = Game.from_mines(*size[:2], no_guess_mines(*size, (2, 2), Random(seed))).open(2, 2)
        while not game.finished:
            advice = hint(game.view(), game.mine_count)
            assert advice.guess is None
            game = follow(game, advice)
        assert game.phase == "won"


def test_a_mine_is_shown_before_the_step_that_rests_on_it():
    assert hint(["1#1##"], 2).text == (
        "The circled 1 (row 1, column 1) needs 1 mine. It touches only 1 covered square. "
        "So the square marked “!” (row 1, column 2) is a mine. Flag it."
    )
    assert hint(["1F1##"], 2).text == (
        "The circled 1 (row 1, column 3) already touches 1 mine. It needs no more mines. "
        "So the ticked square (row 1, column 4) is safe."
    )


def test_a_mine_that_leads_to_a_safe_square_comes_before_those_left_behind():
    assert hint(["#101#101#1##"], 4).mines == ((0, 8),)


@pytest.mark.parametrize(
    ("view", "count", "pattern", "mines", "safe"),
    [
        (["11##", "####", "####"], 3, "1-1", [], [(0, 2), (1, 2)]),
        (["122##", "#####", "#####"], 4, "1-2", [(1, 2)], []),
        (["11211", "#####", "#####"], 3, "1-2-1", [(1, 1), (1, 3)], [(1, 0), (1, 2), (1, 4)]),
        (["1221", "####", "####"], 3, "1-2-2-1", [(1, 1), (1, 2)], [(1, 0), (1, 3)]),
        (["1##", "###"], 1, "counter", [], [(0, 2), (1, 2)]),
    ],
)
def test_a_pattern_is_named_whichever_way_it_runs(view, count, pattern, mines, safe):
    advice = hint(view, count)
    assert (advice.pattern, list(advice.mines), list(advice.safe)) == (pattern, mines, safe)
    assert pattern in advice.text
    turned = hint(["".join(column) for column in zip(*view, strict=True)], count)
    assert (turned.pattern, {(c, r) for r, c in turned.safe}) == (pattern, set(safe))


def test_an_unproved_flag_is_not_built_on():
    advice = hint(["1F#", "###"], 2)
    assert (advice.kind, advice.safe, advice.wrong_flags) == ("guess", (), ())


def test_a_hint_says_when_it_leaves_a_flag_out_of_its_count():
    assert "Only flags that are certain count" in hint(["1F1F#"], 2).text
    assert "Only flags" not in hint(["1F1###F#"], 3).text


def test_a_wrong_flag_is_pointed_out_with_its_reason():
    advice = hint(["1F1F#"], 2)
    assert (advice.kind, advice.wrong_flags, advice.numbers) == ("wrong-flag", ((0, 3),), ((0, 2),))


def test_a_wrong_flag_with_a_longer_reason_comes_with_all_of_it():
    advice = hint(["1#1F#"], 2)
    assert (advice.wrong_flags, advice.mines) == (((0, 3),), ((0, 1),))


def test_the_safest_square_may_need_its_flag_taken_off():
    advice = hint(["1F#", "FF#", "###"], 5)
    assert advice.chance == pytest.approx(1 / 3)
    assert "is 33%" in advice.text and "Take your flag off" in advice.text


def test_a_tie_goes_to_a_square_that_can_reveal_something():
    # Every square is even odds. The first can only show a 0, so it would tell nothing new.
    view = ["#1#####"]
    assert set(probabilities(view, 3).values()) == {0.5}
    assert hint(view, 3).guess != (0, 0)


def test_the_first_uncover_is_safe_unless_the_mines_are_already_laid():
    view = ["#" * 9] * 9
    assert (hint(view, 10).kind, hint(view, 10).guess, hint(view, 10).chance) == (
        "start",
        (3, 3),
        0,
    )
    assert hint(view, 10, laid=True).chance == pytest.approx(10 / 81)


@pytest.mark.parametrize("view", [["1#"], ["1X#"]])
def test_a_finished_game_has_no_next_step(view):
    assert hint(view, 1).kind == "over"


def test_a_hint_on_any_scatter_is_true_or_refuses_a_view_that_is_impossible():
    for seed in range(300):
        rng = Random(seed)
        view, mines = scattered(rng.randint(2, 7), rng.randint(2, 7), 0.25, 0.4, seed)
        view = ["".join(rng.choice("##F") if at == "#" else at for at in row) for row in view]
        budget = rng.choice([200, 800, FULL])
        if (advice := hint(view, len(mines), budget, laid=True)).kind != "over":
            check(advice, view, mines)
        spoiled = [row.replace("1", "2", 1) for row in view]
        try:
            hint(spoiled, len(mines), budget)
        except ImpossibleView:
            with pytest.raises(ImpossibleView):
                probabilities(spoiled, len(mines))


def test_a_tangled_board_gives_what_is_certain():
    view, mines = scattered(80, 80, 0.25, 0.35, seed=1)
    advice = hint(view, len(mines), QUICK)
    check(advice, view, mines)
    assert advice.safe or advice.mines


def test_past_the_budget_a_hint_says_that_it_has_no_answer():
    view = ["#" * 41, "#3" * 20 + "#"] * 20 + ["#" * 41]
    advice = hint(view, 600, FULL // 10)
    assert (advice.kind, advice.chance, advice.complete) == ("unavailable", None, False)
    assert "too hard to work out in time" in advice.text
    assert pickle.loads(pickle.dumps(advice)) == advice
