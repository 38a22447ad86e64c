import pytest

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


@pytest.mark.parametrize(("how", "time", "ranks"), [("off", 3000, False), ("count", 63_000, True)])
def test_a_pause_is_left_off_the_clock_or_counted_to_stay_ranked(player, how, time, ranks):
    for _ in range(2):
        player.client.post("/play/pause/", {"pause": how}, headers=HTMX)
    player.win()

    assert Run.objects.get().milliseconds == time
    assert Entry.objects.exists() == ranks


def test_a_tab_that_missed_the_pause_gets_every_square_back(player):
    seen = player.play.rev
    player.client.post("/play/pause/", {"pause": "off"})

    assert len(Html(player.batch("", rev=seen).text).squares()) == 81


def test_todays_daily_cannot_be_paused(newcomer):
    newcomer.client.post("/daily/start/")

    assert newcomer.client.post("/play/pause/", {"pause": "on"}).status_code == 409
    assert not newcomer.play.paused
