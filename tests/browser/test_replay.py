from random import Random

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.engine import Game, random_mines
from games.play.notation import Move
from tests.games.replays.runs import CLEAR, as_view, finished, wander
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways
from tests.support.games import laid

# Of a square's layers, the last that is visible lies on top.
SEEN = """[...document.querySelectorAll(".stage .grid > div > span")].map((square) =>
    [square, ...square.querySelectorAll("[data-step]")]
        .findLast((layer) => getComputedStyle(layer).visibility == "visible").dataset.state)"""


def seen(page, run):
    return as_view(page.evaluate(SEEN), run.cols)


def views(run):
    games = [run.board()]
    for move, _ in run.log():
        games.append(games[-1].move(*move))
    return [game.view() for game in games]


def watch(page, run, query=""):
    page.goto(run.get_absolute_url() + query)
    expect(page.locator("#play")).to_be_visible()


def readout(page):
    return [page.inner_text(f"#{name}") for name in ("left", "clock", "score", "step", "told")]


def expert():
    play = laid("expert")
    return finished([Move("open", 0, 0), *wander(play.game.open(0, 0), Random(1), 0.9)], play)


def largest():
    return finished(
        "o0,0 f79,79", Game.from_mines(80, 80, random_mines(80, 80, 999, (0, 0), Random(1)))
    )


def test_script_and_plain_links_show_the_same_at_every_move(page, new_page):
    run, plain = finished(), new_page(script=False)
    watch(page, run, "?move=0")
    plain.goto(page.url)

    for view in views(run)[1:]:
        for each in (page, plain):
            each.get_by_label("Next move").click()
        plain.wait_for_load_state()
        assert seen(page, run) == seen(plain, run) == view
        assert readout(page) == readout(plain)
    assert script_bytes(page) <= SCRIPT_BUDGET


def test_the_slider_and_keys_reach_any_move_and_the_address_follows(page):
    run = expert()
    watch(page, run)
    expected = views(run)

    for step in (40, 3, run.clicks, 0, 25):
        page.get_by_role("slider").fill(str(step))
        assert seen(page, run) == expected[step]
    page.locator("#play").press("ArrowLeft")

    assert seen(page, run) == expected[24]
    expect(page).to_have_url(page.url.split("?")[0] + "?move=24")


def test_the_link_to_a_move_is_copied(new_page, site):
    run, page = finished(), new_page(permissions=["clipboard-read", "clipboard-write"])
    watch(page, run)
    page.get_by_label("Previous move").click()

    page.click("#link")

    expect(page.locator("#link")).to_have_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}/runs/{run.id}/?move=6"


def test_it_plays_in_real_time_pauses_and_speeds_up(page):
    run = finished(CLEAR, gap=1000)
    page.clock.install(time=0)
    watch(page, run)
    page.clock.pause_at(3600)

    page.click("#play")
    page.clock.run_for(2500)
    assert seen(page, run) == views(run)[3]
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(2000)
    assert page.inner_text("#step") == "3"
    page.select_option("#speed", "4")
    page.click("#play")
    page.clock.run_for(500)
    assert page.inner_text("#step") == "5"
    page.clock.run_for(1000)

    assert readout(page)[1:4] == ["7.00", str(run.score), "8"]
    assert page.inner_text("#play") == "Play"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_it_plays_and_pauses_without_script(new_page, motion):
    run, page = finished(gap=5000), new_page(script=False, reduced_motion=motion)
    page.goto(run.get_absolute_url() + "?move=2")

    page.locator(".transport").get_by_role("link", name="Play").click()
    page.get_by_label("Pause").check()
    assert seen(page, run) == views(run)[2]
    assert page.evaluate("document.getAnimations().every((each) => each.playState == 'paused')")
    page.get_by_role("link", name="8×").click()

    expect(page.locator(".stage [data-state=exploded]")).to_be_visible()
    assert seen(page, run) == views(run)[-1]


def test_the_links_still_step_when_the_changes_cannot_be_loaded(page):
    run = finished()
    page.route("**/changes.json", lambda route: route.abort())
    page.goto(run.get_absolute_url() + "?move=1")
    expect(page.locator("#alert")).to_contain_text("could not be loaded")

    page.get_by_label("Next move").click()

    expect(page.locator("#step")).to_have_text("2")


def test_a_phone_shows_a_whole_expert_board_with_its_controls(phone):
    watch(phone, expert())

    for part in (".stage .grid", ".transport", ".readout"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_board_too_large_for_its_box_scrolls_to_the_move(phone):
    watch(phone, largest(), "?move=1")

    phone.get_by_label("Next move").tap()

    expect(phone.locator("[data-mark=played][data-state=flagged]")).to_be_in_viewport(ratio=0.9)
    assert not scrolls_sideways(phone)


def test_play_this_board_leads_to_the_game(page):
    watch(page, finished())

    page.get_by_role("button", name="Play this board").click()

    expect(page.locator("#status")).to_have_attribute("data-phase", "playing")
    expect(page.locator("#board [data-state=covered]")).to_have_count(10)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_kind_of_run_page_is_accessible_at_320_pixels(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    lost = finished(assisted=True, no_guess=True, origin="retry").get_absolute_url()
    others = [expert(), finished(moves=CLEAR, day=timezone.now().date())]
    others.append(finished("o0,0" + " f3,3 u3,3" * 201))

    for address in [lost, lost + "watch/", *(run.get_absolute_url() for run in others)]:
        page.goto(address, wait_until="networkidle")
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)


def test_without_script_stopping_leads_to_the_move_that_shows(new_page):
    run, page = finished(gap=5000), new_page(script=False)
    page.goto(run.get_absolute_url() + "watch/?move=2")
    page.get_by_label("Pause").check()
    page.evaluate("document.getAnimations().forEach((each) => (each.currentTime = 12000))")
    assert seen(page, run) == views(run)[4]

    page.get_by_role("link", name="Stop at move 4").click()

    expect(page.locator("#step")).to_have_text("4")


@pytest.mark.parametrize("script", [True, False])
def test_a_move_is_named_as_it_is_drawn_on_a_board_turned_on_its_side(new_page, script):
    run = finished("o0,0 f0,13", laid("expert"))

    for phone, words in [(True, "row 14, column 1"), (False, "row 1, column 14")]:
        page = new_page(phone=phone, script=script)
        page.goto(run.get_absolute_url(), wait_until="networkidle")
        assert page.inner_text("#told") == f"Put a flag on {words}"
