import json

import pytest
from django.test import Client

from clearfield.hooks import data_holders
from games.puzzles import progress, tries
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
