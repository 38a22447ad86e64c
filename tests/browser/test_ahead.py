"""Moves drawn before their answers: right, invisible until pressed, and never the last word."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from games.engine import Game, random_mines
from tests.support.boards import layout
from tests.support.server import Server

from .board import Board

# The two ones prove (0, 2) and (1, 2) safe, which open all that lies left of the wall.
WALLED = layout("""
    ....*.
    *...*.
    ....*.
    ....*.
""").open(0, 0).open(0, 1)  # fmt: skip
ALL_OF_A_SQUARE = """square => {
  const styles = [null, "::before", "::after"].map((part) => getComputedStyle(square, part));
  return [
    square.outerHTML.replace(/\\d+/g, ""),
    styles.map((style) => [...style].map((name) => style.getPropertyValue(name))),
  ];
}"""


@pytest.fixture
def linked(new_page, relay):
    return new_page(base_url=relay.url)


def test_with_no_link_a_proved_square_opens_its_area_and_a_guess_waits(game_on, linked, relay):
    board = game_on(linked, WALLED)
    relay.cut()
    board[2, 2].click(button="right")
    board[0, 2].click()

    assert board.view() == WALLED.flag(2, 2).open(0, 2).view()
    expect(board[1, 1]).to_have_accessible_name(re.compile(r"^1, .*row 2, column 2$"))
    expect(linked.locator("#alert")).to_contain_text("Your moves are kept")
    board[0, 5].click()
    expect(linked.locator("[data-sent]")).to_have_attribute("value", "0,5")
    expect(linked.locator("#alert")).to_contain_text("you pressed will be uncovered")
    relay.restore()
    board.expect((0, 5), 2)
    assert board.view() == board.play.view()


def test_what_an_answer_sends_ahead_opens_by_a_chord(game_on, linked, relay):
    board = game_on(linked, layout("....*. *...*. ....*. ....*.").open(0, 0))
    board[0, 1].click()
    board.expect_moves(1)
    relay.cut()
    board[1, 0].click(button="right")
    board[0, 1].click()

    assert board.view() == WALLED.flag(1, 0).chord(0, 1).view()


def test_a_chord_that_is_not_proved_stays_down_until_its_answer(game_on, linked, relay):
    board = game_on(linked, WALLED.flag(1, 1))
    relay.stall()
    board[0, 1].click()
    board[1, 2].click()  # pressed already, so this must not chord it unseen

    sunk = linked.eval_on_selector_all("[data-sent]", "all => all.map((square) => square.value)")
    assert sunk == ["0,2", "1,0", "1,2"]
    assert board.view() == WALLED.flag(1, 1).view()
    relay.restore()
    board.expect_phase("lost")
    assert (board.view(), board.play.rev) == (board.play.view(), 1)


def test_squares_drawn_after_a_losing_guess_are_covered_again(game_on, linked, relay):
    board = game_on(linked, WALLED)
    relay.stall()
    board[0, 4].click()
    board[0, 2].click()
    board.expect((0, 2), 0)
    relay.restore()
    board.expect_phase("lost")

    assert board.view() == WALLED.open(0, 4).view()


def test_nothing_tells_a_square_that_was_sent_ahead_from_a_mine(game_on, page):
    board = game_on(page, WALLED)
    assert "0,2:02" not in page.content()
    assert "0,2" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    looks = []
    for square in [(2, 2), (2, 4)]:
        page.mouse.move(*board.centre(square))
        page.mouse.down()
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        looks.append(board[square].evaluate(ALL_OF_A_SQUARE))
        page.mouse.move(1, 1)
        page.mouse.up()

    assert looks[0] == looks[1]
    assert "0,2:02" in page.request.get("/").text()


def test_a_new_game_forgets_what_was_sent_for_the_last(game_on, linked, relay):
    board = game_on(linked, WALLED)
    linked.keyboard.press("n")
    board.expect_phase("ready")
    relay.stall()
    board[0, 2].click()

    expect(board[0, 2]).to_have_attribute("data-sent", "")
    board.expect((0, 2), "covered")


def test_waiting_moves_land_before_a_pause_and_none_is_made_during_it(game_on, linked, relay):
    board = game_on(linked, WALLED)
    board[0, 5].click()
    board.expect_moves(1)
    relay.stall()
    board[3, 4].click(button="right")
    linked.click("#pause")
    board[0, 2].dispatch_event("click")
    relay.restore()
    expect(linked.locator("#status[data-paused]")).to_be_attached()
    board[0, 2].dispatch_event("click")
    assert set("".join(board.view())) == {"#"}
    assert board.play.game == WALLED.open(0, 5).flag(3, 4)

    linked.click("#pause")
    board.expect((3, 4), "flagged")
    relay.cut()
    board[0, 2].click()
    board.expect((0, 2), 0)


def test_a_wait_drops_gestures_and_queued_moves_and_ends_with_a_catch_up(game_on, linked, relay):
    board = game_on(linked, WALLED)
    relay.stall()
    board[3, 4].click(button="right")
    board[2, 4].click(button="right")
    board.status.evaluate("status => (status.dataset.wait = 10000)")
    board[0, 2].click()
    assert board.view() == WALLED.view()

    with linked.expect_response(lambda got: "rev=&" in (got.request.post_data or "")):
        relay.restore()
    expect(linked.locator("#game.htmx-request")).to_have_count(0)
    assert board.play.game == WALLED.flag(3, 4), "only the move that had already left"
    relay.cut()
    board[0, 2].click()
    board.expect((0, 2), 0)


def test_the_setting_turns_it_off(new_page, shared_database, tmp_path):
    with Server(tmp_path, shared_database | {"CLEARFIELD_SEND_AHEAD": "0"}) as server:
        board = Board(new_page(base_url=server.url), server, WALLED)
        server.kill()
        board[0, 2].click()

        expect(board[0, 2]).to_have_attribute("data-sent", "")


# Mostly beside what is open, as players press, with many wrong flags and few wrong uncovers.
PRESS = """([dice, safe]) => {
  const squares = [...document.querySelectorAll("#board .grid button")];
  const at = (row, col) => document.querySelector(`#board [value="${row},${col}"]`)?.dataset.state;
  const edge = squares.filter(({ value }) => {
    const [row, col] = value.split(",").map(Number);
    const near = [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => at(row + r, col + c)));
    return near.some((state) => state < 9) && near.includes("covered");
  });
  for (const [where, what] of dice) {
    const square = edge[Math.floor(where * edge.length)] ?? squares[0];
    const opens = what < (safe.includes(square.value) ? 0.7 : 0.02);
    const detail = opens ? "tap" : square.dataset.state < 9 ? "chord" : "flag";
    square.dispatchEvent(new CustomEvent("gesture", { detail, bubbles: true }));
  }
}"""


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_pressed_the_page_ends_up_as_the_servers_board(game_on, linked, relay, seed):
    rng = Random(seed)
    game = Game.from_mines(12, 12, random_mines(12, 12, 22, (5, 5), rng)).open(5, 5)
    safe = [f"{row},{col}" for row, col in game.grid.squares(game.grid.all & ~game.mines)]
    board = game_on(linked, game)
    board.prefer(questions=seed % 2, autoFlag=int(seed % 3 == 0))
    relay.round_trip = 30
    for turn in range(24):
        rng.choice([relay.cut, relay.lose_answers, relay.stall, relay.restore, relay.restore])()
        dice = [[rng.random(), rng.random()] for _ in range(rng.randint(1, 6))]
        linked.evaluate(PRESS, [dice, safe])
        linked.wait_for_timeout(rng.randint(0, 40))
        if turn % 8 == 7:
            relay.restore()
            if rng.random() < 0.5:
                linked.reload()
            board.settle()

            assert board.view() == [row.replace("?", "#") for row in board.play.view()]
            expect(linked.locator("[data-sent]")).to_have_count(0)
    assert board.play.rev > 0
