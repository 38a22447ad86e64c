import pytest
from playwright.sync_api import expect

from games.puzzles import stock
from games.puzzles.models import Try
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways

from .board import Board


class Trainer(Board):
    def __init__(self, page, lesson=""):
        page.goto(f"/learn/{lesson}/" if lesson else "/puzzles/")
        self.page, self.status = page, page.locator("#puzzle-status")
        self.devtools = page.context.new_cdp_session(page)
        position = stock.opener(lesson)
        ranked = sorted(position.choices, key=position.chances().get)
        self.right, self.wrong = ranked[0], ranked[-1]

    def __getitem__(self, square):
        return self.page.locator("#puzzle button[value='{},{}']".format(*square))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_result(self, result):
        expect(self.status).to_have_attribute("data-result", result)


def test_a_hold_a_slide_and_a_double_tap_fail_no_puzzle(phone):
    board = Trainer(phone)
    expect(phone.locator("#puzzle")).to_be_in_viewport(ratio=1)
    phone.evaluate("window.samePage = true")
    board.network(latency=200)

    board.hold(board.wrong)
    board.expect(board.wrong, "flagged")
    board.tap(board.wrong)
    board.hold(board.wrong)
    board.expect(board.wrong, "covered")
    x, y = board.centre(board.wrong)
    board.touch("touchStart", (x, y))
    board.touch("touchMove", (x + 30, y))
    board.touch("touchEnd")
    board[board.right].tap()
    board.tap(board.wrong)

    board.expect_result("solved")
    expect(board.button("Next puzzle")).to_be_in_viewport(ratio=0.99)
    board.button("Next puzzle").dblclick()
    board.expect_result("open")
    assert [each.solved for each in Try.objects.all()] == [True]
    assert phone.evaluate("window.samePage")


def test_the_board_fits_a_phone_on_its_side_and_keeps_the_players_own_long_press(new_page):
    page = new_page(phone=True, viewport={"width": 667, "height": 375})
    page.goto("/settings/")
    page.get_by_text("0.2 s").click()
    page.locator("#settings [type=submit]").first.click()
    expect(page.get_by_text("are saved")).to_be_visible()
    board = Trainer(page)

    expect(page.locator("#puzzle")).to_be_in_viewport(ratio=1)
    board.hold(board.wrong, 250)

    board.expect(board.wrong, "flagged")


def test_the_keys_answer_and_go_on_and_a_cut_link_loses_nothing(page):
    board = Trainer(page)
    board[board.wrong].focus()
    page.keyboard.press("f")
    board.expect(board.wrong, "flagged")
    board[board.right].focus()
    board.network(offline=True)
    page.keyboard.press("Enter")
    expect(page.locator("#alert")).to_contain_text("try again")
    expect(page.locator("[data-sent]")).to_have_count(0)
    board.network()

    page.keyboard.press("Enter")

    board.expect_result("solved")
    expect(page.locator("#puzzle-words")).to_be_focused()
    page.keyboard.press("n")
    board.expect_result("open")
    expect(page.locator("#puzzle button:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(board.button("FLAG")).to_be_focused()
    page.get_by_text("Stuck?").click()
    board.button("Show the answer").click()
    board.expect_result("failed")
    assert list(Try.objects.order_by("pk").values_list("square", flat=True))[1:] == [""]


def test_without_script_a_lesson_takes_flags_and_back_gives_no_second_try(new_page):
    board = Trainer(new_page(phone=True, script=False), "1-2-1")

    board.button("FLAG").click()
    board[board.right].click()
    board.expect(board.right, "flagged")
    board.button("FLAG").click()
    board[board.wrong].click()

    board.expect_result("failed")
    expect(board.page.locator(".verdict")).to_be_in_viewport()
    board.page.go_back()
    board.expect_result("failed")
    board.button("Next puzzle").click()
    board.expect_result("open")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_pass_axe_and_fit_320_pixels(new_page, scheme):
    page = new_page(phone=True, color_scheme=scheme, viewport={"width": 320, "height": 640})

    def audit():
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)

    board = Trainer(page)
    audit()
    assert script_bytes(page) <= SCRIPT_BUDGET
    board[board.wrong].tap()
    board.expect_result("failed")
    audit()
    board = Trainer(page, "guess")
    board[board.right].tap()
    board.expect_result("solved")
    audit()
    page.goto("/learn/")
    audit()


@pytest.mark.parametrize("script", [True, False])
def test_the_reason_turns_a_step_at_a_time_with_the_board_in_view(new_page, script):
    page = new_page(phone=True, script=script)
    board = Trainer(page, "chain")
    reason = page.locator("#reason")
    board[board.wrong].click()
    expect(reason).to_contain_text("Step 1 of")

    for number in (2, 3):
        page.locator("#reason-next").press("Enter")
        expect(reason).to_contain_text(f"Step {number} of")

    expect(page.locator("#puzzle")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#reason-words")).to_be_in_viewport()
    if script:
        expect(page.locator("#reason-next")).to_be_focused()
        assert page.url.endswith("/learn/chain/")


def test_next_puzzle_tapped_twice_is_one_action(phone):
    board = Trainer(phone)
    board[board.wrong].tap()
    board.expect_result("failed")
    box = board.button("Next puzzle").bounding_box()
    point = box["x"] + 20, box["y"] + box["height"] / 2

    board.button("Next puzzle").tap(position={"x": 20, "y": box["height"] / 2})
    board.expect_result("open")
    phone.touchscreen.tap(*point)

    expect(board.button("FLAG")).to_have_attribute("aria-pressed", "false")
    expect(phone.locator("[data-sent]")).to_have_count(0)
    assert (phone.url.endswith("/puzzles/"), Try.objects.count()) == (True, 1)


def test_a_flag_is_counted_and_spoken_on_a_page_that_the_browser_has_translated(page):
    board = Trainer(page)
    left = stock.opener("").game.mines_left - 1
    page.locator("#mines-left").evaluate("counter => counter.textContent = '१२'")
    board[board.wrong].evaluate("square => square.ariaLabel = 'झाकलेले'")

    board[board.wrong].press("f")

    expect(page.locator("#mines-left")).to_have_text(str(left))
    assert board[board.wrong].get_attribute("aria-label").startswith("flagged, row")
    page.keyboard.press("m")
    expect(page.locator("#spoken")).to_have_text(f"Mines left: {left}.")
