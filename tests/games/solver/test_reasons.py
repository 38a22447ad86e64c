import re
from random import Random

import pytest
from games.solver.phrases import a_chance

from games.solver import PATTERNS, ImpossibleView, hint, look_back, probabilities, reason
from tests.games.solver.reference import around, marked, opened_game, scattered

# A view, its mine count, and the squares that its simplest pattern shows to be safe.
EXAMPLES = {
    "one-number": ("1#1##", 2, [(0, 3)]),
    "1-1": ("11## #### ####", 3, [(0, 2), (1, 2)]),
    "1-2": ("#1000001# #3212222# ######### #########", 10, [(2, 4)]),
    "1-2-1": ("121 ### ###", 3, [(1, 1)]),
    "1-2-2-1": ("1221 #### ####", 3, [(1, 0), (1, 3)]),
    "reduced-1-1": ("#### ##31 #210 #100", 5, [(1, 0)]),
    "reduced-1-2": ("#2000 #3011 #323# #####", 7, [(3, 0)]),
    "reduced-1-2-1": ("0000 0011 122# #### ####", 5, [(3, 1), (3, 3)]),
    "reduced-1-2-2-1": ("##### ##### 1223# 0002#", 7, [(1, 0), (1, 3), (1, 4)]),
    "hole": ("###1 ##1# #111 ##1#", 4, [(1, 1), (3, 1)]),
    "triangle": ("#11# 1### 12## #2#1", 4, [(1, 1), (1, 2)]),
    "two-numbers": ("#2## #2## ###2 ####", 4, [(2, 0), (2, 1), (2, 2)]),
    "corner": ("01## 12## #### ####", 6, [(2, 2)]),
    "chain": ("##1# 2##2 #### #1##", 4, [(3, 0)]),
    "counter": ("1## ###", 1, [(0, 2), (1, 2)]),
}


def one_number_finds_a_safe_square(view, flags=()):
    covered = set(marked(view, "#F"))
    clues = [(int(view[r][c]), around((r, c), covered)) for r, c in marked(view, "012345678")]
    mines = {at for shown, near in clues if shown == len(near) for at in near} | set(flags)
    return any(len(near & mines) == shown < len(near) for shown, near in clues)


def positions(seeds):
    """Views from play, with and without flags, and scattered ones with flags anywhere."""
    for seed in seeds:
        rng = Random(seed)
        view, mines = scattered(6, 6, 0.25, 0.4, seed)
        yield ["".join(rng.choice("####F") if m == "#" else m for m in row) for row in view], mines
        game = opened_game(9, 9, 19, rng)
        while not game.finished:
            view, mines = game.view(), set(game.mine_squares())
            if not one_number_finds_a_safe_square(view) or rng.random() < 0.05:
                yield view, mines
            chances = probabilities(view, 19)
            if seed % 2 and (found := [at for at in marked(view, "#") if chances[at] == 1]):
                game = game.flag(*found[0])
            safe = [at for at in chances if at not in mines]
            game = game.open(*min(safe, key=chances.get))


def check_words(found):
    seen = re.sub(r" \(.*?\)", "", found.text)
    assert not re.search(r"column|above|below|the (left|right)", seen)
    assert ("circled" in seen) == bool(found.numbers)
    assert "ticked" in seen or "crossed-out" in seen or not found.safe
    assert "“!”" in seen or not found.mines


def proved_by_what_is_marked(found, view, mines):
    """Whether the circled numbers, and the right flags, leave the marked squares no choice."""
    covered = set(marked(view, "#F"))
    layouts = [dict.fromkeys({*found.mines, *mines.intersection(marked(view, "F"))}, 1)]
    for row, col in found.numbers:
        near = around((row, col), covered)
        for at in near - layouts[0].keys():
            layouts = [{**layout, at: mine} for layout in layouts for mine in (0, 1)]
        layouts = [one for one in layouts if sum(one[at] for at in near) == int(view[row][col])]
    return not any(one[at] for one in layouts for at in found.safe)


