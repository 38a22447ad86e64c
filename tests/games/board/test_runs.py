import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError

from games import runs
from games.engine import score
from games.models import MoveChunk, Run
from tests.support.boards import safe_squares
from tests.support.games import Player, laid


def uncover(player, count):
    for square in safe_squares(player.play.game)[:count]:
        player.move("open", *square)


def fidget(player, moves, square="3,3"):
    for _ in range(moves // 100):
        player.batch(f"f{square} u{square} " * 50, seq=player.play.rev)


def replayed(run):
    game = run.board()
    for move, _ in run.log():
        game = game.move(*move)
    return game


def test_the_score_is_banked_at_each_tenth_and_not_between(player):
    seen = []
    for _ in range(5):
        uncover(player, 1)
        seen.append(Run.objects.get().score)

    assert seen == [0, 20, 20, 40, 40]
    assert player.page().by_id("status")["data-banked"] == "40"


def test_a_loss_at_three_quarters_keeps_all_that_it_earned(player):
    uncover(player, 15)
    player.lose()

    run = Run.objects.get()
    assert (run.outcome, run.score, run.player) == ("lost", 150, player.id)


def test_a_new_game_banks_the_rest_of_the_old_one(player):
    uncover(player, 3)
    player.submit("new-game", level="beginner")

    assert Run.objects.values_list("outcome", "score").get() == ("gave-up", 30)


def test_a_run_holds_no_layout_until_it_ends(player):
    uncover(player, 5)

    assert Run.objects.get().layout == ""


def test_a_long_log_leaves_the_session_and_replays_to_the_stored_score(client, db):
    player = Player(client, laid("expert"))
    mine = player.play.game.mine_squares()[0]
    player.move("flag", *mine)
    player.move("open", 0, 0)
    fidget(player, 100, "15,29")
    early = len(Session.objects.get().session_data)
    fidget(player, 3000, "15,29")

    assert len(Session.objects.get().session_data) < early + 100
    player.win()
    run = Run.objects.get()
    assert replayed(run) == player.play.game
    assert score(replayed(run), run.rules, run.log()[-1][1]).total == run.score
    assert not MoveChunk.objects.exists()


def test_past_the_cap_play_goes_on_and_only_the_replay_is_lost(player):
    uncover(player, 1)
    fidget(player, 500)
    player.win()

    run = Run.objects.get()
    assert (run.outcome, run.moves, run.board().mines) == ("won", "", player.play.game.mines)


def test_a_move_whose_bank_fails_is_not_made(player, monkeypatch):
    def fail(*arguments):
        raise OperationalError("database or disk is full")

    uncover(player, 1)
    monkeypatch.setattr(runs, "bank", fail)

    assert player.move("open", 0, 1).status_code == 503
    assert player.play.game.uncovered_count == 1


@pytest.mark.parametrize(("later", "seconds"), [(20_000, 20), (-5_000, 0)])
def test_time_runs_on_the_servers_clock_and_never_backwards(player, monkeypatch, later, seconds):
    uncover(player, 1)
    started = player.play.started
    monkeypatch.setattr("games.board.turns.now_ms", lambda: started + later)
    player.win()

    assert Run.objects.get().score == 200 + 100 + 100 * 20 // (20 + seconds)
