from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Account, Device, Pass
from clearfield.hooks import chores
from clearfield.identity import players
from clearfield.identity.retired import Retired
from clearfield.models import Player, Usage
from comments.models import Block, Comment
from games.models import DisplayName, Run

from .helpers import Browser, text_of


def test_a_new_browser_is_signed_in_at_once(laptop, phone):
    assert phone.send("sign-in", code=laptop.code).url == "/account/"

    assert phone.id == laptop.id
    assert all(it in phone.client.get("/account/").text for it in ("on Mac", "Chrome on Android"))


def test_the_form_names_the_account_and_what_will_merge_and_then_all_of_it_does(laptop, phone):
    DisplayName.objects.create(player=laptop.id, name="<b>地雷</b>")
    phone.win_a_game()
    phone.client.post("/comments/game:1/", {"name": "A reader", "body": "Hello"})
    phone.begin_a_game()
    own, key, game = phone.id, phone.key, phone.play
    Block.objects.create(visitor=own)

    question = phone.send("sign-in", code=laptop.code)
    assert all(it in question.text for it in ("&lt;b&gt;地雷", "2 games", "1 comment"))
    assert phone.id == own
    phone.send("sign-in", question)

    assert (phone.id, phone.play) == (laptop.id, game)
    assert phone.key != key
    assert not Session.objects.filter(pk=key).exists()
    assert not Player.objects.filter(pk=own).exists()
    assert Comment.objects.get().visitor == Block.objects.get().visitor == laptop.id
    phone.win()
    assert [run.outcome for run in laptop.runs] == ["won"] * 3


def test_declined_games_go_on_stay_apart_and_come_back_at_sign_out(laptop, phone):
    phone.begin_a_game()
    own, game = phone.id, phone.play

    phone.sign_in(laptop.code, decline="1")

    assert (phone.id, phone.play) == (laptop.id, game)
    phone.win()
    assert phone.page().by_id("status")["data-phase"] == "won"
    assert laptop.runs.count() == 1
    phone.send("sign-out")
    assert phone.id == own
    assert [(run.pk, run.outcome) for run in phone.runs] == [(game.id, "won")]


def test_two_kept_players_never_merge(laptop, phone):
    phone.win_a_game()
    phone.keep()
    own = phone.id

    question = phone.send("sign-in", code=laptop.code)
    assert "That player will be signed out" in question.text
    phone.send("sign-in", question)

    assert phone.id == laptop.id
    assert sorted(Run.objects.values_list("player", flat=True)) == sorted([own, laptop.id])
    assert [device.account_id for device in Device.objects.all()] == [laptop.id] * 2
    phone.sign_in(phone.code)
    assert phone.id == own


def test_a_question_asked_before_the_browser_was_kept_does_nothing(laptop, phone):
    phone.win_a_game()
    question = phone.send("sign-in", code=laptop.code)
    phone.keep()

    assert phone.send("sign-in", question).status_code == 409
    assert (phone.runs.count(), Account.objects.count()) == (1, 2)


def test_a_move_on_its_way_with_the_old_cookie_is_sent_again_and_lands_once(laptop, phone):
    phone.begin_a_game()
    late, game, own = phone.copy(), phone.play, phone.id
    move = {"moves": "f8,8", "seq": 0, "tab": "one", "game": game.id, "rev": game.rev}
    phone.sign_in(laptop.code)

    refused = late.client.post("/play/move/", move, headers={"HX-Request": "true"})

    assert refused.status_code == 403
    assert "sessionid" not in refused.cookies, "it would replace the signed-in one"
    assert phone.client.post("/play/move/", move, headers={"HX-Request": "true"}).status_code == 200
    assert phone.play.rev == game.rev + 1
    # One that had read the old id already, and was waiting for its lock.
    with pytest.raises(Retired), players.locked(own):
        pass
    assert Player.objects.count() == 1


def test_the_old_cookie_never_leads_to_the_account(laptop, phone):
    phone.begin_a_game()
    old = phone.copy()
    phone.sign_in(laptop.code)
    assert not old.signed_in

    Usage.objects.update(ends=0)
    old.begin_a_game()

    assert old.id != laptop.id


@pytest.mark.parametrize("played", [True, False])
def test_a_sign_in_whose_answer_was_lost_can_be_sent_again(laptop, phone, played):
    if played:
        phone.begin_a_game()
    form = phone.send("sign-in", code=laptop.code) if played else phone.client.get("/account/")
    unanswered = phone.copy()
    unanswered.send("sign-in", form, code=laptop.code)

    assert phone.send("sign-in", form, code=laptop.code).status_code == 302

    assert (phone.key, phone.id) == (unanswered.key, laptop.id)
    assert (Device.objects.count(), laptop.runs.count()) == (2, 1 + played)


def test_a_qr_code_signs_in_one_browser_after_it_confirms(laptop, phone):
    link, stranger = laptop.link(), Browser()
    assert laptop.client.get(link).status_code == 302, "its own device does not use it up"
    questions = [browser.client.get(link) for browser in (phone, stranger)]
    assert not phone.signed_in

    phone.send("sign-in", questions[0])

    assert phone.id == laptop.id
    assert stranger.send("sign-in", questions[1]).status_code == 410
    assert "was already used, or is too old" in text_of(stranger.client.get(link), "problem")
    assert not stranger.signed_in


def test_a_qr_code_expires(laptop, phone):
    link = laptop.link()
    question = phone.client.get(link)
    assert Pass.objects.get().expires < timezone.now() + timedelta(minutes=6)

    Pass.objects.update(expires=timezone.now())

    assert phone.client.get(link).status_code == 410
    assert phone.send("sign-in", question).status_code == 410
    chores.run_all()
    assert not Pass.objects.exists()
