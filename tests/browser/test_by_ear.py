"""Playing with a screen reader: what the squares and the spoken commands say."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import Game
from games.solver import probabilities
from tests.games.replays.runs import finished
from tests.support.audit import axe_violations
from tests.support.games import laid
from tests.support.server import eventually

from .board import SMALL

# 1 1 1 # # #
# 2 F # # # #
BEGUN = SMALL.open(0, 0).open(0, 1).open(0, 2).open(1, 0).flag(1, 1)
LABELS = "all => all.map((square) => square.getAttribute('aria-label'))"


def hear(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    return page.locator("#spoken").text_content().strip()


def heard_board(page):
    """The view that a listener builds from R on each row. Leaves the cursor at the top left."""
    view = []
    hear(page, "Control+Home")
    while not view or hear(page, "ArrowDown") != "Bottom edge.":
        squares = hear(page, "r").partition(": ")[2].removesuffix(".").split(", ")
        runs = [re.fullmatch(r"(\w+)(?: (\d+) times)?", each).groups() for each in squares]
        signs = {"covered": "#", "blank": "0"}
        view.append("".join(signs.get(value, value) * int(count or 1) for value, count in runs))
    hear(page, "Control+Home")
    return view


def test_no_guess_beginner_is_won_with_only_keys_and_what_is_spoken(page):
    def announced():
        return " ".join(page.locator("[aria-live], [role=status]").all_text_contents())

    def focused():
        return page.locator(":focus").aria_snapshot()

    page.goto("/")
    eventually(lambda: hear(page, "Tab") or 'radio "Classic"' in focused())
    hear(page, "ArrowRight")
    assert 'radio "No-guess" [checked]' in focused()
    hear(page, "n")
    eventually(lambda: "New game. Rows: 9." in announced() and "gridcell" in focused())
    mines = int(re.match(r"Mines left: (\d+)\.", hear(page, "m"))[1])
    view, safe = heard_board(page), [(4, 4)]
    while safe:
        row = col = 0
        for to_row, to_col in safe:
            across = ["ArrowRight"] * (to_col - col) + ["ArrowLeft"] * (col - to_col)
            hear(page, *["ArrowDown"] * (to_row - row), *across, "Enter")
            row, col = to_row, to_col

        def opened(asked=safe):
            heard = heard_board(page)
            return all(heard[r][c] != "#" for r, c in asked) and heard

        view = eventually(opened)
        safe = sorted(at for at, chance in probabilities(view, mines).items() if chance == 0)

    assert "".join(view).count("#") == mines
    eventually(lambda: "You won" in announced())
    assert hear(page, "m").startswith("Mines left: 0.")


def test_an_opening_says_how_large_it_was(game_on, page):
    board = game_on(page, laid())
    board[0, 0].press("Enter")
    board.expect_moves(1)
    size = board.play.game.uncovered_count

    said = f"blank, row 1, column 1. {size} squares uncovered."
    expect(page.locator("[aria-live] #say")).to_have_text(said)


def test_each_command_answers(game_on, page):
    board = game_on(page, BEGUN)
    board[0, 1].focus()

    assert hear(page, "s") == "covered: down right. flagged: down. 1: left, right. 2: down left."
    assert hear(page, "r") == "Row 1, from the left: 1 3 times, covered 3 times."
    assert hear(page, "c") == "Column 2, from the top: 1, flagged, covered, covered."
    assert re.fullmatch(r"Mines left: 3\. Time: \d+ seconds?\. Score: 40\.", hear(page, "m"))
    assert "Shift J" in hear(page, "?")
    assert (hear(page, "j"), board.cursor()) == ("covered: right, down, down right.", "0,2")
    assert (hear(page, "j"), board.cursor()) == ("covered: down, down right.", "1,0")
    assert (hear(page, "j"), board.cursor()) == ("covered: down right.", "0,1")
    assert (hear(page, "Shift+J"), board.cursor()) == ("covered: down, down right.", "1,0")
    for key, cursor, edge in [
        ("End", "1,5", "Right"),
        ("PageDown", "3,5", "Bottom"),
        ("Home", "3,0", "Left"),
        ("PageUp", "0,0", "Top"),
    ]:
        assert (hear(page, key, key), board.cursor()) == (f"{edge} edge.", cursor)
    assert board.play.rev == 0
    assert page.get_by_role("grid").get_by_role("row").first.get_by_role("gridcell").count() == 6
    assert axe_violations(page) == []

    first = page.locator("#spoken").text_content()
    assert hear(page, "ArrowUp") == "Top edge."
    assert page.locator("#spoken").text_content() != first, "or it would not be spoken again"
    last = hear(page)
    page.focus("#flag-mode")
    assert hear(page, "s", "r", "j", "End") == last


def test_the_commands_work_on_any_keyboard_layout(game_on, page):
    board = game_on(page, BEGUN)
    for layout, key, code, shift, start in [
        ("Russian", "\u043a", "KeyR", False, "Row 1"),
        ("Arabic", "\u061f", "Slash", True, "The arrow keys"),
        ("Dvorak", "c", "KeyI", False, "Column 1"),
        ("Hindi", "\u095f", "Slash", True, "The arrow keys"),
        ("Japanese", "Process", "KeyM", False, "Mines left"),
        ("French", "?", "KeyM", True, "The arrow keys"),
    ]:
        board[0, 0].dispatch_event("keydown", {"key": key, "code": code, "shiftKey": shift})
        assert hear(page).startswith(start), layout


def test_the_longest_answer_to_s_has_at_most_25_words(game_on, page):
    board = game_on(page, SMALL)
    states = ["exploded", "wrong-flag", "mine", "flagged", "2", "covered", "1", "2", "3"]
    for index, state in enumerate(states):
        board[divmod(index, 3)].evaluate("(it, state) => { it.dataset.state = state; }", state)
    board[1, 1].focus()

    assert 20 < len(hear(page, "s").split()) <= 25


def test_directions_follow_the_arrows_on_a_board_that_is_drawn_on_its_side(game_on, phone):
    board = game_on(phone, Game.from_mines(16, 30, [(0, 1)]).flag(0, 1))

    assert hear(phone, "s") == "covered: right, down right. flagged: down."
    assert hear(phone, "r").startswith("Row 1, from the top: covered, flagged, covered 28 times")
    assert (hear(phone, "ArrowDown", "ArrowLeft"), board.cursor()) == ("Left edge.", "0,1")


def test_a_number_says_what_it_needs_before_and_after_each_answer(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = game_on(page, BEGUN)
    squares = page.locator("#board [name=square]")
    relay.stall()
    board[2, 1].press("f")
    expect(board[1, 0]).to_have_accessible_name("2, 2 flags, 1 covered, row 2, column 1")
    relay.restore()
    for square in [(1, 0), (0, 1), (0, 0)]:
        board[square].press("Enter")
    board.expect_moves(4)
    expect(board[1, 0]).to_have_accessible_name("2, done, row 2, column 1")
    by_script = squares.evaluate_all(LABELS)
    page.reload()

    assert by_script == squares.evaluate_all(LABELS)


def test_a_paused_board_says_nothing_of_its_squares(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    board = game_on(page, BEGUN)
    assert "flagged" in hear(page, "s")
    relay.cut()

    assert hear(page, "p", "s", "r") == ""
    board[0, 0].dispatch_event("keydown", {"key": "s"})
    assert hear(page) == "The game is paused."
    assert page.get_by_role("gridcell").count() == 0


def test_a_hint_takes_the_cursor_to_each_of_its_squares_in_turn(game_on, page):
    play = laid()
    play.game = play.game.open(0, 0)
    board = game_on(page, play)
    assert hear(page, "g") == "There are no marked squares."
    page.get_by_role("button", name="Hint").press("Enter")
    page.get_by_role("button", name="Show it anyway").press("Enter")
    page.get_by_role("button", name="Go to the marked squares").press("Enter")
    total = int(re.fullmatch(r"Marked square 1 of (\d+)\.", hear(page))[1])
    visited = [board.cursor()]
    for number in [*range(2, total + 1), 1]:
        assert hear(page, "g") == f"Marked square {number} of {total}."
        visited.append(board.cursor())

    marked = page.eval_on_selector_all("#board [data-mark]", "all => all.map((it) => it.value)")
    assert (set(visited), visited[-1]) == (set(marked), visited[0])


def test_the_daily_speaks_and_lists_only_the_keys_that_it_has(game_on, page):
    board = game_on(page, path="/daily/")
    page.locator("#daily-start button").click()
    board.expect_phase("playing")
    page.get_by_role("gridcell").first.focus()

    assert hear(page, "j").startswith("covered: ")
    assert "F places a flag" in hear(page, "?")
    assert "hint" not in hear(page)


@pytest.mark.parametrize("path", ["/puzzles/", "/learn/1-1/", "/tips/"])
def test_puzzles_lessons_and_practice_boards_speak_too(page, path):
    page.goto(path)
    page.get_by_role("gridcell").first.focus()

    mines = int(re.fullmatch(r"Mines left: (\d+)\.", hear(page, "m"))[1])
    assert hear(page, "j").startswith("covered: ")
    number = page.locator(":focus").element_handle()
    before = number.get_attribute("aria-label")
    direction = re.match(r"covered: ([\w ]+)", hear(page))[1]
    hear(page, *[f"Arrow{word.title()}" for word in direction.split()], "f")

    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^flagged, "))
    expect(page.locator("#spoken")).to_have_text(re.compile("^flagged, "))
    assert number.get_attribute("aria-label") != before
    assert hear(page, "m") == f"Mines left: {mines - 1}."


def test_a_practice_board_says_how_many_squares_a_chord_uncovered(page):
    page.goto("/tips/")
    square = page.locator("#practice-chording").get_by_role("gridcell")
    square.nth(12).press("f")
    expect(page.locator("#spoken")).to_have_text("flagged, row 3, column 3")
    hear(page, "ArrowLeft", "Enter")

    expect(page.locator("#spoken")).to_have_text("5 squares uncovered. 1, done, row 3, column 2")


def test_try_this_moment_speaks_too(page):
    run = finished("o4,0 o0,0", "*.*.... *.*.... ....*.. .....*. ......*")
    page.goto(run.get_absolute_url() + "review/")
    page.get_by_role("link", name="Try this moment").press("Enter")
    page.wait_for_url("**/try/**")
    page.get_by_role("gridcell").first.focus()

    assert hear(page, "m") == "Mines left: 7."
    assert hear(page, "g").startswith("Marked square 1 of ")
    assert "flag" not in hear(page, "?")


def test_keys_that_come_while_the_commands_load_keep_their_order(game_on, new_page):
    page, held = new_page(service_workers="block"), []
    board = game_on(page, BEGUN)
    page.route("**/commands.*", lambda route: held.append(route))
    for key in ["j", "j", "ArrowRight", "f"]:
        page.keyboard.press(key)
    eventually(lambda: page.evaluate("true") and held)[0].continue_()

    board.expect((0, 3), "flagged")


def test_commands_that_cannot_load_say_so_and_leave_the_board_playable(game_on, new_page):
    page = new_page(service_workers="block")
    board = game_on(page, BEGUN)
    page.route("**/commands.*", lambda route: route.abort())

    assert hear(page, "j").startswith("That did not work.")
    board[3, 3].press("f")
    board.expect((3, 3), "flagged")
