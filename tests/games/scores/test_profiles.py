import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Profile
from tests.games.scores.support import be, finished, named, words


@pytest.fixture
def ada(db):
    player = named("Ada <b>")
    finished(player, 12_340)
    finished(player, 5000, assisted=True)
    finished(player, 4000, hidden=True)
    finished(player, 3000, origin="retry")
    return player


def link(client):
    found = re.search(r'href="(/players/\w+/)"', client.get("/scores/").text)
    return found and found[1]


def test_a_name_in_a_table_leads_to_bests_and_ranked_games_only(client, ada):
    page = client.get(link(client)).text

    assert "Ada &lt;b&gt;" in page
    assert "Beginner 12.34 s Place 1" in words(page)
    assert page.count('href="/runs/') == 2
    assert ada not in page + link(client)


def test_a_private_profile_is_for_its_player_alone(client, ada):
    address = link(client)
    be(client, ada)
    client.post("/settings/", {"private": "on"})
    assert "only you see it" in client.get(address).text

    client.cookies.clear()
    assert not link(client)
    assert client.get(address).status_code == 404


def test_deleting_removes_the_profile(client, ada):
    be(client, ada)
    client.post("/my-games/delete/")

    assert not Profile.objects.exists()


@pytest.mark.parametrize(("days_ago", "shown"), [(0, False), (2, True)])
def test_a_dailys_3bv_is_on_a_profile_only_once_the_board_is_public(client, ada, days_ago, shown):
    ended = timezone.now() - timedelta(days=days_ago)
    work = {"bbbv": 73, "bbbv_done": 73, "clicks": 146}
    finished(ada, 100_000, ended=ended, origin="daily", day=ended.date(), **work)

    page = words(client.get(link(client)).text).split()
    assert [figure in page for figure in ("100.00", "73", "0.73", "50%")] == [True, *[shown] * 3]
    be(client, ada)
    assert "73 0.73 50%" in words(client.get("/my-games/").text)
