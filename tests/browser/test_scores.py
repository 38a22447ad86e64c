import pytest
from playwright.sync_api import expect

from games.models import Preferences, Profile, Run
from tests.browser.board import Board
from tests.games.scores.support import finished, named
from tests.support.audit import axe_violations, scrolls_sideways
from tests.support.games import laid


def lose_at_once(page, site):
    play = laid()
    board = Board(page, site, play)
    board[0, 0].click()
    board.expect_phase("playing")
    board[play.game.mine_squares()[0]].click()
    board.expect_phase("lost")


@pytest.mark.parametrize("script", [True, False])
def test_a_loss_in_one_second_never_counts_as_a_best_time(new_page, site, script):
    finished(named("Slow"), 900_000)
    page = new_page(script=script)
    lose_at_once(page, site)

    expect(page.locator("#personal-best")).to_have_count(0)
    expect(page.locator("#result")).not_to_contain_text("this week")
    page.goto("/scores/")
    expect(page.locator("#standings .time")).to_have_text(["900.00"])
    expect(page.locator("#standings tbody tr").nth(1)).to_contain_text("lost")
    page.goto("/my-games/")
    expect(page.locator("#record-beginner dt:text-is('Best time') + dd")).to_have_text("–")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_fit_a_phone_and_pass_axe_whatever_the_names(new_page, site, scheme):
    for name in ("W" * 30, "שלום 123", "﷽" * 30):
        finished(named(name), 12_345_678)
    page = new_page(phone=True, color_scheme=scheme)
    lose_at_once(page, site)

    for path in ("/scores/", "/my-games/", "/my-games/delete/", "/daily/"):
        page.goto(path)
        assert not scrolls_sideways(page), path
        assert axe_violations(page) == [], path


def test_a_name_keeps_its_words_whole_beside_an_expert_win_on_the_narrowest_phone(new_page, site):
    finished(named("Hedgehog"), 133_320, 21_101, "expert")
    page = new_page(phone=True)
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("/scores/?level=expert")

    assert page.locator("#standings bdi").evaluate("name => name.getClientRects().length") == 1


def test_a_player_names_themselves_and_deletes_their_data_without_script(new_page, site):
    page = new_page(script=False)
    lose_at_once(page, site)
    page.goto("/my-games/")
    page.get_by_label("Your name in the score tables").fill("مین <b>")
    page.get_by_role("button", name="Save name").click()
    page.goto("/scores/")
    expect(page.locator("#standings bdi")).to_have_text("مین <b>")

    page.goto("/my-games/")
    page.get_by_role("link", name="Delete my data").click()
    page.get_by_role("button", name="Delete everything").click()
    expect(page.get_by_text("No games yet")).to_be_visible()
    page.goto("/scores/")
    expect(page.locator("#standings")).to_have_count(0)


def test_a_records_figures_stay_on_one_line_on_the_narrowest_phone(new_page, site):
    page = new_page(phone=True)
    page.set_viewport_size({"width": 320, "height": 640})
    lose_at_once(page, site)
    finished(Run.objects.get().player, 333_320, 21_101, "expert")
    page.goto("/my-games/")

    rows = page.locator("#record-expert dl").all()
    tops = [{figure.bounding_box()["y"] for figure in row.locator("dd").all()} for row in rows]
    assert [len(each) for each in tops] == [1, 1]


def test_no_page_scrolls_sideways_with_text_twice_as_large(new_page, site):
    page = new_page(phone=True)
    page.set_viewport_size({"width": 390, "height": 844})
    lose_at_once(page, site)
    player = Run.objects.get().player
    for time in (333_320, 1_333_320):
        finished(player, time, 21_101, "expert", bbbv=180, bbbv_done=180, clicks=250)
    finished(named("W" * 30), 12_345_678, 21_101, "expert")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})

    own = ("/my-games/", "/my-games/delete/", "/settings/", Profile.of(player).get_absolute_url())
    for path in (*own, "/scores/?level=expert", "/daily/", "/races/"):
        page.goto(path)
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert not scrolls_sideways(page), path


def test_a_size_typed_in_any_digits_is_kept_on_the_way_back_to_the_game(new_page):
    page = new_page(script=False)
    page.goto("/settings/")
    page.get_by_label("Size of a square").fill("١٦")
    page.get_by_role("button", name="Back to the game").click()

    expect(page.locator("#board")).to_be_visible()
    assert Preferences.objects.get().square_pixels == 16
