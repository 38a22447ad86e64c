"""Slow links, lost answers, other tabs and time away."""

import re
import time

import pytest
from playwright.sync_api import expect

from games.play.notation import Move, read_log
from tests.support.boards import safe_squares
from tests.support.games import laid
from tests.support.server import eventually

from .board import SMALL


@pytest.fixture
def board(game_on, phone):
    return game_on(phone, SMALL)


def logged(board):
    return [move for move, _ in read_log(board.play.recent)]


def test_a_press_and_a_flag_show_before_the_answer(board, phone):
    phone.route("**/play/move/", lambda route: None)
    colour = "square => getComputedStyle(square).backgroundColor"
    board.tap((0, 0))
    board.hold((1, 1))

    assert board[0, 0].evaluate(colour) != board[0, 1].evaluate(colour)
    assert board[1, 1].get_attribute("data-state") == "flagged"
    assert phone.inner_text("#left") == "3"


def test_ten_moves_a_second_over_a_slow_link_all_land_in_order(board, phone):
    squares = safe_squares(SMALL)[:19]
    points = [board.centre(square) for square in squares]
    requests = []
    phone.on("request", lambda request: request.method == "POST" and requests.append(request))
    board.network(latency=200)
    for point in points:
        phone.touchscreen.tap(*point)
        phone.wait_for_timeout(80)
    sent = len(requests)
    board.expect_moves(19)

    assert logged(board) == [Move("open", *square) for square in squares]
    assert len(requests) <= sent + 1, "what is waiting goes together, so the board never lags more"


def test_moves_made_offline_land_once_each_in_order(board, phone):
    board.tap((0, 0))
    board.expect_moves(1)
    phone.context.set_offline(True)
    board.tap((0, 1))
    board.hold((1, 1))
    board.tap((0, 2))
    expect(phone.locator("#alert")).to_contain_text("No connection")
    phone.wait_for_timeout(4000)
    phone.context.set_offline(False)
    board.expect_moves(4)

    assert " ".join(map(str, logged(board))) == "o0,0 o0,1 f1,1 o0,2"
    expect(phone.locator("#alert")).to_be_empty()


def test_a_move_whose_answer_is_lost_lands_once(board, phone):
    phone.route("**/play/move/", lambda route: (route.fetch(), route.abort()), times=1)
    board.tap((0, 0))
    board.expect((0, 0), 1)

    assert board.play.rev == 1


def test_a_loss_and_a_new_game_leave_the_squares_as_a_reload_draws_them(game_on, page):
    board = game_on(page, laid())
    squares = """() => [...document.querySelectorAll("#board .grid button")].map((square) =>
      [square.ariaLabel, square.innerHTML, Object.entries(square.dataset).sort()])"""

    def is_as_reloaded():
        patched = page.evaluate(squares)
        page.reload()
        assert patched == page.evaluate(squares)

    first, second, *_ = board.play.game.mine_squares()
    board[0, 0].click()
    board[first].click(button="right")
    board[second].click()
    board.expect_phase("lost")
    is_as_reloaded()
    with page.expect_response("**/play/new/") as answer:
        page.keyboard.press("n")
    board.expect_phase("ready")

    assert "data-squares" in answer.value.text()
    is_as_reloaded()


def crash(route):
    route.fulfill(status=500, content_type="text/plain", body="Something broke.")


def test_a_move_that_meets_a_crash_is_sent_again(board, phone):
    phone.route("**/play/move/", crash, times=1)
    # Tries that never reached the server do not count against it.
    phone.route("**/play/move/", lambda route: route.abort(), times=4)
    board.tap((0, 0))

    board.expect((0, 0), 1)
    expect(phone.locator("#alert")).to_be_empty()


def test_moves_that_always_crash_are_taken_back_and_can_be_made_again(board, phone):
    phone.route("**/play/move/", crash)
    board.tap((0, 0))
    board.hold((1, 1))
    board.expect((1, 1), "covered")
    expect(phone.locator("[data-sent]")).to_have_count(0)
    expect(phone.locator("#alert")).to_have_text("Something broke.")
    assert phone.inner_text("#left") == "4"
    phone.unroute("**/play/move/")
    board.tap((0, 0))

    board.expect((0, 0), 1)


