from dataclasses import replace

import pytest
from django.utils import timezone

from games.models import Entry, Run
from tests.support.games import HTMX, Player, laid
from tests.support.web import Html


@pytest.fixture
def clock(monkeypatch):
    now = [1_800_000_000_000]
    for module in ("play.state", "board.turns"):
        monkeypatch.setattr(f"games.{module}.now_ms", lambda: now[0])
    return now


@pytest.fixture
def player(client, db, clock):
    """Paused three seconds in, a minute ago."""
    player = Player(client, laid())
    player.move("open", 0, 0)
    clock[0] += 3000
    client.post("/play/pause/", {"pause": "on"})
    clock[0] += 60_000
    return player


def test_a_pause_hides_the_board_and_stops_the_clock(player):
    page = player.page()
    answer = player.batch("", rev="")

    assert set(page.squares().values()) == set(Html(answer.text).squares().values()) == {"covered"}
    assert page.by_id("status")["data-ms"] == "3000"
    assert not page.by_id("game")["data-ahead"]
    assert "X-Ahead" not in answer


def test_a_paused_game_takes_no_move_and_no_hint_even_when_sent_again(player):
    before = player.play.game

    assert "were not played" in player.batch("f8,8").text
    assert player.client.post("/play/hint/").status_code == 409
    player.client.post("/play/pause/", {"pause": "off"})
    player.batch("f8,8")
    assert player.play.game == before


@pytest.mark.parametrize("how", ["off", "count"])
def test_a_pause_counts_in_the_time_and_the_log_and_never_unranks(player, clock, how):
    for _ in range(2):
        player.client.post("/play/pause/", {"pause": how}, headers=HTMX)
    assert player.page().by_id("status")["data-ms"] == "3000"
    clock[0] += 2000
    player.win()

    run = Run.objects.get()
    assert (run.milliseconds, run.pause_milliseconds, run.log()[-1][1]) == (65_000, 60_000, 65_000)
    assert run.score == 710 + 355 + 355 * 30 // (30 + 65)
    assert Entry.objects.exists()
    assert "with pauses is 65.00 s. Without them it is 5.00 s." in player.client.get("/").text


def test_a_game_with_no_pause_has_one_time(client, db):
    player = Player(client, laid())
    player.win()

    assert not player.page().by_id("both-times")


def test_a_game_that_already_left_a_pause_off_its_clock_stays_unranked(player):
    play = player.play
    play.timer = replace(play.timer, left_off=1000)
    player = Player(player.client, play)
    player.client.post("/play/pause/", {"pause": "off"})
    player.win()

    assert not Entry.objects.exists()


def test_a_tab_that_missed_the_pause_gets_every_square_back(player):
    seen = player.play.rev
    player.client.post("/play/pause/", {"pause": "off"})

    assert len(Html(player.batch("", rev=seen).text).squares()) == 81


@pytest.mark.parametrize(
    ("origin", "paused"), [("daily", True), ("challenge", True), ("race", False)]
)
def test_every_game_but_a_race_can_be_paused(client, db, origin, paused):
    day = timezone.now().date() if origin == "daily" else None
    player = Player(client, replace(laid(), origin=origin, day=day))
    player.move("open", 0, 0)
    assert bool(player.page().by_id("pause")) is paused
    answer = client.post("/play/pause/", {"pause": "on"})

    assert (answer.status_code, player.play.paused) == (302 if paused else 409, paused)
