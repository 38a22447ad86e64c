"""Each step is checked as a reader would check it: from its own marks, and nothing else."""

import json
import pickle
import re
from gettext import NullTranslations
from itertools import product

import pytest

from games.solver import (
    Explanation,
    chord_look_back,
    hint,
    look_back,
    probabilities,
    reason,
)
from games.solver.sentences import Words
from tests.games.solver.reference import around, marked
from tests.games.solver.test_reasons import EXAMPLES, positions

ABOUT_ONE_NUMBER = {"safe", "mines", "group", "too-many", "too-few"}
ABOUT_THE_COUNTER = {"counter-safe", "counter-mines", "counter-too-many", "counter-too-few"}
# Supposing the opposite at (0, 3) leaves a number too few squares, which is rare.
TOO_FEW = ["##2###", "####31", "#F4#3#", "F##F2#", "22F011", "1#1000"], 9


def fits(group, mines):
    return {"least": mines >= group.mines, "most": mines <= group.mines}.get(
        group.bound, mines == group.mines
    )


def follows_from_its_marks(step, view, mine_count):
    """Try every count of mines in each marked group, in the claim, and in the other squares."""
    near, shown = set(marked(view, "#F")), mine_count
    if step.kind in ABOUT_ONE_NUMBER:
        ((row, col),) = step.squares("number")
        near, shown = around((row, col), near), int(view[row][col])
    flags = set(marked(view, "F")) - set(step.squares())
    mines = near & (flags | set(step.squares("known-mine", "supposed-mine")))
    undecided = near - mines - set(step.squares("known-safe", "supposed-safe"))
    assert (step.counts["number"], step.counts["need"]) == (shown, shown - len(mines))

    given, claimed = list(step.groups), step.squares("safe", "wrong", "if-safe", "mine", "if-mine")
    if step.kind == "group":
        claimed = given.pop().squares
    lettered = {at for group in given for at in group.squares}
    assert lettered | set(claimed) <= undecided
    rest = len(undecided - lettered - set(claimed))
    assert step.counts.get("rest", 0) == rest
    held = [[n for n in range(len(group.squares) + 1) if fits(group, n)] for group in given]
    possible = {
        there
        for counts in product(*held)
        for there in range(len(claimed) + 1)
        if 0 <= shown - len(mines) - sum(counts) - there <= rest
    }
    if "too-" in step.kind:
        return not possible
    if step.kind == "group":
        return all(fits(step.groups[-1], there) for there in possible)
    return possible == {len(claimed) if step.kind.endswith("mines") else 0}


def check(explanation, view, mine_count, chances):
    known, supposed, groups, supposition = {}, {}, set(), None
    for place, step in enumerate(explanation.steps):
        every = [*step.marks.values(), *(group.squares for group in step.groups)]
        assert sum(map(len, every)) == len(step.squares()), "a square has two marks"
        assert len({group.letter for group in step.groups}) == len(step.groups)
        assert all(len(group.squares) > 1 for group in step.groups)
        for prefix, settled in (("known", known), ("supposed", supposed)):
            assert all(settled[at] for at in step.squares(f"{prefix}-mine"))
            assert not any(settled[at] for at in step.squares(f"{prefix}-safe"))

        if step.kind in ABOUT_ONE_NUMBER | ABOUT_THE_COUNTER:
            assert follows_from_its_marks(step, view, mine_count), step
            assert groups >= set(step.groups[:-1] if step.kind == "group" else step.groups)
            assert bool(supposed) == ("supposing" in step.counts)
            groups.update(step.groups)
        elif step.kind == "easy-mines":
            near = [around(at, set(marked(view, "#F"))) for at in step.squares("number")]
            assert [len(each) for each in near] == [
                int(view[r][c]) for r, c in step.marks["number"]
            ]
            assert set(step.squares("mine")) <= set().union(*near)
        elif step.kind.startswith("suppose-"):
            supposition = step.squares("if-mine"), step.squares("if-safe")
        elif step.kind.startswith("so-"):
            assert "too-" in explanation.steps[place - 1].kind
            assert supposition == (step.squares("safe", "wrong"), step.squares("mine"))
            supposed, groups = {}, set()

        for mark, settled, mine in (
            ("mine", known, 1), ("safe", known, 0), ("wrong", known, 0),
            ("if-mine", supposed, 1), ("if-safe", supposed, 0),
        ):  # fmt: skip
            settled.update(dict.fromkeys(step.squares(mark), mine))
        check_words(step)
    assert all(chances[at] == mine for at, mine in known.items())
    stored = json.loads(json.dumps(explanation.to_json()))
    assert Explanation.from_json(stored) == pickle.loads(pickle.dumps(explanation)) == explanation


