"""Gets a browser ready to play with no link, and plays there."""

from playwright.sync_api import expect

from tests.support.games import laid
from tests.support.server import eventually

from .board import Board

FIRST = laid()
MINE = FIRST.game.mine_squares()[0]
KEPT = """navigator.serviceWorker.getRegistration().then((it) =>
  !it?.installing && !it?.waiting && it?.active?.state == "activated"
    && it.active.scriptURL.endsWith("?games"))"""


def stored(page, key):
    return page.evaluate("(key) => JSON.parse(localStorage.getItem(`offline:${key}`))", key)


def store(page, key, value):
    script = "([key, value]) => localStorage.setItem(`offline:${key}`, JSON.stringify(value))"
    page.evaluate(script, [key, value])


def waiting(page):
    return [key for key in page.evaluate("Object.keys(localStorage)") if ":waiting:" in key]


def after_a_game(page, site):
    """A player who has just lost a first game, once the worker has kept the offline page."""
    board = Board(page, site, FIRST)
    for square in (0, 0), MINE:
        board[square].click()
    board.expect_phase("lost")
    eventually(lambda: page.evaluate(KEPT))
    return board


def go_offline(board, relay, path="/"):
    board.devtools.send("Network.clearBrowserCache")
    relay.cut()
    board.page.goto(path)
    expect(board.page.locator("#status[data-offline-game]")).to_be_visible()


def squares(page, mark):
    """Of the offline game: `*` for its mines, `.` for the rest."""
    game = stored(page, "game")
    return [divmod(at, game["cols"]) for at, each in enumerate(game["layout"]) if each == mark]


def begin(board):
    """Start a new Classic game that its first uncover does not win."""
    while True:
        board.page.keyboard.press("n")
        board[4, 4].click()
        if board.status.get_attribute("data-phase") == "playing":
            return


def lose(board):
    begin(board)
    board[squares(board.page, "*")[0]].click()
    board.expect_phase("lost")


def win(board):
    for square in squares(board.page, "."):
        if board[square].get_attribute("data-state") == "covered":
            board[square].press("Enter")
    board.expect_phase("won")


def notice(page, name):
    return page.locator(f"#offline-news [data-news={name}]")
