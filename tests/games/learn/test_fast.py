"""The lessons on playing fast. Each method follows its lesson's words, and reads only the view."""

from dataclasses import replace

import pytest

from games.learn import fast
from games.learn.attempts import Attempt
from games.play.notation import Move, read_move
from tests.games.learn.methods import Board, one_number
from tests.games.learn.test_pages import press
from tests.games.solver.reference import around

SPRINTS = {board.slug: board for board in fast.SPRINTS}


def worked_out(game):
    """The board, with the safe squares and the unflagged mines that single numbers show."""
    view, mines = game.view(), set()
    while found := {at for _, each in one_number(known(game, view, mines)) for at in each}:
        mines |= found
    board = known(game, view, mines)
    safe = {at for number, near in board.near.items() if not board.needs[number] for at in near}
    return Board(view, game.mine_count), safe, mines


def known(game, view, mines):
    board = Board(view, game.mine_count, mines)
    # What a number with all its mines makes safe is no longer a choice for the others.
    safe = {at for number, near in board.near.items() if not board.needs[number] for at in near}
    for number, near in board.near.items():
        if board.needs[number]:
            board.near[number] = near - safe
    return board


def best_of(choices):
    """Every choice of the highest worth, since a reader may take any of them."""
    top = max((worth for worth, _ in choices), default=0)
    return [moves for worth, moves in choices if worth == top > 0]


def most_squares_first(game):
    board = Board(game.view(), game.mine_count)
    ready = [at for at in board.near if not board.needs[at]]
    return best_of([(len(board.near[at]), [Move("chord", *at)]) for at in ready])


def flag_when_it_saves(game):
    board, safe, mines = worked_out(game)
    choices = []
    for number, near in board.near.items():
        if near <= safe | mines:
            moves = [*(Move("flag", *at) for at in near & mines), Move("chord", *number)]
            choices.append((len(near & safe) - len(moves), moves))
    return best_of(choices) or [[Move("open", *min(safe))]]


def blank_squares_first(game):
    board, safe, _ = worked_out(game)
    blanks = [at for at in safe if around(at, board.covered) <= safe]
    return [[Move("open", *at)] for at in blanks or [min(safe)]]


METHODS = {
    "chording": most_squares_first,
    "when-to-flag": flag_when_it_saves,
    "no-flags": blank_squares_first,
}


def play(attempt, moves):
    for move in moves:
        # Through text, as between two requests.
        attempt = Attempt.read(attempt.exercise, str(attempt.take(move)))
    return attempt


def endings(attempt, method):
    if ending := attempt.exercise.ending(attempt.now):
        return {(ending.tone, attempt.now.moves)}
    choices = method(attempt.now.game)
    assert choices
    return set().union(*(endings(play(attempt, moves), method) for moves in choices))


@pytest.mark.parametrize(
    ("key", "slug"),
    [
        (key, board.slug)
        for key, lesson in fast.LESSONS.items()
        for board in lesson.boards
        if board.counts_moves
    ],
)
def test_a_lessons_own_method_reaches_each_goal_whichever_way_ties_go(key, slug):
    assert endings(Attempt.fresh(SPRINTS[slug]), METHODS[key]) == {("done", SPRINTS[slug].goal)}


def test_the_method_for_chords_also_finishes_the_first_board():
    attempt = play(Attempt.fresh(fast.CHORDING.boards[0]), [Move("flag", 2, 2)])

    assert endings(attempt, most_squares_first) == {("done", 0)}


@pytest.mark.parametrize("slug", SPRINTS)
def test_no_way_is_shorter_than_the_goal_and_tapping_each_square_is_longer(slug):
    start, goal = SPRINTS[slug].drawing.game, SPRINTS[slug].goal
    squares = list(start.grid.squares(start.grid.all))
    moves = [(kind, *at) for at in squares for kind in ("open", "flag", "chord")]
    games = {start}
    for _ in range(goal - 1):
        games = {game.move(*move) for game in games for move in moves}
        games = {game for game in games if not game.hit and not game.flags & ~game.mines}

    assert "won" not in {game.phase for game in games}
    assert start.safe_count - start.uncovered_count > goal


@pytest.mark.parametrize("key", ["when-to-flag", "no-flags"])
def test_the_marks_of_each_picture_are_proved_and_its_tap_uncovers_the_ticks(key):
    for part in fast.LESSONS[key].parts:
        drawing = part.picture.drawing
        game, squares = drawing.game, drawing.game.grid.squares
        _, safe, mines = worked_out(game)
        assert set(squares(drawing.safe)) <= safe and set(squares(drawing.mines)) <= mines
        (square,) = squares(drawing.circled or drawing.groups[0])
        after = replace(game, flags=drawing.mines).move(game.tap_means(*square), *square)
        assert after.uncovered == game.uncovered | drawing.safe | drawing.groups[0]


@pytest.mark.parametrize(
    ("slug", "moves", "said"),
    [
        ("best-chord", "c2,0 c3,3 c1,3 o4,0", "can be cleared in 3 moves"),
        ("blank-first", "f3,0 o4,2 o2,4 o4,0", "try with no flags"),
    ],
)
def test_a_wasted_move_or_a_flag_where_none_is_wanted_misses_the_goal(slug, moves, said):
    attempt = play(Attempt.fresh(SPRINTS[slug]), map(read_move, moves.split()))

    assert said in attempt.exercise.ending(attempt.now).text


def test_a_lesson_is_finished_without_script(client):
    assert all(f'href="/learn/{key}/"' in client.get("/learn/").text for key in fast.LESSONS)
    html = client.get("/learn/no-flags/").text
    for square in ("4,2", "2,4", "4,0"):
        assert "There is no shorter way." not in html
        _, html = press(client, html, "practice-blank-first", square=square)

    assert "There is no shorter way." in html
