"""The board under larger text, a browser's zoom, and a fixed size of square."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.audit import scrolls_sideways
from tests.support.games import laid

from .screen import boxes, overlap

PARTS = "#game :is(#status :is(b, svg), #tools button, .pane, .deck :is(.button, select, h2))"


def set_font(board, pixels):
    """As the browser's own setting does."""
    board.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    expect(board.page.locator("html")).to_have_css("font-size", f"{pixels}px")


def digits(board):
    """Their size in the screen's own pixels."""
    return board[0, 0].evaluate("s => parseFloat(getComputedStyle(s).fontSize) * devicePixelRatio")


@pytest.mark.parametrize("level", ["beginner", "expert"])
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_twice_the_text_size_or_zoom_doubles_the_digits(game_on, new_page, level, width, height):
    board = game_on(new_page(viewport={"width": width, "height": height}), laid(level))
    half = {"width": width // 2, "height": height // 2}
    zoomed = game_on(new_page(viewport=half, device_scale_factor=2), laid(level))
    usual = digits(board)
    set_font(board, 32)

    for each in (board, zoomed):
        assert digits(each) == pytest.approx(2 * usual, rel=0.03)
        assert not scrolls_sideways(each.page)


@pytest.mark.parametrize(("width", "height", "font"), [(390, 844, 32), (320, 568, 24)])
def test_nothing_overlaps_or_leaves_a_phone_with_large_text(game_on, new_page, width, height, font):
    page = new_page(
        phone=True, viewport={"width": width, "height": height}, reduced_motion="reduce"
    )
    board = game_on(page, play := laid("expert"))
    set_font(board, font)
    for square, phase in [((0, 0), "playing"), (play.game.mine_squares()[0], "lost")]:
        board[square].dispatch_event("click")
        board.expect_phase(phase)
        page.evaluate("clock.innerText = 888; left.innerText = -88; score.innerText = 18888")
        parts = boxes(page, PARTS)

        assert [pair for pair in combinations(parts, 2) if overlap(*pair)] == []
        assert all(left >= 0 and right <= width for left, _, right, _ in parts)
        assert not scrolls_sideways(page)


@pytest.mark.parametrize("phone", [True, False])
def test_a_fixed_size_is_the_same_on_every_level(game_on, new_page, phone):
    page = new_page(phone=phone)
    board = game_on(page)
    page.goto("/settings/")
    page.fill("[name=square_pixels]", "27")
    with page.expect_navigation():
        page.locator("[name=square_pixels]").press("Enter")
    page.goto("/")
    for level, last in [("expert", (15, 29)), ("intermediate", (15, 15)), ("beginner", (8, 8))]:
        page.select_option("#level", level)
        expect(page.locator("#board [name=square]").last).to_have_attribute(
            "value", "{},{}".format(*last)
        )

        assert board[last].bounding_box()["width"] == 27
        assert not scrolls_sideways(page)
