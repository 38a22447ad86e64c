"""An ordinary move takes no lock, and still overwrites nothing."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clearfield.identity.sessions import SessionStore
from games.board import turns
from games.play.notation import read_log


@pytest.fixture
def meanwhile(player, monkeypatch):
    """Runs an action between the next turn's reading of the session and its saving."""
    player.batch("o0,0")
    take_moves, actions = turns.take_moves, []

    def interrupted(*args, **kwargs):
        while actions:
            actions.pop()()
        return take_moves(*args, **kwargs)

    monkeypatch.setattr(turns, "take_moves", interrupted)
    return actions.append


def logged(player):
    return " ".join(str(move) for move, _ in read_log(player.play.recent))


def test_a_flag_is_one_read_and_one_write(player):
    player.batch("o0,0")
    fields = {"game": player.play.id, "rev": 1, "tab": "one", "seq": 1, "moves": "f1,1"}
    with CaptureQueriesContext(connection) as queries:
        player.client.post("/play/move/", fields, headers={"HX-Request": "true"})

    assert [query["sql"].split()[0] for query in queries] == ["SELECT", "UPDATE"]
    assert logged(player) == "o0,0 f1,1"


def test_another_tabs_move_in_between_is_kept(player, meanwhile):
    meanwhile(lambda: player.batch("f2,1", tab="two"))
    player.batch("f1,1", seq=1)

    assert logged(player) == "o0,0 f2,1 f1,1"


def test_the_same_request_in_between_lands_once(player, meanwhile):
    meanwhile(lambda: player.batch("f1,1 u1,1", seq=1))
    player.batch("f1,1 u1,1", seq=1)

    assert logged(player) == "o0,0 f1,1 u1,1"


def test_a_new_game_in_between_is_left_alone(player, meanwhile):
    meanwhile(lambda: player.client.post("/play/new/", {"level": "expert"}))
    answer = player.batch("f1,1", seq=1)

    assert answer["X-Old-Game"]
    assert (player.play.level.name, player.play.game.flags) == ("expert", 0)


def test_a_session_that_ends_in_between_is_not_brought_back(player, meanwhile):
    key = player.client.session.session_key
    meanwhile(SessionStore(key).delete)
    player.batch("f1,1", seq=1)

    assert not SessionStore().exists(key)
