"""A change of the secret key, with the old one still known and then dropped."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from clearfield import config
from clearfield.identity import keys
from comments.models import Block, Comment
from games.engine import Game
from games.replays import uploads
from games.replays.recording import Recording
from tests.comments.helpers import Reader
from tests.support.games import Player, laid

pytestmark = pytest.mark.django_db


@pytest.fixture
def change_key(settings):
    def change():
        settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [settings.SECRET_KEY]

    return change


def test_a_player_who_stays_away_keeps_their_game(change_key, settings):
    player = Player(Client(), laid())
    player.submit("board", square="0,0")
    before, ends = (player.id, player.play.game.view()), Session.objects.get().expire_date

    change_key()
    assert player.id == before[0]
    keys.sign_sessions_again()
    settings.SECRET_KEY_FALLBACKS = []

    assert (player.id, player.play.game.view()) == before
    assert Session.objects.get().expire_date == ends


def test_a_session_that_no_key_signed_is_not_made_good(change_key):
    Player(Client(), laid())
    Session.objects.update(session_data=(forged := Session.objects.get().session_data + "x"))

    change_key()
    keys.sign_sessions_again()

    assert Session.objects.get().session_data == forged


def test_a_first_move_whose_answer_was_lost_finds_its_session_again(change_key):
    player = Player(Client())
    page = player.page()
    ticket = player.client.cookies["ticket"].value
    player.submit("board", page, square="0,0")
    first = player.id

    change_key()
    again = Player(Client())
    again.client.cookies["ticket"] = ticket
    again.submit("board", page, square="0,0")

    assert (again.id, Session.objects.count()) == (first, 1)


def test_a_comment_sent_again_is_one_and_a_blocked_address_is_still_known(change_key):
    ada = Reader()
    ada.send("Hello", form=(form := ada.form()))

    change_key()
    ada.send("Hello", form=form)
    comment = Comment.objects.get()
    Block.objects.create(visitor=comment.visitor, address=comment.address)

    assert Reader().say("From the same address").status == "held"


def test_a_replay_uploaded_again_is_one_game(change_key):
    replay = Recording(Game.from_mines(4, 4, [(3, 3)]).open(0, 0), "o0,0@0", 1, 0, 1)
    first = uploads.keep(replay, "a" * 32)

    change_key()

    assert uploads.keep(replay, "a" * 32) == first


def test_dropping_the_old_key_signs_staff_out_but_leaves_their_games(
    change_key, settings, admin_client
):
    admin_client.post("/play/move/", {"square": "0,0"})
    visitor = admin_client.session["visitor"]

    change_key()
    keys.sign_sessions_again()
    settings.SECRET_KEY_FALLBACKS = []

    assert admin_client.get("/admin/").status_code == 302
    assert admin_client.session["visitor"] == visitor


def test_old_keys_come_from_the_setting_and_from_the_data_directory(monkeypatch, tmp_path):
    assert config.old_secret_keys("OLD", tmp_path, "now") == []
    monkeypatch.setenv("OLD", "a key, with $igns")
    (tmp_path / "secret_key").write_text("generated\n")
    (tmp_path / "old_secret_keys").write_text("older\n\nnow\ngenerated")

    found = config.old_secret_keys("OLD", tmp_path, "now")

    assert found == ["a key, with $igns", "generated", "older"]