def test_a_link_that_goes_silent_is_reported_long_before_the_timeout(game_on, new_page):
    page = new_page(reduced_motion="reduce")
    board, held = game_on(page, SMALL), []
    page.route("**/play/move/", lambda route: held.append(route))
    board[0, 0].click()
    expect(page.locator("#slow")).to_be_hidden(timeout=500)
    expect(page.locator("#slow")).to_be_visible(timeout=5000)
    held[0].continue_()

    expect(page.locator("#slow")).to_be_hidden()


def test_a_tap_on_a_flag_does_not_swallow_the_tap_after_its_removal(game_on, page):
    board = game_on(page, SMALL.flag(0, 0))
    board.network(latency=1000)
    for key in ["Enter", "f", "ArrowRight", "f", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)

    board.expect((0, 0), 1)


def test_moves_still_waiting_when_the_page_closes_are_sent(board, phone):
    phone.route("**/play/move/", lambda route: None, times=1)
    board.tap((0, 0))
    board.tap((0, 1))
    phone.goto("/tips/")
    for _ in range(100):
        if board.play.rev == 2:
            break
        phone.wait_for_timeout(100)

    assert board.play.game.view()[0] == "11####"


def test_a_tap_straight_after_new_game_lands_on_the_new_board(game_on, page):
    board = game_on(page, laid())
    board[0, 0].click()
    board[board.play.game.mine_squares()[0]].click()
    board.expect_phase("lost")
    board.network(latency=500)
    page.keyboard.press("n")
    board[8, 8].click()

    board.expect((8, 8), 0)
    assert board.play.rev == 1


def test_an_old_tab_catches_up_and_leaves_the_new_game_alone(board, phone, game_on):
    other = game_on(phone.context.new_page())
    other.page.select_option("#level", "intermediate")
    expect(other[15, 15]).to_be_attached()
    board.network(latency=300)
    board.tap((0, 0))
    board.tap((0, 1))

    expect(phone.locator("#note")).to_contain_text("older game")
    expect(phone.locator("#level")).to_have_value("intermediate")
    board[3, 3].press("f")
    board.expect_moves(1)
    assert board.play.game.phase == "ready"


def test_a_first_page_that_catches_up_keeps_its_cursor_and_one_tab_stop(game_on, page):
    board = game_on(page)
    other = game_on(page.context.new_page())
    other.page.select_option("#level", "intermediate")
    expect(other[15, 15]).to_be_attached()
    board[4, 4].click()

    expect(board[15, 15]).to_be_attached()
    expect(page.locator("#board .grid button:not([tabindex='-1'])")).to_be_focused()


def test_signing_in_from_another_tab_loses_no_move(board, phone, admin_user):
    other = phone.context.new_page()
    other.goto("/admin/")
    other.fill("[name=username]", admin_user.username)
    other.fill("[name=password]", "password")
    other.click("[type=submit]")
    other.wait_for_url("**/admin/")
    board.tap((0, 0))

    board.expect((0, 0), 1)


def test_the_clock_starts_at_the_first_uncover_however_quick_its_answer(game_on, page):
    def instant(route):
        route.fulfill(body=re.sub(r'data-ms="\d+"', 'data-ms="0"', route.fetch().text()))

    page.clock.install()
    board = game_on(page, SMALL)
    page.clock.fast_forward(600_000)
    page.route("**/play/move/", instant)
    board[0, 0].click()
    board.expect_phase("playing")

    assert int(page.inner_text("#clock")) < 60


def test_the_clock_is_right_after_twenty_minutes_and_stops_at_the_end(game_on, page):
    play = laid()
    play.take(Move("open", 0, 0), page.evaluate("Date.now()") - 1_200_000)
    board = game_on(page, play)
    clock = page.locator("#clock")
    first = int(clock.inner_text())
    assert 1200 <= first < 1260
    expect(clock).not_to_have_text(str(first))
    board.expect((0, 0), 0)
    board[play.game.mine_squares()[0]].click()
    board.expect_phase("lost")
    page.wait_for_timeout(1200)

    assert int(clock.inner_text()) == board.play.milliseconds // 1000


