import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes


def lose_the_daily(page, site):
    board = Board(page, site, path="/daily/")
    page.locator("#daily-start button").click()
    board.expect_phase("playing")
    board[board.play.game.mine_squares()[0]].click()
    board.expect_phase("lost")
    return board


@pytest.mark.parametrize("script", [True, False])
def test_a_lost_try_shows_one_mine_and_leads_to_the_days_table(new_page, site, script):
    page = new_page(script=script)
    lose_the_daily(page, site)

    expect(page.locator("#board [data-state=exploded]")).to_have_count(1)
    expect(page.locator("#board [data-state=mine]")).to_have_count(0)
    page.get_by_role("link", name="See the day’s table").click()
    expect(page.locator("#own-place")).to_contain_text("in place 1")
    expect(page.locator("#share")).to_contain_text("💥")
    expect(page.locator("#copy")).to_be_visible(visible=script)


@pytest.mark.parametrize("clipboard", [True, False])
def test_the_result_is_copied_with_or_without_the_clipboard_interface(new_page, site, clipboard):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    lose_the_daily(page, site)
    page.goto("/daily/")
    page.evaluate("navigator.clipboard.writeText('')")
    if not clipboard:
        page.evaluate("navigator.clipboard.writeText = null")
    page.locator("#copy").click()

    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == page.locator("#share").input_value()
    assert script_bytes(page) <= SCRIPT_BUDGET
    assert axe_violations(page) == []


@pytest.mark.parametrize("script", [True, False])
def test_play_on_goes_back_to_before_the_mine(new_page, site, script):
    page = new_page(script=script)
    board = lose_the_daily(page, site)
    before = [row.replace("X", "#") for row in board.view()]
    expect(page.locator("#result .reason-lead")).to_be_visible()
    expect(page.locator("#result")).to_contain_text("Time until the next board")
    page.click("#play-on")

    board.expect_phase("playing")
    assert board.view() == before
    expect(page.locator("#about")).to_contain_text("Your result for the day stays the same.")
