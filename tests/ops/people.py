"""A player and an owner who know the site only through HTTP."""

import json
from email.message import Message
from html import unescape
from io import BytesIO
from urllib.request import Request
from urllib.response import addinfourl

from games.solver import probabilities
from tests.support.web import Visitor

HTMX = {"HX-Request": "true"}
THREAD = "/comments/game:1/"
PASSWORD = "a password for tests"


class Person(Visitor):
    @property
    def session_key(self):
        return next(cookie.value for cookie in self.cookies if cookie.name == "sessionid")

    def resume(self, session_key):
        headers = Message()
        headers["Set-Cookie"] = f"sessionid={session_key}; Path=/"
        self.cookies.extract_cookies(addinfourl(BytesIO(), headers, self.url), Request(self.url))

    def at(self, server):
        """The same browser, sent to another instance."""
        return Person(server.url, self.cookies)

    def begin(self, level="expert", **size):
        page = self.submit(self.get(), "new-game", level=level, give_up="1", ask="", **size)
        assert page.status == 200, page.text
        return page

    def move(self, page, kind, square, headers=None):
        return self.submit(page, "board", headers, move=kind, square="{},{}".format(*square))

    def flags(self):
        return {at for at, state in self.get().html.squares().items() if state == "flagged"}

    def say(self, body, page=None):
        return self.submit(page or self.get(THREAD), "comment-form", name="A reader", body=body)

    def sign_in(self, password=PASSWORD, headers=None):
        page = self.get("/admin/login/?next=/admin/")
        return self.submit(page, "login-form", headers, username="owner", password=password)

    def play_on(self, page, mines, until=lambda status: False):
        """Uncover the safest square until the game ends or `until` is true of its status."""
        while (status := page.html.by_id("status"))["data-phase"] == "playing":
            if until(status):
                break
            odds = probabilities(view_of(page), mines)
            page = self.move(page, "open", min(odds, key=odds.get))
        return page


def phase(page):
    return page.html.by_id("status")["data-phase"]


def view_of(page):
    squares = page.html.squares()
    rows, cols = (last + 1 for last in max(squares))
    return [
        "".join(squares[r, c] if squares[r, c].isdigit() else "#" for c in range(cols))
        for r in range(rows)
    ]


def shell(server, code):
    """Run Python on a server's data; the JSON that it prints, if any."""
    printed = server.manage("shell", "--no-imports", "-c", code).stdout
    return json.loads(printed) if printed else None


def make_owner(server):
    server.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    server.manage("createsuperuser", "--noinput", "--username", "owner", "--email", "")


def reads(page, text):
    return text in unescape(page.text)
