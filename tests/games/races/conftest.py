import time

import pytest
from django.test import Client

from tests.games.races.support import join, play_round
from tests.support.games import Player


@pytest.fixture
def wait(db, monkeypatch):
    """Moves the machine's time on, by seconds."""
    ahead, real = [0], time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + ahead[0])

    def wait(seconds):
        ahead[0] += int(seconds * 10**9)

    return wait


@pytest.fixture
def lobby(wait):
    host = Player(Client())
    url = host.submit("new-race", host.page("/races/"), level="intermediate").url
    return url, host, join(url)


@pytest.fixture
def race(lobby, wait):
    """Just after the start."""
    url, host, guest = lobby
    play_round(url, wait, host, guest)
    return lobby
