import pytest

from tests.support.boards import layout
from tests.support.games import Player


@pytest.fixture
def player(client, db):
    """On a board with no blank, so that each uncover opens one square of twenty."""
    return Player(client, layout("...... .*..*. .*..*. ......"))


@pytest.fixture
def newcomer(client, db):
    return Player(client)
