"""A game that is left at once is a restart, on every page and in what was stored before."""

from datetime import timedelta
from importlib import import_module

from django.apps import apps
from django.utils import timezone

from games.models import Entry, Profile, Run
from games.scores.statistics import records
from tests.games.scores.support import be, finished, named, put, table, words
from tests.support.games import laid

migrate = import_module("games.migrations.0010_unrank_restarts").unrank_restarts


def test_one_tap_and_then_new_counts_nowhere(client):
    player = be(client, named("One"))
    put(player, laid("expert"))
    player.move("open", 0, 0)
    player.submit("new-game", level="expert")

    assert table(client, "/scores/?level=expert") == []
    assert not records(player.id)
    assert "/runs/" not in client.get(Profile.of(player.id).get_absolute_url()).text
    history = words(client.get("/my-games/?restarts=on").text)
    assert "Not ranked · The game was restarted" in history


def ranked_restart(player, score):
    """As release 1.1.0 stored it, with its entries."""
    run = finished(player, score=score, outcome="gave-up")
    Run.objects.filter(pk=run.pk).update(restart=True)


def entries():
    return set(Entry.objects.values_list("table_key", "player", "run", "merit", "score", "ended"))


def test_an_upgrade_gives_a_restarts_place_to_the_next_best_game_and_changes_nothing_else():
    one, two = named("One"), named("Two")
    finished(one, score=50, ended=timezone.now() - timedelta(weeks=2))
    finished(one, score=20)
    finished(one, score=80, no_guess=True)
    for unranked in ("assisted", "paused", "mistimed", "hidden"):
        finished(one, score=90, **{unranked: True})
    finished(one, score=90, origin="retry")
    finished(two, 9000)
    finished(two, score=10, outcome="gave-up", origin="daily", day=timezone.now().date())
    without_restarts = entries()
    for player in (one, two, named("Three")):
        ranked_restart(player, 400)
    assert entries() != without_restarts
    runs = list(Run.objects.order_by("pk").values())

    migrate(apps, None)

    assert entries() == without_restarts
    assert list(Run.objects.order_by("pk").values()) == runs
