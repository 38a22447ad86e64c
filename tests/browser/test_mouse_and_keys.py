import pytest
from playwright.sync_api import expect

from tests.support.boards import safe_squares
from tests.support.games import laid

from .board import SMALL


@pytest.fixture
def board(game_on, page):
    return game_on(page, SMALL)


def test_a_press_follows_the_mouse_and_acts_where_it_is_released(board, page):
    page.mouse.move(*board.centre((1, 1)))
    page.mouse.down()
    page.mouse.move(*board.centre((0, 1)), steps=5)
    expect(page.locator("#board .pressed")).to_have_attribute("value", "0,1")
    page.mouse.up()
    board.expect_moves(1)

    assert board.play.game == SMALL.open(0, 1)


def test_a_flag_and_then_both_buttons_chord_where_they_are_released(game_on, page):
    board = game_on(page, SMALL.open(0, 0))
    page.mouse.move(*board.centre((1, 1)))
    page.mouse.down(button="right")
    page.mouse.down()
    page.mouse.move(*board.centre((0, 0)), steps=5)
    page.mouse.up(button="right")
    page.mouse.up()
    board[3, 0].press("f")
    board.expect_moves(3)

    assert board.play.game == SMALL.open(0, 0).flag(1, 1).chord(0, 0).flag(3, 0)


def test_leaving_the_board_cancels_a_press_for_good(board, page):
    page.mouse.move(*board.centre((1, 1)))
    page.mouse.down()
    page.mouse.move(1, 1)
    page.mouse.move(*board.centre((1, 1)))
    expect(page.locator("#board .pressed")).to_have_count(0)
    page.mouse.up()

    board.assert_no_move_was_made()


def test_a_press_that_closes_a_panel_makes_no_move(board, page):
    page.evaluate("""() => {
      const panel = Object.assign(document.createElement("details"), { open: true });
      panel.dataset.panel = "";
      document.body.append(panel);
      addEventListener("pointerdown", () => (panel.open = false));
    }""")
    board[1, 1].click()
    board[0, 0].click()
    board.expect_moves(1)

    assert board.play.game == SMALL.open(0, 0)


@pytest.mark.parametrize(
    ("key", "code", "flags"),
    [
        ("\u0430", "KeyF", True),  # Russian
        ("\u0e14", "KeyF", True),  # Thai
        ("f", "KeyY", True),  # Dvorak
        ("F", "KeyF", True),
        ("u", "KeyF", False),  # Dvorak
        ("\u00e9", "KeyF", False),
        ("Dead", "KeyF", False),
    ],
)
def test_f_goes_by_the_letter_on_latin_layouts_and_by_the_key_on_others(board, key, code, flags):
    board[1, 1].dispatch_event("keydown", {"key": key, "code": code})

    assert (board[1, 1].get_attribute("data-state") == "flagged") == flags


def test_arrows_and_f_reach_the_cursor_from_the_games_other_buttons(board, page):
    page.click("#flag-mode")
    for key in ["f", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    board.expect_moves(2)

    assert board.play.game == SMALL.flag(0, 0).open(0, 1)


def test_the_right_button_flags_on_press(board, page):
    page.mouse.move(*board.centre((1, 1)))
    page.mouse.down(button="right")
    board.expect_moves(1)
    page.mouse.up(button="right")

    board.expect((1, 1), "flagged")
    expect(page.locator("#left")).to_have_text("3")


@pytest.mark.parametrize("buttons", [["left"], ["middle"], ["left", "right"], ["right", "left"]])
def test_a_number_chords_once(game_on, page, buttons):
    board = game_on(page, SMALL.open(0, 0).flag(1, 1))
    page.mouse.move(*board.centre((0, 0)))
    for action in (page.mouse.down, page.mouse.up):
        for button in buttons:
            action(button=button)
    board.expect((1, 0), 2)

    assert board.play.rev == 1


def test_the_middle_button_never_uncovers_a_covered_square(board):
    board[1, 1].click(button="middle")
    board[0, 0].click()

    board.expect((0, 0), 1)


def test_a_click_flags_in_flag_mode_but_enter_and_space_still_uncover(board, page):
    page.click("#flag-mode")
    board[1, 1].click()
    for key in ["ArrowUp", "Enter", "ArrowLeft", "Space"]:
        page.keyboard.press(key)
    board.expect_moves(3)

    assert board.play.game.view()[:2] == ["11####", "#F####"]


def test_the_keys_work_on_arrival_and_the_cursor_stops_at_an_edge(board, page):
    for key in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "f"]:
        page.keyboard.press(key)
    board.expect_moves(1)

    assert board.cursor() == "1,1"
    assert board[1, 1].evaluate("square => getComputedStyle(square).outlineStyle") == "solid"
    expect(page.locator("#say")).to_have_text("flagged, row 2, column 2. 3 mines left.")
    expect(board[1, 1]).to_have_accessible_name("flagged, row 2, column 2")


