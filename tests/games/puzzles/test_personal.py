import json

import pytest
from django.db import transaction
from django.test import Client

from clearfield.hooks import data_holders
from games.puzzles import progress, rerating, tries
from games.puzzles.models import CurrentPuzzle, PlayerRating, Puzzle, Try
from tests.games.puzzles.support import Page, player_of

pytestmark = pytest.mark.django_db


def test_a_download_holds_the_rating_tries_and_progress_but_no_answer(client):
    missed = Page(client).fail()
    rating = Page(client, "/learn/1-1/").solve().rating

    data = json.loads(json.dumps(data_holders.export_all(player_of(client))))["puzzles"]

    assert round(data["rating"]["value"]) == rating
    assert data["solved_by_lesson"] == {"1-1": 1}
    assert [each["solved"] for each in data["tries"]] == [False, True]
    assert data["tries"][0]["view"] == missed.view


def test_deleting_leaves_the_shared_puzzles_and_other_players(client):
    other = Client()
    Page(other).solve()
    Page(client).solve().next().fail()

    data_holders.erase_all(player_of(client))

    for model in (Try, PlayerRating, CurrentPuzzle):
        assert list(model.objects.values_list("player", flat=True)) == [player_of(other)]
    assert Puzzle.objects.count() == 2
    assert Page(client).solve().result == "solved"


def test_merging_into_a_new_player_changes_nothing(client):
    page = Page(client).solve().next().fail().next().solve().next()
    before = data_holders.export_all(player_of(client))["puzzles"]

    assert "3 puzzles" in data_holders.summarise_all(player_of(client))
    data_holders.merge_all(player_of(client), "new")

    assert data_holders.export_all("new")["puzzles"] == before
    assert tries.shown("new", "").position.key == page.key


def test_a_puzzle_met_on_two_devices_counts_once_and_as_it_was_first_tried():
    phone, laptop = Client(), Client()
    after_one_miss = Page(phone).fail().rating
    Page(laptop).solve()
    Page(phone, "/learn/numbers/").solve().next().solve()
    second = Page(laptop, "/learn/numbers/").solve().next().key
    Page(phone, "/learn/guess/").solve()
    kept = player_of(laptop)

    data_holders.merge_all(player_of(phone), kept)

    assert Try.objects.filter(player=kept).count() == 6
    assert progress.puzzle_rating(kept) == after_one_miss
    assert progress.solved_by_lesson(kept) == {"numbers": 2, "guess": 1}
    assert not Try.objects.exclude(comes_back=None).exists()
    page = Page(laptop, "/learn/numbers/")
    assert (page.key, page.result) == (second, "solved")


def test_a_long_history_is_rated_in_steps_as_a_short_one_is_at_once(
    monkeypatch, django_capture_on_commit_callbacks
):
    phone, laptop = Client(), Client()
    Page(phone).fail().next().solve().next().solve()
    Page(laptop).solve().next().fail().next().solve().next().fail()
    source, kept = player_of(phone), player_of(laptop)
    with transaction.atomic():
        data_holders.merge_all(source, kept)
        at_once = data_holders.export_all(kept)["puzzles"]
        transaction.set_rollback(True)
    monkeypatch.setattr(rerating, "BATCH", 2)

    with django_capture_on_commit_callbacks(execute=True):
        data_holders.merge_all(source, kept)
        assert data_holders.export_all(kept)["puzzles"] != at_once

    assert data_holders.export_all(kept)["puzzles"] == at_once


def test_a_long_history_is_deleted_in_steps(client, monkeypatch):
    monkeypatch.setattr(data_holders, "BATCH", 1)
    Page(client).solve().next().fail().next().solve()

    data_holders.erase_ahead(player_of(client))
    assert Try.objects.count() == 1
    client.post("/my-games/delete/")

    assert not Try.objects.exists()
