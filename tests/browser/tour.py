"""Takes a browser through every page of the site, in each state that has words of its own.

It presses controls by their public names, never by their words, so it works in any language.
"""

from collections import Counter
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import F
from django.test import Client
from django.urls import Resolver404, resolve
from playwright.sync_api import expect

from devlog import shipped
from devlog.models import Article
from games.models import DisplayName, Run
from games.together.rows import board_of
from tests.games.scores.support import put
from tests.support.boards import safe_squares
from tests.support.games import Player, laid
from tests.support.server import eventually

NAME = "名前"  # visitors' own text has no Latin letter, so none of it looks unmarked
EXAMPLES_OF_A_PAGE = 3


class Tour:
    """Calls `look(page)` at each stop. Moves are made behind the page's back, which is quicker."""

    def __init__(self, page, site, look):
        self.page, self.site, self.look = page, site, look
        self.links, self.seen, self.visits = [], set(), Counter()
        self.player, self.friend = Player(Client(), laid()), Player(Client(), laid())
        self.become(self.player)

    def become(self, player):
        key = player.client.cookies[settings.SESSION_COOKIE_NAME].value
        cookie = {"name": settings.SESSION_COOKIE_NAME, "value": key, "url": self.site.url}
        self.page.context.add_cookies([cookie])

    def stop(self):
        self.look(self.page)
        self.links += self.page.eval_on_selector_all(
            "a[href^='/']:not([download]), a[href^='?']", "all => all.map((link) => link.href)"
        )

    def visit(self, address):
        self.seen.add(address)
        answer = self.page.goto(address)
        assert answer.status < 500, self.site.log.read_text()
        self.stop()

    def press(self, selector):
        """By key, which the guard against a second tap leaves alone."""
        with self.page.expect_response(lambda got: got.request.method == "POST") as sent:
            self.page.locator(selector).first.press("Enter")
        assert sent.value.status < 500, selector
        if sent.value.request.is_navigation_request():
            self.page.wait_for_load_state()
        self.page.wait_for_timeout(150)
        self.stop()

    def submit(self, form, **fields):
        """As a plain form, whatever its script would do."""
        send = """(form, fields) => {
          for (const [name, value] of Object.entries(fields)) {
            const field = { type: "hidden", name, value };
            form.append(Object.assign(document.createElement("input"), field));
          }
          HTMLFormElement.prototype.submit.call(form);
        }"""
        with self.page.expect_navigation():
            self.page.locator(f"form#{form}").evaluate(send, fields)
        self.stop()

    def everything(self):
        shipped.install()
        for part in (self.as_a_newcomer, self.games, self.daily, self.friends, self.learning):
            part()
        for part in (self.reading, self.commenting, self.account, self.refusals, self.linked_pages):
            part()

    def as_a_newcomer(self):
        for address in ("/", "/my-games/", "/scores/", "/races/", "/account/", "/offline/"):
            self.visit(address)

    def games(self):
        self.player.move("open", 0, 0)
        self.visit("/")
        self.press("#pause")
        self.press("#resume")
        self.player.win()
        self.visit("/")
        self.won = self.player.play.id
        self.player.client.post("/my-games/name/", {"name": NAME})

        put(self.player, laid("expert"))
        self.player.move("open", 0, 0)
        self.visit("/")
        for _ in range(2):
            self.press("[aria-keyshortcuts=H]")
        for step in range(1, 5):
            self.player.client.post("/play/hint/", {"step": step})
            self.visit("/")
        self.player.client.post("/play/odds/", {"odds": "on"})
        self.visit("/")
        self.player.move("flag", *safe_squares(self.player.play.game)[-1])
        self.player.lose()
        self.visit("/")
        for run in (self.won, self.player.play.id):
            for ending in ("", "review/", "watch/"):
                self.visit(f"/runs/{run}/{ending}")
        self.visit(f"/runs/{self.won}/route/")
        self.visit("/")
        self.press("#go-back")
        self.submit("new-game", level="custom", rows="1")

    def daily(self):
        self.visit("/daily/")
        self.submit("daily-start")
        self.player.client.post("/daily/start/", {"give_up": self.player.play.id})
        self.visit("/")
        self.visit("/daily/")
        self.player.win()
        for address in ("/", "/daily/", f"/runs/{self.player.play.id}/"):
            self.visit(address)
        Run.objects.filter(pk=self.won).update(started=F("started") - timedelta(days=8))
        self.visit("/my-games/?level=beginner&by=week")

        self.become(self.friend)
        self.friend.client.post("/daily/start/")
        self.friend.lose()
        self.visit("/")
        self.press("#play-on")
        self.friend.win()
        self.visit("/")
        self.become(self.player)

    def friends(self):
        self.visit(f"/runs/{self.won}/")
        self.submit("challenge")
        challenge = urlsplit(self.page.url).path
        self.become(self.friend)
        self.visit(challenge)
        self.submit("challenge-start")
        self.friend.lose()
        self.visit("/")
        self.visit(challenge)

        self.visit("/races/")
        self.submit("new-race", level="beginner")
        race = urlsplit(self.page.url).path
        self.become(self.player)
        self.visit(race)
        self.submit("race-join")
        self.friend.submit("race-start", self.friend.page(race))
        self.visit("/")
        eventually(lambda: self.player.page().by_id("status")["data-phase"] == "playing")
        for racer in (self.player, self.friend):
            self.visit("/")
            racer.move("unflag", 0, 0)  # the first move stores the board in the session
            racer.win()
        self.visit("/")
        self.visit(race)
        self.shared_board(race)

    def shared_board(self, room):
        for each in (self.player, self.friend):
            DisplayName.objects.update_or_create({"name": NAME}, player=each.id)
        self.friend.submit("race-start", self.friend.page(room), mode="together")
        self.visit("/")
        eventually(lambda: self.friend.page().by_id("status")["data-phase"] == "playing")
        round_id = self.friend.play.seat.contest
        self.player.move("open", *board_of(round_id).common.game.mine_squares()[0])
        self.visit("/")
        while not (game := board_of(round_id).common.game).finished:
            self.friend.move("open", *safe_squares(game)[0])
        self.visit("/")
        self.visit(room)

    def learning(self):
        for address in ("/puzzles/", "/learn/1-2-1/"):
            self.visit(address)
            while self.page.locator("#puzzle-status[data-result=open]").count():
                square = self.page.locator("#puzzle [data-state=covered]").last
                self.submit("puzzle", square=square.get_attribute("value"))

    def reading(self):
        text = {"title": NAME, "summary": NAME, "status": "published"}
        embed = f"::embed https://tube.example/w/{'a' * 22}"  # never pressed
        Article.objects.create(slug="video", body=embed, tags=NAME, **text)
        Article.objects.create(slug="about", body=NAME, kind="page", **text)
        for address in ("/devlog/video/", "/about/", f"/devlog/?q={NAME}", "/devlog/?q=無"):
            self.visit(address)

    def commenting(self):
        self.visit("/comments/game:1/")
        self.submit("comment-form", name=NAME, body="")
        self.submit("comment-form", name=NAME, body="地雷 ||旗||")
        self.become(self.friend)
        self.visit("/")
        self.page.locator("#comments").scroll_into_view_if_needed()
        expect(self.page.locator("article.comment")).to_have_count(1)
        self.stop()
        self.visit("/comments/game:1/")
        self.become(self.player)
        self.visit("/comments/replies/")

    def account(self):
        self.visit("/account/")
        self.submit("sign-in", code="0")
        self.visit("/account/")
        self.submit("keep-games")
        self.visit("/account/")

    def refusals(self):
        self.visit("/import/")
        self.submit("import-board")
        self.visit("/import/")
        self.submit("import-replay")
        for address in ("/no-such-page/", "/play/move/", "/runs/0123456789/"):
            self.visit(address)

    def linked_pages(self):
        """A few examples of every page that any of those links to, and so on from there."""
        self.links += [f"{self.site.url}/my-games/?", f"{self.site.url}/scores/?"]
        for link in self.links:
            address = link.removeprefix(self.site.url).partition("#")[0]
            view = _view_of(urlsplit(address).path)
            if view and address not in self.seen and self.visits[view] < EXAMPLES_OF_A_PAGE:
                self.visits[view] += 1
                self.visit(address)


def _view_of(path):
    """None for what is not a page."""
    if not path.endswith("/") or path.endswith(("/feed/", "/download/")):
        return None
    try:
        return resolve(path).view_name
    except Resolver404:
        return None
