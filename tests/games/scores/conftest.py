import pytest

from games.scores import personal


@pytest.fixture(autouse=True)
def registered(db):
    personal.register()
