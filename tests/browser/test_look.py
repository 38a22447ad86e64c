import json

import pytest
from playwright.sync_api import expect

from games.engine import Game
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways
from tests.support.boards import layout, safe_squares
from tests.support.games import laid

from .board import SMALL
from .screen import boxes, choose, layout_shift, overlap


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
    parts = ["header nav", "#status", "#board", "#pause", "#flag-mode", "#new-game", "#today"]
    for part in parts:
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
    tops = {part: phone.locator(part).bounding_box()["y"] for part in [*parts, "#tools"]}
    links = {link.bounding_box()["y"] for link in phone.locator("header nav a:visible").all()}

    assert tops["#tools"] < tops["#board"] < tops["#flag-mode"]
    assert board[8, 8].bounding_box()["width"] >= 38
    assert len(links) == 1
    expect(phone.get_by_label("No-guess", exact=True)).to_be_visible()
    expect(phone.get_by_label("Rows", exact=True)).to_be_hidden()


@pytest.mark.parametrize(
    ("phone", "width", "height", "level", "scrolls"),
    [
        (False, 1366, 768, "expert", ""),
        (False, 1280, 600, "expert", ""),
        (False, 1280, 720, "intermediate", ""),
        (True, 360, 640, "beginner", ""),
        (True, 390, 664, "intermediate", ""),
        (True, 390, 664, "expert", "down"),
        (True, 393, 553, "beginner", ""),
        (True, 320, 568, "expert", "down"),
        (True, 640, 360, "expert", "across"),
        (True, 844, 390, "expert", ""),
    ],
)
def test_the_board_its_status_and_its_result_share_one_screen(
    game_on, new_page, phone, width, height, level, scrolls
):
    page = new_page(phone=phone, viewport={"width": width, "height": height})
    play = laid(level)
    board = game_on(page, play)
    assert page.locator("#board .pane").evaluate(SCROLLS) == scrolls
    expect(page.locator("#flag-mode")).to_be_in_viewport(ratio=0.99)
    # A click made by script is no input, so nothing that moves is excused.
    board[play.game.mine_squares()[0]].dispatch_event("click")

    for part in ["#status", "#board", ".reason-lead", "#go-back", ".actions .primary"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not scrolls_sideways(page)
    assert layout_shift(page) == 0
    if width > height:
        field, card = (page.locator(part).bounding_box() for part in ("#board", "#result"))
        assert card["x"] >= field["x"] + field["width"]


SCROLLS = """pane => (pane.scrollWidth > pane.clientWidth + 1 ? "across" : "")
  + (pane.scrollHeight > pane.clientHeight + 1 ? "down" : "")"""


def test_the_shake_of_a_loss_never_widens_the_page(game_on, new_page):
    page = new_page(phone=True, viewport={"width": 320, "height": 568})
    page.add_init_script(HOLD_THE_SHAKE)
    board = game_on(page, play := laid("expert"))
    board[play.game.mine_squares()[0]].dispatch_event("click")

    expect(page.locator("#board .frame")).to_have_css("translate", "5px -2px")
    assert not scrolls_sideways(page)


# Stops the board where it has swung furthest to the right.
HOLD_THE_SHAKE = """const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
  const animation = animate.call(this, frames, options);
  if (this.matches(".frame")) {
    animation.pause();
    animation.currentTime = options * 0.4;
  }
  return animation;
};"""


def test_a_board_that_fits_an_upright_phone_is_not_turned(game_on, phone):
    board = game_on(phone, SMALL)

    assert board.centre((0, 0))[1] == board.centre((0, 5))[1]


@pytest.mark.parametrize(
    ("phone", "words"), [(True, "row 14, column 1"), (False, "row 1, column 14")]
)
def test_a_wrong_flag_is_named_where_it_is_drawn(game_on, new_page, phone, words):
    page = new_page(phone=phone)
    board = game_on(page, Game.from_mines(16, 30, [(5, 5)]).flag(0, 13).open(5, 5))

    assert (board.centre((0, 0))[0] == board.centre((0, 13))[0]) is phone
    assert f"You had 1 wrong flag. {words}" in page.inner_text("#result")


def test_a_wrong_flag_on_the_square_that_was_safe_shows_one_mark(game_on, page):
    # The two 1s prove (1, 2) safe, and say nothing of the far mine.
    game = layout(".... *... .... ..*.").flag(1, 2).flag(1, 1).flag(0, 2).open(0, 0).open(0, 1)
    board = game_on(page, game)
    board[3, 2].click()
    expect(page.locator(".look-back")).to_be_visible()
    while step := board.play.advice.next_step:
        page.locator(".look-back").get_by_role("button", name="Next").press("Enter")
        expect(page.locator(".look-back")).to_contain_text(f"Step {step} of")

    expect(board[1, 2]).to_have_attribute("data-mark", "wrong")
    board.expect((1, 2), "wrong-flag")
    # The flag is crossed already, so its mark adds no second stroke.
    assert board[1, 2].evaluate("s => getComputedStyle(s, '::before').backgroundImage") == "none"
    expect(board[1, 2].locator("svg")).to_be_visible()
    # A letter takes the place of another wrong flag.
    expect(board[1, 1]).to_have_attribute("data-mark", "shared")
    expect(board[1, 1].locator("svg")).to_be_hidden()


def test_the_cursor_shows_only_once_a_key_is_used(game_on, page):
    board = game_on(page, SMALL)
    expect(board[0, 0]).to_be_focused()
    expect(board[0, 0]).to_have_css("outline-style", "none")
    page.keyboard.press("ArrowRight")
    expect(board[0, 1]).to_have_css("outline-style", "solid")
    board[0, 0].click()

    expect(board[0, 0]).to_have_css("outline-style", "none")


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
def test_a_flood_a_win_and_a_loss_move_unless_motion_is_reduced(game_on, new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script(RECORD_ANIMATIONS)
    for square, phase, part in [((0, 0), "won", "I"), ((3, 3), "lost", "DIV")]:
        board = game_on(page, layout(".... .... .... ...*"))
        board[square].click()
        board.expect_phase(phase)
        moved = page.evaluate("moved")

        assert any(tag == part for tag, _, _ in moved) is moves
        if phase == "won" and moves:
            delays = {value: delay for _, value, delay in moved}
            assert 0 == delays["0,0"] < delays["0,1"] < delays["0,3"]


def test_a_move_restyles_few_of_the_other_squares(game_on, page, browser):
    play = laid("expert")
    board = game_on(page, play)
    first, second = safe_squares(play.game)[:2]
    board[first].click(button="right")
    board.expect_moves(1)

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    board[second].click(button="right")
    board.expect_moves(2)
    events = json.loads(browser.stop_tracing())["traceEvents"]

    restyled = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 16 * 30 / 2


RECORD_ANIMATIONS = """window.moved = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
  moved.push([this.tagName, this.value, options.delay]);
  return animate.call(this, frames, options);
};"""


@pytest.mark.parametrize("skin", ["modern", "classic"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_game_page_passes_axe_and_fits_the_narrowest_phone(game_on, new_page, scheme, skin):
    viewport = {"width": 320, "height": 568}
    page = new_page(phone=True, color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    board = game_on(page, every_state())
    choose(page, skin=skin)
    page.click("#result summary")
    assert axe_violations(page) == []
    page.click("#go-back")
    board.expect_phase("playing")
    page.click("#pause")
    expect(board.status).to_have_attribute("data-paused", "")
    page.select_option("#level", "custom")

    assert axe_violations(page) == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(("system", "chosen"), [("light", "dark"), ("dark", "light")])
def test_a_chosen_theme_wins_over_the_system_on_every_page(game_on, new_page, system, chosen):
    page, native = new_page(color_scheme=system), new_page(color_scheme=chosen)
    game_on(page)
    before = page.evaluate(COLOURS)
    choose(page, theme=chosen)
    assert page.evaluate(COLOURS) != before

    for path in ["/", "/tips/", "/devlog/", "/privacy/"]:
        page.goto(path)
        native.goto(path)
        assert page.evaluate(COLOURS) == native.evaluate(COLOURS)


COLOURS = """[...document.querySelectorAll("body, h1, .grid > * > *")]
  .map(element => getComputedStyle(element)).map(style => style.color + style.backgroundColor)"""


def test_left_handed_controls_put_flag_on_the_left(game_on, phone):
    game_on(phone)
    assert phone.locator("#flag-mode").bounding_box()["x"] > 180
    choose(phone, left_handed=True)

    assert phone.locator("#flag-mode").bounding_box()["x"] < 20


def test_all_script_on_the_game_page_fits_its_budget(game_on, page):
    game_on(page)
    choose(page, sound=True)
    page.locator("#comments").scroll_into_view_if_needed()
    expect(page.locator("#comment-form")).to_be_visible()

    assert 16_000 < script_bytes(page) <= SCRIPT_BUDGET


def test_a_right_to_left_page_mirrors_neither_the_board_nor_the_side_of_flag(game_on, phone):
    board = game_on(phone, SMALL)
    phone.evaluate("document.dir = 'rtl'")

    assert board.centre((0, 0))[0] < board.centre((0, 5))[0]
    assert phone.locator("#flag-mode").bounding_box()["x"] > 180
    assert phone.locator("#level").bounding_box()["x"] > 180
    assert not scrolls_sideways(phone)


def test_a_browsers_automatic_dark_mode_leaves_the_light_theme_alone(game_on, new_page):
    page = new_page(color_scheme="dark", reduced_motion="reduce")
    board = game_on(page, every_state())
    choose(page, theme="light")
    before = list(board[1, 4].screenshot())
    board.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    board.expect((1, 4), 1)
    assert page.evaluate(SMALLEST_DIFFERENCE, [before, list(board[1, 4].screenshot())]) == 0


@pytest.mark.parametrize("script", [True, False])
def test_play_again_and_go_back_share_their_places_with_no_control_of_play(
    game_on, new_page, script
):
    for phone in (True, False):
        page = new_page(phone=phone, script=script, reduced_motion="reduce")
        board = game_on(page, play := laid())
        controls = boxes(page, ".deck :is(a, button, select, label)")
        board[play.game.mine_squares()[0]].click()
        board.expect_phase("lost")
        expect(page.locator("#go-back")).to_be_visible()

        actions = boxes(page, ".actions button")
        assert len(actions) == 2
        assert not any(overlap(a, b) for a in actions for b in controls)


def test_a_racer_sees_only_what_a_race_needs(new_page, phone):
    phone.goto("/races/")
    phone.click("#new-race button[type=submit]")
    expect(phone.locator("#race-start")).to_be_attached()
    guest = new_page()
    guest.goto(phone.url)
    guest.click("#race-join button")
    phone.click("#race-start button")
    expect(phone.locator("#status")).to_have_attribute("data-phase", "playing")

    shown = phone.locator("#game :is(a, button, select, label):not([name=square]):visible")
    assert shown.all_inner_texts() == ["Zoom", "FLAG", "Leave the race"]
