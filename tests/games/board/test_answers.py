"""Answers to a page that has the squares already."""

import re

import pytest

from games import markup
from tests.support.games import HTMX, Player, laid


def states(html):
    """By id, whether each square came by itself or in a list."""
    found = re.findall(
        r'<button [^>]*?(?:id|data-squares)="(s\d[^"]*)"[^>]*data-state="(.+?)"', html
    )
    return {square: state for ids, state in found for square in ids.split()}


def on_page(player):
    return states(markup.grid(player.play.view()))


@pytest.fixture
def expert(client, db):
    player = Player(client, laid("expert"))
    player.batch("o0,0")
    return player


def test_a_loss_on_expert_gives_every_square_in_16_kb(expert):
    row, col = expert.play.game.mine_squares()[0]
    answer = expert.batch(f"o{row},{col}", seq=1, shape="16x30")

    assert 'data-phase="lost"' in answer.text
    assert states(answer.text) == on_page(expert)
    assert len(answer.content) <= 64_000 / 4


def test_a_new_game_of_the_same_size_gives_every_square_in_15_kb(expert):
    answer = expert.client.post("/play/new/", {"level": "expert", "shape": "16x30"}, headers=HTMX)

    assert list(states(answer.text).values()) == ["covered"] * 480
    assert len(answer.content) <= 59_000 / 4


def test_a_new_game_of_another_size_gives_new_buttons(expert):
    answer = expert.client.post("/play/new/", {"level": "beginner", "shape": "16x30"}, headers=HTMX)

    assert 'data-shape="9x9"' in answer.text
    assert "data-squares" not in answer.text
