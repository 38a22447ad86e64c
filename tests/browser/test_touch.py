import pytest
from playwright.sync_api import expect

from tests.support.games import laid

from .board import SMALL


@pytest.fixture
def board(game_on, phone):
    return game_on(phone, SMALL)


def assert_no_move_was_made(board):
    """A flag sent afterwards must be the first move that the server sees."""
    board[3, 0].press("f")
    board.expect_moves(1)
    assert (board.play.game.uncovered, board.play.game.shows(3, 0)) == (0, "F")


@pytest.mark.parametrize("menu_event", [False, True])
def test_holding_a_square_flags_it_once_before_the_release(board, menu_event):
    board.page.evaluate("navigator.vibrate = () => (window.buzzed = true); 0")
    board.touch("touchStart", board.centre((0, 0)))
    board.expect((0, 0), "flagged")
    if menu_event:
        menu = "square => square.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"  # noqa: E501
        assert board[0, 0].evaluate(menu) is False
    board.page.wait_for_timeout(500)
    board.touch("touchEnd")
    board.tap((0, 5))
    board.expect((0, 5), 1)

    assert (board.play.rev, board.play.game.shows(0, 0)) == (2, "F")
    assert board.page.evaluate("[window.buzzed, String(getSelection())]") == [True, ""]


def test_holding_a_flag_removes_it_and_the_release_uncovers_nothing(board):
    board.page.tap("#flag-mode")
    board.tap((1, 1))
    board.hold((1, 1))
    board.expect_moves(2)

    assert board.play.game == SMALL


def test_a_tap_in_flag_mode_flags_a_square_and_chords_a_number(board):
    board.tap((0, 0))
    board.expect((0, 0), 1)
    board.page.tap("#flag-mode")
    expect(board.page.locator("#flag-mode")).to_have_attribute("aria-pressed", "true")
    board.tap((1, 1))
    board.tap((0, 0))

    board.expect((1, 0), 2)


def test_dragging_scrolls_the_board_and_makes_no_move(game_on, phone):
    board = game_on(phone, laid("expert"))
    x, y = board.centre((8, 8))
    board.touch("touchStart", (x, y))
    for moved in range(15, 150, 15):
        board.touch("touchMove", (x - moved, y))
    phone.wait_for_timeout(400)
    board.touch("touchEnd")

    assert phone.locator("#board .pane").evaluate("pane => pane.scrollLeft") > 50
    assert_no_move_was_made(board)


def test_two_quick_taps_both_land_and_do_not_zoom(board):
    board.page.tap("#flag-mode")
    x, y = board.centre((1, 1))
    board.devtools.send(
        "Input.synthesizeTapGesture",
        {"x": x, "y": y, "tapCount": 2, "duration": 10, "gestureSourceType": "touch"},
    )
    board.expect_moves(2)

    assert board.page.evaluate("visualViewport.scale") == 1


def test_two_thumbs_that_overlap_both_tap(board):
    first, second = board.centre((0, 0)), board.centre((0, 5))
    board.touch("touchStart", first)
    board.page.wait_for_timeout(45)
    board.touch("touchStart", first, second)
    board.touch("touchEnd")

    board.expect((0, 0), 1)
    board.expect((0, 5), 1)


def test_a_pinch_zooms_and_makes_no_move(board):
    (x, y), (far, _) = board.centre((1, 2)), board.centre((1, 3))
    board.touch("touchStart", (x, y), (far, y))
    board.page.wait_for_timeout(450)
    for spread in range(10, 120, 10):
        board.touch("touchMove", (x - spread, y), (far + spread, y))
    board.touch("touchEnd")

    assert board.page.evaluate("visualViewport.scale") > 1.2
    assert_no_move_was_made(board)


@pytest.mark.parametrize("flags", [[(1, 1)], [(1, 1), (2, 1), (0, 0)]])
def test_a_two_beside_one_flag_or_three_uncovers_nothing(game_on, phone, flags):
    game = SMALL.open(1, 0)
    for square in flags:
        game = game.flag(*square)
    board = game_on(phone, game)
    board.tap((1, 0))
    board.expect_moves(1)

    assert board.play.game == game


def test_holding_a_number_presses_its_covered_neighbours_and_chords_on_release(game_on, phone):
    board = game_on(phone, SMALL.open(0, 0).flag(1, 1))
    colour = "square => getComputedStyle(square).backgroundColor"
    board.touch("touchStart", board.centre((0, 0)))
    phone.wait_for_timeout(450)

    assert (
        board[0, 1].evaluate(colour) == board[1, 0].evaluate(colour) != board[0, 2].evaluate(colour)
    )
    board.touch("touchEnd")
    board.expect((1, 0), 2)


def test_a_press_outlives_an_answer_that_redraws_the_whole_board(game_on, phone):
    board = game_on(phone, SMALL.open(0, 0).flag(1, 1))
    phone.evaluate("document.getElementById('rev').value = ''")
    board.touch("touchStart", board.centre((0, 0)))
    board[3, 3].dispatch_event("click")
    board.expect((3, 3), 1)
    board.touch("touchEnd")

    board.expect((1, 0), 2)
