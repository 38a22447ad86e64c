"""Moves sent at once to the real server's two workers."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

from django.contrib.sessions.models import Session

from games.models import Run
from tests.support.boards import safe_squares
from tests.support.games import play_in
from tests.support.web import Visitor


def at_once(visitor, page, moves):
    def send(fields):
        action, hidden = page.html.forms["board"]
        return visitor.request(action, hidden | fields, {"HX-Request": "true"}).status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(send, moves)) == {200}
    return play_in(next(cookie.value for cookie in visitor.cookies if cookie.name == "sessionid"))


def test_overlapping_moves_all_land_even_as_a_visitors_first(site):
    visitor = Visitor(site.url)
    flags = [{"move": "flag", "square": f"{r},{c}"} for r, c in product(range(9), repeat=2)]

    assert at_once(visitor, visitor.get(), flags).game.mines_left == 10 - 81
    assert Session.objects.count() == 1


def test_one_batch_sent_many_times_at_once_lands_once(site):
    visitor = Visitor(site.url)
    batch = {"moves": "f0,0 u0,0 f1,1", "tab": "a", "seq": 0}

    assert at_once(visitor, visitor.get(), [batch] * 16).rev == 3


def test_a_safe_move_raced_against_a_mine_cannot_undo_the_loss(site):
    visitor = Visitor(site.url)
    page = visitor.submit(visitor.get(), "new-game", level="expert")
    game = at_once(visitor, page, [{"square": "8,8"}]).game
    squares = safe_squares(game)[:30]
    squares.insert(10, game.mine_squares()[0])

    play = at_once(visitor, page, [{"move": "open", "square": f"{r},{c}"} for r, c in squares])

    assert play.game.phase == "lost"
    assert Run.objects.values_list("outcome", "score").get() == ("lost", play.score.total)
