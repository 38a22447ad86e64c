"""The admin's first page, read as its owner reads it."""

import re
from datetime import date, timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clearfield.hooks import data_holders
from clearfield.identity import players
from comments.models import Comment, Report, Thread
from dashboard import days
from dashboard.charts import Chart, Series
from dashboard.counting import dates
from dashboard.models import Day
from devlog.models import Article, DailyReads
from games.puzzles.models import Puzzle, Try
from games.races.models import Race
from games.scores import moderation
from tests.games.scores.support import finished, words

pytestmark = pytest.mark.django_db


def ago(number):
    return timezone.now().replace(hour=12) - timedelta(days=number)


def card(page, key):
    return re.search(rf'id="chart-{key}".*?(</details>|Nothing to draw)', page, re.S)[0]


def total(page, key):
    return words(re.search(r'<p class="totals">.*?</p>', card(page, key), re.S)[0])


def on(page, key, number):
    """A day's row in a chart's table."""
    day = ago(number)
    return words(re.search(rf'"row">{day.day} {day:%b}</th>(.*?)</tr>', card(page, key))[1])


@pytest.fixture(params=["counted by the page", "stored"])
def read(request, admin_client):
    def page(**query):
        if request.param == "stored":
            days.store()
        return admin_client.get("/admin/", query).text

    return page


def test_players_are_counted_once_a_day_and_followed_for_a_week(read):
    visits = {"a": [20, 20, 19], "b": [20, 13], "c": [20, 12], "d": [20, 1, 0]}
    for player, numbers in visits.items():
        for number in numbers:
            finished(player, ended=ago(number))
    finished("c", origin="upload", ended=ago(19))
    page = read()

    assert [on(page, "players", number) for number in (21, 20, 19, 0)] == ["0", "4", "1", "1"]
    assert total(page, "players") == "0.4 on average"  # 9 in the 21 days since the first game
    assert (on(page, "next-day", 20), on(page, "next-week", 20)) == ("25%", "50%")
    # Yesterday's players have until midnight, so they are in neither share.
    assert on(page, "next-day", 1) == on(page, "next-week", 1) == "–"
    assert total(page, "next-day").startswith("14%")
    assert total(page, "next-week").startswith("29%")


def test_the_mean_leaves_out_the_days_before_the_first_game(read):
    for player in "abc":
        finished(player, ended=ago(0))

    assert total(read(), "players") == total(read(days=365), "players") == "3 on average"


def test_a_day_runs_from_midnight_to_midnight_in_utc(read):
    midnight = ago(3).replace(hour=0, minute=0, second=0, microsecond=0)
    finished("a", started=midnight - timedelta(microseconds=1))
    for player in "bc":
        finished(player, started=midnight)
    page = read()

    assert (on(page, "players", 4), on(page, "players", 3)) == ("1", "2")


def test_games_leave_out_restarts_uploads_and_boards_seen_before(read):
    finished("a", 9000)
    finished("a")
    finished("a", outcome="gave-up")
    finished("a", outcome="gave-up", restart=True)
    finished("a", outcome="playing")
    for origin in ("upload", "retry", "challenge"):
        finished("a", 9000, origin=origin)
    for player, outcome in zip("abc", ("won", "lost", "gave-up"), strict=True):
        finished(player, level="intermediate", origin="daily", day=ago(0).date(), outcome=outcome)
    finished("a", 90_000, level="expert", ended=ago(364))
    finished("a", 90_000, level="expert", ended=ago(365))
    page = read()

    assert total(page, "beginner") == "3 played 1 won"
    assert total(page, "intermediate") == total(page, "expert") == "0 played 0 won"
    assert total(page, "daily") == "2 finished 1 won"
    assert total(page, "challenges") == "1 tried"
    assert total(read(days=365), "expert") == "1 played 1 won"


def test_puzzles_races_and_reads(read):
    puzzle = Puzzle.objects.create(key="one")
    for square, solved in (("1,1", True), ("1,2", False), ("", False)):
        Try.objects.create(
            player=players.lock("a"), puzzle=puzzle, square=square, solved=solved, made=ago(9)
        )
    for starts in (0, 1):
        Race.objects.create(start_row=0, start_col=0, starts=starts, closes=2)
    article = Article.objects.create(title="<b>Mines</b>", slug="mines", body="Text")
    for number, count in ((0, 1200), (29, 30), (30, 4)):
        DailyReads.objects.create(article=article, day=ago(number).date(), count=count)
    page = read()

    assert total(page, "puzzles") == "2 answered 1 solved"
    assert total(page, "races") == "1 started"
    assert total(page, "reads") == "1,230 reads"
    assert "<b>Mines</b> 1,230" in words(page.split('id="most-read"')[1])


