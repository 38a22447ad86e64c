from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session

from games.board.move_form import read_batch
from games.models import Run
from games.play.moves import take_moves
from games.play.notation import Move
from games.runs import RECENT_MOVES
from tests.support.games import HTMX, Player, laid
from tests.support.web import Html


def test_reading_the_page_makes_no_session(newcomer):
    assert len(newcomer.page().squares()) == 81
    assert not Session.objects.exists()


def test_the_first_tap_opens_an_area_and_leads_back_to_its_square(newcomer):
    response = newcomer.submit("board", square="4,5")

    assert response["Location"] == "/#s4-5"
    assert newcomer.page().squares()[4, 5] == "0"


def test_a_flag_before_the_first_uncover_lays_no_mines_and_starts_no_clock(newcomer):
    newcomer.submit("board", square="0,0", move="flag")
    newcomer.submit("board", square="0,0")

    assert (newcomer.play.game.mines, newcomer.play.started) == (0, 0)
    assert not Run.objects.exists()


def test_an_earlier_form_works_for_any_number_of_squares(newcomer):
    page = newcomer.page()
    for col in range(9):
        newcomer.submit("board", page, square=f"0,{col}", move="flag")

    assert newcomer.play.game.view()[0] == "F" * 9


def test_a_tap_in_flag_mode_flags_and_unflags_but_chords_on_a_number(player):
    player.move("open", 0, 0)
    player.client.post("/play/mode/", {"mode": "flag"})
    for square in ["1,1", "3,3", "3,3", "0,0"]:
        player.submit("board", square=square)

    assert player.play.game.view() == ["11####", "2F####", "######", "######"]


@pytest.mark.parametrize("flags", [1, RECENT_MOVES - 1])
def test_the_flag_toggle_leads_back_to_the_last_square_played(player, flags):
    player.batch("o0,0 " + "f2,4 " * flags)

    assert player.client.post("/play/mode/", {"mode": "flag"})["Location"] == "/#s2-4"


def test_a_plain_tap_sent_twice_does_not_lift_its_own_flag(player):
    player.client.post("/play/mode/", {"mode": "flag"})
    page = player.page()
    for square in ["1,1", "3,3", "1,1"]:
        player.submit("board", page, square=square)

    assert player.play.game.mines_left == 2


def test_a_plain_tap_sent_twice_does_not_chord_its_own_number(player):
    player.move("flag", 1, 1)
    page = player.page()
    for _ in range(2):
        player.submit("board", page, square="0,0")

    assert player.play.game.uncovered_count == 1


def test_a_batch_sent_again_with_more_moves_lands_each_once(player):
    player.batch("o0,0 f1,1")
    player.batch("u1,1", tab="two")
    player.batch("o0,0 f1,1 o0,5")

    assert player.play.game.view()[:2] == ["1####1", "######"]
    assert player.play.rev == 4


def test_an_ordinary_move_sends_only_its_square(player):
    player.batch("o0,0")
    answer = player.batch("o0,1", seq=1)

    assert Html(answer.text).squares() == {(0, 1): "1"}
    assert "1, row 1, column 2." in answer.text


def test_a_tab_that_missed_moves_catches_up(player):
    player.batch("o0,0", tab="other")

    assert Html(player.batch("o0,5", rev=0).text).squares()[0, 0] == "1"


def test_a_tab_that_shows_an_old_game_cannot_touch_the_new_one(player):
    old = player.page()
    player.submit("new-game", level="expert")
    answer = player.submit("board", old, HTMX, square="0,0")

    assert player.play.game.phase == "ready"
    assert "older game" in answer.text
    assert len(Html(answer.text).squares()) == 480


def test_a_page_from_before_any_session_cannot_touch_a_later_game(newcomer):
    old = newcomer.page()
    newcomer.submit("new-game", level="beginner")
    newcomer.submit("board", old, square="0,0")

    assert newcomer.play.game.phase == "ready"


def test_two_layouts_that_look_alike_are_sent_alike(client, db):
    """So nothing in a page or an answer can tell where the mines are."""
    seen = []
    for seed in (1, 2):
        play = laid(seed=seed)
        play.id = "same"
        player = Player(client, play)
        answer = player.batch("f8,8 f7,7").text
        page = [attrs for _, attrs in player.page().elements if "csrf" not in attrs.get("name", "")]
        seen.append((answer, page))

    assert seen[0] == seen[1]


def test_a_made_up_score_or_time_is_ignored(player):
    player.submit("board", square="0,0", score=9999, banked=9999, milliseconds=1, started=1)

    assert (player.play.score.total, player.play.banked) == (10, 0)
    assert player.play.started > 10**12


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "ROW,COL"),
        ({"square": "1;2"}, "ROW,COL"),
        ({"square": "-1,2"}, "ROW,COL"),
        ({"square": "9" * 5000 + ",1"}, "ROW,COL"),
        ({"square": "4,0"}, "outside the 4 × 6 board"),
        ({"square": "0,0", "move": "dig"}, "one of open, flag, unflag, chord"),
        ({"square": "0,0", "rev": "x"}, "whole number"),
        ({"moves": "o0,0"}, "tab"),
        ({"moves": "o0,0 x1,1", "tab": "a", "seq": 0}, "starts with"),
        ({"moves": "o0,0 o9,9", "tab": "a", "seq": 0}, "outside"),
        ({"moves": "o0,0 " * 101, "tab": "a", "seq": 0}, "at most 100 moves"),
    ],
)
def test_a_malformed_move_names_its_cause_and_changes_nothing(player, fields, cause):
    before = player.play
    response = player.client.post("/play/move/", fields)

    assert response.status_code == 400
    assert cause in response.text
    assert player.play == before


def test_an_oversized_request_is_refused(player):
    assert player.client.post("/play/move/", {"square": "0" * 300_000}).status_code == 413


@pytest.mark.parametrize("with_rev", [False, True])
@pytest.mark.parametrize("move", ["open", "flag", "chord"])
def test_a_plain_form_that_names_its_move_and_is_sent_twice_is_one_move(player, move, with_rev):
    player.move("open", 0, 0)
    fields = {"move": move, "square": "0,1"} | ({"rev": player.play.rev} if with_rev else {})
    for _ in range(2):
        player.client.post("/play/move/", fields)

    assert player.play.clicks == 2


def test_a_named_move_can_be_made_again_after_another(player):
    for move in ("flag", "unflag", "flag"):
        player.move(move, 1, 1)

    assert player.play.game.shows(1, 1) == "F"


@pytest.mark.parametrize("move", ["", "open"])
def test_a_plain_move_that_came_during_a_wait_can_be_made_after_it(move):
    play = laid()
    play.take(Move("flag", 8, 8), 0)
    play.seat = replace(play.seat, wait_until=1000)
    batch = read_batch({"move": move, "square": "0,0", "rev": "1"})
    waited = take_moves(play, batch, 999).play

    assert not waited.game.uncovered
    assert take_moves(waited, batch, 1000).play.game.uncovered
