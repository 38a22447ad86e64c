import re
from copy import deepcopy
from html import unescape

from django.test import Client

from clearfield.identity.sessions import SessionStore
from games.models import Run
from games.play import session_format
from tests.support.games import Player, laid
from tests.support.web import Html


def text_of(answer, element):
    found = re.search(rf'id="{element}"[^>]*>([^<]*)<', answer.text)
    return found and unescape(found[1])


class Browser(Player):
    def __init__(self, agent=""):
        super().__init__(Client(headers={"User-Agent": agent}))

    @property
    def key(self):
        return self.client.cookies["sessionid"].value

    @property
    def runs(self):
        return Run.objects.filter(player=self.id)

    @property
    def signed_in(self):
        return "sign-out" in self.page("/account/").forms

    def copy(self):
        """With the cookies as they are now, as a request on its way has them."""
        other = Browser()
        other.client.cookies = deepcopy(self.client.cookies)
        return other

    def begin_a_game(self):
        self.client.post("/play/mode/")
        with SessionStore(self.key).locked() as session:
            session["game"] = session_format.dump(laid())
        self.move("open", 0, 0)

    def win_a_game(self):
        self.begin_a_game()
        self.win()

    def send(self, form, answer=None, **fields):
        """Post a form of the account's page, or of an answer."""
        page = Html(answer.text) if answer else self.page("/account/")
        return self.submit(form, page, **fields)

    def keep(self):
        self.code = text_of(self.send("keep-games"), "recovery-code")

    def sign_in(self, code, **choice):
        answer = self.send("sign-in", code=code)
        return self.send("sign-in", answer, **choice) if answer.status_code == 200 else answer

    def link(self):
        return text_of(self.send("add-device"), "device-link")

    def sign_out_other(self):
        forms = self.page("/account/").forms
        return self.send(next(it for it in forms if re.fullmatch(r"sign-out-\d+", it or "")))
