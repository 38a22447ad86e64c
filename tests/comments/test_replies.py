"""How a writer learns of a reply: the mark, and mail."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from smtplib import SMTPRecipientsRefused

import pytest
from django.core.mail.backends.locmem import EmailBackend
from django.template import RequestContext, Template
from django.utils import timezone

from clearfield.hooks import data_holders
from comments import mail
from comments.mail import subscriptions
from comments.models import Comment, ReplyNotice, Subscription
from tests.support.web import Html, Visitor

from .helpers import URL, Reader, box, text_of
from .test_changing import everything_stored

ADDRESS = "ada@example.org"


def mark(reader):
    request = reader.get("/tips/").wsgi_request
    tag = Template("{% load comments %}{% reply_mark %}")
    return text_of(tag.render(RequestContext(request)))


@pytest.fixture
def post_box(settings, mailoutbox):
    """Sends what is due, and returns the new mail to anyone but the owner."""
    settings.SENDS_MAIL, settings.OWNER_EMAIL = True, "owner@example.org"

    def collect():
        mailoutbox.clear()
        mail.send_due()
        return [each for each in mailoutbox if each.to != ["owner@example.org"]]

    return collect


def link_in(message, word):
    return re.search(rf"http://testserver(/comments/{word}/\w+/)", message.body)[1]


def subscribe(reader, post_box, email=ADDRESS):
    comment = reader.say(email=email)
    (request,) = post_box()
    Reader().post(link_in(request, "confirm"))
    return comment


@pytest.mark.parametrize("place", [URL, "/comments/replies/"])
def test_the_mark_counts_others_published_replies_until_they_are_seen(ada, bob, owner, place):
    comment = ada.say()
    ada.say("To myself", to=comment)
    bob.say("An answer", to=comment)
    held = bob.say("A held answer", to=comment, homepage="x")
    assert (mark(ada), mark(bob)) == ("1 new reply", "")

    page = ada.get(place).text

    assert page.count("New reply") == 1
    assert "An answer" in page
    assert "A held answer" not in page
    assert mark(ada) == ""
    owner.do("approve", held)
    assert mark(ada) == "1 new reply"
    bob.do("delete", held)
    assert mark(ada) == ""


def test_the_mark_costs_a_player_who_never_commented_no_query(ada, django_assert_num_queries):
    ada.act("/play/move/", square="4,4")

    with django_assert_num_queries(1) as made:
        assert mark(ada) == ""

    assert made[0]["sql"].endswith("FROM clearfield_appearance")


def test_no_notice_goes_out_until_the_address_is_confirmed_once(ada, bob, post_box):
    comment = ada.say("Visit pills.example", name="Pills", email=ADDRESS)
    bob.say("Too early", to=comment)

    (request,) = post_box()
    assert request.to == [ADDRESS]
    assert "pills" not in request.message().as_string().lower()
    confirm = link_in(request, "confirm")
    Reader().get(confirm)
    assert not Subscription.objects.get().confirmed
    assert "is confirmed" in Reader().post(confirm, follow=True).text

    second = ada.say("Another", email=ADDRESS.upper())
    bob.say("It is ||top left||, I think\n\n||\n1 F\n2 F\n||", name="Bob", to=second)

    (notice,) = post_box()
    assert notice.to == [ADDRESS]
    assert "Bob replied" in notice.body
    assert "> It is [spoiler], I think" in notice.body
    assert not re.search("top left|1 F|Too early", notice.body)
    assert post_box() == []
    for page in (URL, f"{URL}feed/", "/comments/replies/", confirm):
        assert ADDRESS not in ada.get(page).text + bob.get(page).text


def test_a_notice_waits_for_its_reply_to_be_published_and_goes_once(ada, bob, owner, post_box):
    reply = bob.say(to=subscribe(ada, post_box), homepage="x")
    assert post_box() == []

    owner.do("approve", reply)
    assert len(post_box()) == 1

    owner.do("hide", reply)
    owner.do("approve", reply)
    assert post_box() == []


def test_one_post_from_a_mail_program_unsubscribes(ada, bob, post_box):
    comment = subscribe(ada, post_box)
    bob.say(to=comment)
    (notice,) = post_box()
    link, headers = link_in(notice, "unsubscribe"), notice.message()
    assert headers["List-Unsubscribe"] == f"<http://testserver{link}>"
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    Reader().get(link)
    assert Subscription.objects.exists()

    for _ in range(2):
        assert Reader().post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200

    bob.say("More", to=comment)
    assert post_box() == []
    assert ADDRESS not in everything_stored()


def test_the_form_cannot_flood_an_address(db, post_box):
    sent = []
    for number, email in enumerate([ADDRESS, "ADA@example.org", "a.da+1@example.org", ADDRESS]):
        reader = Reader(f"198.51.100.{number}")
        answer = reader.send("Hello", email=email)
        sent += post_box()

    assert len(sent) == 1
    assert Comment.objects.count() == 4
    assert "we sent you no email" in reader.get(answer.url).text


def test_replies_past_the_hourly_limit_gather_in_one_later_mail(ada, bob, post_box, monkeypatch):
    comment, sent = subscribe(ada, post_box), []
    for number in range(9):
        bob.say(f"Reply {number}", to=comment)
        sent += post_box()
    assert len(sent) == 6

    later = timezone.now() + timedelta(minutes=61)
    monkeypatch.setattr(timezone, "now", lambda: later)
    monkeypatch.setattr("time.time", later.timestamp)

    assert [each.subject for each in post_box()] == ["[Clearfield] 3 new replies"]


@pytest.mark.parametrize(("code", "kept"), [(550, False), (450, True)])
def test_only_an_address_refused_for_now_is_tried_again(
    ada, post_box, monkeypatch, caplog, code, kept
):
    def refuse(backend, messages):
        raise SMTPRecipientsRefused({ADDRESS: (code, b"No")})

    monkeypatch.setattr(EmailBackend, "send_messages", refuse)
    ada.say(email=ADDRESS)

    post_box()

    assert bool(Subscription.objects.get().due) == kept
    assert ADDRESS not in caplog.text


@pytest.mark.parametrize("email", ["ada", "a@example.org\nBcc: b@example.org", "a\0@example.org"])
def test_a_bad_address_is_refused_with_the_text_kept(ada, post_box, email):
    refused = ada.send("My words", email=email)

    assert "not an email address" in refused.text
    assert box(refused) == "My words"


def test_a_site_without_mail_neither_asks_for_an_address_nor_keeps_one(ada):
    ada.say(email=ADDRESS)

    assert 'name="email"' not in ada.get(URL).text
    assert ADDRESS not in everything_stored()


def test_an_address_goes_with_the_players_data_or_after_a_week_unconfirmed(ada, bob, post_box):
    comment = subscribe(ada, post_box)
    bob.say(to=comment, email="bob@example.org")
    Subscription.objects.update(asked=timezone.now() - timedelta(days=8))

    subscriptions.forget_unconfirmed()
    assert Subscription.objects.get().email == ADDRESS
    assert ADDRESS in str(data_holders.export_all(comment.visitor))

    data_holders.erase_all(comment.visitor)
    assert "@example.org" not in everything_stored()
    assert not ReplyNotice.objects.exists()


def test_a_writer_can_stop_the_mail_on_the_site(ada, post_box):
    subscribe(ada, post_box)
    assert 'id="stop-mail"' in ada.get("/comments/replies/").text

    ada.act("/comments/replies/stop/")

    assert ADDRESS not in everything_stored()


def test_a_merge_moves_the_address_and_the_mark(ada, bob, owner, post_box):
    phone, desk = subscribe(ada, post_box), bob.say()
    twin = Subscription.objects.get()
    twin.pk, twin.player_id, twin.confirm_key, twin.confirmed = None, desk.visitor, "x", False
    twin.save()
    owner.say(to=phone)
    bob.say(to=phone)

    data_holders.merge_all(phone.visitor, desk.visitor)

    assert mark(bob) == "1 new reply"
    assert [(each.to, each.subject) for each in post_box()] == [
        ([ADDRESS], "[Clearfield] 1 new reply")
    ]


def test_two_writers_who_answer_each_other_at_once_both_get_through(site):
    writers = [Visitor(site.url), Visitor(site.url)]
    for writer in writers:
        writer.submit(writer.get(URL), "comment-form", name="Ada", body="Hello")

    def answer(writer, parent):
        pages = (writer.get(f"{URL}?reply={parent.pk}") for _ in range(10))
        return [writer.submit(page, "comment-form", name="Ada", body="No").status for page in pages]

    with ThreadPoolExecutor(2) as pool:
        statuses = list(pool.map(answer, writers, list(Comment.objects.order_by("-pk"))))

    assert statuses == [[200] * 10] * 2
    assert ReplyNotice.objects.count() == 20


def test_a_link_from_before_a_new_secret_key_stops_all_mail_to_that_address(
    ada, bob, post_box, settings
):
    bob.say(to=subscribe(ada, post_box))
    (notice,) = post_box()

    settings.SECRET_KEY = "a new key"
    Reader().say(email=ADDRESS)
    assert Subscription.objects.count() == 2
    Reader().post(link_in(notice, "unsubscribe"))

    assert not Subscription.objects.exists()


def test_an_address_added_to_a_post_whose_answer_was_lost_is_asked_to_confirm_once(ada, post_box):
    form = ada.form()
    ada.send("Hello", form=form)

    for expected in ([[ADDRESS]], []):
        answer = ada.send("Hello", form=form, email=ADDRESS)
        assert "We are sending you an email" in ada.get(answer.url).text
        assert [each.to for each in post_box()] == expected
    assert Comment.objects.count() == 1


@pytest.mark.parametrize("stopped_by", ["link", "site"])
def test_a_writer_who_stopped_the_mail_by_mistake_gets_it_back_at_once(
    ada, bob, post_box, stopped_by
):
    comment = subscribe(ada, post_box)
    if stopped_by == "link":
        page = Reader().post(f"/comments/unsubscribe/{Subscription.objects.get().stop_key}/")
        assert "the page of your replies" in page.text
    else:
        ada.act("/comments/replies/stop/")

    action, hidden = Html(ada.get("/comments/replies/").text).forms["start-mail"]
    assert "We are sending" in ada.post(action, hidden | {"email": ADDRESS}, follow=True).text
    Reader().post(link_in(*post_box(), "confirm"))

    bob.say(to=comment)
    assert [each.subject for each in post_box()] == ["[Clearfield] 1 new reply"]


def test_only_a_writer_can_ask_for_mail_and_stopping_an_unconfirmed_address_frees_nothing(
    ada, bob, post_box
):
    assert "Write a comment first" in bob.act("/comments/replies/start/", email=ADDRESS).text
    ada.say(email=ADDRESS)
    assert len(post_box()) == 1

    ada.act("/comments/replies/stop/")
    ada.act("/comments/replies/start/", email=ADDRESS)

    assert post_box() == []
    assert ada.act("/comments/replies/start/", email="ada").status_code == 400


def test_an_old_link_to_confirm_says_what_happened(ada, post_box):
    ada.say(email=ADDRESS)
    link = link_in(*post_box(), "confirm")
    Subscription.objects.update(asked=timezone.now() - timedelta(days=8))
    subscriptions.forget_unconfirmed()

    for page in (Reader().get(link), Reader().post(link)):
        assert page.status_code == 410
        assert "more than a week old" in page.text
        assert "Page not found" not in page.text
