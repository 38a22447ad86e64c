import pytest
from playwright.sync_api import expect

from games.engine import Level
from games.play.state import Play
from tests.support.audit import axe_violations
from tests.support.boards import layout
from tests.support.games import laid

from .board import SMALL

CORNER = layout("..*. .... .... ...*").flag(0, 3).open(3, 0).unflag(0, 3)


def last_step(page):
    expect(page.locator("#reason-next")).to_be_visible()
    total = int(page.inner_text(".reason-turns b").split()[-1])
    for number in range(2, total + 1):
        page.locator("#reason-next").press("Enter")
        expect(page.locator(".reason-turns b")).to_have_text(f"Step {number} of {total}")


@pytest.mark.parametrize("script", [True, False])
def test_hint_says_its_cost_once_and_costs_nothing_until_it_is_shown(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = game_on(page, laid())
    board[0, 0].click()
    board.expect_phase("playing")
    assert "will not count" not in page.inner_text("#game")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#note")).to_contain_text("will not count")
    expect(page.locator("#help-cost")).to_be_in_viewport(ratio=0.99)
    assert not board.play.assisted
    page.get_by_role("button", name="Show it anyway").click()
    expect(page.locator("#advice .reason-words")).to_be_visible()
    assert board.play.assisted

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").click()
    board.expect_phase("ready")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#advice .reason-words")).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_double_tap_on_hint_does_not_skip_the_question(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = game_on(page, laid())
    board[0, 0].click()
    board.expect_phase("playing")
    box = page.get_by_role("button", name="Hint").bounding_box()
    for _ in range(2):
        with page.expect_response(lambda response: "/play/hint/" in response.url):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator("#help-cost")).to_be_visible()

    assert not board.play.assisted


def test_the_question_before_a_hint_is_answered_without_leaving_the_board(game_on, page):
    board = game_on(page, laid())
    board[0, 0].press("Enter")
    board.expect_phase("playing")
    page.keyboard.press("h")
    expect(page.locator("#note")).to_contain_text("Press Y for yes.")
    assert not board.play.assisted
    page.keyboard.press("y")

    expect(page.locator("#advice .reason-words")).to_be_visible()
    expect(board[0, 0]).to_be_focused()


def test_h_gives_a_hint_that_a_screen_reader_hears_and_can_go_to(game_on, page):
    board = game_on(page, CORNER)
    page.keyboard.press("h")
    last_step(page)

    expect(page.locator("#advice[aria-live]")).to_contain_text("row 1, column 3")
    expect(board[0, 2]).to_have_accessible_name(
        "covered, marked with an exclamation mark: a mine, row 1, column 3"
    )
    expect(page.locator("#reason-next")).to_be_focused()
    for square in [(0, 1), (0, 2)]:
        page.get_by_role("button", name="Go to the marked squares").press("Enter")
        expect(board[square]).to_be_focused()
    page.keyboard.press("f")
    expect(page.locator("#board [data-mark]")).to_have_count(0)


@pytest.mark.parametrize("script", [True, False])
def test_hint_odds_look_back_and_retry_work_with_or_without_script(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    board = game_on(page, SMALL)
    board[0, 0].click()
    page.get_by_role("button", name="Hint").click()
    last_step(page)
    expect(page.locator("#board [data-mark=guess]")).to_have_count(1)
    page.get_by_role("button", name="Odds").click()
    expect(board[1, 1]).to_have_text("33")
    board[1, 1].click()
    expect(page.locator(".look-back")).to_contain_text("33%")
    page.locator("#result summary").click()
    page.locator("#retry").click()

    board.expect((1, 1), "covered")
    board.expect((0, 0), 1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_hint_and_the_odds_pass_axe(game_on, new_page, scheme):
    page = new_page(color_scheme=scheme)
    board = game_on(page, SMALL.open(0, 0).open(0, 1))
    page.get_by_role("button", name="Odds").click()
    expect(board[1, 1]).to_have_text("50")
    page.keyboard.press("h")
    expect(page.locator("#advice .reason-words")).to_be_visible()

    assert axe_violations(page) == []


def test_a_phone_scrolls_to_a_hint_and_not_to_the_first_of_the_odds(game_on, phone):
    play = laid("expert", start=(15, 29))
    play.game = play.game.open(15, 29)
    game_on(phone, play)
    phone.get_by_role("button", name="Odds").click()
    phone.get_by_role("button", name="Show them anyway").click()
    expect(phone.locator("#key p")).to_be_visible()
    phone.get_by_role("button", name="Hint").click()

    expect(phone.locator("#advice .reason-words")).to_be_in_viewport()
    expect(phone.locator("#board [data-mark=number]").first).to_be_in_viewport()
    for square in phone.locator("#board :is([data-mark=number], [data-mark=safe])").all():
        expect(square).to_be_in_viewport()


@pytest.mark.parametrize("script", [True, False])
def test_a_phone_shows_the_way_on_from_a_board_that_is_too_dense(game_on, new_page, script):
    page = new_page(phone=True, script=script)
    for _ in range(5):  # a rare search is lucky
        game_on(page, Play.fresh(Level.custom(80, 80, 4000), no_guess=True))[0, 0].click()
        page.wait_for_selector("#fewer-mines, #status[data-phase=playing]")
        if page.locator("#fewer-mines").count():
            break

    expect(page.locator("#fewer-mines button")).to_be_in_viewport()
