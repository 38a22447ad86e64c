import json
from datetime import date

import pytest
from django.contrib.sessions.models import Session

from games.play import session_format
from games.play.advice import Advice
from games.play.notation import Move
from tests.support.games import laid

GOOD = session_format.dump(laid())


def test_a_game_comes_back_from_json_whole():
    play = laid("expert")
    play.take(Move("open", 0, 0), 1000)
    play.day, play.advice = date(2026, 1, 2), Advice("Why", {"safe": 6}, "1-2")

    assert session_format.load(json.loads(json.dumps(session_format.dump(play)))) == play


@pytest.mark.parametrize(
    "junk",
    [None, "text", 7, [], {}, GOOD | {"format": 99}, GOOD | {"level": ["custom", 10**6, 9, 1]}]
    + [GOOD | {name: {"no": 1}} for name in GOOD]
    + [GOOD | {"board": ["AQ==", "", "", ""]}, GOOD | {"opening": [99, 0]}],
)
def test_an_unreadable_game_gives_a_message_and_a_new_game(player, junk):
    session = player.client.session
    session["game"] = junk
    session.save()

    assert "game could not be loaded" in player.client.get("/").text
    assert "game could not be loaded" not in player.client.get("/").text
    assert player.play.game.phase == "ready"


def test_a_move_on_a_damaged_session_gives_the_message_too(player):
    page = player.page()
    Session.objects.update(session_data="damaged")
    player.submit("board", page, square="0,0")

    assert player.client.get("/").text.count("game could not be loaded") == 1
