"""The card at the end of a game, after real moves."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import runs
from games.models import Entry, Run
from tests.games.scores.support import be, finished, named, put, table, words
from tests.support.boards import layout
from tests.support.games import Player, laid


@pytest.fixture
def player(client):
    player = be(client, named("One"))
    put(player, laid())
    return player


@pytest.fixture
def clock(monkeypatch):
    now = [1_800_000_000_000]
    monkeypatch.setattr("games.board.turns.now_ms", lambda: now[0])
    return now


def win_in(player, clock, milliseconds):
    put(player, laid())
    player.move("open", 0, 0)
    clock[0] += milliseconds
    player.win()
    return words(player.client.get("/").text)


def test_only_a_faster_win_is_a_new_personal_best(player, clock):
    first = win_in(player, clock, 20_000)
    assert "New personal best" in first
    assert "Place 1 this week. Place 1 of all time." in first

    slower = win_in(player, clock, 25_000)
    assert "personal best" not in slower
    assert "is still 20.00 s" in slower
    assert "personal best" not in win_in(player, clock, 20_000)
    assert "New personal best, by 7.66 s" in win_in(player, clock, 12_345)


def test_a_quick_loss_is_never_a_best_time(player, clock):
    finished(named("Slow"), 900_000)
    player.move("open", 0, 0)
    player.lose()

    assert "personal best" not in player.client.get("/").text
    assert table(player.client)[1].startswith("2 One you lost")
    assert "Best time –" in words(player.client.get("/my-games/").text)


def test_a_game_enters_the_table_when_it_is_given_up_and_not_before(player):
    player.batch("o0,0 f8,8 u8,8 f8,8")
    score = player.play.score.total
    assert not Entry.objects.exists()

    player.submit("new-game", level="beginner")
    assert table(player.client) == [f"1 One you gave up {score}"]


def test_a_loss_with_the_odds_on_says_why_it_does_not_rank(player):
    player.move("open", 0, 0)
    runs.mark_assisted(player.play)
    player.lose()

    assert "Not ranked A hint or the odds were used." in words(player.client.get("/").text)


def test_an_assisted_win_says_why_it_does_not_rank(player):
    player.move("open", 0, 0)
    runs.mark_assisted(player.play)
    player.win()

    assert "Not ranked A hint or the odds were used." in words(player.client.get("/").text)
    assert not Entry.objects.exists()


def test_a_run_hidden_in_mid_game_stays_off_the_table(player):
    player.move("open", 0, 0)
    Run.objects.update(hidden=True)
    player.win()

    assert not Entry.objects.exists()


def test_the_card_shows_3bv_its_rate_and_efficiency(client, clock):
    player = Player(client, layout("..*. .... .... ...*"))
    player.move("open", 3, 0)
    player.move("flag", 0, 2)
    clock[0] += 2000
    player.win()

    card = words(client.get("/").text)
    assert "3BV 4 3BV a second 2.00 Efficiency 80% Moves 5" in card
    assert "Not ranked Custom" in card


def test_a_win_in_one_move_has_no_rate(client):
    Player(client, layout(".... .... .... ...*")).move("open", 0, 0)

    assert "3BV a second – Efficiency 100%" in words(client.get("/").text)


def test_the_card_outlives_its_run(player):
    player.win()
    Run.objects.all().delete()

    card = player.client.get("/").text
    assert "Play again" in card
    assert "This game has been deleted" in card
    assert "/runs/" not in card


def test_a_card_left_open_for_a_week_no_longer_claims_a_place_this_week(player, monkeypatch):
    player.win()
    next_week = timezone.now() + timedelta(weeks=1)
    monkeypatch.setattr(timezone, "now", lambda: next_week)

    card = words(player.client.get("/").text)
    assert "Place 1 of all time" in card
    assert "this week" not in card


def test_the_card_offers_to_keep_games_and_asks_a_name_only_when_there_is_news(client, clock):
    player = be(client, "ab" * 16)
    assert "Only this browser has your games" in win_in(player, clock, 20_000)
    assert player.submit("offer-name", name="Ada").url == "/"
    assert "offer-name" not in player.page().forms
    assert "Only this browser has your games" not in win_in(player, clock, 25_000)
