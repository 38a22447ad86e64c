"""Moves that cross on one board. Ann and Bob each act on what they last saw."""

import random

import pytest

from games.engine import Game, Level
from games.play import session_format
from games.play.batch import TAP, Batch
from games.play.kinds import Origin
from games.play.notation import Move, read_move
from games.play.seat import Seat
from games.play.state import Play
from games.play.taps import USUAL, Habits
from games.together import rows, rules

ANN, BOB = 1, 2
MINES = [(0, 3), (2, 3), (3, 3), (3, 5)]


class Table:
    """Opened at the left, it shows 001###, 002###, 002### and 002###."""

    def __init__(self):
        self.level = Level.named("custom", 4, 6, len(MINES))
        common = Play(self.level, Game.from_mines(4, 6, MINES))
        common.take(Move("open", 0, 0), 1000)
        self.board, self.log, self.plays, self.now = rules.Board(common), [], {}, 2000

    @property
    def game(self):
        return self.board.common.game

    @property
    def rev(self):
        return self.board.common.rev

    def play(self, seat):
        if seat not in self.plays:
            play = self.plays[seat] = Play.fresh(self.level)
            play.origin, play.seat = Origin.TOGETHER.value, Seat("round")
        return self.plays[seat]

    def take(self, seat, batch, habits=USUAL):
        missed = rules.Missed(self.log, 1)
        turn, steps = rules.take(self.board, seat, self.play(seat), batch, missed, self.now, habits)
        self.log = self.log + steps
        # Both go through their stored forms, as they do between requests.
        self.plays[seat] = session_format.load(session_format.dump(turn.play))
        self.board = rows.load(rows.dump(self.board))
        return turn

    def send(self, seat, moves, rev=None, seen=(), seq=None):
        seq = self.play(seat).receipts.get("tab", 0) if seq is None else seq
        moves = [read_move(each) for each in moves.split()]
        return self.take(seat, Batch(moves, None, rev or self.rev, None, "tab", seq, seen))

    def tap(self, seat, square, rev=None, flag_mode=False, habits=USUAL):
        batch = Batch([Move(TAP, *square)], None, rev or self.rev, flag_mode)
        return self.take(seat, batch, habits)


@pytest.fixture
def table():
    return Table()


def test_a_mine_stops_only_whoever_hit_it(table):
    table.send(ANN, "o0,3 o1,3")
    assert table.game.view()[:2] == ["001F##", "002###"]

    assert table.send(ANN, "o1,3").discarded
    table.send(BOB, "u0,3 o1,3")
    assert table.game.view()[:2] == ["001F##", "0022##"]

    table.now += 10_000
    table.send(ANN, "o1,4")
    assert table.game.view()[1] == "00222#"
    made = [(step.seat, step.kind) for step in table.log]
    assert made == [(ANN, "mine"), (BOB, "open"), (ANN, "open")]


def test_a_new_game_id_does_not_shake_off_a_penalty(table):
    table.send(ANN, "o0,3")
    del table.plays[ANN]
    assert table.send(ANN, "o1,3").discarded


def test_two_who_hit_one_mine_pay_for_it_once(table):
    seen = table.rev
    table.send(ANN, "o0,3", seen)
    assert not table.send(BOB, "o0,3", seen).penalised


def test_a_chord_on_a_flag_that_its_player_had_not_seen_does_nothing(table):
    seen = table.rev
    table.send(BOB, "f1,3")
    before = table.game

    assert not table.send(ANN, "c0,2", seen).penalised
    assert table.game == before
    assert table.send(ANN, "c0,2").penalised, "once she has seen the flag, it is her choice"


def test_a_chord_goes_by_what_was_seen_at_its_press_and_not_when_it_was_sent(table):
    pressed = table.rev
    table.send(BOB, "f1,3")
    assert not table.send(ANN, "c0,2", seen=(pressed,)).penalised


def test_each_move_of_a_batch_that_is_sent_again_keeps_its_own_moment(table):
    early = table.rev
    table.send(BOB, "f0,3")
    table.send(ANN, "f2,3", seen=(early,))
    table.send(ANN, "f2,3 c0,2", seen=(early, table.rev), seq=0)
    assert table.game.shows(1, 3) == "2"


def test_ones_own_flags_and_far_ones_do_not_stop_a_chord(table):
    seen = table.rev
    table.send(BOB, "f3,3")
    table.send(ANN, "f0,3", seen)
    table.send(ANN, "c0,2", seen)
    assert table.game.shows(1, 3) == "2"


@pytest.mark.parametrize(
    ("before", "meanwhile", "square", "flag_mode"),
    [
        ("f3,3", "f0,3", (0, 3), True),
        ("f0,3", "u0,3", (0, 3), False),
        ("f0,4 f1,4", "o1,3", (1, 3), False),
    ],
    ids=["would lift a friend's flag", "would uncover a mine", "would chord"],
)
def test_a_plain_tap_on_a_square_that_has_changed_does_nothing(
    table, before, meanwhile, square, flag_mode
):
    table.send(BOB, before)
    seen = table.rev
    table.send(BOB, meanwhile)
    game, rev = table.game, table.rev

    table.tap(ANN, square, seen, flag_mode)

    assert (table.game, table.rev) == (game, rev)


def test_receipts_and_flag_mode_are_each_players_own(table):
    table.send(ANN, "f0,3", seq=0)
    table.send(BOB, "u0,3", seq=0)
    table.send(ANN, "f0,3", seq=0)
    assert not table.game.flags

    table.tap(ANN, (3, 3), flag_mode=True)
    assert (table.play(ANN).flag_mode, table.play(BOB).flag_mode) == (True, False)


@pytest.mark.parametrize("habits", [USUAL, Habits(click_chords=False)])
def test_a_tap_on_a_number_points_at_it_and_is_no_move(table, habits):
    table.tap(ANN, (1, 2), habits=habits)
    table.tap(ANN, (1, 0), habits=habits)

    assert [(step.kind, step.square) for step in table.log] == [("point", (1, 2))]
    assert table.board.common.clicks == 1


def test_the_session_keeps_no_square_of_the_board(table):
    table.send(ANN, "f0,3 o1,3 o2,3")
    assert table.plays[ANN].game == Game.unlaid(4, 6, len(MINES))


@pytest.mark.parametrize("seed", range(20))
def test_the_log_replays_to_the_board_and_the_shares_add_up(table, seed):
    rng, opened = random.Random(seed), table.game
    for _ in range(60):
        table.now += 3000
        move = f"{rng.choice('ofuc')}{rng.randrange(4)},{rng.randrange(6)}"
        table.send(rng.randrange(1, 9), move, rng.randint(1, table.rev))

    replayed = opened
    for step in table.log:
        if step.kind != "point":
            replayed = replayed.move(step.kind.replace("mine", "flag"), *step.square)
    assert replayed == table.game
    assert [step.rev for step in table.log] == list(range(2, table.rev + 1))
    shares = sum(each.uncovered for each in table.board.team.values())
    assert shares == table.game.uncovered_count - opened.uncovered_count