@pytest.mark.parametrize("pattern", EXAMPLES)
def test_a_pattern_has_its_name_whichever_way_it_runs(pattern):
    rows, count, safe = EXAMPLES[pattern]
    found = reason(rows.split(), count)
    assert (found.pattern, list(found.safe)) == (pattern, safe)
    turned = ["".join(column) for column in zip(*rows.split(), strict=True)]
    assert reason(turned, count).pattern == pattern


def test_the_simplest_reason_is_true_and_stands_on_its_marks():
    met = set()
    for view, mines in positions(range(45)):
        found, chances = reason(view, len(mines)), probabilities(view, len(mines))
        met.add(found.pattern)
        assert found.complete
        assert bool(found.pattern) == bool(found.safe) == (0 in chances.values())
        assert all(chances[at] == 0 for at in found.safe)
        assert all(chances[at] == 1 for at in found.mines)
        flags = [at for at in marked(view, "F") if chances[at] == 1]
        assert (found.pattern == "one-number") == one_number_finds_a_safe_square(view, flags)
        check_words(found)
        if found.pattern not in (None, "counter") and found.explanation.explained:
            assert proved_by_what_is_marked(found, view, mines)
        if found.pattern and found.pattern.startswith("reduced"):
            assert "already touches" in found.text
    assert len(met) > 10 and list(EXAMPLES) == list(PATTERNS)


def test_any_square_is_explained_just_when_it_is_certain():
    for view, mines in positions(range(6)):
        for square, chance in probabilities(view, len(mines)).items():
            found = reason(view, len(mines), square)
            assert (square in found.safe, square in found.mines) == (chance == 0, chance == 1)
            assert not mines & set(found.safe) and mines >= set(found.mines)
            check_words(found)


def test_a_needless_guess_says_why_the_other_square_was_safe():
    assert look_back(["1#1###"], 2, (0, 5)).text.endswith(
        "The circled 1 (row 1, column 3) already touches 1 mine. It needs no more mines. "
        "So the ticked square (row 1, column 4) is safe."
    )
    for view, mines in positions(range(8)):
        chances = probabilities(view, len(mines))
        for square in [at for at, chance in chances.items() if chance][::5]:
            verdict = look_back(view, len(mines), square)
            assert bool(verdict.pattern) == (verdict.kind != "forced-guess")
            if verdict.kind == "needless-guess":
                check_words(verdict)
                assert [chances[at] for at in verdict.safe] == [0]
            elif verdict.kind == "forced-guess":
                assert verdict.best_chance == chances[verdict.best]
                safest = verdict.best_chance == pytest.approx(min(chances.values()))
                assert safest != ("No later number" in verdict.text)


def test_the_early_steps_of_a_hint_keep_the_answer_back():
    for view, mines in positions(range(20)):
        advice = hint(view, len(mines), laid=True)
        *early, last = advice.steps
        for field in ("text", "numbers", "safe", "mines", "wrong_flags", "guess"):
            assert getattr(last, field) == getattr(advice, field)
        assert 0 < len(early) <= 2 or advice.kind == "over"
        for step in early:
            check_words(step)
            assert not (step.safe or step.mines or step.wrong_flags or step.guess)
            assert ("marked A" in step.text) == bool(step.shared)
            assert set(step.shared) not in ({*advice.safe} or None, {*advice.mines} or None)


def test_past_the_budget_no_reason_is_made_up():
    found = reason(["121", "###"], 2, budget=0)
    assert (found.pattern, found.safe, found.complete) == (None, (), False)


def test_only_a_covered_square_can_be_asked_about():
    with pytest.raises(ImpossibleView, match="not a covered square"):
        reason(["1#"], 1, (0, 0))


def test_a_pair_says_why_its_mine_follows():
    text = reason(["####", "#14#", "####"], 4, (0, 3)).text

    assert "3 mines must be somewhere else. There are only 3 other squares" in text


@pytest.mark.parametrize(("figure", "start"), [(1, "a"), (8, "an"), (18, "an"), (83, "an")])
def test_a_chance_takes_the_article_that_is_spoken(figure, start):
    assert a_chance(figure) == f"{start} {figure}% chance of a mine"
