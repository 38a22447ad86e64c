from random import Random

import pytest

from games.solver import ImpossibleView, look_back, probabilities
from tests.games.solver.reference import around, marked, opened_game, scattered


def test_a_provable_mine_comes_with_its_reason():
    result = look_back(["1#1##"], 2, (0, 1))
    assert (result.kind, result.numbers) == ("provable-mine", ((0, 0),))
    assert result.text == (
        "Your square (row 1, column 2) had to be a mine. "
        "The circled 1 (row 1, column 1) needs 1 mine. It touches only 1 covered square. "
        "So the square marked “!” (row 1, column 2) is a mine."
    )


def test_a_mine_that_one_number_proves_is_explained_by_that_number_as_it_stood():
    for seed in range(60):
        game = opened_game(9, 9, 14, Random(seed))
        view = game.view()
        covered = set(marked(view, "#"))
        for row, col in marked(view, "12345678"):
            near = around((row, col), covered)
            for hit in near if len(near) == int(view[row][col]) else ():
                text = look_back(view, 14, hit).text
                assert "already" not in text and "Step" not in text


def test_a_needless_guess_names_a_safe_square():
    result = look_back(["1#1###"], 2, (0, 5))
    assert (result.kind, result.safe, result.chance) == ("needless-guess", ((0, 3),), 0.5)
    assert "the ticked square (row 1, column 4) is safe" in result.text


def test_a_forced_guess_gives_its_odds():
    assert look_back(["#1#"], 1, (0, 0)).text == (
        "You had to guess. The chance of a mine on your square (row 1, column 1) was 50%. "
        "No square was safer."
    )


def test_a_forced_guess_says_when_a_better_one_was_there():
    assert "marked “?” (row 1, column 4), it was 25%" in look_back(["#1#####"], 2, (0, 0)).text


def test_the_first_uncover_of_a_laid_board_was_a_forced_guess():
    result = look_back(["####"] * 4, 4, (1, 1))
    assert (result.kind, result.chance) == ("forced-guess", 0.25)


def test_a_chord_on_a_wrong_flag_is_judged_without_trusting_the_flag():
    assert look_back(["F1#"], 1, (0, 2)).kind == "forced-guess"
    assert look_back(["F1#1"], 1, (0, 2)).kind == "provable-mine"


def test_what_the_loss_revealed_is_ignored():
    assert look_back(["!1X#*"], 2, (0, 2)) == look_back(["F1###"], 2, (0, 2))


@pytest.mark.parametrize("hit", [(0, 0), (0, 5), (1, 0), (-1, 1), (0, 3)])
def test_a_square_that_cannot_have_been_hit_is_refused(hit):
    with pytest.raises(ImpossibleView, match="Square"):
        look_back(["1#1##"], 2, hit)


def test_past_the_budget_no_guess_is_called_unavoidable():
    result = look_back(["#1#"], 1, (0, 0), budget=0)
    assert (result.kind, result.chance, result.complete) == ("unavailable", None, False)


def test_every_verdict_agrees_with_the_odds():
    kinds = set()
    for seed in range(80):
        if seed % 2:
            view, mines = scattered(6, 6, 0.25, 0.5, seed)
        else:
            game = opened_game(7, 7, 12, Random(seed))
            view, mines = game.view(), game.mine_squares()
        chances = probabilities(view, len(mines))
        for hit in mines:
            result = look_back(view, len(mines), hit)
            guess = "needless-guess" if 0 in chances.values() else "forced-guess"
            assert result.kind == ("provable-mine" if chances[hit] == 1 else guess)
            assert result.complete and result.chance == chances[hit]
            assert all(chances[at] == 0 for at in result.safe)
            assert set(result.numbers) <= set(marked(view, "012345678"))
            kinds.add(result.kind)
    assert len(kinds) == 3


def test_a_mine_that_takes_several_steps_comes_with_the_whole_proof():
    view = ["1#1#1#"]

    result = look_back(view, 2, (0, 5))

    assert result.explanation.steps[-1].squares("known-safe") == ((0, 3),)
    assert result.proof.numbers == ((0, 0), (0, 2), (0, 4))
    assert (result.proof.safe, result.proof.mines) == (((0, 3),), ((0, 1), (0, 5)))
    assert look_back(view, 2, (0, 1)).proof is None
