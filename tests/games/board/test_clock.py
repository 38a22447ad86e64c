import time

import pytest

from games.models import Entry, Run
from games.play.batch import Batch
from games.play.clock import Clock
from games.play.moves import take_moves
from games.play.notation import Move
from games.play.state import Play
from tests.support.games import Player, laid


def test_a_pause_is_left_off_the_clock_unless_it_is_counted():
    paused = Clock().start(1000).stop(4000)

    assert paused.reading(50_000) == 3000
    assert paused.resume(9000).reading(10_000) == 4000
    assert paused.resume(9000, count_pause=True).reading(10_000) == 9000


def test_stopping_or_resuming_twice_changes_nothing():
    paused = Clock().start(1000).stop(4000)

    assert paused.stop(5000) == paused
    assert paused.resume(6000).resume(7000) == paused.resume(6000)


@pytest.mark.parametrize(("back", "mistimed"), [(100, False), (60_000, True)])
def test_only_more_than_machines_differ_by_counts_as_set_back(back, mistimed):
    clock = Clock().start(100_000).mark(105_000).mark(105_000 - back)

    assert (clock.milliseconds, clock.mistimed) == (5000, mistimed)


@pytest.mark.parametrize("thought", [0, 90], ids=["at once", "during a long think"])
def test_a_run_does_not_rank_if_the_machines_clock_steps_back(client, db, monkeypatch, thought):
    player, wall, steady = Player(client, laid()), time.time_ns, time.monotonic_ns
    player.move("open", 0, 0)
    monkeypatch.setattr(time, "time_ns", lambda: wall() + (thought - 60) * 10**9)
    monkeypatch.setattr(time, "monotonic_ns", lambda: steady() + thought * 10**9)
    player.win()

    assert Run.objects.get().won
    assert not Entry.objects.exists()
    assert "clock changed during the game" in client.get("/").text


def test_taking_moves_needs_no_request_or_database_and_leaves_its_game_alone():
    play = laid()
    batch = Batch([Move("open", 0, 0), Move("flag", 8, 8)], play.id, 0, None, "tab")
    turn = take_moves(play, batch, now=5000)

    assert (turn.play.game.phase, turn.play.started, turn.play.rev) == ("playing", 5000, 2)
    assert (play.game.phase, play.rev, play.receipts) == ("ready", 0, {})


def test_a_play_still_takes_its_times_as_arguments_and_attributes():
    play = Play(laid().level, laid().game, started=5, milliseconds=7)
    play.started += 1

    assert play.timer == Clock(6, 7)
