import csv
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.pages import spreadsheet
from tests.games.scores.support import be, finished, named

ENDED = datetime(2026, 3, 1, 12, 0, 30, tzinfo=UTC)
PATH = "/my-games/games.csv"


def read(client, query="", delimiter=","):
    lines = client.get(PATH + query).getvalue().decode("utf-8-sig").splitlines()
    return list(csv.DictReader(lines, delimiter=delimiter))


def test_each_run_is_a_row_of_whole_numbers_and_plain_words(client):
    be(client, player := named("Łukasz 扫雷"))
    won = finished(player, 12_345, ended=ENDED, bbbv=30, bbbv_done=30, clicks=40, uncovered=71)
    finished(player, None, level="expert", assisted=True)
    finished(named("Another"), 5000)

    first, second = read(client)
    assert list(first.values()) == [
        *("2026-03-01 12:00:17", "Łukasz 扫雷", "Beginner", "9", "9", "10", "Won", "500", "12345"),
        *("100", "40", "30", "30", "146", "75", "", f"http://testserver/runs/{won.id}/"),
    ]
    assert (second["Result"], second["Not ranked"]) == ("Lost", "A hint or the odds were used.")
    assert client.get(PATH).content.startswith(b"\xef\xbb\xbf")
    assert read(client, "?separator=semicolon", ";") == [first, second]
    assert client.get(PATH + "?separator=x").status_code == 400


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("－1", "'－1"),
        ("007", "'007"),
        ('Ann, "B"; C', 'Ann, "B"; C'),
        ("a;=1+1,-2", "a;'=1+1,'-2"),
        ("Jean-Luc", "Jean-Luc"),
    ],
)
def test_a_name_stays_text(client, name, cell):
    be(client, player := named(name))
    finished(player, 9000)

    assert [row["Name"] for row in read(client)] == [cell]


@pytest.mark.parametrize("milliseconds", [9000, None])
def test_a_sealed_board_gives_no_figure_that_its_3bv_follows_from(client, milliseconds):
    be(client, player := named("Ann"))
    for age in (2, 0):
        day = timezone.now().date() - timedelta(days=age)
        finished(player, milliseconds, origin="daily", day=day, bbbv=57, bbbv_done=57, clicks=57)

    public, sealed = read(client)
    secret = ["Moves", "3BV", "3BV done", "3BV a minute", "Efficiency (percent)", "Replay"]
    assert all(public[column] for column in secret)
    assert not any(sealed[column] for column in secret)


def test_a_long_history_streams_the_same_rows(client, monkeypatch):
    be(client, player := named("Ann"))
    for n in range(5):
        finished(player, 9000 + n, ended=ENDED + timedelta(hours=n))
    whole = read(client)
    monkeypatch.setattr(spreadsheet, "BATCH", 2)

    assert client.get(PATH).streaming
    assert read(client) == whole
    assert [row["Time in milliseconds"] for row in whole] == [str(9000 + n) for n in range(5)]


def test_a_newcomer_gets_the_header_and_leaves_no_row(client):
    assert len(client.get(PATH).text.splitlines()) == 1
    assert not Session.objects.exists()


@pytest.mark.parametrize(("comma", "first"), [(False, PATH), (True, PATH + "?separator=semicolon")])
def test_the_first_link_suits_the_readers_decimal_point(client, monkeypatch, comma, first):
    monkeypatch.setattr("clearfield.words.formats.get_language", lambda: "de" if comma else "en")
    player = be(client, me := named("Ann"))
    finished(me, 9000)

    links = [attrs.get("href", "") for _, attrs in player.page("/my-games/").elements]
    assert next(link for link in links if PATH in link) == first
