import os
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import F
from django.test import Client

from clearfield import models
from clearfield.server import space
from games.models import Run
from games.player_data import abandoned
from tests.support.games import Player, laid

THREAD = "/comments/game:1/"


def one_tap():
    player = Player(Client(), laid())
    player.move("open", 0, 0)
    return player


def days_pass(days):
    Session.objects.update(expire_date=F("expire_date") - timedelta(days=days))


@pytest.mark.parametrize(("setting", "days", "left"), [(0, 300, 1), (30, 29, 1), (30, 31, 0)])
def test_a_game_is_cleared_only_after_as_long_as_the_owner_says(db, settings, setting, days, left):
    settings.ABANDONED_DAYS = setting
    one_tap()
    days_pass(days)
    abandoned.clear()

    assert [model.objects.count() for model in (Session, Run, models.Player)] == [left] * 3


@pytest.mark.parametrize(
    "also",
    [
        lambda player: player.win(),
        lambda player: player.client.post("/my-games/name/", {"name": "Ada"}),
        lambda player: player.client.post("/settings/", {"theme": "dark"}),
        lambda player: player.client.post("/daily/start/", {"give_up": player.play.id}),
        lambda player: player.submit("keep-games", player.page("/account/")),
        lambda player: player.submit("comment-form", player.page(THREAD), name="Ada", body="Hi"),
    ],
    ids=["a finished game", "a name", "settings", "a daily try", "an account", "a comment"],
)
def test_a_player_with_anything_else_keeps_all_of_it(db, settings, also):
    settings.ABANDONED_DAYS = 30
    player, gone = one_tap(), one_tap().id
    also(player)
    game = player.play.id
    days_pass(31)
    abandoned.clear()

    assert player.play.id == game
    assert Run.objects.filter(pk=game).exists()
    assert not Run.objects.filter(player=gone).exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL reuses its own space")
def test_the_file_shrinks(transactional_db, settings):
    def size():
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return os.path.getsize(connection.settings_dict["NAME"])

    settings.ABANDONED_DAYS = 30
    space.allow_shrinking()
    for _ in range(40):
        one_tap()
    days_pass(31)
    before = size()
    abandoned.clear()

    assert size() <= before - 4 * 4096
