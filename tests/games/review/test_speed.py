from random import Random

import pytest
from django.utils import timezone

from games import solving
from games.engine import Game, random_mines
from games.models import Origin
from games.play.notation import Move, read_log
from games.review import saved_reviews
from games.review.findings import VERSION, Findings
from games.review.models import Review
from games.review.speed import habits, study
from games.review.speed.results import EMPTY_CHORD, MISSED_BLANK, MISSED_CHORD, UNUSED_FLAG, Saving
from games.solver import probabilities
from tests.games.replays.runs import PLAYER, finished
from tests.games.review.players import lucky_moves
from tests.games.solver.reference import around
from tests.support.boards import layout

# After o0,0 the numbers prove every mine.
ROW = "..... ..... ***.* ....."
# After o3,0 only a 1-2-1 helps: (1,1) is safe. Single numbers do the rest.
PATTERN = "... *.* ... ..."


def speed_of(board, log, skip=0, paused=0):
    log = " ".join(move if "@" in move else f"{move}@0" for move in log.split())
    return study.review(layout(board), log, skip, paused, 4).speed


def test_moves_are_split_by_what_they_did():
    speed = speed_of(ROW, "f2,0 o0,0 o0,0 c1,1 f2,0 f3,3 u3,3 f2,4 c1,4 o3,0 o3,1 o3,2 o3,3 o3,4")

    assert (speed.uncovers, speed.flags, speed.chords, speed.wasted) == (6, 4, 1, 3)
    assert speed.spare == {UNUSED_FLAG: 2, EMPTY_CHORD: 1, MISSED_CHORD: 1}


def test_only_a_win_is_studied():
    assert speed_of(ROW, "o0,0 o2,0") is speed_of(ROW, "o0,0") is None


def test_moves_that_set_a_position_up_are_not_the_players():
    speed = speed_of(ROW, "o0,0 f2,0 o2,3 o3,0 o3,1 o3,2 o3,3 o3,4", skip=3)

    assert (speed.moves, speed.spare) == (5, {})


def test_a_chord_is_offered_for_squares_uncovered_one_by_one():
    speed = speed_of(ROW, "o0,0 f2,2 f2,4 o2,3 o3,2 o3,3 o3,4 o3,1 o3,0")

    assert speed.savings == [Saving(MISSED_CHORD, 5, 2, (2, 3), [], [(3, 2), (3, 3), (3, 4)])]
    assert speed.spare == {MISSED_CHORD: 2}


def test_a_flag_that_the_chord_needs_is_taken_from_its_saving():
    speed = speed_of(ROW, "o0,0 f2,2 o2,3 o3,2 o3,3 o3,4 o3,1 o3,0")

    assert [(each.moves, each.to_flag) for each in speed.savings] == [(1, [(2, 4)])]


def test_a_player_with_no_flags_is_offered_no_chord():
    assert not speed_of(ROW, "o0,0 o2,3 o3,2 o3,3 o3,4 o3,1 o3,0").spare


def mixed_win(seed):
    """A win by someone who flags some mines, proved or not, and tries some chords."""
    rng = Random(seed)
    game = board = Game.from_mines(9, 12, random_mines(9, 12, 17, (0, 0), rng))
    moves = []
    for uncover in lucky_moves(board, rng, 0.05):
        near = game.grid.spread(game.uncovered)
        flags = [Move("flag", *at) for at in game.grid.squares(near & game.mines & ~game.flags)]
        chords = [Move("chord", *at) for at in game.grid.squares(game.uncovered)]
        extras = [rng.choice(each) for each in (flags, chords) if each and rng.random() < 0.4]
        for move in [*extras * (seed % 3 > 0), uncover]:
            if not game.finished:
                game = game.move(*move)
                moves.append(move)
    return board, " ".join(f"{move}@{n * n}" for n, move in enumerate(moves))


def played(game, moves):
    for move in moves:
        game = game.move(*move)
    return game