def test_an_anchor_in_the_address_keeps_the_focus_off_the_board(game_on, page):
    assert game_on(page, path="/#comments").cursor() is None


def test_the_board_is_one_tab_stop_that_remembers_its_cursor(board, page):
    board[2, 3].focus()
    page.keyboard.press("Tab")
    assert page.locator("#board :focus").count() == 0
    page.keyboard.press("Shift+Tab")

    assert board.cursor() == "2,3"


def test_control_f_is_the_browsers_and_keys_outside_the_game_do_nothing(board, page):
    page.evaluate("addEventListener('keydown', event => (window.taken = event.defaultPrevented))")
    page.keyboard.press("Control+f")
    assert page.evaluate("window.taken") is False
    before = board.play
    page.locator("#comments").scroll_into_view_if_needed()
    box = page.locator("#comment-form [name=body]")
    box.press_sequentially("fnh ")
    board[0, 0].click()
    board.expect_moves(1)

    expect(box).to_have_value("fnh ")
    assert (board.play.id, board.play.game.flags, board.play.assisted) == (before.id, 0, False)


def test_arrows_follow_the_screen_when_a_phone_turns_the_board(game_on, phone):
    board = game_on(phone, laid("expert"))
    phone.keyboard.press("ArrowDown")

    assert board.cursor() == "0,1"


def test_a_whole_expert_game_by_keyboard_then_n_for_another(game_on, page):
    board = game_on(page)
    page.select_option("#level", "expert")
    expect(board[15, 29]).to_be_visible()
    page.keyboard.press("Enter")
    board.expect_phase("playing")
    game, cursor = board.play.game, (0, 0)
    while not game.finished:
        target = min(
            safe_squares(game), key=lambda s: abs(s[0] - cursor[0]) + abs(s[1] - cursor[1])
        )
        down, across = target[0] - cursor[0], target[1] - cursor[1]
        keys = ["ArrowDown"] * down + ["ArrowUp"] * -down
        for key in [*keys, *["ArrowRight"] * across, *["ArrowLeft"] * -across, "Enter"]:
            page.keyboard.press(key)
        game, cursor = game.open(*target), target
    board.expect_phase("won")
    expect(page.locator("#result")).to_contain_text("5715")
    page.keyboard.press("n")

    board.expect_phase("ready")
    assert board.play.level.name == "expert"
    assert board.cursor() == "{},{}".format(*cursor)


def test_new_game_asks_only_past_three_tenths(board, page):
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    for col in range(6):
        board[0, col].click()
    board.expect_moves(6)
    assert board.status.get_attribute("data-ask") is None
    board[3, 0].click()
    board.expect_moves(7)
    page.keyboard.press("n")

    assert questions == ["Give up this game? You keep the points that you have."]
    assert board.play.rev == 7


def test_new_game_turns_flag_mode_off_and_gives_the_board_the_focus(game_on, page):
    board = game_on(page)
    page.click("#flag-mode")
    board[2, 2].click()
    page.get_by_role("button", name="New game").click()

    board.expect((2, 2), "covered")
    expect(page.locator("#flag-mode")).to_have_attribute("aria-pressed", "false")
    expect(board[2, 2]).to_be_focused()


def test_a_custom_size_that_is_refused_can_be_corrected(game_on, page):
    board = game_on(page)
    page.select_option("#level", "custom")
    page.fill("[name=rows]", "200")
    page.keyboard.press("Enter")
    expect(page.locator("#new-game [data-alert]")).to_contain_text("from 4 to 80")
    page.fill("[name=rows]", "12")
    page.keyboard.press("Enter")

    expect(board[11, 19]).to_be_visible()
    expect(board[0, 0]).to_be_focused()
    expect(page.locator("#say")).to_have_text("New game. Rows: 12. Columns: 20. Mines: 70.")


def test_n_and_f2_start_a_game_from_anywhere_on_the_page_and_on_any_layout(board, page):
    presses = [{"key": "n", "code": "KeyN"}, {"key": "F2"}, {"key": "\u0442", "code": "KeyN"}]
    for press in presses:
        board[0, 0].click(button="right")
        board.expect_moves(1)
        page.mouse.click(1, 300)
        page.dispatch_event("body", "keydown", press)

        board.expect_moves(0)


def test_the_back_button_shows_the_game_and_the_level_as_they_are_now(game_on, page):
    board = game_on(page)
    page.select_option("#level", "custom")
    page.goto("/tips/")
    other = game_on(page.context.new_page())
    other.page.select_option("#level", "expert")
    expect(other[15, 29]).to_be_attached()
    page.go_back()

    expect(board[15, 29]).to_be_attached()
    expect(page.locator("#level")).to_have_value("expert")
