from django.test import Client

from tests.games.scores.support import words
from tests.support.boards import safe_squares
from tests.support.games import Player


def join(url):
    racer = Player(Client())
    racer.submit("race-join", racer.page(url))
    return racer


def play_round(url, wait, starter, *others, **choice):
    """Each racer's page has asked since the start, so their session has the board."""
    starter.submit("race-start", starter.page(url), **choice)
    wait(5)
    for racer in (starter, *others):
        racer.page()
        racer.batch("", rev="")


def lanes(url, viewer=None):
    page = (viewer or Player(Client())).page(url)
    return [attrs for _, attrs in page.elements if "data-percent" in attrs]


def percents(url, viewer=None):
    return [int(lane["data-percent"]) for lane in lanes(url, viewer)]


def wins(url):
    return [int(lane["data-wins"]) for lane in lanes(url)]


def stage(url):
    return Player(Client()).page(url).by_id("race")["data-stage"]


def text(player, path):
    return words(player.client.get(path).text)


def finish(racer):
    while not (game := racer.play.game).finished:
        moves = " ".join(f"o{row},{col}" for row, col in safe_squares(game)[:100])
        racer.batch(moves, seq=racer.play.receipts.get("one", 0))
