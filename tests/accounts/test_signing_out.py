import json
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Account, Device, Pass
from clearfield.hooks import chores, data_holders
from clearfield.models import Player
from games.models import Run
from games.preferences import LOOK_COOKIE

from .helpers import Browser


@pytest.fixture
def both(laptop, phone):
    phone.sign_in(laptop.code)
    phone.begin_a_game()


def test_signing_out_leaves_nothing_in_the_browser_and_banks_the_game(both, laptop, phone):
    assert "no-store" in phone.client.get("/")["Cache-Control"]
    phone.client.post("/comments/game:1/", {"name": "A reader", "body": "Hello"})
    phone.client.cookies[LOOK_COOKIE] = "dark-classic"
    old, game = phone.copy(), phone.play

    answer = phone.send("sign-out")

    assert answer["Clear-Site-Data"] == '"cache", "storage"'
    assert list(phone.client.session.keys()) == ["uses"], "only the rate limits' counts stay"
    left = {name for name, cookie in phone.client.cookies.items() if cookie.value}
    assert left == {"csrftoken", "messages", "sessionid"}
    assert phone.key != old.key
    assert (phone.signed_in, old.signed_in, laptop.signed_in) == (False, False, True)
    run = laptop.runs.get(pk=game.id)
    assert (run.outcome, run.score) == ("gave-up", game.score.total)


def test_the_next_move_of_a_device_signed_out_from_elsewhere_finds_nothing(both, laptop, phone):
    game, link = phone.play, phone.link()

    laptop.sign_out_other()

    move = {"moves": "f8,8", "seq": 0, "tab": "one", "game": game.id, "rev": game.rev}
    answer = phone.client.post("/play/move/", move, headers={"HX-Request": "true"})
    assert 'data-phase="ready"' in answer.text
    assert "Clear-Site-Data" in answer
    assert "signed out from another device" in answer.text
    assert "older game" not in answer.text
    assert "signed out" not in phone.client.get("/").text
    assert phone.client.session.get("visitor") != laptop.id
    assert laptop.runs.get(pk=game.id).outcome == "gave-up"
    assert phone.client.get(link).status_code == 410
    assert Device.objects.get().session_key == laptop.key


def test_a_kept_players_move_makes_no_more_queries_than_anyones(both, phone):
    def queries(browser):
        browser.batch("f8,8")
        game = browser.play
        move = {"moves": "u8,8", "seq": 1, "tab": "one", "game": game.id, "rev": game.rev}
        with CaptureQueriesContext(connection) as made:
            browser.client.post("/play/move/", move, headers={"HX-Request": "true"})
        return [query["sql"][:30] for query in made]

    (guest := Browser()).begin_a_game()

    assert queries(phone) == queries(guest) != []


def test_nobody_signs_out_a_device_that_is_not_theirs(laptop, phone):
    address = f"/account/sign-out/{Device.objects.get().pk}/"
    assert phone.client.post(address).status_code == 403
    phone.keep()

    phone.client.post(address)
    phone.client.post("/account/sign-out/others/")

    assert laptop.signed_in


def test_all_other_devices_can_be_signed_out_at_once(both, laptop, phone):
    (third := Browser()).sign_in(laptop.code)

    laptop.send("sign-out-others")

    assert [it.signed_in for it in (laptop, phone, third)] == [True, False, False]


def test_the_owners_sign_in_and_the_players_leave_each_other_alone(laptop, phone, admin_user):
    def in_admin():
        return phone.client.get("/admin/").status_code == 200

    phone.client.post("/admin/login/", {"username": "admin", "password": "password"})
    phone.sign_in(laptop.code)
    assert in_admin()
    assert phone.send("sign-out")["Clear-Site-Data"] == '"cache"', "unsaved articles stay"
    assert in_admin()

    phone.sign_in(laptop.code)
    phone.client.post("/admin/logout/")
    assert (phone.signed_in, in_admin()) == (True, False)
    phone.client.post("/admin/login/", {"username": "admin", "password": "password"})
    laptop.sign_out_other()

    assert (phone.signed_in, in_admin()) == (False, True)
    assert laptop.client.get("/admin/").status_code == 302
    assert User.objects.count() == 1


def test_a_device_whose_session_has_expired_is_not_listed_or_kept(both, laptop, phone):
    Session.objects.filter(pk=phone.key).update(expire_date=timezone.now() - timedelta(days=1))

    assert "Android" not in laptop.client.get("/account/").text
    chores.run_all()
    assert Device.objects.get().session_key == laptop.key


def test_the_download_has_the_account_and_none_of_its_secrets(both, laptop, phone):
    text = laptop.client.get("/my-games/download/").text

    devices = json.loads(text)["account"]["devices"]
    assert {it["label"] for it in devices} == {"Firefox on Mac", "Chrome on Android"}
    assert {it["active"][:4] for it in devices} == {it["signed_in"][:4] for it in devices}
    account = Account.objects.get()
    secrets = [laptop.id, laptop.key, phone.key, account.code_hash, account.handle]
    assert [secret for secret in secrets if secret in text] == []


@pytest.mark.parametrize("how", ["by the page", "by a program"])
def test_deleting_ones_data_signs_out_every_device(both, laptop, phone, how):
    laptop.link()

    if how == "by the page":
        assert "Clear-Site-Data" in laptop.client.post("/my-games/delete/")
    else:
        data_holders.erase_all(laptop.id)

    assert (laptop.signed_in, phone.signed_in) == (False, False)
    assert phone.page().by_id("status")["data-phase"] == "ready"
    assert [model.objects.count() for model in (Account, Device, Pass, Player, Run)] == [0] * 5
    assert phone.sign_in(laptop.code).status_code == 400


def test_deleting_an_account_gives_back_the_games_that_were_not_merged(laptop, phone):
    phone.win_a_game()
    own = phone.id
    phone.sign_in(laptop.code, decline="1")

    phone.client.post("/my-games/delete/")

    assert phone.id == Run.objects.get().player == own
