from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.support import engines
from tests.support.audit import axe_violations
from tests.support.server import eventually

from .board import SMALL
from .screen import choose


def test_with_no_link_our_page_shows_and_the_game_resumes_by_itself(game_on, new_page, relay):
    page = new_page(phone=True, base_url=relay.url)
    board = game_on(page, SMALL)
    page.evaluate("navigator.serviceWorker.ready")
    choose(page, theme="dark")
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert page.evaluate("!!navigator.serviceWorker.controller")
    with page.expect_response("**/play/move/") as move:
        board.tap((0, 0))
    assert not move.value.from_service_worker
    board.devtools.send("Network.clearBrowserCache")
    relay.cut()
    page.reload()

    expect(page.get_by_text("Your game is safe")).to_be_visible()
    expect(page.locator("#board")).to_have_count(0)
    expect(page.locator("body")).to_have_css("background-color", paper)
    assert axe_violations(page) == []
    relay.restore()
    board.expect((0, 0), 1)


def test_the_browser_finds_no_fault_in_the_manifest(game_on, page):
    manifest = game_on(page).devtools.send("Page.getAppManifest")

    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"


def test_our_page_shows_while_the_proxy_answers_502(game_on, new_page, relay):
    class BadGateway(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(502)

    page = new_page(base_url=relay.url)
    game_on(page, SMALL)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    with ThreadingHTTPServer(("127.0.0.1", 0), BadGateway) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        relay.cut()
        relay._target = proxy.server_port
        relay.restore()
        page.reload()

        expect(page.get_by_text("Your game is safe")).to_be_visible()
        proxy.shutdown()


def test_our_page_shows_in_firefox_with_no_link(relay, tmp_path):
    with engines.firefox(tmp_path) as driver:
        driver.get(relay.url)
        driver.execute_script("navigator.serviceWorker.ready.then(() => { window.kept = true; })")
        eventually(lambda: driver.execute_script("return window.kept"))
        driver.get(f"{relay.url}/privacy/")
        relay.cut()
        driver.get(f"{relay.url}/tips/")

        assert "Your game is safe" in driver.execute_script("return document.body.textContent")
