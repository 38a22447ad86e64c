import pytest
from playwright.sync_api import expect

from tests.support.games import laid


def lose(board, play):
    board[0, 0].click()
    board.expect_phase("playing")
    game = play.game.open(0, 0)
    board[next(game.grid.squares(game.grid.spread(game.uncovered) & game.mines))].click()
    board.expect_phase("lost")


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_the_reason_for_a_loss_is_read_whole_on_a_small_phone(game_on, phone, level):
    lose(game_on(phone, play := laid(level)), play)

    for part in ("#status", ".result h2", ".reason-lead", ".reason-words", ".actions .primary"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_details_stay_as_they_were_left(game_on, page):
    board = game_on(page, play := laid())
    lose(board, play)
    page.click("#more summary")
    expect(page.locator("#pace")).to_be_visible()
    page.click("#reason-next")
    expect(page.locator(".reason-turns")).to_contain_text("Step 2")
    expect(page.locator("#pace")).to_be_visible()

    page.reload()
    page.click("#retry")
    board.expect_phase("playing")
    board[play.game.mine_squares()[0]].click()
    expect(page.locator("#figures")).to_be_visible()

    page.click("#more summary")
    page.wait_for_function("() => localStorage.details == 'false'")
    page.reload()
    expect(page.locator("#game")).to_have_attribute("data-live", "")
    expect(page.locator("#figures")).to_be_hidden()
