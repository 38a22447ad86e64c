"""Runs made to order, and tables read back from their pages."""

import re
import secrets
from datetime import timedelta
from html import unescape

from django.conf import settings
from django.utils import timezone

from clearfield.identity.sessions import SessionStore
from games.engine import LEVELS
from games.models import DisplayName, Run
from games.play import session_format
from games.play.notation import write_bits
from tests.support.games import Player, laid


def finished(player, milliseconds=None, score=500, level="beginner", ended=None, **fields):
    """A win where it has a time, otherwise a loss."""
    rules, ended = LEVELS[level], ended or timezone.now()
    defaults = {
        "outcome": "lost" if milliseconds is None else "won",
        "rows": rules.rows,
        "cols": rules.cols,
        "mine_count": rules.mines,
        "layout": write_bits(laid(level).game.mines),
        "started": ended - timedelta(milliseconds=milliseconds or 1),
    }
    return Run.objects.create(
        id=secrets.token_hex(10),
        player=player,
        level=level,
        score=score,
        milliseconds=milliseconds or 1,
        ended=ended,
        **defaults | fields,
    )


def named(name):
    """The id of a new player with this name."""
    return DisplayName.objects.create(player=secrets.token_hex(16), name=name).player


def be(client, player):
    session = SessionStore()
    with session.locked():
        session["visitor"] = player
    client.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
    return Player(client)


def put(player, play):
    """Replace a player's game, keeping who they are."""
    with SessionStore(player.client.session.session_key).locked() as session:
        session["game"] = session_format.dump(play)


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def table(client, path="/scores/"):
    """Each row of a page's table, as its words."""
    body = re.search(r'id="standings".*?<tbody>(.*?)</tbody>', client.get(path).text, re.S)
    return [words(row) for row in body[1].split("</tr>")[:-1]] if body else []
