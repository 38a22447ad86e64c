import re
from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from clearfield.hooks import data_holders
from games.models import DisplayName, Entry, MoveChunk, Run
from games.scores import charts, names
from games.scores.statistics import Record, records
from tests.games.scores.support import be, finished, named, put, table, words
from tests.support.games import Player, laid
from tests.support.web import Html

ME = "ab" * 16


@pytest.fixture
def player(client):
    return be(client, ME)


def played(results, **fields):
    start = timezone.now() - timedelta(days=1)
    for n, milliseconds in enumerate(results):
        finished(ME, milliseconds, ended=start + timedelta(minutes=n), **fields)


def rename(player, name):
    return player.submit("name", player.page("/my-games/"), name=name)


def test_win_rate_and_streaks_are_kept_by_level(player):
    played([9000, 8000, 7000, None, 7500, 7600])
    played([None], level="expert")
    played([1000], origin="retry")

    page = words(player.client.get("/my-games/").text)
    assert "Beginner Won 5 of 6 Games won 83% Streak 2 Best streak 3 Best time 7.00" in page
    assert "Expert Won 0 of 1 Games won 0% Streak 0 Best streak 0 Best time –" in page


def test_an_assisted_win_counts_as_a_win_but_sets_no_best_time():
    played([1000], assisted=True)

    record = records(ME)["beginner"]
    assert (record.won, record.best) == (1, None)


def test_an_unfinished_game_shows_its_last_bank_and_no_replay(player):
    put(player, laid())
    player.move("open", 0, 0)

    page = player.client.get("/my-games/").text
    assert re.search(rf"Unfinished \d+% uncovered {player.play.banked}", words(page))
    assert "/runs/" not in page
    assert not records(ME)


def test_history_comes_in_pages_and_can_be_narrowed_to_a_level(player):
    played([None] * 22)
    played([None], level="expert")

    def replays(query):
        return player.client.get(f"/my-games/{query}").text.count('href="/runs/')

    assert [replays(q) for q in ("", "?page=2", "?level=expert", "?page=x")] == [20, 3, 1, 20]
    assert player.client.get("/my-games/?level=x").status_code == 400


@pytest.mark.parametrize(("won", "rate"), [(0, 0), (1, 1), (299, 99), (300, 100)])
def test_rounding_never_hides_an_only_win_or_loss(won, rate):
    assert Record("expert", played=300, won=won).win_rate == rate


def test_a_charts_scale_is_written_in_one_way():
    assert words(charts.score_chart([(11_000, True)])).startswith("0 6,000 12,000")


def test_the_chart_has_a_bar_for_each_game_and_a_dot_for_each_win(player):
    played([9000, None, 6000, 8000])

    marks = player.page("/my-games/").elements
    bars = [attrs["class"] for tag, attrs in marks if tag == "rect"]
    slow, fast, middle = [float(attrs["cy"]) for tag, attrs in marks if tag == "circle"]
    assert bars == ["won", "lost", "won", "won"]
    assert slow < middle < fast


@given(st.lists(st.integers(0, 10**10), min_size=2, max_size=50))
def test_every_mark_stays_inside_the_chart(values):
    svg = charts.score_chart([(v, True) for v in values])
    svg += charts.time_chart([(v, min(values)) for v in values])

    for tag, attrs in Html(svg).elements:
        if tag in ("rect", "circle"):
            assert charts.TOP <= float(attrs.get("y") or attrs["cy"]) <= charts.BOTTOM
            assert charts.LEFT <= float(attrs.get("x") or attrs["cx"]) <= charts.RIGHT


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two \t words\n", "two words"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eمین\u200cروب\u200f", "مین\u200cروب"),
        ("扫雷 👩\u200d🚀", "扫雷 👩\u200d🚀"),
        ("हिन्दी", "हिन्दी"),
        ("<b>&amp;'\"", "<b>&amp;'\""),
        ("💣" * 30, "💣" * 30),
    ],
)
def test_a_name_in_any_script_stays_text(player, typed, kept):
    finished(ME, 1000)

    assert rename(player, typed).status_code == 302
    assert table(player.client) == [f"1 {kept} you 1.00 500"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("x" * 31, "at most 30 characters"),
        ("x" * 100_000, "at most 30 characters"),
        ("a\0b", "hidden character"),
        ("a\x1b[0m", "hidden character"),
        ("\u3164\u200d", "can be seen"),
        ("x" + "\u0316" * 20, "accents"),
    ],
    ids=range(6),
)
def test_an_unfit_name_is_refused_and_the_old_one_kept(player, typed, cause):
    rename(player, "Old")
    response = rename(player, typed)

    assert response.status_code == 400
    assert cause in response.text
    assert DisplayName.objects.get().name == "Old"


