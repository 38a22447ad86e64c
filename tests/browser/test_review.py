from random import Random

import pytest
from playwright.sync_api import expect

from games.play.notation import Move
from tests.games.replays import foreign
from tests.games.replays.runs import finished, wander
from tests.games.review.test_speed import ROW
from tests.games.review.test_speed_pages import NO_CHORDS
from tests.support.audit import axe_violations, scrolls_sideways
from tests.support.boards import layout
from tests.support.games import laid

PATTERN = "*.*.... *.*.... ....*.. .....*. ......*"


def expert():
    play = laid("expert")
    moves = [Move("open", 0, 0), *list(wander(play.game.open(0, 0), Random(1), 1))[:12]]
    return finished(moves, play, gap=4000)


@pytest.mark.parametrize("script", [True, False])
def test_an_uploaded_loss_is_explained_in_steps_and_its_moment_tried_again(new_page, script):
    page = new_page(phone=True, script=script)
    replay = foreign.evf(layout(PATTERN), foreign.clicks("l4,0 l0,0"))
    page.goto("/import/")
    file = {"name": "game.evf", "mimeType": "application/octet-stream", "buffer": replay}
    page.get_by_label("Choose a replay").set_input_files(file)
    page.get_by_role("button", name="Review this game").click()

    page.get_by_role("link", name="Show me").click()
    step = page.locator("#move-2 .reason-step:visible")
    expect(step.locator("[data-mark=number]").first).to_be_in_viewport()
    step.get_by_role("link", name="Next").press("Enter")
    expect(step).to_have_id("move-2-step-2")

    page.get_by_role("link", name="Try this moment").press("Enter")
    expect(page.locator("#exercise [data-mark=tried]")).to_be_in_viewport()
    page.tap("#exercise [value='1,1']")
    expect(page.locator("#verdict")).to_have_attribute("data-result", "right")
    page.get_by_role("link", name="Back to the review").press("Enter")
    expect(page.locator("#move-2")).to_be_in_viewport()


def test_a_moment_can_be_tried_with_the_keys(page):
    page.goto(finished("o4,0 o0,0", PATTERN).get_absolute_url() + "review/")
    page.get_by_role("link", name="Try this moment").press("Enter")
    page.wait_for_url("**/try/**")
    page.locator("#exercise [value='1,0']").focus()

    page.keyboard.press("m")
    expect(page.locator("#spoken")).to_have_text("Mines left: 7.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("s")
    expect(page.locator("#spoken")).to_contain_text("covered: up left, up, up right, left, right.")
    page.keyboard.press("Enter")

    expect(page.locator("#verdict")).to_have_text("Right! That square is safe.")
    expect(page.locator("#verdict")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_review_with_every_kind_of_moment_is_accessible_at_320_pixels(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    small = finished("o4,0 o1,1 o0,6 o1,0", PATTERN).get_absolute_url() + "review/"
    task = small + "try/move-3/"

    won = finished(NO_CHORDS, ROW).get_absolute_url() + "review/"
    pages = [small, won, task, task + "?square=1,0"]

    for address in [expert().get_absolute_url() + "review/", *pages]:
        page.goto(address)
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)


def test_no_page_scrolls_sideways_with_text_twice_as_large(phone):
    phone.context.new_cdp_session(phone).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    run = finished("o4,0 o0,0", PATTERN).get_absolute_url()
    large = expert().get_absolute_url()
    parts = ["", "watch/", "review/", "review/try/move-2/", "review/try/move-2/?square=0,6"]

    for address in ["/import/", large, large + "review/", *(run + part for part in parts)]:
        phone.goto(address)
        assert phone.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert not scrolls_sideways(phone), address


def test_replays_and_charts_run_left_to_right_on_a_right_to_left_page(page):
    run = finished("o4,0 o0,0", PATTERN).get_absolute_url()

    for part, pieces in [("", ".grid, #seek, .transport"), ("review/", ".grid, .timeline")]:
        page.goto(run + part)
        page.evaluate("document.dir = 'rtl'")
        ways = page.locator(pieces).evaluate_all(
            "all => all.map(e => getComputedStyle(e).direction)"
        )
        assert set(ways) == {"ltr"}


def test_an_expert_wins_route_arrives_by_itself_and_plays(phone):
    play = laid("expert")
    run = finished([Move("open", 0, 0), *wander(play.game.open(0, 0), Random(1), 1)], play)
    phone.goto(f"{run.get_absolute_url()}review/")

    phone.get_by_role("link", name="Watch the route").press("Enter")
    phone.locator("button#play:visible").press("Enter")

    expect(phone.locator("#step")).not_to_have_text("0")
    assert axe_violations(phone) == []
