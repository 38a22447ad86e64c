import pytest
from playwright.sync_api import expect

from tests.games.replays.runs import finished
from tests.support.audit import axe_violations, scrolls_sideways


@pytest.mark.parametrize("script", [True, False])
def test_a_downloaded_board_can_be_imported_and_played(new_page, script):
    page = new_page(script=script)
    page.goto(finished().get_absolute_url())
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the board").click()

    page.goto("/import/")
    page.get_by_label("Choose a file").set_input_files(download.value.path())
    page.get_by_role("button", name="Play this board").click()
    page.wait_for_url("/")
    page.click("#board [value='2,0']")

    expect(page.locator("#status")).to_have_attribute("data-phase", "lost")
    expect(page.locator("#board [data-state=mine]")).to_have_count(3)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_refused_text_comes_back_as_typed_on_an_accessible_page(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 568})
    text = "\n*" + "." * 70 + "\n.."
    page.goto("/import/")
    assert axe_violations(page) == []

    page.get_by_label("Or paste a grid").fill(text)
    page.get_by_role("button", name="Play this board").click()

    expect(page.locator(".notice.error")).to_contain_text("Line 3 has 2 squares")
    expect(page.get_by_label("Or paste a grid")).to_have_value(text)
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
