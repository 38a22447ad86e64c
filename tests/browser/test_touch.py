import time

import pytest
from playwright.sync_api import expect

from games.engine import Game

from .board import SMALL

HUGE = Game.from_mines(50, 50, [(49, 49), (49, 47), (47, 49), (48, 48)])


@pytest.fixture
def board(game_on, phone):
    return game_on(phone, SMALL)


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
    phone.clock.install()
    board = game_on(phone, HUGE)
    board.prefer(hold=60_000)
    x, y = board.centre((8, 8))
    board.touch("touchStart", (x, y))
    for moved in range(15, 150, 15):
        board.touch("touchMove", (x - moved, y))
    phone.clock.run_for(61_000)
    board.touch("touchEnd")

    assert phone.locator("#board .pane").evaluate("pane => pane.scrollLeft") > 50
    board.assert_no_move_was_made()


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
    board.prefer(hold=60_000)
    start = time.time()
    board.touch("touchStart", first, timestamp=start)
    board.touch("touchStart", first, second, timestamp=start + 0.045)
    board.touch("touchEnd", timestamp=start + 0.1)

    board.expect((0, 0), 1)
    board.expect((0, 5), 1)


def test_a_pinch_zooms_and_makes_no_move(board):
    width = board[0, 0].bounding_box()["width"]
    (x, y), (far, _) = board.centre((1, 2)), board.centre((1, 3))
    board.touch("touchStart", (x, y), (far, y))
    board.page.wait_for_timeout(450)
    for spread in range(10, 120, 10):
        board.touch("touchMove", (x - spread, y), (far + spread, y))
    board.touch("touchEnd")

    assert board[0, 0].bounding_box()["width"] > width
    board.assert_no_move_was_made()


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


def flick(board):
    """A real fling: the events carry their own times, so a slow machine gives the same speed."""
    x, y, start = 180, 400, time.time()
    board.touch("touchStart", (x, y), timestamp=start)
    for n in range(1, 8):
        board.touch("touchMove", (x - 15 * n, y - 30 * n), timestamp=start + 0.012 * n)
    board.touch("touchEnd", timestamp=start + 0.09)


@pytest.mark.parametrize("seconds", [0.03, 0.6])
def test_touching_a_gliding_board_only_stops_it(game_on, phone, seconds):
    board = game_on(phone, HUGE)
    # Touch only once the board has been seen to glide by itself.
    phone.evaluate("""() => {
      window.gliding = new Promise((seen) => addEventListener("touchend", () => {
        let scrolls = 0;
        addEventListener("scroll", () => ++scrolls == 2 && seen(Date.now() / 1000), true);
      }));
    }""")
    flick(board)
    start = phone.evaluate("gliding")
    board.touch("touchStart", (180, 300), timestamp=start)
    time.sleep(seconds)
    board.touch("touchEnd", timestamp=start + seconds)
    board.assert_no_move_was_made()

    board[40, 40].scroll_into_view_if_needed()
    phone.wait_for_timeout(300)
    board[40, 40].tap()
    board.expect((40, 40), 0)


def test_a_tap_that_the_browser_repeats_as_mouse_events_is_one_move(game_on, phone):
    phone.add_init_script("PointerEvent.prototype.preventDefault = () => {}")
    board = game_on(phone, SMALL.flag(0, 1))
    phone.evaluate("addEventListener('mouseup', () => (window.repeated = true))")
    board.tap((0, 0))  # beside a wrong flag, where a chord would lose
    board.expect((0, 0), 1)
    phone.tap("#flag-mode")
    board.tap((2, 4))
    board[3, 0].press("f")
    board.expect_moves(3)

    assert phone.evaluate("repeated")
    assert board.play.game == SMALL.flag(0, 1).open(0, 0).flag(2, 4).flag(3, 0)


# The page hears of both ends of a press at once, as it does after being busy.
LATE_PRESS = """(square, [length, stall]) => {
  const start = performance.now() - length;
  const send = (type, at) => {
    const event = new PointerEvent(type, { pointerType: "touch", isPrimary: true, bubbles: true });
    square.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: start + at }));
  };
  send("pointerdown", 0);
  if (!stall) return send("pointerup", length);
  // The release waits behind a long task, and behind the timer that fell due meanwhile.
  for (const end = performance.now() + stall; performance.now() < end; );
  setTimeout(send, 0, "pointerup", length);
}"""


@pytest.mark.parametrize(
    ("length", "stall", "state"), [(550, 0, "flagged"), (300, 0, 1), (100, 600, 1)]
)
def test_a_press_on_a_busy_page_goes_by_its_own_times(board, length, stall, state):
    board[0, 0].evaluate(LATE_PRESS, [length, stall])

    board.expect((0, 0), state)


def test_a_real_long_press_that_starts_on_a_busy_page_flags(board, phone):
    point = board.centre((1, 1))
    phone.evaluate("setTimeout(() => { for (const t = Date.now(); Date.now() < t + 350; ); }); 0")
    start = time.time()
    board.touch("touchStart", point, timestamp=start)
    board.touch("touchEnd", timestamp=start + 0.55)

    board.expect((1, 1), "flagged")


def test_a_square_that_opens_under_the_finger_is_not_chorded(game_on, phone):
    board = game_on(phone, SMALL.flag(0, 1))
    board.prefer(hold=60_000)
    board.touch("touchStart", board.centre((0, 0)))
    board[0, 0].press("Enter")
    board.expect((0, 0), 1)
    board.touch("touchEnd")
    board[3, 0].press("f")
    board.expect_moves(2)

    assert board.play.game.phase == "playing"