@pytest.fixture
def running(game_on, new_page, relay):
    """A game that began a minute ago, on a phone whose clock and link the test controls."""
    page, play = new_page(phone=True, base_url=relay.url), laid()
    play.take(Move("open", 0, 0), page.evaluate("Date.now()") - 60_000)
    page.clock.install()
    return game_on(page, play)


def seconds(board):
    return int(board.page.inner_text("#clock"))


def test_the_clock_runs_on_when_the_devices_own_is_set_back_or_forward(running):
    page = running.page
    page.clock.set_system_time(time.time() - 90)
    page.clock.run_for(2000)
    assert 61 <= seconds(running) < 120
    # A device that wakes from sleep looks the same, so the server is asked.
    with page.expect_response("**/play/move/"):
        page.clock.set_system_time(time.time() + 900)

    assert 60 <= seconds(running) < 120


def test_a_pause_and_its_resume_work_at_the_press_with_the_link_cut(running, relay):
    page, mine = running.page, running.play.game.mine_squares()[0]
    relay.cut()
    page.tap("#pause")
    stopped = seconds(running)
    page.clock.fast_forward(30_000)
    expect(running[0, 0]).to_be_hidden()
    assert seconds(running) == stopped
    page.tap("#resume")
    page.clock.fast_forward(3000)
    assert stopped + 3 <= seconds(running) < stopped + 30
    running[mine].press("f")
    running.expect(mine, "flagged")
    relay.restore()
    running.settle()

    assert (running.play.paused, running.play.can_rank) == (False, True)
    assert running.play.game.shows(*mine) == "F"


def test_the_late_answer_to_a_pause_does_not_hide_a_resumed_board(game_on, page):
    board, held = game_on(page, SMALL.open(0, 0)), []
    page.route("**/play/pause/", lambda route: held.append(route))
    with page.expect_request("**/play/pause/"):
        page.keyboard.press("p")
    page.keyboard.press("p")
    with page.expect_request("**/play/pause/"):
        eventually(lambda: page.evaluate("true") and held)[0].continue_()

    assert board.play.paused
    assert board[0, 0].is_visible()
    assert board.view()[0] == "1#####"


def test_a_resume_that_must_wait_for_the_link_says_so(running, relay):
    page = running.page
    page.keyboard.press("p")
    expect(running.status).to_have_attribute("data-paused", "")
    relay.cut()
    page.keyboard.press("p")
    expect(page.locator("#alert")).to_contain_text("The game will go on when")
    relay.restore()

    expect(running[0, 0]).to_be_visible()


def test_the_counters_go_on_when_a_browser_has_translated_their_digits(running):
    page = running.page
    page.evaluate("for (const id of ['left', 'clock', 'score']) window[id].textContent = '\u0967'")
    running[running.play.game.mine_squares()[0]].press("f")
    page.keyboard.press("m")

    expect(page.locator("#left")).to_have_text("9")
    expect(page.locator("#clock")).to_have_text(re.compile("^[0-9]+$"))
    spoken = re.compile(r"Mines left: 9\. Time: [0-9]+ seconds\. Score: [0-9]+\.")
    expect(page.locator("#spoken")).to_have_text(spoken)


def test_a_double_tap_on_resume_does_not_reach_the_board_beneath(game_on, phone):
    board = game_on(phone, SMALL.open(0, 0))
    phone.evaluate("addEventListener('gesture', () => (window.reached = true), true)")
    phone.tap("#pause")
    expect(board.status).to_have_attribute("data-paused", "")
    box = phone.locator("#resume").bounding_box()
    point, start = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), time.time()
    for at in (start, start + 0.25):
        board.touch("touchStart", point, timestamp=at)
        board.touch("touchEnd", timestamp=at + 0.03)
        expect(board[0, 0]).to_be_visible()

    assert phone.evaluate("([x, y]) => document.elementFromPoint(x, y).name", point) == "square"
    assert phone.evaluate("window.reached") is None
