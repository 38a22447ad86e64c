import pytest

from clearfield.hooks import threads

from .helpers import Reader, sign_in


@pytest.fixture
def ada(db):
    return Reader()


@pytest.fixture
def bob(db):
    return Reader("192.0.2.2")


@pytest.fixture
def owner(db):
    return sign_in(Reader("192.0.2.99"))


@pytest.fixture
def pages(monkeypatch):
    """Pages of a kind that only the tests have: `note:1` is published and `note:2` is a draft."""
    found = {1: threads.Page("A note", "/a/"), 2: threads.Page("Secret", "/b/", visible=False)}
    monkeypatch.setitem(threads._finders, "note", found.get)
    return found
