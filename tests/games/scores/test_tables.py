from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Entry, Run
from games.scores import personal
from games.scores.places import Place, place_of, sample_of
from games.scores.tables import LevelTable, monday_of
from tests.games.scores.support import be, finished, named, table, words
from tests.support.games import Player, laid


def test_wins_go_by_time_to_hundredths_and_losses_follow_by_score_with_no_time(client):
    finished(named("Low"), score=100)
    finished(named("Slow"), 1_234_567, score=1073)
    finished(named("Quit"), score=300, outcome="gave-up")
    finished(named("Fast"), 9_999, score=1331)
    finished(named("High"), score=700)

    assert table(client) == [
        "1 Fast 9.99 1,331",
        "2 Slow 1234.56 1,073",
        "3 High lost 700",
        "4 Quit gave up 300",
        "5 Low lost 100",
    ]


def test_a_player_appears_once_with_their_best_single_run(client):
    player = named("One")
    for milliseconds in (None, 20_000, 12_000, 15_000, None):
        finished(player, milliseconds)

    assert table(client) == ["1 One 12.00 500"]


def test_of_equal_results_the_earlier_stands_higher(client):
    first, second = named("First"), named("Second")
    for player in (first, second, first):
        finished(player, 5000)
    be(client, second)

    assert table(client) == ["1 First 5.00 500", "2 Second you 5.00 500"]
    assert place_of(Entry.objects.filter(player=second).first()) == Place(2)


def test_levels_and_kinds_of_board_have_tables_of_their_own(client):
    finished(named("A"), 1000)
    finished(named("B"), 1000, no_guess=True)
    finished(named("C"), 1000, level="expert")

    assert table(client, "/scores/?level=beginner") == ["1 A 1.00 500"]
    assert table(client, "/scores/?mode=no-guess") == ["1 B 1.00 500"]
    assert table(client, "/scores/?level=Expert") == ["1 C 1.00 500"]
    assert table(client, "/scores/?level=intermediate") == []


def test_a_week_begins_on_monday_at_midnight_utc(client, monkeypatch):
    monday = datetime(2027, 1, 4, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: monday + timedelta(days=6, hours=23))
    player = named("One")
    finished(player, 1000, ended=monday - timedelta(microseconds=1))
    finished(player, 2000, ended=monday)

    assert table(client, "/scores/?period=week") == ["1 One 2.00 500"]
    assert table(client, "/scores/?period=all") == ["1 One 1.00 500"]


def test_the_page_opens_on_the_visitors_level_and_skips_an_empty_week(client):
    Player(client, laid("expert"))
    finished(named("Old"), 90_000, level="expert", ended=timezone.now() - timedelta(days=8))
    assert table(client) == ["1 Old 90.00 500"]

    finished(named("New"), 99_000, level="expert")
    assert table(client) == ["1 New 99.00 500"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"assisted": True}, "A hint or the odds were used"),
        ({"origin": "retry"}, "played before"),
        ({"origin": "import"}, "imported"),
        ({"origin": "past-daily"}, "after its day"),
        ({"origin": "daily", "day": timezone.now().date()}, "has its own table"),
        ({"hidden": True}, "owner has hidden this game"),
    ],
)
def test_the_page_says_why_a_run_does_not_rank(client, fields, reason):
    be(client, player := named("One"))
    finished(player, 1000, **fields)

    assert table(client) == []
    assert reason in client.get("/scores/").text.split('id="unranked"')[1].split("</p>")[0]


def test_entries_match_the_runs_whatever_is_hidden_shown_or_deleted():
    rng, now = Random(1), timezone.now()
    for _ in range(250):
        runs, action = list(Run.objects.order_by("ended")), rng.random()
        if action < 0.55 or not runs:
            finished(
                rng.choice("abc"),
                rng.choice([None, rng.randint(1, 5)]),
                score=rng.randint(1, 5),
                ended=now - timedelta(days=rng.random() * 14),
                assisted=rng.random() < 0.2,
            )
        elif action < 0.85:
            run = rng.choice(runs)
            run.hidden = not run.hidden
            run.save()
        elif action < 0.98:
            Run.objects.filter(pk__in=[run.pk for run in rng.choices(runs, k=2)]).delete()
        else:
            personal.erase(rng.choice("abc"))

        expected = {}
        for run in sorted(
            Run.objects.filter(hidden=False, assisted=False),
            key=lambda run: (not run.won, run.milliseconds if run.won else -run.score, run.ended),
        ):
            for week in (None, monday_of(run.ended)):
                expected.setdefault((run.player, LevelTable("beginner", False, week).key), run.pk)
        assert {(e.player, e.table_key): e.run_id for e in Entry.objects.all()} == expected


def crowd(size):
    """An all-time table in which the player whose id is n stands nth."""
    run = finished("nobody", hidden=True)
    Entry.objects.bulk_create(
        Entry(
            table_key=LevelTable("beginner").key,
            player=f"{n:032x}",
            run=run,
            merit=n * 10,
            score=1,
            ended=run.ended,
            sample=sample_of(f"{n:032x}"),
        )
        for n in range(1, size + 1)
    )


def test_a_place_is_exact_in_the_top_thousand_and_rough_below():
    crowd(15_000)

    def place(n):
        return place_of(Entry.objects.get(merit=n * 10))

    assert [str(place(n)) for n in (1, 112, 1000)] == ["1st", "112th", "1,000th"]
    assert str(place(1001)) == "about 1,100th"
    for n in (2000, 7000, 15_000):
        assert not place(n).exact
        assert place(n).number == pytest.approx(n, rel=0.2)


def test_a_player_sees_their_own_row_from_any_page(client):
    crowd(80)
    be(client, f"{30:032x}")

    def places(page):
        return [int(row.split()[0]) for row in table(client, f"/scores/?page={page}")]

    assert places(1) == [*range(1, 26), 30]
    assert places(2) == [*range(26, 51)]
    assert places(4) == [30, *range(76, 81)]
    assert "You are in place 30" in words(client.get("/scores/").text)


def test_the_page_makes_no_more_queries_for_more_rows(client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/scores/")
        return len(made)

    finished(named("One"), 1000)
    few = queries()
    for n in range(30):
        finished(named(str(n)), 1000)

    assert queries() == few


@pytest.mark.parametrize(
    "query", ["level=custom", "mode=x", "period=year", "page=0", "page=41", "page=²", "page=-1"]
)
def test_a_table_that_does_not_exist_is_refused_by_name(client, query):
    response = client.get(f"/scores/?{query}")

    assert response.status_code == 400
    field, value = query.split("=")
    assert ("The page must be" if field == "page" else f"“{value}” is not a") in response.text


def test_no_page_shows_a_players_id_or_makes_a_session(client):
    finished(player := "ab" * 16, 1000)

    for path in ("/scores/", "/my-games/", "/my-games/download/", "/my-games/delete/"):
        response = client.get(path)
        assert response.status_code == 200
        assert player[:8] not in response.text
        assert "sessionid" not in response.cookies


def test_a_table_starts_a_game_of_its_own_kind_but_never_over_one_in_progress(client):
    player, path = Player(client), "/scores/?level=expert&mode=no-guess"

    assert player.submit("play-level", player.page(path)).url == "/"
    assert (player.play.level.name, player.play.no_guess) == ("expert", True)

    player.move("open", 5, 5)
    assert "play-level" not in player.page(path).forms
