import pytest
from playwright.sync_api import expect

from games.engine import Game
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways
from tests.support.boards import layout
from tests.support.games import laid

from .board import SMALL


def every_state():
    """A lost game that shows a blank, every number and every mark."""
    around = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]
    mines = [(r + n // 3 * 3, c + n % 3 * 3) for n in range(9) for r, c in around[:n]]
    game = Game.from_mines(9, 9, mines).flag(8, 8).flag(0, 8)
    for n in range(9):
        game = game.open(1 + n // 3 * 3, 1 + n % 3 * 3)
    return game.open(8, 7)


def test_the_first_screen_of_a_phone_is_the_whole_game(game_on, phone):
    board = game_on(phone, laid())
    for part in ["header nav", "#level", "#status", "#flag-mode", "#new-game > button", "#board"]:
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    assert board[8, 8].bounding_box()["width"] >= 32
    before = phone.locator("#board").bounding_box()
    board.tap(board.play.game.mine_squares()[0])

    expect(phone.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    assert phone.locator("#board").bounding_box() == before


@pytest.mark.parametrize(
    ("phone", "width", "height", "level", "whole"),
    [
        (False, 1280, 720, "expert", True),
        (False, 1280, 600, "expert", True),
        (False, 1280, 720, "intermediate", True),
        (True, 360, 640, "expert", False),
        (True, 393, 553, "beginner", True),
        (True, 320, 568, "expert", False),
        (True, 640, 360, "beginner", True),
        (True, 844, 390, "expert", False),
    ],
)
def test_the_board_its_status_and_its_result_share_one_screen(
    game_on, new_page, phone, width, height, level, whole
):
    page = new_page(phone=phone, viewport={"width": width, "height": height})
    play = laid(level)
    board = game_on(page, play)
    before = page.locator("#board").bounding_box()
    board[play.game.mine_squares()[0]].dispatch_event("click")

    for part in ["#status", "#flag-mode", "#board", ".headline button"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#board").bounding_box() == before
    assert not scrolls_sideways(page)
    assert board[0, 0].bounding_box()["width"] >= (32 if phone else 24)
    if whole:
        expect(board[play.game.rows - 1, play.game.cols - 1]).to_be_in_viewport(ratio=0.99)


def test_a_board_that_fits_an_upright_phone_is_not_turned(game_on, phone):
    board = game_on(phone, SMALL)

    assert board.centre((0, 0))[1] == board.centre((0, 5))[1]


def test_an_upright_phone_draws_expert_tall_in_a_box_of_its_own(game_on, phone):
    board = game_on(phone, laid("expert"))
    (left, top), (right, bottom) = board.centre((0, 0)), board.centre((15, 29))

    assert (right - left, bottom - top) == (15 * 32, 29 * 32)
    assert not scrolls_sideways(phone)
    cut = board[10, 0].bounding_box()
    assert cut["x"] < 345 < cut["x"] + cut["width"], "a cut square shows that the board goes on"
    board[15, 29].scroll_into_view_if_needed()
    for part in ("#status", "#flag-mode"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)


def test_fit_width_shows_every_column_and_is_remembered(game_on, phone):
    board = game_on(phone, laid("expert"))
    with phone.expect_response("**/play/size/"):
        phone.get_by_role("button", name="Fit width").tap()
    expect(board.status).to_be_in_viewport(ratio=1)
    phone.reload()

    expect(board[15, 0]).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"color_scheme": "dark"},
        {"forced_colors": "active"},
        {"device_scale_factor": 2, "viewport": {"width": 640, "height": 400}},
    ],
)
def test_every_state_of_a_square_differs_in_greyscale(game_on, new_page, options):
    page = new_page(reduced_motion="reduce", **options)
    game_on(page, every_state(), "/#game")
    states = ["covered", "flagged", "mine", "exploded", "wrong-flag", *"012345678"]
    shots = [list(page.locator(f"#board [data-state='{s}']").first.screenshot()) for s in states]

    assert page.evaluate(SMALLEST_DIFFERENCE, shots) > 0.015


# The share of pixels whose brightness clearly differs, for the two pictures most alike.
SMALLEST_DIFFERENCE = """async shots => {
  const greys = await Promise.all(shots.map(async bytes => {
    const pen = new OffscreenCanvas(40, 40).getContext("2d");
    pen.filter = "grayscale(1)";
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 40, 40);
    return pen.getImageData(0, 0, 40, 40).data.filter((_, n) => n % 4 == 0);
  }));
  const apart = (a, b) => a.filter((grey, n) => Math.abs(grey - b[n]) > 40).length / 1600;
  return Math.min(...greys.flatMap((a, n) => greys.slice(0, n).map(b => apart(a, b))));
}"""


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_flood_and_a_win_move_unless_motion_is_reduced(game_on, new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    board = game_on(page, layout(".... .... .... ...*"))
    page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    board[0, 0].click()
    board.expect_phase("won")
    page.wait_for_timeout(300)

    assert page.evaluate("!!window.moved") is moves


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", [SMALL, every_state()], ids=["ready", "lost"])
def test_the_game_page_passes_axe_and_fits_the_narrowest_phone(game_on, new_page, scheme, game):
    page = new_page(phone=True, color_scheme=scheme, viewport={"width": 320, "height": 568})
    game_on(page, game)

    assert axe_violations(page) == []
    page.tap("#options summary")
    assert not scrolls_sideways(page)


def test_all_script_on_the_game_page_fits_its_budget(game_on, page):
    game_on(page)
    page.locator("#comments").scroll_into_view_if_needed()
    expect(page.locator("#comment-form")).to_be_visible()

    assert 16_000 < script_bytes(page) <= SCRIPT_BUDGET
