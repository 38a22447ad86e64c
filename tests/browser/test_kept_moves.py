"""Waiting moves outlive the page and the link, land once, and reach only their own game."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from games.play.notation import read_log
from tests.support.boards import safe_squares
from tests.support.games import laid
from tests.support.server import eventually

from .board import SMALL

BEGUN = SMALL.open(0, 0)
FIVE = [(3, col) for col in range(5)]


@pytest.fixture
def linked(new_page, relay):
    return new_page(base_url=relay.url)


@pytest.fixture
def board(game_on, linked):
    return game_on(linked, BEGUN)


def flag(board, squares):
    for square in squares:
        board[square].click(button="right")


def expect_flags(board, count):
    expect(board.page.locator("#board [data-state=flagged]")).to_have_count(count)
    board.settle()
    assert board.play.game.flags.bit_count() == count


def close_with_no_link(board, relay):
    """A new tab of the same browser, once the link is back."""
    tab = board.page.context.new_page()
    board.page.goto("about:blank")
    board.page.close()
    tab.wait_for_timeout(300)  # for the beacon to fail
    relay.restore()
    return tab


@pytest.mark.parametrize("first_visit", [False, True])
def test_flags_outlive_a_reload_with_no_link(game_on, linked, relay, first_visit):
    board = game_on(linked, None if first_visit else BEGUN)
    relay.cut()
    flag(board, FIVE)
    expect(linked.locator("#alert")).to_contain_text("Your moves are kept")
    # The browser's error page, or ours. The error comes before that page does.
    with linked.expect_event("framenavigated"), suppress(Error):
        linked.reload()
    tab = close_with_no_link(board, relay)

    expect_flags(board := game_on(tab), 5)
    assert board.play.rev == 5


def test_flag_mode_outlives_a_reload_with_no_link(board, relay, game_on):
    relay.cut()
    board.page.click("#flag-mode")
    board = game_on(close_with_no_link(board, relay))
    board[1, 1].click()

    expect_flags(board, 1)
    assert board.play.flag_mode
    assert board.page.evaluate("localStorage.mode") is None


@pytest.mark.parametrize("resume", ["off", "count"])
def test_moves_and_pauses_that_release_1_1_0_left_waiting_are_sent(board, linked, resume):
    def pause(value):
        url = "/play/pause/"
        return {"url": url, "values": {"pause": value}, "restarts": False, "pause": value}

    for seq, entry in enumerate([{"move": "f1,1"}, pause("on"), pause(resume), {"move": "f2,1"}]):
        kept = json.dumps(entry | {"tab": "old", "seq": seq, "game": board.play.id, "form": None})
        linked.evaluate("([key, kept]) => { localStorage[key] = kept; }", [f"move:old:{seq}", kept])
    with linked.expect_response("**/play/pause/"):
        linked.reload()

    expect_flags(board, 2)
    assert not board.play.paused


def test_moves_that_landed_unanswered_are_not_made_again_by_later_pages(board, relay, game_on):
    relay.lose_answers()
    flag(board, [(1, 1), (1, 1), (2, 1)])
    eventually(lambda: board.play.rev == 3)
    tab = close_with_no_link(board, relay)
    other = tab.context.new_page()
    relay.round_trip = 200
    boards = game_on(tab), game_on(other)

    for each in boards:
        expect_flags(each, 1)
    assert " ".join(str(move) for move, _ in read_log(each.play.recent)).endswith("f1,1 u1,1 f2,1")
    assert each.play.rev == 3


def test_moves_behind_a_hint_arrive_when_the_page_is_left(board, linked, relay, game_on):
    relay.stall()
    linked.evaluate("""() => {
      const hint = document.querySelector("[formaction*=hint]");
      hint.form.requestSubmit(hint);
    }""")
    flag(board, FIVE[:3])
    linked.goto("about:blank")
    relay.restore()

    expect_flags(game_on(linked), 3)


def test_a_page_drawn_while_moves_were_on_their_way_catches_up(game_on, new_page, relay):
    # Playwright cannot route a page that a service worker fetches.
    linked = new_page(base_url=relay.url, service_workers="block")
    board = game_on(linked, BEGUN)

    def draw_early(route):
        relay.restore()
        eventually(lambda: board.play.rev == 4)
        route.fulfill(response=early)

    early = linked.request.get("/")
    relay.stall()
    flag(board, FIVE[:4])
    linked.route(relay.url + "/", draw_early)
    linked.reload()

    board.expect_moves(4)
    expect_flags(board, 4)


def test_kept_moves_never_reach_another_game_and_the_page_says_so(board, relay, game_on, site):
    # Another port is another origin: this tab shares the game, but not the kept moves.
    other = game_on(board.page.context.new_page(), path=site.url)
    relay.cut()
    board[3, 3].click()
    other.page.keyboard.press("n")
    other.expect_phase("ready")
    board = game_on(close_with_no_link(board, relay))

    expect(board.page.locator("#note")).to_contain_text("were not played")
    board.settle()
    assert (board.play.game.phase, board.play.rev) == ("ready", 0)


def test_kept_moves_that_find_the_game_over_say_so(board, relay, game_on, site):
    other = game_on(board.page.context.new_page(), path=site.url)
    relay.cut()
    flag(board, [(2, 1)])
    other[1, 1].click()
    other.expect_phase("lost")
    board = game_on(close_with_no_link(board, relay))

    expect(board.page.locator("#note")).to_contain_text("already ended")
    assert board.view() == board.play.view()


@pytest.mark.parametrize("old", [BEGUN, BEGUN.open(1, 1)], ids=["playing", "lost"])
def test_no_move_reaches_a_new_board_that_a_cut_link_kept_unseen(game_on, linked, relay, old):
    play = laid()
    play.game = play.game.open(0, 0)
    if old.finished:
        play.game = play.game.open(*play.game.mine_squares()[0])
    board = game_on(linked, play)
    linked.on("dialog", lambda dialog: dialog.accept())
    relay.cut()
    linked.keyboard.press("n")
    expect(linked.locator("#alert")).to_contain_text("The new game will start when")
    for square in safe_squares(play.game)[:4]:
        board[square].dispatch_event("click")
    relay.restore()
    board.expect_phase("ready")

    board.assert_no_move_was_made()


def test_a_retry_whose_answer_is_lost_starts_once_and_says_nothing_false(board, linked, relay):
    board[0, 5].click()
    board[1, 1].click()
    board.expect_phase("lost")
    lost = board.play.id
    relay.lose_answers()
    retry = linked.locator("[formaction*=retry], [action*=retry] button").first
    for _ in range(2):
        retry.evaluate("button => button.click()")
    eventually(lambda: relay.lost)
    again = board.play.id
    relay.restore()

    expect(linked.locator("#game-id")).to_have_value(again)
    flag(board, [(1, 1)])
    expect_flags(board, 1)
    assert board.play.id == again != lost
    expect(linked.locator("#note")).not_to_contain_text("nothing was done")


def test_play_again_in_a_stale_tab_asks_before_it_ends_the_game_of_another(game_on, page):
    stale = game_on(page, BEGUN.open(1, 1))
    well_along = laid("expert")
    while well_along.game.uncovered_count < 250:
        well_along.game = well_along.game.open(*safe_squares(well_along.game)[0])
    game_on(page.context.new_page(), well_along)
    page.keyboard.press("n")

    expect(page.locator("#note form")).to_be_visible()
    assert (stale.play.id, stale.view()) == (well_along.id, well_along.view())
    page.locator("#note form [type=submit]").click()
    stale.expect_phase("ready")


def test_a_refused_size_is_said_in_its_form_and_changes_nothing_else(board, linked):
    linked.click("#flag-mode")
    before = board.play.id
    linked.evaluate("""() => {
      const form = document.getElementById("new-game");
      form.level.value = "custom";
      form.rows.value = 100;
      form.requestSubmit();
    }""")

    expect(linked.locator("#new-game")).to_contain_text("from 4 to 80")
    expect(linked.locator("#flag-mode")).to_have_attribute("aria-pressed", "true")
    assert board.play.id == before


def test_a_browser_that_forbids_storage_still_plays(game_on, page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    board = game_on(page, BEGUN)
    flag(board, FIVE)

    board.expect_moves(5)


def test_an_older_browser_gets_the_plain_forms(game_on, page):
    page.add_init_script("CSS.supports = () => false")
    board = game_on(page, BEGUN)
    with page.expect_navigation():
        board[0, 5].click()

    board.expect((0, 5), 1)