def test_an_empty_name_brings_the_generated_one_back(player):
    finished(ME, 1000)
    rename(player, "Old")
    rename(player, " ")

    assert table(player.client) == [f"1 {names.generated(ME)} you 1.00 500"]
    assert not DisplayName.objects.exists()


def test_downloads_past_the_limit_are_refused(player):
    statuses = [player.client.get("/my-games/download/").status_code for _ in range(21)]

    assert statuses == [200] * 20 + [429]


def test_deleting_leaves_the_owners_browser_its_own_lockout_count(admin_client):
    known = admin_client.session["known_browser"]
    admin_client.post("/my-games/delete/")

    assert admin_client.session["known_browser"] == known


def test_a_download_holds_the_players_own_runs_and_every_apps_data(player, monkeypatch):
    monkeypatch.setitem(data_holders.registry, "other", data_holders.Holder(str.upper, print))
    finished(named("Else"), 1000)
    put(player, laid())
    player.win()
    mines = player.play.game.mine_squares()
    put(player, laid(seed=2))
    player.move("open", 0, 0)

    response = player.client.get("/my-games/download/")
    won, unfinished = response.json()["games"]["runs"]
    assert response["Content-Disposition"].startswith("attachment")
    assert response.json()["other"] == ME.upper()
    assert [divmod(n, 9) for n, mark in enumerate("".join(won["layout"])) if mark == "*"] == mines
    assert won["moves"].startswith("o0,0@0")
    assert "layout" not in unfinished


def test_deleting_removes_runs_places_name_game_and_id_and_nobody_elses(player, monkeypatch):
    erased = []
    monkeypatch.setitem(data_holders.registry, "other", data_holders.Holder(str, erased.append))
    finished(other := named("Else"), 2000)
    finished(ME, 1000)
    rename(player, "Me")
    put(player, laid())
    player.batch(" ".join(["o0,0"] * 70))
    assert MoveChunk.objects.exists()
    old_board = player.page()

    player.submit("delete-data", player.page("/my-games/delete/"))
    assert erased == [ME]
    assert dict(player.client.session) == {}

    player.submit("board", old_board, square="8,8")
    for model in (Run, Entry, DisplayName):
        assert set(model.objects.values_list("player", flat=True)) == {other}
    assert not MoveChunk.objects.exists()


def test_a_newcomer_can_choose_a_name_before_playing(client):
    player = Player(client)
    rename(player, "New")

    assert DisplayName.objects.get(player=player.id).name == "New"


def test_half_a_per_cent_rounds_up():
    assert Record("expert", played=8, won=5).win_rate == 63
    assert Run(bbbv_done=5, clicks=8).efficiency == 63


def test_averages_and_the_trend_are_of_wins_whose_times_compare(player):
    played([10_000, 20_000], bbbv=30, clicks=40)
    played([1000], bbbv=30, clicks=30, paused=True)

    page = player.client.get("/my-games/").text
    assert "3BV a second 2.25 Efficiency 75% Time 15.00" in words(page)
    assert "average went from 3.00 to 2.25" in page


@pytest.mark.parametrize(
    ("sort", "order"), [("newest", "cba"), ("score", "bca"), ("time", "ab"), ("speed", "ba")]
)
def test_history_can_be_sorted(player, sort, order):
    def ago(minutes):
        return timezone.now() - timedelta(minutes=minutes)

    runs = {
        "a": finished(ME, 5000, score=100, bbbv=5, ended=ago(3)),
        "b": finished(ME, 9000, score=300, bbbv=30, ended=ago(2)),
        "c": finished(ME, None, score=200, ended=ago(1)),
    }

    history = player.client.get(f"/my-games/?sort={sort}").context["history"]
    assert list(history) == [runs[name] for name in order]


@pytest.mark.parametrize(("moves", "marked"), [("o0,0", True), ("o0,0 f8,8 u8,8", False)])
def test_a_win_without_flags_is_marked(player, moves, marked):
    put(player, laid())
    player.batch(moves)
    player.win()

    assert ("No flags" in player.client.get("/my-games/").text) == marked


def test_a_paused_win_ranks_and_can_be_the_best_but_is_in_no_average(player):
    played([20_000], score=100, bbbv=30, clicks=40)
    finished(ME, 10_000, score=900, bbbv=30, clicks=30, pause_milliseconds=4000)

    record = records(ME)["beginner"]
    assert (record.won, record.best) == (2, 10_000)
    assert (record.average_time, record.average_score) == (20_000, 100)
    assert (record.average_speed, record.average_efficiency) == (1.5, 75)
    assert table(player.client)[0].endswith("you 10.00 900")


def test_a_game_whose_time_leaves_out_a_pause_stays_unranked(player):
    played([10_000], paused=True)

    page = words(player.client.get("/my-games/").text)
    assert "Not ranked · The game’s time leaves out a pause." in page
    assert "Best time –" in page
    assert table(player.client) == []
