import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from clearfield.hooks import chores, data_holders
from comments import moderation, player_data
from comments.models import Block, Comment, Report, Thread
from tests.support.web import Html

from .helpers import URL, box, shown, text_of


def age(comment, **span):
    Comment.objects.filter(pk=comment.pk).update(created=timezone.now() - timedelta(**span))


def everything_stored():
    rows = [list(model.objects.values()) for model in apps.get_models()]
    return str(rows) + str([session.get_decoded() for session in Session.objects.all()])


def test_an_edit_is_saved_and_marked(ada):
    comment = ada.say("Frist")
    age(comment, minutes=14)
    assert box(ada.get(f"/comments/{comment.pk}/edit/")) == "Frist"

    ada.do("edit", comment, name="Ada", body="*First*")

    page = ada.get(URL).text
    assert "<em>First</em>" in page
    assert "<span>edited</span>" in page


def test_an_edit_from_another_tab_is_shown_before_it_is_replaced(ada):
    url = f"/comments/{ada.say('Frist').pk}/edit/"
    one, other = ada.form(url), ada.form(url)
    ada.send("First <b>", form=one)

    refused = ada.send("Second", form=other)

    assert (refused.status_code, box(refused)) == (409, "Second")
    assert "It now says: First &lt;b&gt;" in refused.text
    assert Comment.objects.get().body == "First <b>"
    ada.send("Second", form=Html(refused.text).forms["comment-form"])
    assert Comment.objects.get().body == "Second"
    assert ada.send("Third", form=one).status_code == 409


def test_a_form_whose_answer_was_lost_replaces_its_own_edit(ada):
    form = ada.form(f"/comments/{ada.say('Frist').pk}/edit/")

    for body in ("First", "First of all"):
        assert ada.send(body, form=form).status_code == 302
        assert Comment.objects.get().body == body


def test_saving_without_a_change_is_no_edit(ada):
    ada.do("edit", ada.say("Same"), name="Ada", body="Same")

    assert Comment.objects.get().edited is None


def test_after_fifteen_minutes_an_edit_is_refused_with_its_text_kept(ada):
    comment = ada.say("Old")
    age(comment, minutes=15, seconds=1)

    refused = ada.do("edit", comment, name="Ada", body="New words")

    assert "15 minutes" in refused.text
    assert box(refused) == "New words"
    assert ada.do("delete", comment).status_code == 403
    assert ">Edit<" not in ada.get(URL).text
    assert Comment.objects.get().body == "Old"


def test_a_stale_token_keeps_an_edit(ada):
    refused = ada.do("edit", ada.say(), name="Ada", body="New", csrfmiddlewaretoken="x" * 64)

    assert (refused.status_code, box(refused)) == (403, "New")


@pytest.mark.parametrize("verb", ["edit", "delete"])
def test_nobody_else_can_change_a_comment(ada, bob, verb):
    comment = ada.say("Mine")

    assert bob.get(f"/comments/{comment.pk}/{verb}/").status_code == 403
    assert bob.do(verb, comment, name="Bob", body="Ours").status_code == 403
    assert Comment.objects.get().body == "Mine"


def test_an_edit_made_after_the_owner_signs_out_loses_the_badge(owner):
    comment = owner.say()
    owner.act("/admin/logout/")

    owner.do("edit", comment, name="Ada", body="Somebody else")

    assert Comment.objects.values_list("body", "by_owner").get() == ("Somebody else", False)


def test_deleting_an_answered_comment_leaves_a_placeholder_and_no_trace(ada, bob):
    comment = ada.say("Regrettable https://example.org/", name="Wilhelmina")
    reply = bob.say("The reply", to=comment, name="Bob")
    assert "Wilhelmina" in everything_stored()

    ada.do("delete", comment)

    page = bob.get(URL)
    assert "This comment was deleted." in page.text
    assert shown(page) == [reply.pk]
    assert "Wilhelmina" not in everything_stored()
    assert "Regrettable" not in everything_stored()


def test_a_placeholder_goes_with_its_last_reply(ada, bob):
    comment = ada.say()
    reply = bob.say(to=comment)
    ada.do("delete", comment)

    bob.do("delete", reply)

    assert not Comment.objects.exists()
    assert Thread.objects.values_list("published", "listed").get() == (0, 0)


def test_deleting_in_the_admin_keeps_replies_and_logs_no_name(ada, bob, owner):
    comment = ada.say("Regrettable", name="Wilhelmina")
    reply = bob.say(to=comment, name="Bob")

    owner.act(f"/admin/comments/comment/{comment.pk}/delete/", post="yes")

    assert shown(bob.get(URL)) == [reply.pk]
    assert "Wilhelmina" not in everything_stored()


def test_the_writer_is_told_of_a_deletion_without_script(ada):
    page = ada.get(ada.do("delete", ada.say()).url)

    assert text_of(page.text).count("Your comment is deleted.") == 1


def test_a_visitor_can_take_and_erase_all_that_they_wrote(ada, bob):
    mine = ada.say("Mine", name="Wilhelmina")
    reply = bob.say("Theirs", to=mine)
    ada.do("report", reply)
    age(mine, days=90)
    holder = data_holders.registry["comments"]

    data = json.loads(json.dumps(holder.export(mine.visitor)))
    holder.erase(mine.visitor)

    assert [comment["body"] for comment in data["written"]] == ["Mine"]
    assert data["reported"] == [reply.pk]
    assert shown(bob.get(URL)) == [reply.pk]
    assert "Wilhelmina" not in everything_stored()
    assert not Report.objects.exists()


def test_an_address_is_only_ever_a_hash_and_is_dropped_after_thirty_days(ada, bob):
    old, recent = ada.say(), bob.say()
    age(old, days=30, minutes=1)
    age(recent, days=29)
    moderation.block(Comment.objects.all())
    assert "192.0.2." not in everything_stored()

    player_data.drop_old_addresses()

    assert player_data.drop_old_addresses in chores.registry
    assert old.address not in str([*Comment.objects.values(), *Block.objects.values()])
    assert Comment.objects.get(pk=recent.pk).address == recent.address != ""
    assert Block.objects.filter(address=recent.address).exists()
