"""A database that is locked, full or gone, and what is said and logged about it."""

import logging
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import OperationalError, connection
from django.test import Client

from clearfield.hooks import chores
from clearfield.server.logs import DiscreetFormatter
from comments.models import Comment, Thread
from games.models import Run
from tests.support.games import HTMX, Player, laid

sqlite_only = pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite's own file")


@pytest.fixture
def player(transactional_db):
    return Player(Client(raise_request_exception=False), laid("expert"))


def failing(error, word=""):
    def fail(execute, sql, *details):
        if word in sql:
            raise error
        return execute(sql, *details)

    return connection.execute_wrapper(fail)


@contextmanager
def pragma(name, value):
    with connection.cursor() as cursor:
        usual = cursor.execute(f"PRAGMA {name}").fetchone()[0]
        cursor.execute(f"PRAGMA {name} = {value}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA {name} = {usual}")


@pytest.mark.parametrize("path", ["/", "/healthz", "/devlog/", "/comments/game:1/", "/admin/"])
def test_without_the_database_a_page_says_to_try_again(player, path):
    with failing(OperationalError("gone")):
        response = player.client.get(path)

    assert (response.status_code, response["Retry-After"]) == (503, "1")
    assert "Try again" in response.text


def test_a_failure_as_middleware_saves_the_session_says_the_same(player, admin_user):
    saves = []

    def fail_last_save(execute, sql, values, *details):
        if sql.startswith("UPDATE") and "auth_user" in sql:
            saves.append(sql)
        elif saves and sql.startswith("UPDATE") and "django_session" in sql:
            raise OperationalError("gone")
        return execute(sql, values, *details)

    with connection.execute_wrapper(fail_last_save):
        response = player.client.post(
            "/admin/login/", {"username": "admin", "password": "password"}
        )

    assert response.exc_info, "the failure should come from outside the view"
    assert response.status_code == 503
    assert 'name="password"' not in response.text


def test_the_pages_for_404_and_500_need_no_database(player):
    with failing(RuntimeError("a bug")):
        missing, broken = player.client.get("/no/where/"), player.client.get("/")
    # This one could be a page of the owner's, so the database is asked.
    with failing(OperationalError("unable to open database file")):
        assert player.client.get("/nowhere/").status_code == 404

    assert (missing.status_code, broken.status_code) == (404, 500)
    assert "Back to the game" in missing.text
    assert "Back to the game" in broken.text


@pytest.mark.parametrize("table", ["games_run", "session_data ="])
def test_a_move_that_fails_half_way_leaves_nothing(player, table):
    with failing(OperationalError("disk full"), table):
        assert player.batch("o0,0").status_code == 503

    assert (player.play.rev, Run.objects.count()) == (0, 0)
    assert player.batch("o0,0").status_code == 200
    assert (player.play.rev, Run.objects.count()) == (1, 1)


@sqlite_only
def test_a_locked_database_refuses_a_move_and_still_shows_pages(player, monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.02)
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        response = player.batch("o0,0")
        assert player.client.get("/").status_code == 200

    assert (response.status_code, player.play.rev) == (503, 0)
    assert response.text.endswith("nothing was saved. Try again.")


@sqlite_only
def test_a_full_database_hands_a_comment_back_to_its_writer(player):
    comment = {"name": "A reader", "body": "地雷 " * 1300 + "end"}
    connection.cursor().execute("VACUUM")

    with pragma("max_page_count", 1):
        response = player.client.post("/comments/game:1/", comment)

    assert response.status_code == 503
    assert comment["body"] in response.text
    assert (Comment.objects.count(), Thread.objects.count()) == (0, 0)
    assert player.client.post("/comments/game:1/", comment).status_code == 302


def test_opening_the_address_of_a_form_says_so_and_leads_back(client):
    answer = client.get("/play/new/")

    assert (answer.status_code, answer["Allow"]) == (405, "POST")
    assert "takes only a form" in answer.text
    assert 'href="/"' in answer.text


def test_reopening_a_refused_size_leads_back_to_the_game(client, db):
    assert client.post("/play/new/", {"level": "custom", "rows": "many"}).status_code == 400

    assert client.get("/play/new/").url == "/"


def test_the_admins_link_to_a_row_whose_key_cannot_exist_is_not_found(admin_client):
    by_date = ContentType.objects.get_by_natural_key("games", "dailyboard")

    assert admin_client.get(f"/admin/r/{by_date.pk}/234/").status_code == 404


@pytest.mark.parametrize(
    ("secure", "headers", "said"),
    [
        (False, {"Origin": "http://elsewhere.example"}, "another address"),
        (False, {"Sec-Fetch-Site": "cross-site"}, "another address"),
        (True, {}, "another address"),
        (True, {"Referer": "https://testserver.example/"}, "another address"),
        (True, {"Referer": "https://testserver/tips/"}, "Allow cookies"),
        (False, {"Origin": "http://testserver"}, "Allow cookies"),
        (False, {"Cookie": f"csrftoken={'t' * 32}"}, "was out of date"),
    ],
)
def test_a_form_that_fails_the_csrf_check_is_told_why(secure, headers, said):
    answer = Client(enforce_csrf_checks=True).post("/play/new/", secure=secure, headers=headers)

    assert (answer.status_code, said in answer.text) == (403, True)


def test_a_request_that_is_too_large_is_refused_unread(client):
    response = client.post("/play/move/", {"moves": "x" * 300_000}, headers=HTMX)

    assert response.status_code == 413
    assert response.text == "The request is too large: the limit is 256 KB."


def test_a_traceback_keeps_its_frames_and_loses_what_a_visitor_sent():
    def line(name, message, error=None):
        record = logging.LogRecord(name, logging.ERROR, "", 0, message, (), error)
        logging.Formatter().format(record)  # another handler may have been there first
        return DiscreetFormatter().format(record)

    sent = "private words"
    try:
        try:
            int(sent)
        except ValueError as error:
            raise KeyError(sent) from error
    except KeyError:
        ours = line("django.request", "Internal Server Error: /", sys.exc_info())
    granians = line("_granian.utils", f'It raised\n  File "a.py", line 1\nKeyError: {sent}')

    assert all(part in ours for part in ("int(sent)", "ValueError", "KeyError"))
    assert 'File "a.py"' in granians
    assert sent not in ours + granians


@pytest.mark.parametrize("path", ["/" + "a" * 5000, "/admin/login/?" + "a&" * 2000], ids=len)
def test_a_visitors_mistake_is_one_short_warning(client, db, caplog, path):
    assert client.get(path).status_code in (400, 404)

    (line,) = map(DiscreetFormatter("%(levelname)s %(message)s").format, caplog.records)
    assert line.startswith("WARNING")
    assert len(line) < 400
    assert "\n" not in line


def test_chores_without_the_database_log_its_reason_and_no_traceback(db, caplog):
    with failing(OperationalError("disk is full\nprivate words")):
        assert not chores.run_all()

    assert "The database failed: disk is full" in caplog.text
    assert "Traceback" not in caplog.text
    assert "private words" not in caplog.text
