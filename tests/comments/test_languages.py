"""The site's words follow each reader's language, and none is stored."""

from datetime import timedelta

import pytest
from django.utils import timezone

from comments import mail
from comments.models import Comment
from tests.support.russian import RUSSIAN, in_russian

from .helpers import URL, Reader, fill
from .test_replies import link_in


@pytest.fixture
def olga(db):
    return Reader("192.0.2.3", headers=RUSSIAN)


def test_a_spoiler_is_labelled_for_its_reader_and_stored_with_no_label(olga, ada):
    comment = olga.say("It is ||top left||")

    assert "<summary></summary>" in comment.html
    for path in (URL, f"/comments/{comment.pk}/report/"):
        assert '<summary lang="en" dir="auto">Spoiler</summary>' in ada.get(path).text
    for path in (URL, f"{URL}feed/", f"/comments/{comment.pk}/delete/"):
        assert "Спойлер" in olga.get(path).text


def test_the_english_label_that_a_release_stored_follows_the_reader_too(olga):
    fill(1)
    Comment.objects.update(html="<details><summary>Spoiler</summary>left</details>")

    assert "Спойлер</summary>left" in olga.get(URL).text


def test_a_refusal_and_an_age_are_in_the_readers_language(olga):
    fill(1, created=timezone.now() - timedelta(hours=5, minutes=1))

    too_long = "The name is too long: it has %(length)s character{}, and the limit is %(limit)s."
    refusal = in_russian(too_long.format(""), too_long.format("s"), length=62, limit=60)
    assert refusal in olga.send("Hello", name="я" * 62).text
    assert "5 часов назад" in olga.get(URL).text


def test_mail_is_in_its_readers_language_and_not_the_repliers(olga, bob, settings, mailoutbox):
    settings.SENDS_MAIL, settings.OWNER_EMAIL = True, "owner@example.org"

    def sent():
        mailoutbox.clear()
        mail.send_due()
        return {each.to[0].partition("@")[0]: each for each in mailoutbox}

    comment = olga.say(email="olga@example.org")
    request = sent()["olga"]
    assert request.subject.endswith(in_russian("Confirm your email address to get replies"))
    bob.post(link_in(request, "confirm"))
    bob.say("It is ||top left||", to=comment)
    bob.say("Or is it?", to=comment)

    mails = sent()

    assert mails["olga"].subject.endswith("2 новых ответа")
    assert "> It is [спойлер]" in mails["olga"].body
    assert mails["olga"].message()["Content-Language"] == "ru"
    assert mails["owner"].subject.endswith("2 new comments")
