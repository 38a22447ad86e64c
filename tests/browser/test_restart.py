"""An open page carries on by itself when the server is killed and comes back."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import safe_squares
from tests.support.games import laid
from tests.support.server import Server

from .board import Board


@pytest.fixture
def server(shared_database, transactional_db, tmp_path):
    with Server(tmp_path, shared_database, workers=2) as server:
        yield server


def test_moves_made_around_a_kill_all_land_once(new_page, server):
    page = new_page(base_url=server.url)
    play = laid("expert")
    board = Board(page, server, play)
    board[0, 0].click()
    board.expect_moves(1)
    mines = play.game.mine_squares()

    for turn in range(3):
        first, second, third = mines[3 * turn : 3 * turn + 3]
        board[first].click(button="right")
        server.kill()
        board[second].click(button="right")
        board[third].click(button="right")
        expect(page.locator("#alert")).to_contain_text("Your moves are kept")
        server.start()
        board.expect_moves(4 + 3 * turn)
        expect(page.locator("#alert")).to_be_empty()

    assert set(board.play.game.grid.squares(board.play.game.flags)) == set(mines[:9])
    board[safe_squares(board.play.game)[0]].click()
    board.expect_moves(11)


def test_a_comment_sent_to_a_dead_server_stays_in_its_box(new_page, server):
    page = new_page(base_url=server.url)
    page.goto("/comments/game:1/")
    form = page.locator("#comment-form")
    form.locator("[name=name]").fill("A reader")
    form.locator("[name=body]").fill("Still here")
    send = form.get_by_role("button", name="Post comment")

    server.kill()
    send.click()
    expect(form.get_by_role("alert")).to_contain_text("Nothing is lost")
    server.start()
    send.click()

    expect(page.locator(".comment-body")).to_have_text(["Still here"])
