import pickle
from random import Random

import pytest

from games.solver import QUICK, ImpossibleView, OverBudget, odds, probabilities
from tests.games.solver.reference import brute_force, marked, scattered
from tests.support.cases import load_cases


def test_the_odds_match_every_reference_position():
    positions = load_cases("positions.json")
    assert positions
    for position in positions:
        view = position["grid"]
        expected = {(r, c): position["probability"][r][c] for r, c in marked(view, "#F")}
        found = probabilities(view, position["mine_count"], QUICK)
        assert found == pytest.approx(expected, abs=1e-9)


def test_the_odds_match_brute_force_on_true_and_spoiled_views():
    rng, outcomes = Random(1), set()
    for seed in range(700):
        size = rng.randint(1, 4), rng.randint(1, 6)
        view, mines = scattered(*size, rng.uniform(0.1, 0.5), rng.uniform(0.3, 0.8), seed)
        if len(marked(view, "#")) > 14:
            continue
        row, col = rng.randrange(size[0]), rng.randrange(size[1])
        view[row] = view[row][:col] + rng.choice(view[row][col] * 6 + "F123") + view[row][col + 1 :]
        count = max(0, len(mines) + rng.choice([0, 0, 0, 1, -1]))
        expected = brute_force(view, count)
        outcomes.add(expected is None)
        if expected is None:
            with pytest.raises(ImpossibleView):
                probabilities(view, count)
            continue
        found = probabilities(view, count)
        assert found == pytest.approx({at: float(p) for at, p in expected.items()}, abs=1e-12)
        for certain in (0, 1):
            assert all((found[at] == certain) == (p == certain) for at, p in expected.items())
    assert outcomes == {True, False}


def test_an_untouched_board_has_even_odds():
    assert set(probabilities(["####"] * 4, 4).values()) == {0.25}


def test_flags_change_no_odds():
    assert probabilities(["1F#", "F##"], 2) == probabilities(["1##", "###"], 2)


def test_what_a_lost_game_shows_is_believed():
    assert probabilities(["1X#*", "!###"], 2) == {
        (0, 1): 1, (0, 2): 0, (0, 3): 1, (1, 0): 0, (1, 1): 0, (1, 2): 0, (1, 3): 0,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("view", "mines", "cause"),
    [
        ([], 0, "at least one square"),
        ([""], 0, "at least one square"),
        ("1#", 1, "sequence of strings"),
        (None, 1, "sequence of strings"),
        ([[1, 2]], 1, "sequence of strings"),
        (["##", "#"], 1, "same length"),
        (["#9"], 1, "not '9'"),
        (["# #"], 1, "not ' '"),
        (["#٣"], 1, "not '٣'"),
        (["#\0"], 1, "holds only"),
        (["##"], 3, "from 0 to 2"),
        (["##"], -1, "from 0 to 2"),
        (["##"], 1.5, "whole number"),
        (["2#"], 1, "the 2 at row 1, column 1"),
        (["0#1"], 1, "row 1, column 1"),
        (["12", "##", "##"], 2, "row 1"),
        (["1#", "##"], 2, "mine count of 2"),
        (["1#", "##"], 0, "mine count of 0"),
    ],
)
def test_a_bad_view_is_refused_with_its_cause(view, mines, cause):
    with pytest.raises(ImpossibleView, match=cause):
        probabilities(view, mines)


@pytest.mark.parametrize("density", [0.1, 0.2, 0.5, 0.9])
def test_the_chances_on_the_largest_board_add_up_to_its_mines(density):
    view, mines = scattered(80, 80, density, 0.04, seed=3)
    assert sum(probabilities(view, len(mines)).values()) == pytest.approx(len(mines), abs=1e-8)


def test_a_chance_too_close_to_certain_for_a_float_is_still_uncertain():
    # Each pair of 1s shares one mine or has two, and there is just one mine to spare.
    row = "#1#1##" * 13 + "##"
    view = ["#" * 80, row, "#" * 80] * 20 + ["#" * 80] * 20
    for count in (13 * 20 + 1, 80 * 80 - 13 * 20 * 13 - 1):
        chances = probabilities(view, count)
        assert all(0 < chance < 1 for chance in chances.values())
        assert sum(chances.values()) == pytest.approx(count)


def test_past_the_budget_only_certain_squares_are_given():
    view, mines = scattered(80, 80, 0.25, 0.35, seed=1)
    with pytest.raises(OverBudget):
        probabilities(view, len(mines), QUICK)
    result = odds(view, len(mines), QUICK)
    assert not result.complete
    assert set(result.chances.values()) == {0, 1}
    assert all(chance == (at in mines) for at, chance in result.chances.items())


def test_complete_odds_survive_the_trip_to_another_process():
    result = pickle.loads(pickle.dumps(odds(["1#", "##"], 1)))
    assert result.complete
    assert result.chances == pytest.approx(dict.fromkeys([(0, 1), (1, 0), (1, 1)], 1 / 3))
