from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from clearfield.identity.sessions import SessionStore
from tests.support.games import Player, laid


@pytest.fixture
def player(client, db):
    player = Player(client, laid())
    player.move("open", 0, 0)
    return player


def sign_in(client, user):
    return client.post("/admin/login/", {"username": user.username, "password": "password"})


def test_a_view_that_saves_an_old_copy_of_the_session_keeps_a_newer_move(player):
    other = SessionStore(player.client.session.session_key)
    other["colour"] = "green"
    player.lose()
    other.save()

    assert player.play.game.phase == "lost"
    assert player.client.session["colour"] == "green"


def test_a_change_of_key_keeps_a_move_made_meanwhile(player):
    other = SessionStore(player.client.session.session_key)
    other.get("game")
    player.lose()
    other.cycle_key()
    player.client.cookies["sessionid"] = other.session_key

    assert player.play.game.phase == "lost"
    assert Session.objects.count() == 1


def test_the_game_and_the_visitor_outlive_signing_in_and_out(player, admin_user):
    client, before = player.client, (player.play, player.id)
    keys = {client.cookies["sessionid"].value}
    sign_in(client, admin_user)
    keys.add(client.cookies["sessionid"].value)
    assert client.get("/admin/").status_code == 200
    client.post("/admin/logout/")
    keys.add(client.cookies["sessionid"].value)

    assert (player.play, player.id) == before
    assert len(keys) == 3
    assert client.get("/admin/").status_code == 302


def test_a_ticket_never_opens_a_signed_in_session(client, admin_user):
    client.get("/admin/login/")
    ticket = client.cookies["ticket"].value
    sign_in(client, admin_user)
    client.cookies.clear()
    client.cookies["ticket"] = ticket
    client.post("/play/mode/")

    assert client.get("/admin/").status_code == 302


def test_a_session_lasts_a_year_from_the_last_move(player):
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    response = player.move("flag", 8, 8)

    assert response.cookies["sessionid"]["max-age"] >= 365 * 86400
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=365)


def test_an_expired_session_is_not_read(player):
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))

    assert player.page().by_id("status")["data-phase"] == "ready"


def test_a_made_up_key_is_never_adopted(client, db):
    client.cookies["sessionid"] = "a" * 32
    client.post("/play/mode/")

    assert Session.objects.get().pk == client.cookies["sessionid"].value != "a" * 32
