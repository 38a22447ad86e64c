"""Downloading, deleting and merging more runs than one batch holds."""

import json
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from clearfield.hooks import accounts, chores, data_holders
from clearfield.models import Erasure, Player
from clearfield.server import long_work
from games.models import DisplayName, Entry, Handover, Profile, Run
from games.models.naming import name_code
from games.player_data import batches, merging
from tests.games.scores.support import be, finished, named


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "MOST_RUNS", 3)
    monkeypatch.setattr(long_work, "REST", 0)


@pytest.fixture
def long():
    """A player with 12 wins in one week long ago, of which the oldest is the best."""
    player, moment = named("Долгий"), timezone.now().replace(year=2025, month=1, day=8)
    for n in range(12):
        finished(player, 5000 + n, ended=moment + timedelta(minutes=n), moves="o0,0@0")
    return player


@pytest.fixture
def cut(monkeypatch):
    """The first long job loses its database after one batch."""
    pending = [True]

    def rest(seconds):
        if pending and pending.pop():
            raise OperationalError("database is locked")

    monkeypatch.setattr(long_work.time, "sleep", rest)


def test_a_batch_is_bounded_by_its_runs_and_by_their_moves(long):
    Run.objects.filter(milliseconds=5010).update(clicks=127_000)

    assert [len(batch) for batch in batches.batches_of(long)] == [1, 1, 3, 3, 3, 1]


def test_a_long_download_streams_what_a_short_one_holds(client, long, monkeypatch):
    be(client, long)
    short = client.get("/my-games/download/")
    monkeypatch.setattr(long_work, "SHORT", 1000)
    monkeypatch.setattr(long_work, "PIECE", 1000)
    streamed = client.get("/my-games/download/")
    pieces = list(streamed.streaming_content)

    assert json.loads(b"".join(pieces)) == short.json() == data_holders.export_all(long)
    assert max(map(len, pieces)) < 2000
    assert [run["milliseconds"] for run in short.json()["games"]["runs"]] == [*range(5000, 5012)]
    assert "Долгий" in short.text


def test_a_deletion_that_is_cut_short_is_finished_by_asking_again(client, long, cut):
    other = finished("other", 9000)
    player = be(client, long)
    with pytest.raises(OperationalError):
        data_holders.erase_ahead(long)
    assert Run.objects.filter(player=long).count() == 9
    assert not Entry.objects.filter(player=long).exists()

    player.submit("delete-data", player.page("/my-games/delete/"))
    assert list(Run.objects.all()) == [other]
    assert [row.pk for model in (Player, Profile, DisplayName) for row in model.objects.all()] == [
        "other"
    ] * 2


@pytest.mark.parametrize("by_chore", [True, False])
def test_a_cut_deletion_says_so_and_is_finished_later(client, long, cut, by_chore):
    player = be(client, long)
    player.submit("keep-games", player.page("/account/"))

    answer = player.submit("delete-data", player.page("/my-games/delete/"))
    assert (answer.status_code, Run.objects.count()) == (503, 9)
    assert "Only part of your data is deleted" in answer.text
    assert not accounts.is_kept(long)

    if by_chore:
        player.move("open", 0, 0)
        assert chores.run_all()
        assert list(Run.objects.values_list("player", flat=True)) == [player.id]
    else:
        assert client.post("/my-games/delete/").status_code == 302
        assert not Run.objects.exists()
    assert not Player.objects.filter(pk=long).exists()
    assert not (DisplayName.objects.exists() or Erasure.objects.exists())


def test_deleting_leaves_the_id_and_the_name_in_no_table(client, admin_client, long):
    def tables_that_hold_them():
        with connection.cursor() as cursor:
            for name in connection.introspection.table_names():
                cursor.execute(f"SELECT * FROM {name}")
                if long in (rows := str(cursor.fetchall())) or "Долгий" in rows:
                    yield name

    be(client, long)
    client.get("/my-games/download/")
    admin_client.post(f"/admin/games/displayname/{long}/change/", {"hidden": "on"})
    assert {"games_run", "clearfield_usage", "django_admin_log"} < set(tables_that_hold_them())
    client.post("/my-games/delete/")

    assert list(tables_that_hold_them()) == []


def merge(source, capture):
    kept = named("Kept")
    with capture(execute=True):
        data_holders.merge_all(source, kept)
        assert Run.objects.filter(player=source).count() == 8
        assert {(e.player, e.merit) for e in Entry.objects.all()} == {(kept, 5000)}
    return kept


def assert_all_belongs_to(kept):
    assert set(Run.objects.values_list("player", "name_code")) == {(kept, name_code(kept))}
    assert (Run.objects.count(), Handover.objects.count()) == (12, 0)
    assert [player.pk for player in Player.objects.all()] == [kept]


def test_a_long_history_follows_its_merge(long, django_capture_on_commit_callbacks):
    assert_all_belongs_to(merge(long, django_capture_on_commit_callbacks))


def test_a_chore_finishes_a_merge_that_was_cut_short(long, cut, django_capture_on_commit_callbacks):
    kept = merge(long, django_capture_on_commit_callbacks)
    assert Run.objects.filter(player=long).count() == 5
    assert len(data_holders.export_all(kept)["games"]["runs"]) == 12
    best = Run.objects.get(milliseconds=5000)
    best.hidden = True
    best.save()

    for _ in range(2):
        merging.finish_handovers()
    assert_all_belongs_to(kept)
    assert [(e.player, e.merit) for e in Entry.objects.all()] == [(kept, 5001)] * 2


def test_deleting_takes_runs_that_were_still_on_their_way(
    long, cut, django_capture_on_commit_callbacks
):
    data_holders.erase_all(merge(long, django_capture_on_commit_callbacks))
    merging.finish_handovers()

    assert not any(model.objects.exists() for model in (Run, Handover, Player, Entry))
