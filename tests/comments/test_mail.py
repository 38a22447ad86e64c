"""Against a mail server that the test starts."""

import asyncio
import email
import email.policy
import queue
import threading
import time

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone

from clearfield.hooks import chores
from comments import mail
from comments.models import Comment, Notice, Subscription
from tests.support.server import free_port

from .helpers import Reader


class Inbox:
    def __init__(self):
        self.mails, self.awake = queue.Queue(), threading.Event()
        self.awake.set()
        self.raw = []

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("450@"):
            return "450 Domain not found"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos[0].startswith("hang-up@"):
            server.transport.close()
            return "421 Closing"
        if envelope.rcpt_tos[0].startswith("554@") or b"Forbidden words" in envelope.content:
            return "554 Refused"
        self.raw.append(envelope.content)
        while not self.awake.is_set():
            await asyncio.sleep(0.01)
        self.mails.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def next(self):
        return self.mails.get(timeout=15)


def wait_for_the_sender():
    while any(thread.name == "comment-mail" for thread in threading.enumerate()):
        time.sleep(0.01)


@pytest.fixture
def inbox(settings, transactional_db):
    inbox = Inbox()
    server = Controller(inbox, hostname="127.0.0.1", port=free_port())
    server.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    settings.SENDS_MAIL = True
    settings.OWNER_EMAIL = settings.DEFAULT_FROM_EMAIL = "owner@example.org"
    yield inbox
    inbox.awake.set()
    wait_for_the_sender()
    server.stop()


def test_the_owner_is_told_of_new_held_and_reported_comments(inbox):
    comment = Reader().say("<b>hi</b> 💣\n# # 1", name="<b>me</b>\r\nBcc: x@example.org")
    new = inbox.next()
    Reader().say(homepage="x")
    held = inbox.next()
    Reader().do("report", comment)
    reported = inbox.next()

    assert [each["Subject"] for each in (new, held, reported)] == [
        f"[Clearfield] 1 {kind} comment" for kind in ("new", "held", "reported")
    ]
    assert (new["To"], new["Bcc"]) == ("owner@example.org", None)
    assert new.get_content_type() == "text/plain"
    lines = new.get_content().splitlines()
    assert {"From: <b>me</b> Bcc: x@example.org", "> <b>hi</b> 💣", "> # # 1"} <= set(lines)
    assert f"Read: http://testserver{comment.get_absolute_url()}" in lines
    assert "trap field" in held.get_content()


def test_more_reports_of_one_comment_send_no_more_mail(inbox):
    comment = Reader().say()
    inbox.next()
    for _ in range(3):
        Reader().do("report", comment)
    wait_for_the_sender()

    assert inbox.mails.qsize() == 1


def test_posts_go_through_while_the_mail_server_hangs(inbox):
    inbox.awake.clear()
    reader = Reader()

    for number in range(4):
        reader.say(f"Number {number}")

    assert Notice.objects.count() == Comment.objects.count() == 4
    assert inbox.mails.empty()
    inbox.awake.set()
    told = ""
    while told.count("> Number") < 4:
        told += inbox.next().get_content()
    assert [told.count(f"> Number {number}") for number in range(4)] == [1] * 4


def test_mail_that_a_dead_server_missed_is_sent_later_and_once(inbox, settings, caplog):
    alive, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    Reader().say("Private words")
    wait_for_the_sender()
    assert "Mail to the owner failed" in caplog.text
    assert "Private words" not in caplog.text

    settings.EMAIL_PORT = alive
    Notice.objects.update(due=timezone.now())
    mail.send_due()
    mail.send_due()

    assert mail.send_due in chores.registry
    assert "Private words" in inbox.next().get_content()
    assert inbox.mails.empty()
    assert not Notice.objects.exists()


def test_without_mail_settings_nothing_is_queued(ada):
    ada.say()

    assert not Notice.objects.exists()


def test_the_owner_hears_of_an_edit(inbox):
    reader = Reader()
    comment = reader.say("Harmless")
    inbox.next()

    reader.do("edit", comment, name="Ada", body="Harmless https://pills.example/")

    told = inbox.next()
    assert told["Subject"] == "[Clearfield] 1 edited comment"
    assert "> Harmless https://pills.example/" in told.get_content()


@pytest.mark.parametrize(("fault", "kept"), [("450", True), ("554", False), ("hang-up", True)])
def test_a_mail_that_fails_holds_up_no_other(inbox, monkeypatch, fault, kept):
    monkeypatch.setattr(mail, "_wake", lambda: None)
    Reader().say(email=f"{fault}@example.org")
    comment = Reader().say(email="ada@example.org")

    mail.send_due()
    Subscription.objects.filter(email="ada@example.org").update(confirmed=True)
    Subscription.objects.exclude(due=None).update(due=timezone.now())
    Reader().say(to=comment)
    mail.send_due()

    assert [each["Subject"] for each in inbox.mails.queue if each["To"] == "ada@example.org"] == [
        "[Clearfield] Confirm your email address to get replies",
        "[Clearfield] 1 new reply",
    ]
    assert Subscription.objects.exclude(due=None).exists() == kept


def test_the_owner_hears_of_a_comment_whose_words_the_mail_server_refuses(inbox):
    comment = Reader().say("Forbidden words")

    assert comment.get_absolute_url() in inbox.next().get_content()


@pytest.mark.parametrize("address", ["http://sweeper.example", f"https://{'long' * 15}.example"])
def test_the_header_to_unsubscribe_is_sent_as_a_plain_address(inbox, address):
    comment = Reader().say(email="ada@example.org")
    wait_for_the_sender()
    Subscription.objects.update(confirmed=True, site=address)

    Reader().say(to=comment)
    wait_for_the_sender()

    link = f"{address}/comments/unsubscribe/{Subscription.objects.get().stop_key}/"
    assert f"\r\nList-Unsubscribe: <{link}>\r\n".encode() in inbox.raw[-1]
