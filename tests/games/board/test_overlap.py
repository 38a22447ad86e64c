"""Two requests of one page in flight: the later repeats the earlier's moves, and names `after`."""

from dataclasses import replace

import pytest

from games.play.batch import Batch
from games.play.kinds import Origin
from games.play.moves import take_moves
from games.play.notation import Move
from tests.support.games import laid
from tests.support.web import Html


def earlier(player, move="o0,0"):
    return player.batch(move, rev=0)


def later(player, moves="o0,0 o0,5"):
    return player.batch(moves, rev=0, after=1)


def squares(answer):
    return Html(answer.text).squares()


def test_in_order_the_later_answer_holds_only_its_own_squares(player):
    earlier(player)

    assert squares(later(player)) == {(0, 0): "1", (0, 5): "1"}
    assert player.play.rev == 2


def test_out_of_order_each_move_lands_once_and_the_late_request_gets_every_square(player):
    assert squares(later(player, "f0,0 u0,0 o0,5")) == {(0, 0): "covered", (0, 5): "1"}
    assert len(squares(earlier(player, "f0,0"))) == 24
    assert (player.play.rev, player.play.game.view()[0]) == (3, "#####1")


def test_another_tabs_move_in_between_brings_every_square(player):
    earlier(player)
    player.batch("o3,0", tab="two")

    assert len(squares(later(player))) == 24


def test_without_after_a_repeated_move_means_that_its_answer_was_lost(player):
    earlier(player)

    assert len(squares(player.batch("o0,0 o0,5", rev=0))) == 24


def test_a_move_that_overlapped_a_loss_is_dropped_with_no_message(player):
    earlier(player, "o1,1")
    answer = later(player, "o1,1 o0,5")

    assert 'data-phase="lost"' in answer.text
    assert "not played" not in answer.text
    assert player.play.game.uncovered == 0


def test_a_move_that_overlapped_a_racers_mine_is_void_however_late_it_comes():
    play = replace(laid(), origin=Origin.RACE.value)
    mine, safe = Move("open", *play.game.mine_squares()[0]), Move("open", 0, 0)
    play = take_moves(play, Batch([mine], play.id, 0, None, "a"), 1000).play
    turn = take_moves(play, Batch([mine, safe], play.id, 0, None, "a", after=1), 60_000)

    assert turn.discarded
    assert turn.play.game.uncovered == 0


@pytest.mark.parametrize("after", ["x", "-1"])
def test_a_malformed_after_is_refused(player, after):
    answer = player.batch("o0,0", after=after)

    assert (answer.status_code, player.play.rev) == (400, 0)
    assert "Its after must be a whole number" in answer.text
