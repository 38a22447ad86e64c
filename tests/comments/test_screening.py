from dataclasses import replace
from ipaddress import ip_network

import pytest

from comments import moderation, screening
from comments.models import Comment, Policy, Thread

from .helpers import URL, Reader, box, shown

LINKS = " ".join(f"https://example.org/{n}" for n in range(4))


@pytest.fixture
def tight(monkeypatch):
    monkeypatch.setattr(screening, "BY_ADDRESS", replace(screening.BY_ADDRESS, most=2))


def crowd(count):
    return [Reader(f"198.51.100.{n}") for n in range(count)]


@pytest.mark.parametrize(
    "fields",
    [{"homepage": "x"}, {"name": "www.pills.example"}, {"body": LINKS}],
    ids=["trap", "name", "links"],
)
def test_a_suspect_is_held_and_only_its_writer_and_the_owner_see_it(ada, bob, owner, fields):
    comment = ada.say(**{"body": "Suspect"} | fields)

    assert comment.status == "held"
    assert "Waiting to be checked" in ada.get(comment.get_absolute_url()).text
    assert comment.held_because in owner.get(URL).text
    for path in (comment.get_absolute_url(), f"{URL}feed/", f"/comments/{comment.pk}/report/"):
        assert comment.body.split()[0] not in bob.get(path).text
    assert Thread.objects.get().published == 0


def test_three_links_and_any_number_to_this_site_are_ordinary(ada, settings):
    settings.PUBLIC_URL = "http://testserver"
    runs = " ".join(f"http://testserver/runs/{n}/" for n in range(9))

    assert ada.say(LINKS.rpartition(" ")[0] + " " + runs).status == "published"


def test_one_link_from_five_addresses_is_held_however_it_is_dressed(bob, pages):
    texts = [
        "https://spam.example/buy",
        "See http://spam.example/buy/",
        "[this](https://www.spam.example/buy)",
        "https://SPAM.example/buy?ref=4",
        "||https://spam.example/buy#5||",
    ]

    bystander = bob.say("https://spam.example/about")
    urls, up = ["/comments/note:1/"] + [URL] * 4, []

    for reader, text, url in zip(crowd(5), texts, urls, strict=True):
        reader.say(text, url=url)
        up.append(sum(Thread.objects.values_list("published", flat=True)) - 1)

    assert up == [1, 2, 2, 2, 0]
    assert shown(bob.get(URL)) == [bystander.pk]
    assert Comment.objects.filter(status="held", held_because=screening.CAMPAIGN).count() == 5


def test_repeating_the_link_of_an_old_comment_cannot_take_it_down(ada):
    old = ada.say("https://example.org/guide")
    Comment.objects.update(created=old.created - screening.CAMPAIGN_WINDOW)

    for reader in crowd(5):
        reader.say(old.body)

    assert shown(Reader().get(URL)) == [old.pk]


def test_different_videos_on_one_site_are_different_links(db):
    for number, reader in enumerate(crowd(5)):
        reader.say(f"https://videos.example/watch?v={number}&ref=share")

    assert Thread.objects.get().published == 5


def test_a_link_that_the_owner_approved_is_free_and_one_that_was_hidden_is_not(ada, bob):
    good, bad = ada.say("https://good.example/"), ada.say("https://bad.example/")
    moderation.approve(Comment.objects.filter(pk=good.pk))
    moderation.hide(Comment.objects.filter(pk=bad.pk))

    for reader in crowd(5):
        reader.say(good.body)
    assert Thread.objects.get().published == 6
    assert bob.say(bad.body).status == "held"


def test_an_edit_passes_the_same_rules_and_cannot_lift_a_hold(ada, bob):
    comment = ada.say("Harmless")
    reply = bob.say(to=comment)
    moderation.approve(Comment.objects.all())

    assert ada.do("edit", comment, name="Ada", body="x" * 4001).status_code == 400
    ada.do("edit", comment, name="Ada", body=LINKS)
    assert shown(bob.get(URL)) == [reply.pk]
    assert "example.org" not in bob.get(URL).text
    assert ada.get(URL).text.count(f'id="comment-{comment.pk}"') == 1
    ada.do("edit", comment, name="Ada", body="Harmless again")
    assert shown(bob.get(URL)) == [reply.pk]


def test_holding_everything_spares_only_the_owner(ada, owner):
    Policy.objects.create(hold_all=True)

    assert (ada.say().status, owner.say(LINKS).status) == ("held", "published")


def test_a_flood_is_stopped_with_its_cause_and_the_text_kept(ada):
    form = ada.form()
    answers = [ada.send(f"Number {n}", form=form) for n in range(41)]

    assert [answer.status_code for answer in answers] == [302] * 40 + [429]
    assert "You have written too many comments. Try again in 10 minutes." in answers[-1].text
    assert int(answers[-1]["Retry-After"]) > 500
    assert box(answers[-1]) == "Number 40"


def test_a_classroom_behind_one_address_can_all_write(db):
    for pupil in [Reader() for _ in range(30)]:
        form = pupil.form()
        for text in ("Hello", "gg"):
            pupil.send(text, form=form)

    assert Thread.objects.get().published == 60


def test_refusals_previews_and_repeats_do_not_count(ada, tight):
    form = ada.form()
    for _ in range(3):
        ada.send("x" * 4001, form=form)
        ada.send("Hello", form=form, parent="999999")
        ada.send("Hello", form=form, preview="1")
        ada.send("Hello", form=form)

    assert [ada.send(text).status_code for text in ("Second", "Third")] == [302, 429]


def test_visitors_behind_a_trusted_proxy_have_separate_limits(db, settings, tight):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.1")]

    def status(sender, forwarded):
        return Reader(sender, HTTP_X_FORWARDED_FOR=forwarded).send("Hello").status_code

    assert [status("10.0.0.1", "198.51.100.1") for _ in range(3)] == [302, 302, 429]
    assert status("10.0.0.1", "198.51.100.2") == 302
    assert [status("192.0.2.7", f"203.0.113.{n}") for n in range(3)] == [302, 302, 429]
