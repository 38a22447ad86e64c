from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from benchmarks.hint_bot import classic, follow_hints
from games import solving
from games.solver import FULL, QUICK, hint, look_back, probabilities
from games.solver.analysis import Analysis
from games.solver.budget import Meter
from games.solver.guessing.guesses import choose_guess
from games.solver.position import Position
from tests.games.solver.reference import around, marked, opened_game


def chances_of_winning(view, mine_count):
    """For each covered square, the share of layouts won by opening it and playing perfectly."""
    covered = set(marked(view, "#F"))
    numbers = [(int(view[r][c]), around((r, c), covered)) for r, c in marked(view, "012345678")]
    layouts = [
        frozenset(layout)
        for layout in combinations(covered, mine_count)
        if all(len(near.intersection(layout)) == shown for shown, near in numbers)
    ]
    neighbours = {square: around(square, covered) for square in covered}

    def outcomes(possible, square):
        shown = defaultdict(set)
        for layout in possible:
            if square not in layout:
                shown[len(layout & neighbours[square])].add(layout)
        return [frozenset(part) for part in shown.values()]

    @cache
    def wins(possible):
        moves = (outcomes(possible, square) for square in covered)
        return max([1, *(sum(map(wins, parts)) for parts in moves if parts != [possible])])

    return {at: sum(map(wins, outcomes(layouts, at))) / len(layouts) for at in covered}


def stuck_views(rows, cols, mine_count, seeds):
    """Views in which a guess is due, with every certain mine flagged."""
    for seed in seeds:
        game = opened_game(rows, cols, mine_count, Random(seed))
        while not game.finished:
            chances = probabilities(game.view(), mine_count)
            for square in marked(game.view(), "#"):
                game = game.flag(*square) if chances[square] == 1 else game
            if not (safe := [at for at, chance in chances.items() if chance == 0]):
                yield game.view()
            for square in safe or [min(chances.keys() - set(game.mine_squares()))]:
                game = game.open(*square)


def test_a_50_50_or_an_ending_is_played_perfectly_and_described_truly():
    met = Counter()
    for view in stuck_views(4, 6, 6, range(150)):
        if len(marked(view, "#F")) > 14:
            continue
        analysis = Analysis(Position(view, 6), Meter(None))
        analysis.finish()
        guess, advice = choose_guess(analysis, FULL), hint(view, 6)
        winning = chances_of_winning(view, 6)
        assert winning[advice.guess] == pytest.approx(max(winning.values()))
        if guess.why == "ending":
            assert guess.wins == pytest.approx(winning[advice.guess])
        safest = advice.chance == pytest.approx(min(probabilities(view, 6).values()))
        assert ("No square is safer" in advice.text) == safest
        met[guess.why, safest] += 1
    assert met.keys() >= {("toss", True), ("ending", True), ("ending", False)}


def test_an_unavoidable_50_50_is_taken_before_a_safer_square():
    view = ["#10", "#31", "FF2", "###", "###", "###", "###"]
    advice = hint(view, 6)
    assert (advice.guess, advice.chance) == ((0, 0), pytest.approx(0.5))
    assert "No later number can take that risk away" in advice.text
    verdict = look_back(view, 6, (0, 0))
    assert (verdict.kind, verdict.best) == ("forced-guess", (0, 0))
    assert "No later number could have taken that risk away" in verdict.text


def test_a_guess_on_the_quick_budget_is_the_same_unless_it_says_that_it_was_rushed():
    rushed = []
    for view in stuck_views(16, 30, 99, range(5)):
        quick = hint(view, 99, QUICK)
        if quick.rushed:
            rushed.append(view)
            assert quick.chance == probabilities(view, 99)[quick.guess]
        elif quick.complete:
            assert quick == hint(view, 99)
    assert rushed


def test_the_site_asks_again_for_a_rushed_guess(monkeypatch):
    monkeypatch.setattr(solving, "QUICK", 400)
    monkeypatch.setattr(solving, "CHILD_SECONDS", 120)
    view = ["1####", "#####", "#####"]
    assert hint(view, 4, 400).rushed
    assert solving.ask(hint, view, 4) == hint(view, 4)


def test_the_benchmark_plays_the_same_games_when_it_skips_the_certain_hints():
    for seed in range(8):
        game = classic(seed)
        fast, slow = (follow_hints(game, Counter(), skip=skip) for skip in (True, False))
        assert replace(fast, flags=0) == replace(slow, flags=0)
