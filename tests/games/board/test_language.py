"""Changing language in mid-game."""

import pytest
from django.utils import translation

from games.board import status
from games.play.kinds import RIGHTS
from tests.support.games import Player, laid


@pytest.fixture(autouse=True)
def two_languages(settings):
    settings.LANGUAGES = [("en", "English"), ("ar", "العربية")]
    yield
    translation.activate("en")


def test_changing_language_in_mid_game_loses_nothing(client, db):
    player = Player(client, laid())
    player.batch("o0,0 f8,8", mode="flag")
    client.post("/play/hint/", {"step": 1})
    before, squares = player.play, player.page().squares()

    assert player.submit("language", language="ar").url == "/"
    page = player.page()
    assert page.elements[0][1]["dir"] == "rtl"
    assert page.by_id("s-grid")["dir"] == "ltr"
    assert (player.play, page.squares()) == (before, squares)
    assert before.advice.found
    assert not before.advice.text


def test_the_cached_words_of_a_move_follow_the_language(player, monkeypatch):
    monkeypatch.setattr(status, "gettext", lambda words: f"{translation.get_language()}: {words}")
    status._html.cache_clear()
    play = laid()
    play.origin = "challenge"
    player = Player(player.client, play)
    try:
        for language in ("en", "ar"):
            player.submit("language", language=language)
            asked = player.page().by_id("status")["data-ask"]

            assert asked == f"{language}: {RIGHTS['challenge'].ask}"
    finally:
        status._html.cache_clear()