def test_each_queue_counts_what_its_link_lists(admin_client):
    thread = Thread.objects.create(key="game:1")
    comments = [
        Comment.objects.create(thread=thread, status=s) for s in ("held", *["published"] * 3)
    ]
    for comment, visitor, settled in ((1, "a", 0), (1, "b", 0), (2, "a", 0), (3, "a", 1)):
        Report.objects.create(comment=comments[comment], visitor=visitor, settled=settled)
    for player, hidden in (("a", False), ("a", True), ("b", False)):
        finished(player, 10, speed="held", hidden=hidden)
    moderation.ban("b")
    page = admin_client.get("/admin/").text

    found = re.findall(r'id="queue-(\w+)" href="(.*?)".*?<b>(\d+)', page)
    assert {key: size for key, _, size in found} == {"wins": "1", "held": "1", "reported": "2"}
    for _, address, size in found:
        assert admin_client.get(address).context["cl"].result_count == int(size)


@pytest.mark.parametrize(
    ("right", "seen"),
    [
        ("view_user", set()),
        ("view_run", {"chart-players", "queue-wins"}),
        ("change_comment", {"queue-held"}),
        ("view_article", {"chart-reads"}),
    ],
)
def test_staff_see_only_what_they_may(client, right, seen):
    assert client.get("/admin/").url == "/admin/login/?next=/admin/"
    user = User.objects.create(username="staff", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename=right))
    client.force_login(user)
    page = client.get("/admin/").text

    parts = ("chart-players", "queue-wins", "queue-held", "chart-reads", "/admin/mail/")
    assert {part for part in parts if part in page} == seen


def test_the_page_only_reads_and_still_leads_to_the_models_and_the_mail(admin_client):
    finished("a", ended=ago(40))
    with CaptureQueriesContext(connection) as queries:
        page = admin_client.get("/admin/?days=365").text

    assert {query["sql"].split()[0] for query in queries} - {"DECLARE"} == {"SELECT"}
    assert 'href="/admin/auth/user/"' in page
    assert 'href="/admin/mail/"' in page
    assert admin_client.get("/admin/?days=7").status_code == 400


def test_past_its_budget_the_page_says_what_waits_for_the_chore(admin_client, monkeypatch):
    monkeypatch.setattr(days, "LIVE_RUNS", 2)
    for number in (3, 2, 2, 0):
        finished("a", ended=ago(number))
    page = admin_client.get("/admin/").text
    assert "2 days are left out" in page
    assert (total(page, "beginner"), on(page, "beginner", 2)) == ("1 played 0 won", "– –")

    days.store()
    for _ in range(2):
        finished("a", ended=ago(0))
    page = admin_client.get("/admin/").text
    assert "left out" not in page
    assert "games are counted hourly" in page
    assert total(page, "beginner") == "4 played 0 won"


def test_an_upgrade_counts_the_past_and_deleting_a_player_leaves_old_totals(admin_client):
    for number in (100, 8, 7):
        finished("secret", ended=ago(number))
    days.store_after_upgrade(plan=["a migration"])
    assert "secret" not in str(Day.objects.values_list())
    data_holders.erase_all("secret")
    finished("other", ended=ago(200))
    days.store()

    assert total(admin_client.get("/admin/?days=365").text, "beginner") == "3 played 0 won"


@pytest.mark.parametrize(("most", "top"), [(1, 2), (7, 8), (11, 12), (100, 100), (4001, 6000)])
def test_the_scale_holds_the_highest_day(most, top):
    span = [ago(1).date(), ago(0).date()]
    chart = Chart("key", "Title", span, [Series("games", {span[1]: most})])

    assert chart.top == top
    assert chart.paths == [f"M1.1 100v-{round(100 * most / top, 1):g}h.8V100z"]


def test_a_year_is_drawn_as_weeks_that_end_today_and_tabled_by_month():
    year = dates(date(2025, 3, 3), date(2026, 3, 2))
    chart = Chart("key", "Title", year, [Series("games", dict.fromkeys(year, 0) | {year[-7]: 14})])

    assert chart.paths == ["M52.1 100v-100h.8V100z"]
    assert "The highest is 2, in the week to 2 March 2026" in chart.description
    assert chart.rows[:2] == [("Mar 2026", ["0"]), ("Feb 2026", ["14"])]
