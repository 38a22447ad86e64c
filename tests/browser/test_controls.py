"""Pause, Undo, the next game, the keys, sound and Share."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import safe_squares
from tests.support.games import laid
from tests.support.server import eventually

from .board import SMALL
from .screen import choose


def begun(board):
    board[0, 0].click()
    board.expect_phase("playing")
    return board


@pytest.mark.parametrize("script", [True, False])
def test_a_pause_has_one_resume_and_the_game_still_ranks(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = begun(game_on(page, laid()))
    page.click("#pause")
    expect(page.locator("#pause")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#board [data-state]:not([data-state=covered])")).to_have_count(0)
    expect(page.locator("#pause-screen")).to_contain_text("still counts in your final time")
    page.locator("#pause-screen button").click()

    board.expect((0, 0), 0)
    expect(board[0, 0]).to_be_visible()
    assert board.play.can_rank


def test_without_script_a_second_tap_on_resume_uncovers_nothing(game_on, new_page):
    page = new_page(phone=True, script=False, reduced_motion="reduce")
    board = begun(game_on(page, laid()))
    page.click("#pause")
    box = page.locator("#resume").bounding_box()
    point = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    under_finger = "([x, y]) => document.elementFromPoint(x, y).getAttribute('name')"
    # Time stands still, so the moment after the first tap lasts however slow the machine is.
    board.devtools.send("Animation.enable")
    board.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    with page.expect_navigation():
        page.touchscreen.tap(*point)
    expect(board[0, 0]).to_be_visible()

    assert page.evaluate(under_finger, point) is None
    board.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    eventually(lambda: page.evaluate(under_finger, point) == "square")


def test_a_pause_hides_the_board_and_stops_the_clock_before_any_answer(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    page.clock.install()
    board = begun(game_on(page, laid()))
    relay.stall()
    page.keyboard.press("p")
    expect(board[0, 0]).to_be_hidden()
    stopped = page.inner_text("#clock")
    page.clock.run_for(3000)
    assert page.inner_text("#clock") == stopped
    relay.restore()

    expect(page.locator("#resume")).to_be_focused()
    page.keyboard.press("Enter")
    board.expect((0, 0), 0)
    expect(board[0, 0]).to_be_focused()


def test_pause_pressed_twice_before_any_answer_resumes(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = begun(game_on(page, laid()))
    relay.stall()
    page.click("#pause")
    page.click("#pause")
    relay.restore()

    board.expect_moves(3)
    expect(page.locator("#pause")).to_have_attribute("aria-pressed", "false")
    expect(board[0, 0]).to_be_visible()
    assert not board.play.paused


def test_a_pause_with_no_link_outlives_the_page_and_never_unranks(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = begun(game_on(page, laid()))
    mine = board.play.game.mine_squares()[0]
    relay.cut()
    board[mine].click(button="right")
    page.click("#pause")
    expect(page.locator("#alert")).to_contain_text("No connection")
    page.goto("about:blank")
    relay.restore()
    page.goto("/")

    expect(page.locator("#pause")).to_have_attribute("aria-pressed", "true")
    page.click("#pause")
    board.expect(mine, "flagged")
    board.settle()
    assert board.play.can_rank


def test_choices_made_while_a_new_game_is_on_its_way_stand(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = begun(game_on(page, laid()))
    relay.stall()
    page.select_option("#level", "intermediate")
    page.get_by_label("No-guess", exact=True).check()
    page.select_option("#level", "custom")
    page.get_by_label("Rows", exact=True).fill("12")
    relay.restore()

    expect(page.locator("#about")).to_have_attribute("data-kind", "no-guess")
    assert (board.play.level.name, board.play.no_guess) == ("intermediate", True)
    expect(page.locator("#level")).to_have_value("custom")
    expect(page.get_by_label("Rows", exact=True)).to_have_value("12")


def test_a_tap_does_not_start_a_new_board_that_was_long_in_coming(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = begun(game_on(page, SMALL))
    board[1, 1].click()
    board.expect_phase("lost")
    relay.stall()
    page.keyboard.press("n")
    board[3, 3].click()
    expect(page.locator("#slow")).to_be_visible()
    relay.restore()

    board.expect_phase("ready")
    board.assert_no_move_was_made()


def test_a_refused_pause_shows_the_board_again(game_on, new_page):
    page = new_page(service_workers="block")
    board = begun(game_on(page, laid()))
    page.route(
        "**/play/pause/",
        lambda route: route.fulfill(status=429, content_type="text/plain", body="No."),
    )
    page.click("#pause")

    expect(page.locator("#alert")).to_have_text("No.")
    expect(board[0, 0]).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_loss_says_why_and_no_rank_and_goes_back(game_on, new_page, script):
    page = new_page(script=script)
    board = begun(game_on(page, laid()))
    mine = board.play.game.mine_squares()[-1]
    board[mine].click()
    expect(page.locator(".look-back")).to_be_visible()
    expect(page.locator("#result a[href*=scores]")).to_have_count(0)
    expect(page.get_by_text("Bonus for speed")).to_be_hidden()
    page.click("#go-back")

    board.expect(mine, "covered")
    board.expect((0, 0), 0)
    expect(page.locator("#flag-mode")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_refused_size_is_named_beside_its_field_and_changes_nothing(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = game_on(page, SMALL.open(0, 0))
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    for square in safe_squares(board.play.game)[:8]:
        board[square].click()
    page.click("#flag-mode")
    before = board.play.id
    page.get_by_label("Rows", exact=True).fill("100")
    page.get_by_role("button", name="New game").click()

    problem = page.locator("#new-game [role=alert]")
    expect(problem).to_contain_text("from 4 to 80")
    expect(problem).to_be_in_viewport()
    expect(page.locator("#flag-mode")).to_have_attribute("aria-pressed", "true")
    assert (questions, board.play.id) == ([], before)


@pytest.mark.parametrize("script", [True, False])
def test_a_custom_size_can_be_typed_in_any_digits(game_on, new_page, script):
    board = game_on(page := new_page(script=script))
    page.select_option("#level", "custom")
    for name, typed in {"rows": "١٦", "cols": "１２", "mines": "۳۹"}.items():
        page.locator(f"[name={name}]").clear()
        page.locator(f"[name={name}]").press_sequentially(typed)
    page.keyboard.press("Enter")

    expect(page.locator("#board [name=square]")).to_have_count(16 * 12)
    expect(board[15, 11]).to_be_visible()
    expect(page.locator("#left")).to_have_text("39")


def test_the_kind_applies_to_a_board_not_yet_begun_and_beginner_has_no_hard(game_on, page):
    board = game_on(page, laid("intermediate"))
    hard = page.get_by_label("Hard", exact=True)
    hard.check()
    expect(page.locator("#about")).to_have_attribute("data-kind", "hard")
    assert (board.play.no_guess, board.play.hard) == (True, True)
    page.select_option("#level", "beginner")
    expect(page.locator("#about")).to_have_attribute("data-kind", "no-guess")
    expect(hard).to_be_hidden()
    page.get_by_label("Classic", exact=True).check()

    expect(page.locator("#about")).to_have_attribute("data-kind", "classic")


def test_a_player_can_turn_off_the_question_before_giving_up(game_on, page):
    board = game_on(page, SMALL.open(0, 0))
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    for square in safe_squares(board.play.game)[:8]:
        board[square].click()
    board.expect_moves(8)
    page.keyboard.press("n")
    assert questions == ["Give up this game? You keep the points that you have."]
    choose(page, confirm=False)
    page.keyboard.press("n")

    board.expect_phase("ready")
    assert len(questions) == 1


@pytest.mark.parametrize(
    ("key", "code"), [("n", "KeyN"), ("F2", "F2"), ("т", "KeyN"), ("n", "KeyL")]
)
def test_a_key_starts_a_game_from_anywhere_but_a_text_field(game_on, page, key, code):
    board = begun(game_on(page, SMALL))
    press = {"type": "keyDown", "key": key, "code": code}
    page.get_by_label("Rows", exact=True).focus()
    board.devtools.send("Input.dispatchKeyEvent", press)
    board[0, 1].click()
    board.expect_moves(2)
    page.mouse.click(5, 400)
    board.devtools.send("Input.dispatchKeyEvent", press)

    board.expect_phase("ready")


def test_sound_is_off_until_it_is_chosen(game_on, page):
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.start = () => tones++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    board = begun(game_on(page, SMALL))
    assert page.evaluate("tones") == 0
    choose(page, sound=True)
    board[0, 1].click()
    board.expect((0, 1), 1)

    assert page.evaluate("tones") == 1


def test_the_daily_is_offered_and_its_result_can_be_shared(game_on, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    board = game_on(page)
    page.get_by_role("link", name="Today’s daily is waiting").click()
    page.click("#daily-start button")
    board.expect_phase("playing")
    expect(page.locator("#tools button")).to_have_count(0)
    expect(page.locator("#pause")).to_be_visible()
    board[board.play.game.mine_squares()[0]].click()
    page.get_by_role("button", name="Share").click()

    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "/daily/" in page.evaluate("navigator.clipboard.readText()")
    expect(page.locator("#today")).to_contain_text("1 day in a row")
