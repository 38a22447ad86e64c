"""Signing in and out in the middle of a daily try, a challenge or a race."""

import pytest

from games.challenges.models import Attempt
from games.models import Entry, Run
from games.races import course
from games.races.models import Member, Racer
from tests.games.scores.support import words

from .helpers import Browser


def says(browser, path="/"):
    return words(browser.client.get(path).text)


def enter(browser, url, form, **fields):
    return browser.submit(form, browser.page(url), **fields)


@pytest.fixture
def race(db, monkeypatch):
    """A friend's race, which has no countdown."""
    monkeypatch.setattr(course, "COUNTDOWN", 0)
    return enter(Browser(), "/races/", "new-race").url


@pytest.fixture
def challenge(db):
    sender = Browser()
    sender.win_a_game()
    return sender.submit("challenge").url


def play_out(racer):
    racer.batch("", rev="")
    racer.win()


@pytest.mark.parametrize("choice", [{}, {"decline": "1"}], ids=["merged", "declined"])
def test_a_racer_who_signs_in_keeps_their_seat(laptop, phone, race, choice):
    phone.win_a_game()
    enter(phone, race, "race-join")
    assert enter(phone, race, "race-start").url == "/"
    phone.sign_in(laptop.code, **choice)

    play_out(phone)
    assert "You won the race" in says(phone)
    assert (Racer.objects.get(place=1).player_id == laptop.id) == (not choice)


def test_rivals_see_the_name_of_the_account_that_a_racer_merges_into(laptop, phone, race):
    laptop.client.post("/my-games/name/", {"name": "مريم"})
    enter(phone, race, "race-join")
    seen = phone.page(race).by_id("race")["data-seen"]
    phone.sign_in(laptop.code)

    assert ">مريم</bdi>" in Browser().client.get(f"{race}poll/?seen={seen}").text


def test_a_merge_leaves_one_member_whose_seat_goes_to_the_first_device_to_come(laptop, phone, race):
    for device in (laptop, phone):
        enter(device, race, "race-join")
    phone.sign_in(laptop.code)

    enter(phone, race, "race-start")

    assert Member.objects.count() == 2
    assert laptop.page().by_id("race") is not None
    assert Racer.objects.get(player=laptop.id).game == phone.play.id


def test_a_racer_who_is_signed_out_from_elsewhere_leaves_the_race(laptop, phone, race):
    phone.sign_in(laptop.code)
    enter(phone, race, "race-join")
    enter(phone, race, "race-start")
    laptop.sign_out_other()

    assert Racer.objects.get(player=laptop.id).left
    assert laptop.runs.get(origin="race").outcome == "gave-up"
    assert phone.page().by_id("race") is None


def test_a_later_try_at_a_challenge_goes_on_and_says_that_it_does_not_count(
    laptop, phone, challenge
):
    for device in (laptop, phone):
        enter(device, challenge, "challenge-start")
    phone.sign_in(laptop.code)
    phone.win()
    laptop.lose()

    assert "Only your earlier try counts" in says(phone)
    assert Attempt.objects.get(player=laptop.id).game == laptop.play.id
    assert "lost at" in says(phone, challenge)


def test_a_try_that_was_not_merged_can_be_gone_back_to_and_keeps_its_row(laptop, phone, challenge):
    enter(phone, challenge, "challenge-start")
    phone.sign_in(laptop.code, decline="1")

    assert "Back to the game" in says(phone, challenge)
    phone.win()
    assert Run.objects.get(pk=Attempt.objects.get(sent=False).game).won
    assert not Attempt.objects.filter(player=laptop.id).exists()


@pytest.mark.parametrize("first", ["laptop", "phone"])
def test_of_two_daily_tries_in_progress_only_the_earlier_ranks(laptop, phone, first):
    earlier, later = (laptop, phone) if first == "laptop" else (phone, laptop)
    for device in (earlier, later):
        enter(device, "/daily/", "daily-start")
    phone.sign_in(laptop.code)
    later.win()
    earlier.lose()

    ranked = Entry.objects.filter(run__day__isnull=False)
    assert [entry.run_id for entry in ranked] == [earlier.play.id]
    assert "already tried this board" in says(later)
