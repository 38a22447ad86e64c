from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from http.cookiejar import CookieJar
from threading import Barrier

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.utils import timezone

from comments.models import Comment, Thread
from tests.support.web import Html, Visitor

from .helpers import HTMX, KEY, URL, Reader, box, shown, sign_in, text_of


def test_a_comment_is_published_at_once_and_its_name_remembered(ada, bob):
    comment = ada.say("Nice *game*", name="नीरज")

    assert "Nice <em>game</em>" in bob.get(URL).text
    assert shown(bob.get(URL)) == [comment.pk]
    assert 'name="name" value="नीरज"' in ada.get(URL).text
    assert 'name="name" value=""' in bob.get(URL).text


@pytest.mark.parametrize("body", ["שלום 1-2-1 ok!", "a 💣 b", "  1 #\r\n1 2 #\r\n\r\n*so*"])
def test_the_saved_comment_equals_its_preview(ada, body):
    preview = ada.send(body, name="", preview="1")
    assert not Comment.objects.exists()
    assert box(preview) == body.replace("\r\n", "\n")

    comment = ada.say(body)

    markup = f'<div class="comment-body" dir="auto" lang="">{comment.html}</div>'
    assert markup in preview.text
    assert markup in ada.send(body, preview="1", headers=HTMX).text
    assert markup in ada.get(URL).text


def test_html_in_a_name_or_text_is_shown_as_typed(ada):
    page = ada.get(ada.say("<b>hi</b>", name="<b>hi</b>").get_absolute_url()).text

    assert "<b>" not in page
    assert text_of(page).count("<b>hi</b>") == 2


def test_text_exactly_at_the_limit_counts_a_line_end_once(ada):
    body = "💣bc\r\n" * 999 + "last"

    assert len(ada.say(body, name="n" * 60).body) == 4000


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("Ada", "x" * 4001, "4,001 characters, and the limit is 4,000"),
        ("n" * 61, "Hello", "name is too long"),
        ("", "Hello", "Give a name"),
        ("\u200b\u3164", "Hello", "Give a name"),
        ("Ada", "\u200b", "comment is empty"),
        ("Ada", "a\0b", "NUL"),
        ("A\0", "</textarea><b>", "NUL"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(ada, name, body, cause):
    plain, partial = ada.send(body, name), ada.send(body, name, headers=HTMX)

    assert plain.status_code == partial.status_code == 400
    assert cause in plain.text
    assert cause in partial.text
    assert box(plain) == body
    assert not Comment.objects.exists()


def test_a_correction_posts_straight_after_a_refusal(ada):
    refused = ada.send("x" * 4001)

    assert ada.send("x", form=Html(refused.text).forms["comment-form"]).status_code == 302


def test_a_stale_token_keeps_the_text_in_a_form_that_then_posts(ada):
    refused = ada.send("My words", csrfmiddlewaretoken="x" * 64)

    assert refused.status_code == 403
    assert "page was out of date" in refused.text
    assert box(refused) == "My words"
    assert ada.send("My words", form=Html(refused.text).forms["comment-form"]).status_code == 302


def test_a_dead_database_keeps_the_text_and_logs_none_of_it(ada, caplog):
    ada.say()
    form = ada.form()

    def fail(*arguments):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(fail):
        refused = ada.send("My words", form=form)

    assert refused.status_code == 503
    assert "database" in refused.text
    assert box(refused) == "My words"
    assert "My words" not in caplog.text


def test_a_tab_left_open_for_three_hours_posts(ada, monkeypatch):
    form, later = ada.form(), timezone.now() + timedelta(hours=3)
    monkeypatch.setattr(timezone, "now", lambda: later)
    monkeypatch.setattr("time.time", later.timestamp)

    ada.send("Still here", form=form)

    assert Comment.objects.get().status == "published"


def test_one_copy_of_the_form_posts_each_different_text_once(ada):
    form = ada.form()

    places = [ada.send(body, form=form).url for body in ("one", "two", "one", "two")]

    assert places[:2] == places[2:]
    assert Comment.objects.count() == 2


def test_the_same_words_from_a_new_form_or_another_visitor_are_a_new_comment(ada, bob):
    assert len({ada.say("gg").pk, ada.say("gg").pk, bob.say("gg").pk}) == 3


def test_a_first_post_sent_to_two_workers_at_once_is_one_comment_of_one_visitor(site):
    for attempt in range(5):
        first = Visitor(site.url)
        page, start = first.get(URL), Barrier(4)
        twins = [Visitor(site.url, CookieJar()) for _ in range(4)]
        for twin in twins:
            for cookie in first.cookies:
                twin.cookies.set_cookie(cookie)

        def send(twin, page=page, start=start):
            start.wait()
            return twin.submit(page, "comment-form", name="Ada", body="Once")

        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(send, twins))

        assert Comment.objects.count() == Thread.objects.get().published == attempt + 1
        assert all(answer.text.count(">Edit</a>") == 1 for answer in answers)