def check_words(step):
    text = Words().step(step)
    assert not re.search(r"\b(left|right|above|below|row|column)\b|\b0 (mine|more|square)", text)
    for name, marks in {
        "circled": ["number"],
        "ticked": ["safe", "if-safe"],
        "“!”": ["mine", "if-mine"],
        "crossed-out": ["wrong"],
        "“?”": ["guess"],
    }.items():
        squares = step.squares(*marks)
        assert (name in text) == bool(squares) or (name, step.kind) == ("circled", "answer"), text
    assert set(re.findall(r"(?:marked |\()([A-Z])\b", text)) == {g.letter for g in step.groups}
    if re.search(r"circled (\d|square|number\b)(?! has as many)", text):
        assert len(step.squares("number")) == 1
    assert len(text.split()) <= 65, text


def test_every_step_is_true_and_follows_from_its_marks_and_what_is_settled():
    kinds, explained = set(), []
    examples = [(rows.split(), count) for rows, count, _ in EXAMPLES.values()]
    starved = reason(*TOO_FEW, (0, 3)).explanation
    check(starved, *TOO_FEW, probabilities(*TOO_FEW))
    kinds.update(step.kind for step in starved.steps)
    for place, (view, count) in enumerate(
        examples + [(view, len(mines)) for view, mines in positions(range(30))]
    ):
        chances = probabilities(view, count)
        found = [reason(view, count), hint(view, count, laid=True)]
        certain = [at for at, chance in chances.items() if chance in (0, 1)]
        found += [reason(view, count, at) for at in certain[place % 4 :: 4]]
        for each in found:
            check(each.explanation, view, count, chances)
            kinds.update(step.kind for step in each.explanation.steps)
        if found[0].pattern:
            explained.append(found[0].explanation.explained)
    assert kinds >= ABOUT_ONE_NUMBER | {"counter-safe", "counter-mines", "so-safe", "omitted"}
    assert sum(explained) > 0.97 * len(explained)


def told(found):
    return [Words().step(step) for step in found.explanation.steps]


def test_two_equal_numbers_are_told_one_at_a_time():
    found = reason(["11##", "####", "####"], 3)

    assert [step.squares("number") for step in found.explanation.steps] == [((0, 0),), ((0, 1),)]
    assert told(found) == [
        "The circled 1 needs 1 mine. Only the squares marked A could hold that mine. "
        "So the squares marked A hold exactly 1 mine.",
        "The circled 1 needs 1 mine. The squares marked A hold exactly 1 mine. "
        "That gives the circled number all the mines that it needs. "
        "So the ticked squares are safe.",
    ]


def test_room_beside_a_number_is_not_told_as_room_on_the_whole_board():
    text = " ".join(told(reason(["#####", "#121#"], 3)))

    assert "Besides the squares with letters, the circled number touches only" in text
    assert "Besides the squares with letters, only" not in text


def test_a_count_gives_its_counts():
    assert told(reason(["#1###1#"], 2))[-1] == (
        "2 mines are still hidden. Together, the squares with letters hold exactly 2 mines: "
        "1\xa0(A) + 1\xa0(B). That uses up all the hidden mines. So the ticked square is safe."
    )


def test_a_long_proof_marks_what_its_omitted_steps_settle_and_says_so():
    view = ["1#" * 16]
    found = look_back(view, 8, (0, 29)).explanation
    omitted = next(step for step in found.steps if step.kind == "omitted")

    assert not found.explained
    assert set(omitted.squares("safe")) <= set(found.steps[-1].squares("known-safe"))
    check(found, view, 8, probabilities(view, 8))


def test_a_proof_that_cannot_be_told_says_so():
    view, count = EXAMPLES["chain"][0].split(), EXAMPLES["chain"][1]
    tries = (hint(view, count, budget) for budget in range(100, 3000, 100))
    cut_short = next(each for each in tries if each.safe)

    assert not cut_short.explanation.explained and not cut_short.complete
    assert told(cut_short)[-1].startswith("The reason is too long to show in simple steps.")
    assert hint(view, count).explanation.explained


def test_a_chord_marks_its_number_and_the_wrong_flag_and_then_proves_it_wrong():
    found = chord_look_back(["1#1F#"], 2, (0, 2), [(0, 3)]).explanation

    assert found.pattern == "chording"
    assert found.steps[0].marks == {"number": ((0, 2),), "wrong": ((0, 3),)}
    assert [step.kind for step in found.steps[1:]] == ["mines", "safe"]
    assert "only when the numbers prove" in chord_look_back(["F1#"], 1, (0, 1), [(0, 0)]).text


def test_every_word_goes_through_the_translator():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return re.sub(r"%\(\w+\)s|[a-z]", lambda m: m[0] if m[0][1:] else m[0].upper(), message)

        def ngettext(self, one, more, count):
            return self.gettext(one if count == 1 else more)

    for view, mines in positions(range(4)):
        for found in (hint(view, len(mines), laid=True), look_back(view, len(mines), min(mines))):
            for step in filter(None, (found.explanation.lead, *found.explanation.steps)):
                assert Words(Shouting()).step(step) == Words().step(step).upper()


@pytest.mark.parametrize("data", [None, "text", {}, {"lead": None, "steps": [[]], "pattern": None}])
def test_what_is_not_a_stored_explanation_is_refused(data):
    with pytest.raises(ValueError):
        Explanation.from_json(data)
