"""What the boards teach is true, by trying every layout. Nothing here asks the solver."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from games.learn.attempts import Attempt
from games.learn.lessons import FIRST_STEP, PATTERNS, TIPS
from games.learn.practice import EXERCISES
from games.play.notation import Move

LESSONS = {lesson.slug: lesson for lesson in TIPS + PATTERNS}
PICTURES = {"first step": FIRST_STEP} | {f"picture of {tip.slug}": tip.picture for tip in TIPS}
DRAWINGS = {name: each.drawing for name, each in (LESSONS | PICTURES).items()}


def layouts(game, counting):
    """Every set of mines that fits the numbers; with `counting`, the mine count too."""
    view = game.view()
    squares = list(product(range(game.rows), range(game.cols)))
    covered = {(r, c) for r, c in squares if view[r][c] in "#F"}
    clues = [
        (int(view[r][c]), covered & set(product(range(r - 1, r + 2), range(c - 1, c + 2))))
        for r, c in squares
        if (r, c) not in covered
    ]
    if counting:
        candidates = combinations(covered, game.mine_count)
    else:
        # A square that no number touches cannot make a layout fit or fail.
        touched = set().union(*(near for _, near in clues))
        candidates = (m for n in range(len(touched) + 1) for m in combinations(touched, n))
    fitting = [m for m in map(set, candidates) if all(len(m & near) == n for n, near in clues)]
    untouched = set() if counting else covered - touched
    return fitting + [mines | untouched for mines in fitting if untouched]


def is_forced(drawing, counting):
    squares = drawing.game.grid.squares
    safe, mines = set(squares(drawing.safe)), set(squares(drawing.mines))
    fitting = layouts(drawing.game, counting)
    return bool(fitting) and all(mines <= layout and not safe & layout for layout in fitting)


def play(slug, moves):
    attempt = Attempt.fresh(LESSONS[slug])
    for move in moves:
        # Through text, as between two requests.
        attempt = Attempt.read(LESSONS[slug], str(attempt.take(Move(*move))))
    return attempt


def said(slug, *moves):
    attempt = play(slug, moves)
    lines = [attempt.exercise.verdict(attempt), attempt.exercise.ending(attempt.now)]
    return " ".join(f"{line.heading} {line.text}" for line in lines if line)


def answer(slug):
    drawing = LESSONS[slug].drawing
    squares = drawing.game.grid.squares
    flags = [("flag", *square) for square in squares(drawing.mines)]
    if slug == "chording":
        return [*flags, ("chord", 2, 1), ("chord", 2, 3)]
    return flags + [("open", *square) for square in squares(drawing.safe)]


@pytest.mark.parametrize("name", sorted(DRAWINGS.keys() - {"counter"}))
def test_the_numbers_alone_force_each_taught_answer(name):
    assert is_forced(DRAWINGS[name], counting=False)


def test_the_last_lesson_is_forced_only_with_the_counter():
    drawing = DRAWINGS["counter"]

    assert len(layouts(drawing.game, counting=False)) == 4
    assert not is_forced(drawing, counting=False)
    assert is_forced(drawing, counting=True)


@pytest.mark.parametrize(
    ("slug", "numbers"), [("1-1", "11"), ("1-2", "12"), ("1-2-1", "121"), ("1-2-2-1", "1221")]
)
def test_a_pattern_rings_the_numbers_it_is_named_for(slug, numbers):
    game = DRAWINGS[slug].game

    assert "".join(game.shows(*at) for at in game.grid.squares(DRAWINGS[slug].circled)) == numbers


@pytest.mark.parametrize("drawing", [*DRAWINGS.values(), EXERCISES["exploit"].drawing])
def test_no_board_shows_a_blank_that_did_not_flood(drawing):
    game = drawing.game
    blanks = [at for at in game.grid.squares(game.uncovered) if game.shows(*at) == "0"]

    assert not game.grid.spread(game.grid.bits(blanks)) & ~game.uncovered


@pytest.mark.parametrize("slug", LESSONS)
def test_the_taught_answer_is_right_at_each_step_and_done_only_at_the_last(slug):
    moves = answer(slug)

    for count in range(1, len(moves) + 1):
        words = said(slug, *moves[:count])
        assert words.startswith("Right.")
        assert ("Lesson done." in words) == (count == len(moves))


@pytest.mark.parametrize("slug", LESSONS)
def test_a_first_try_is_right_exactly_when_every_layout_agrees(slug):
    game = DRAWINGS[slug].game
    fitting = layouts(game, counting=True)

    for square in game.grid.squares(game.grid.all & ~game.uncovered & ~game.flags):
        mined = {square in layout for layout in fitting}
        assert said(slug, ("open", *square)).startswith("Right.") == (mined == {False})
        assert said(slug, ("flag", *square)).startswith("Right.") == (mined == {True})
        assert said(slug, ("flag", *square)).startswith("Wrong.") == (mined == {False})


def test_a_lucky_guess_is_called_luck_and_does_not_finish_the_lesson():
    assert said("1-1", ("open", 1, 0)).startswith(
        "That was only luck. That square was a guess. Its chance of a mine was 50%."
    )
    assert "Not done yet. You had to guess." in said("1-1", ("open", 1, 0), ("open", 1, 2))


def test_a_chord_on_a_guessed_flag_is_luck_too():
    assert said("1-1", ("flag", 1, 1), ("chord", 2, 0)).startswith("That was only luck.")


def test_a_guessed_flag_reads_the_same_whether_or_not_it_is_on_a_mine():
    on_safe, on_mine = (said("1-1", ("flag", 1, col)) for col in (0, 1))

    assert on_safe.startswith("That flag is only a guess.")
    assert on_safe == on_mine


def test_a_guess_after_the_lesson_does_not_undo_it():
    assert "Lesson done." in said("1-1", ("open", 1, 2), ("open", 0, 0))


def test_hitting_a_certain_mine_gives_the_reason():
    words = said("1-2-1", ("open", 1, 1))

    assert words.startswith("Wrong. That square must be a mine.")
    assert LESSONS["1-2-1"].why_mine in words


@pytest.mark.parametrize("slug", LESSONS)
def test_a_try_at_any_certain_square_is_explained_in_steps_that_end_on_it(slug):
    game = DRAWINGS[slug].game
    fitting = layouts(game, counting=True)

    for square in game.grid.squares(game.grid.all & ~game.uncovered & ~game.flags):
        mined = {square in layout for layout in fitting}
        steps = LESSONS[slug].steps(play(slug, [("open", *square)]))
        assert bool(steps) == (len(mined) == 1)
        if steps:
            assert steps.explanation.explained
            assert square in steps.explanation.steps[-1].squares(
                "mine" if True in mined else "safe"
            )


def test_a_lesson_under_way_says_what_is_left():
    assert said("1-2-1", ("open", 1, 2)).endswith("You still have 2 mines to flag.")
    assert said("1-2-1", ("flag", 1, 2)).endswith(
        "You have 1 wrong flag to remove. You still have 2 mines to flag. "
        "You still have 1 square to uncover."
    )
    assert "You still have" not in said("1-2-1", *answer("1-2-1"))


def test_a_spoilt_lesson_says_at_once_to_reset():
    assert "Reset" in said("1-2-1", ("open", 0, 1))
    assert "Reset" in said("1-2-1", ("open", 0, 1), ("open", 1, 2))
    assert "Reset" not in said("1-2-1", ("flag", 0, 1))


@pytest.mark.parametrize("exercise", EXERCISES.values())
def test_the_invitation_says_what_a_tap_does_in_flag_mode(exercise):
    assert (
        "a tap places a flag"
        in exercise.verdict(replace(Attempt.fresh(exercise), flag_mode=True)).text
    )


def test_a_wrong_flag_is_marked_and_holds_the_lesson_up_until_it_is_lifted():
    moves = [("flag", 1, 0), *answer("1-2-1")]

    assert LESSONS["1-2-1"].notes(play("1-2-1", moves).now.game)[1, 0].mark == "wrong"
    assert "Lesson done." not in said("1-2-1", *moves)
    assert "Lesson done." in said("1-2-1", *moves, ("unflag", 1, 0))


def test_the_chord_lesson_explains_each_way_to_miss():
    one_by_one = [("open", 1, c) for c in range(5)] + [("open", 2, 0), ("open", 2, 4)]

    assert "touches 0 flags" in said("chording", ("chord", 2, 1))
    assert "A chord trusts your flags" in said("chording", ("flag", 1, 0), ("chord", 2, 1))
    assert "the slow way" in said("chording", ("flag", 2, 2), *one_by_one)


def test_the_score_lesson_pays_for_squares_and_keeps_them_after_a_mine():
    assert "Your score stays at 160." in said("scoring", ("flag", 2, 2))
    assert "You earned 10 points. Your score is saved." in said("scoring", ("open", 2, 3))
    assert "You keep your whole score of 170." in said("scoring", ("open", 2, 3), ("open", 2, 2))


def test_the_state_does_not_grow_with_the_moves():
    there_and_back = [("flag", 0, 0), ("unflag", 0, 0)]

    assert str(play("1-1", there_and_back * 50)) == str(play("1-1", there_and_back))


def test_thirty_flags_and_a_mine_move_only_the_illustration():
    exploit = EXERCISES["exploit"]
    flagged = Attempt.fresh(exploit).take_shortcut().take_shortcut()
    (mine,) = exploit.notes(flagged.now.game)
    lost = flagged.take(Move("open", *mine))

    assert (lost.now.game.phase, "".join(lost.now.game.view()).count("!")) == ("lost", 30)
    assert list(exploit.meters(lost.now).values()) == [120, 1620]
    assert exploit.ending(lost.now).heading == "That is the trick."


def test_the_shortcut_flags_what_is_left_when_that_is_under_thirty():
    exploit = EXERCISES["exploit"]
    start = exploit.drawing.game
    late = replace(start, uncovered=start.grid.all & ~start.mines & ~start.grid.bit(8, 0))

    assert exploit.take_shortcut(late) == late.flag(8, 0)
    assert exploit.notes(exploit.take_shortcut(late))
