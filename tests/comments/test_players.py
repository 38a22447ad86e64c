"""Comments belong to a player's row."""

import pytest
from django.contrib.sessions.models import Session

from clearfield.hooks import data_holders
from clearfield.identity.sessions import SessionStore
from clearfield.models import Player
from comments import moderation
from comments.models import Block, Comment, Report, Thread

from .helpers import KEY, URL


def test_a_refused_first_post_leaves_no_row(ada):
    form = ada.form()
    Thread.objects.create(key=KEY, closed=True)

    refused = ada.send("Too late", form=form)

    assert refused.status_code == 403
    assert "sessionid" not in refused.cookies
    assert not Player.objects.exists()
    assert not Session.objects.exists()


def test_a_known_writer_posts_without_the_sessions_lock(ada, monkeypatch):
    first = ada.say()
    Player.objects.all().delete()
    monkeypatch.delattr(SessionStore, "locked")

    assert ada.say("Again").visitor == first.visitor == Player.objects.get().id


def test_a_merge_moves_comments_and_keeps_one_of_each_report(ada, bob, owner):
    phone, desk = ada.say("From the phone"), bob.say("From the desk")
    both, one = owner.say(), owner.say()
    bob.do("report", both)
    Report.objects.update(settled=True)
    ada.do("report", both)
    ada.do("report", one)
    assert "1 comment" in data_holders.summarise_all(phone.visitor)

    data_holders.merge_all(phone.visitor, desk.visitor)

    assert bob.get(URL).text.count(">Edit</a>") == 2
    assert sorted(Report.objects.values_list("comment", "visitor", "settled")) == [
        (both.pk, desk.visitor, False),
        (one.pk, desk.visitor, False),
    ]


@pytest.mark.parametrize("blocked", [["phone"], ["desk"], ["phone", "desk"]])
def test_a_block_on_either_player_outlives_a_merge(ada, bob, blocked):
    phone, desk = ada.say("phone"), bob.say("desk")
    moderation.block(Comment.objects.filter(body__in=blocked))

    data_holders.merge_all(phone.visitor, desk.visitor)

    assert Block.objects.get().visitor == desk.visitor
    assert bob.send("Again").status_code == 403
