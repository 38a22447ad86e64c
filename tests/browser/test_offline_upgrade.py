"""Offline play across releases: from 1.1.0's worker, and from this one to a later."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.chromium import DESKTOP
from tests.support.programs import need
from tests.support.server import ROOT, Server, eventually

from .board import Board
from .offline import KEPT, begin

RELEASE = "e82ecd7"
OFFLINE_NAME = "caches.match('/offline/', { ignoreVary: true }).then((page) => page?.text())"


@pytest.fixture
def old_server(tmp_path_factory):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy has no history to take the old release from")
    code = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output([need("git"), "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
    env = {"DATABASE_URL": "", "PYTHONPATH": ""}
    with Server(tmp_path_factory.mktemp("data"), env, cwd=code) as server:
        yield server


def test_an_old_worker_and_its_waiting_move_upgrade_and_so_does_an_offline_game(
    browser, old_server
):
    with browser.new_context(base_url=old_server.url, **DESKTOP) as context:
        board = Board(page := context.new_page(), old_server)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.reload()
        old_server.kill()
        board[4, 4].click()
        expect(page.locator("#alert")).to_contain_text("Your moves are kept")
        old_server.cwd = ROOT
        old_server.start()
        board.expect((4, 4), 0)

        page.reload()
        board.expect((4, 4), 0)
        while board.status.get_attribute("data-phase") == "playing":
            page.locator("#board [data-state=covered]").first.press("Enter")
            board.settle()
        eventually(lambda: page.evaluate(KEPT))
        old_server.kill()
        page.reload()
        expect(page.locator("#status[data-offline-game]")).to_be_visible()
        begin(board)
        seen = board.view()

        old_server.env["CLEARFIELD_SITE_NAME"] = "Renamed"
        old_server.start()
        page.goto("/tips/")
        page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
        eventually(lambda: page.evaluate(KEPT) and "Renamed" in page.evaluate(OFFLINE_NAME))
        old_server.kill()
        page.goto("/")
        expect(page.locator(".brand")).to_have_text("Renamed")
        assert board.view() == seen
        assert len(page.evaluate("caches.keys()")) == 1


def test_an_old_page_plays_to_the_end_and_a_closed_ones_move_is_sent_later(browser, old_server):
    with (
        browser.new_context(base_url=old_server.url, **DESKTOP) as stays,
        browser.new_context(base_url=old_server.url, **DESKTOP) as leaves,
    ):
        old, closed = (Board(each.new_page(), old_server) for each in (stays, leaves))
        old_server.kill()
        for board in (old, closed):
            board[4, 4].click()
            expect(board.page.locator("#alert")).to_contain_text("Your moves are kept")
        closed.page.close()
        old_server.cwd = ROOT
        old_server.start()

        Board(leaves.new_page(), old_server).expect((4, 4), 0)
        old.expect((4, 4), 0)
        while old.status.get_attribute("data-phase") == "playing":
            old.page.locator("#board [data-state=covered]").first.press("Enter")
            old.settle()
        old.page.get_by_role("button", name="Play again").press("Enter")
        old.expect_phase("ready")
        old[4, 4].press("Enter")
        old.expect((4, 4), 0)
