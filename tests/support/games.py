"""Puts a known game in a session, and plays it through the test client."""

from random import Random

from django.conf import settings

from clearfield.identity.sessions import SessionStore
from games.engine import LEVELS, Game, Level, random_mines
from games.play import session_format
from games.play.state import Play

from .boards import safe_squares
from .web import Html

HTMX = {"HX-Request": "true"}


def laid(level="beginner", seed=1, start=(0, 0)):
    """A standard level whose mines are laid already, clear of `start`."""
    rules = LEVELS[level]
    mines = random_mines(rules.rows, rules.cols, rules.mines, start, Random(seed))
    return Play(rules, Game.from_mines(rules.rows, rules.cols, mines))


def session_with(game):
    """The key of a new session that holds a `Game` (as Custom) or a `Play`."""
    if isinstance(game, Game):
        game = Play(Level.custom(game.rows, game.cols, game.mine_count), game)
    session = SessionStore()
    with session.locked():
        session["game"] = session_format.dump(game)
    return session.session_key


def play_in(session_key):
    return session_format.load(SessionStore(session_key)["game"])


class Player:
    """One browser, as Django's test client."""

    def __init__(self, client, game=None):
        self.client = client
        if game is not None:
            client.cookies[settings.SESSION_COOKIE_NAME] = session_with(game)

    @property
    def play(self):
        return play_in(self.client.cookies[settings.SESSION_COOKIE_NAME].value)

    @property
    def id(self):
        return self.client.session["visitor"]

    def page(self, path="/"):
        return Html(self.client.get(path).text)

    def submit(self, form, page=None, headers=None, **fields):
        action, hidden = (page or self.page()).forms[form]
        return self.client.post(action, hidden | fields, headers=headers)

    def move(self, kind, row, col):
        return self.client.post("/play/move/", {"move": kind, "square": f"{row},{col}"})

    def batch(self, moves, seq=0, tab="one", **fields):
        fields = {"game": self.play.id, "rev": self.play.rev} | fields
        data = {"moves": moves, "seq": seq, "tab": tab, **fields}
        return self.client.post("/play/move/", data, headers=HTMX)

    def win(self):
        while not (game := self.play.game).finished:
            self.move("open", *safe_squares(game)[0])

    def lose(self):
        game = self.play.game
        self.move("open", *next(game.grid.squares(game.mines & ~game.flags)))