def test_every_saving_was_proved_at_the_time_and_wins_in_that_many_fewer_moves():
    kinds = set()
    for seed in range(40):
        board, log = mixed_win(seed)
        findings, moves = study.review(board, log, 0, 0, 4), [move for move, _ in read_log(log)]
        speed = findings.speed
        assert Findings.load(findings.dump()) == findings
        thought = sum(spent for _, spent in speed.thinking.values())
        assert speed.moving + thought + speed.breaks == read_log(log)[-1][1]
        for saving in speed.savings:
            kinds.add(saving.kind)
            earlier, later = moves[: saving.step - 1], moves[saving.step - 1 :]
            game = played(board, earlier)
            odds = probabilities(game.view(), game.mine_count)
            if saving.tapped:
                better = [Move("flag", *at) for at in saving.to_flag]
                near = around(saving.square, set(odds))
                flags = {at for at in near if game.shows(*at) == "F"} | set(saving.to_flag)
                assert all(odds[at] == (at in flags) for at in near)
                assert odds.get(saving.square, 0) == 0
                better.append(Move(game.tap_means(*saving.square), *saving.square))
                for square in saving.tapped:
                    later.remove(Move("open", *square))
                later = better + later
            else:
                assert saving.kind == EMPTY_CHORD or odds[saving.square] == 1
                later = later[1:]
            assert played(game, later).phase == "won"
            assert len(moves) - len(earlier + later) == saving.moves

    assert kinds == {MISSED_CHORD, MISSED_BLANK, UNUSED_FLAG, EMPTY_CHORD}


def test_a_wait_is_put_down_to_the_pattern_that_the_next_move_needed():
    speed = speed_of(PATTERN, "o3,0@0 o1,1@5400 o0,0@5800 o0,1@6200 o0,2@9600")

    assert speed.thinking == {"1-2-1": [1, 5000], "one-number": [3, 3000]}
    assert (speed.moving, speed.breaks) == (1600, 0)


def test_a_pattern_counts_once_however_many_moves_it_gives():
    speed = speed_of(PATTERN, "o3,0 f1,0 f1,2 o1,1 c1,1")

    assert speed.thinking == {"1-2-1": [1, 0], "one-number": [3, 0]}


@pytest.mark.parametrize(("wait", "paused", "thought"), [(50_400, 48_000, 2000), (900_000, 0, 0)])
def test_a_pause_or_a_long_break_is_not_thinking(wait, paused, thought):
    log = f"o3,0@0 o1,1@{wait} o0,0@{wait + 400} o0,1@{wait + 800} o0,2@{wait + 1200}"

    speed = speed_of(PATTERN, log, paused=paused)

    assert speed.thinking.get("1-2-1", [0, 0])[1] == thought
    assert speed.breaks == (paused or wait)


def win(**fields):
    return finished("o3,0 o1,1 o0,0 o0,1 o0,2", PATTERN, **fields)


@pytest.mark.django_db
def test_the_slowest_patterns_are_named_once_there_are_wins_enough(django_assert_num_queries):
    thinking = {"1-2-1": [1, 4000], "1-1": [2, 2000], "hole": [1, 900], "one-number": [90, 0]}
    stored = {"version": VERSION, "speed": {"thinking": thinking | {"guess": [1, 9000]}}}
    for _ in range(habits.FEWEST_WINS):
        assert habits.slowest_patterns(PLAYER) == []
        Review.objects.create(run=win(), findings=stored)

    with django_assert_num_queries(2):
        found = habits.slowest_patterns(PLAYER)

    assert found == [("1-2-1", "1-2-1", "/learn/1-2-1/", 5, 4000, 966)]


@pytest.mark.django_db
def test_a_win_with_no_review_gets_one_unless_it_is_sealed_or_not_the_players_own_work():
    own = win()
    win(origin=Origin.DAILY, day=timezone.now().date())
    win(origin=Origin.UPLOAD)
    win(assisted=True)

    assert [sorted(each) for each in habits.thinking_of(PLAYER)] == [["1-2-1", "one-number"]]
    assert Review.objects.get().run == own


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("failure", "status", "said"),
    [
        (solving.Busy, 503, "is busy"),
        (solving.TooSlow, 503, "took too long"),
        (solving.Crashed, 500, "went wrong"),
    ],
)
def test_a_child_that_gives_no_review_is_called_busy_only_if_it_is(
    client, monkeypatch, failure, status, said
):
    def fail(*arguments, **options):
        raise failure

    monkeypatch.setattr(saved_reviews, "SHORT_LOG", 0)
    monkeypatch.setattr(solving, "in_child", fail)

    response = client.get(f"{win().get_absolute_url()}review/")

    assert (response.status_code, said in response.text) == (status, True)
    assert ("busy" in response.text) == (failure is solving.Busy)