def test_reading_makes_neither_a_session_nor_a_thread(ada):
    assert ada.get(URL).status_code == 200
    assert not Session.objects.exists()
    assert not Thread.objects.exists()


@pytest.mark.parametrize("key", ["note:2", "note:3", "nothing:1", "game:2"])
def test_a_draft_or_a_missing_page_has_no_thread(ada, pages, key):
    for tail in ("", "list/", "reply/", "feed/"):
        assert ada.get(f"/comments/{key}/{tail}", headers=HTMX).status_code == 404
    refused = ada.act(f"/comments/{key}/", name="Ada", body="My words")

    assert refused.status_code == 404
    assert box(refused) == "My words"
    assert not Thread.objects.exists()


def test_comments_on_a_page_that_is_withdrawn_cannot_be_reached(ada, pages):
    comment = ada.say(url="/comments/note:1/")
    pages[1] = pages[2]

    for tail in ("", "edit/", "delete/", "report/"):
        assert ada.get(f"/comments/{comment.pk}/{tail}").status_code == 404


def test_a_reply_to_a_comment_that_has_gone_can_be_posted_alone(ada, bob):
    first = ada.say()
    form = bob.form(f"{URL}?reply={first.pk}")
    ada.do("delete", first)

    refused = bob.send("My answer", form=form)

    assert "answering is gone" in refused.text
    bob.send(box(refused), form=Html(refused.text).forms["comment-form"])
    assert Comment.objects.get(body="My answer").parent is None


def test_a_reply_cannot_hang_on_another_thread_or_on_nonsense(ada, pages):
    elsewhere = ada.say(url="/comments/note:1/")

    for parent in (elsewhere.pk, "x", "9" * 30, "-1", "\0", "²"):
        assert ada.send("Hello", parent=parent).status_code == 409


def test_a_closed_thread_refuses_and_keeps_the_text(ada):
    form = ada.form()
    Thread.objects.create(key=KEY, closed=True)

    refused = ada.send("Too late", form=form)

    assert "Comments are closed here" in refused.text
    assert box(refused) == "Too late"
    assert "comment-form" not in Html(ada.get(URL).text).forms


def test_only_the_owner_gets_the_badge(ada, owner):
    staff = sign_in(Reader(), User.objects.create_user("staff", is_staff=True))
    ada.say(name='<span class="badge owner-badge">', by_owner="1")
    ada.say(name="owner")
    staff.say(name="Clearfield")

    def badges():
        elements = Html(ada.get(URL).text).elements
        return sum("owner-badge" in attrs.get("class", "") for _, attrs in elements)

    assert badges() == 0
    owner.say()
    assert badges() == 1


@pytest.mark.parametrize("query", ["page=0", "page=x", "page=" + "9" * 30, "at=-1", "reply=²"])
def test_a_nonsense_query_shows_the_thread(ada, query):
    comment = ada.say()

    assert shown(ada.get(f"{URL}?{query}")) == [comment.pk]


def test_a_wrong_method_is_refused(ada):
    comment = ada.say()

    assert ada.put(URL, headers={"X-CSRFToken": ada.token()}).status_code == 405
    assert ada.get(f"/comments/{comment.pk}/hide/").status_code == 405


LONG = (
    "The corner had three mines left, and I could not tell which of the two squares was safe. " * 3
)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("I agree with Bob here.", "I agree with Dan here."),
        ("Teh corner is safe", "The corner is safe"),
        ("Nice", "Nice game, and thanks for it"),
        ("左上角是安全的吗", "左下角是安全的吗"),
        (LONG, LONG.replace("three", "four", 1)),
    ],
)
def test_a_second_text_from_one_form_replaces_nothing_and_its_writer_is_told(ada, first, second):
    form = ada.form()

    answers = [ada.send(body, form=form, headers=HTMX) for body in (first, second, second, first)]

    bodies = list(Comment.objects.order_by("pk").values_list("body", flat=True))
    assert bodies == [first.strip(), second.strip()]
    assert ["arrived too" in answer.text for answer in answers] == [False, True, True, False]


def test_no_form_posts_to_the_address_that_shows_it(ada):
    edit = f"/comments/{ada.say().pk}/edit/"
    for address in (URL, f"{URL}?send", edit, f"{edit}?open"):
        form = ada.form(address)
        assert form[0] != address
        previewed = ada.send("Hello", form=form, preview="1")
        assert Html(previewed.text).forms["comment-form"][0] != form[0]
