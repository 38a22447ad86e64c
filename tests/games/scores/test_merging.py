from datetime import date, timedelta

import pytest
from django.utils import timezone

from clearfield.hooks import data_holders
from clearfield.models import Player
from games.models import DisplayName, Entry, Preferences, Profile, Run
from tests.games.scores.support import finished, named, table


@pytest.fixture
def both(db):
    return named("Phone"), named("Kept")


def test_each_table_keeps_the_better_run_and_nothing_is_lost_or_doubled(client, both):
    phone, kept = both
    finished(phone, 9000)
    finished(kept, 11_000)
    finished(phone, 90_000, level="expert")
    finished(kept, 80_000, level="expert")
    data_holders.merge_all(phone, kept)

    assert Run.objects.filter(player=kept).count() == 4
    assert table(client) == ["1 Kept 9.00 500"]
    assert table(client, "/scores/?level=expert") == ["1 Kept 80.00 500"]
    assert list(Player.objects.values_list("id", flat=True)) == [kept]


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_tries_at_one_daily_board_the_earlier_ranks(both, first):
    daily = {"origin": "daily", "day": date.today() + timedelta(days=1)}
    earlier = finished(both[first], ended=timezone.now() - timedelta(hours=1), **daily)
    finished(both[1 - first], 5000, **daily)
    data_holders.merge_all(*both)

    assert list(Entry.objects.values_list("run", "player")) == [(earlier.id, both[1])]
    assert Run.objects.count() == 2
    assert not Run.objects.get(origin="extra-try").rights.public


def test_a_hidden_name_privacy_and_the_only_settings_survive(both):
    phone, kept = both
    finished(phone, 9000)
    DisplayName.objects.filter(player=phone).update(hidden=True)
    Profile.objects.update(private=True)
    Preferences.objects.create(player_id=phone, theme="dark")
    data_holders.merge_all(phone, kept)

    assert DisplayName.objects.values_list("name", "hidden").get() == ("Kept", True)
    assert Profile.objects.values_list("player", "private").get() == (kept, True)
    assert Preferences.objects.values_list("player", "theme").get() == (kept, "dark")
