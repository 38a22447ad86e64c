"""The owner's changes and a player's, made at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, transaction

from games.models import Entry, Run
from games.scores import personal
from tests.games.scores.support import finished
from tests.support.games import Player, laid


def hide(run):
    run.hidden = True
    run.save(update_fields=["hidden"])


def at_once(*changes):
    ready = Barrier(len(changes))

    def make(change):
        try:
            connection.ensure_connection()
            ready.wait()
            with transaction.atomic():
                change()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(changes)) as pool:
        list(pool.map(make, changes))


def test_a_run_that_ends_while_the_owner_is_hiding_it_leaves_the_tables(client):
    player = Player(client, laid())
    player.move("open", 0, 0)
    as_the_owner_read_it = Run.objects.get()
    player.win()

    hide(as_the_owner_read_it)

    assert not Entry.objects.exists()


@pytest.mark.parametrize("remove", [hide, Run.delete])
def test_two_runs_removed_at_once_leave_the_third_in_their_place(transactional_db, remove):
    for player in map(str, range(8)):
        best, second, third = (finished(player, time) for time in (1000, 2000, 3000))

        at_once(lambda run=best: remove(run), lambda run=second: remove(run))

        assert [entry.run for entry in Entry.objects.filter(player=player)] == [third] * 2


def test_a_player_can_delete_their_data_while_the_owner_hides_a_run(transactional_db):
    for player in map(str, range(8)):
        best, _ = (finished(player, time) for time in (1000, 2000))
        hiding = Run.objects.select_for_update().filter(pk=best.pk)

        at_once(lambda runs=hiding: list(map(hide, runs)), lambda who=player: personal.erase(who))

        assert not Run.objects.exists()
        assert not Entry.objects.exists()
