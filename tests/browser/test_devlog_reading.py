"""Articles, comments and the account's pages, with large text, mirrored, and in forced colours."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.comments.helpers import URL, fill
from tests.support.audit import axe_violations, scrolls_sideways
from tests.support.server import Server

from .test_accounts import sees
from .test_comments import EVERYTHING
from .test_devlog import AWKWARD, SHIPPED, write

MIRROR = "document.documentElement.dir = 'rtl'"


def test_no_page_scrolls_sideways_at_twice_the_text_size_in_either_direction(new_page):
    def check():
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        page.evaluate("document.querySelectorAll('main details').forEach(it => it.open = true)")
        assert not scrolls_sideways(page), page.url
        page.evaluate(MIRROR)
        assert not scrolls_sideways(page), page.url

    write("Awkward", AWKWARD)
    fill(51, parent=fill(1, body=EVERYTHING, by_owner=True)[0])
    page = new_page(viewport={"width": 390, "height": 800})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})

    for path in ("/devlog/", "/devlog/awkward/", SHIPPED, URL, "/account/"):
        page.goto(path)
        check()
    for button, heading in [
        ("Get a recovery code", "Your recovery code"),
        ("Replace my code", "Replace your recovery code?"),
        ("Add a device", "Add a device"),
    ]:
        page.goto("/account/")
        check()
        page.get_by_role("button", name=button).press("Enter")
        sees(page, heading)
        check()


def test_an_english_article_its_chart_and_a_comment_are_not_mirrored(page):
    fill(1)
    for path, parts in [(SHIPPED, "h1, .prose > p, .chart svg"), (URL, ".comment-body p")]:
        page.goto(path)
        page.evaluate(MIRROR)

        directions = "all => all.map(it => getComputedStyle(it).direction)"
        assert set(page.locator(parts).evaluate_all(directions)) == {"ltr"}


def test_in_forced_colours_the_charts_two_scores_still_differ(new_page):
    page = new_page(forced_colors="active", color_scheme="light")
    page.goto(SHIPPED)

    for kind, colour in [("flag-paying", "rgb(255, 255, 255)"), ("ours", "rgb(0, 0, 0)")]:
        bar = page.locator(f".chart .{kind} rect, .chart rect.{kind}").first
        expect(bar).to_have_css("fill", colour)
        expect(bar).to_have_css("stroke", "rgb(0, 0, 0)")


@pytest.fixture
def arcade():
    """Another site, whose game tries to take over the page that frames it."""
    asked = []

    class Game(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            script = "try { top.location = '/taken' } catch { this.textContent = 'Playing' }"
            self.wfile.write(f'<button onclick="{script}">Start</button>'.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Game) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_an_embed_contacts_nobody_until_pressed(new_page, arcade, shared_database, tmp_path):
    origin, asked = arcade
    write("Game", f"::embed {origin}/game Frog race")
    with Server(tmp_path, shared_database | {"CLEARFIELD_EMBED_HOSTS": origin}) as own:
        plain, page = new_page(script=False), new_page()
        for each in (plain, page):
            each.goto(f"{own.url}/devlog/game/")
        expect(plain.get_by_role("link", name="Frog race")).to_have_attribute(
            "href", f"{origin}/game"
        )
        assert axe_violations(page) == []
        assert asked == []

        page.get_by_role("button", name="Frog race").press("Enter")
        game = page.frame_locator("iframe[title='Frog race']").get_by_role("button")
        game.click()

        expect(game).to_have_text("Playing")
        assert asked == ["/game"]
