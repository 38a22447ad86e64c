"""Which part of a big board shows."""

import pytest
from playwright.sync_api import expect

from games.engine import Game
from tests.support.games import laid
from tests.support.server import eventually

from .screen import layout_shift


def side(board):
    return board[0, 0].bounding_box()["width"]


@pytest.mark.parametrize("script", [True, False])
def test_the_button_zooms_in_and_out_and_is_remembered(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = game_on(page, laid("expert"))
    whole, button = side(board), page.locator("#zoom").bounding_box()
    for pressed, size in [("true", 38), ("false", whole)]:
        with page.expect_response("**/play/size/"):
            page.tap("#zoom")
        expect(page.locator("#zoom")).to_have_attribute("aria-pressed", pressed)
        page.reload()

        assert side(board) == size
        assert page.locator("#zoom").bounding_box() == button


def test_a_pinch_zooms_the_board_about_the_fingers_and_survives_a_reload(game_on, phone):
    board = game_on(phone, laid("expert"))
    whole, (x, y) = side(board), board.centre((9, 12))
    with phone.expect_response("**/play/size/"):
        board.touch("touchStart", (x - 30, y), (x + 30, y))
        for reach in range(35, 61, 5):
            board.touch("touchMove", (x - reach, y), (x + reach, y))
        board.touch("touchEnd")
    zoomed = board[9, 12].bounding_box()

    assert side(board) == pytest.approx(2 * whole, abs=1)
    assert board.centre((9, 12)) == pytest.approx((x, y), abs=3)
    assert phone.evaluate("visualViewport.scale") == 1
    assert board.play.rev == 0
    phone.reload()
    assert board[9, 12].bounding_box() == pytest.approx(zoomed, abs=1)
    assert layout_shift(phone) == 0


@pytest.mark.parametrize("fixed_size", ["", "30"])
def test_a_pinch_too_small_to_be_a_drag_uncovers_nothing(game_on, phone, fixed_size):
    board = game_on(phone, laid("expert"))
    board.prefer(hold=60_000, **({"pixels": fixed_size} if fixed_size else {}))
    whole, (x, y) = side(board), board.centre((9, 12))
    board.touch("touchStart", (x - 30, y))
    phone.wait_for_timeout(60)
    board.touch("touchStart", (x - 30, y), (x + 30, y))
    for reach in range(31, 40):
        board.touch("touchMove", (x - reach, y), (x + reach, y))
    board.touch("touchEnd")

    assert side(board) == whole if fixed_size else side(board) > whole
    board.assert_no_move_was_made()


def test_a_zoom_of_the_whole_page_cancels_a_press(game_on, phone):
    board = game_on(phone, laid())
    phone.mouse.move(*board.centre((1, 1)))
    phone.mouse.down()
    board.devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.05})
    eventually(lambda: phone.evaluate("visualViewport.scale") > 1)
    phone.mouse.up()

    board.assert_no_move_was_made()


def test_a_zoom_for_expert_leaves_beginner_whole(game_on, phone):
    board = game_on(phone, laid("expert"))
    phone.tap("#zoom")
    phone.select_option("#level", "beginner")
    expect(phone.locator("#board button[name=square]")).to_have_count(81)

    for corner in [(0, 0), (8, 8)]:
        expect(board[corner]).to_be_in_viewport(ratio=0.9)


def test_the_first_opening_is_brought_into_view(game_on, phone):
    wall = [(row, col) for row in range(16) for col in (14, 27)]
    board = game_on(phone, Game.from_mines(16, 30, wall))
    expect(board[8, 26]).not_to_be_in_viewport()
    board.tap((8, 16))

    expect(board[8, 26]).to_be_in_viewport(ratio=0.9)


def test_the_square_that_explains_a_loss_is_brought_into_view(game_on, phone):
    play = laid("expert", start=(15, 29))
    play.game = play.game.open(15, 29)
    board = game_on(phone, play)
    board[min(play.game.mine_squares(), key=lambda square: square[1])].click()

    expect(phone.locator("#board [data-mark=number]").first).to_be_in_viewport(ratio=0.9)
