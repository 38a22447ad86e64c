"""After a mine, a daily board can be finished. Nothing of that shows its mines or moves a table."""

import re
from dataclasses import replace
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from games.engine import Level
from games.models import Entry, Run
from games.play.notation import Move
from games.play.state import Play
from games.scores.statistics import records
from tests.games.board.test_secrecy import twin_of
from tests.games.daily.test_daily import clock, player, start, text  # noqa: F401
from tests.games.scores.support import table, words
from tests.support.boards import layout
from tests.support.games import HTMX, Player, laid

# ruff: noqa: F811


def play_on(player, headers=None):
    return player.client.post("/play/on/", player.page().forms["board"][1], headers=headers)


def card(player):
    return player.client.get("/").text.split('id="result"')[1].split('class="dock"')[0]


def as_daily(play):
    return replace(play, origin="daily", day=timezone.now().date())


def test_playing_on_to_a_win_leaves_the_result_the_table_and_the_streak(player):
    start(player)
    player.lose()
    lost, standing = player.play, table(player.client, "/daily/")
    before = list(Run.objects.values()), list(Entry.objects.values())
    assert 'id="play-on"' in card(player)
    assert 'id="go-back"' not in card(player)

    play_on(player)
    assert player.play.game == replace(lost.game, hit=0)
    assert "Your result for the day stays the same." in text(player, "/")
    assert "You can still finish the board." in text(player)
    player.lose()
    play_on(player)
    player.win()

    assert "Not ranked" in card(player)
    assert (
        list(Run.objects.filter(origin="daily").values()),
        list(Entry.objects.values()),
    ) == before
    assert table(player.client, "/daily/") == standing
    assert "Days in a row 1 Most in a row 1 Wins in a row 0" in text(player)
    assert "You can still finish the board." not in text(player)
    assert [(each.played, each.won) for each in records(player.id).values()] == [(1, 0)]
    assert start(player).url == "/daily/"


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_a_game_played_on_is_sealed_with_its_day(player, clock, ending):
    start(player)
    player.lose()
    play_on(player)
    for help in ("hint", "odds"):
        assert player.client.post(f"/play/{help}/").status_code == 409
    getattr(player, ending)()
    run = f"/runs/{player.play.id}/"
    pages = [run, run + "review/"]

    assert not re.search('/runs/|id="figures"|id="pace"', card(player))
    assert not re.search('data-state="(mine|wrong-flag)"', player.client.get("/").text)
    assert {player.client.get(page).status_code for page in pages} == {403}
    assert player.client.post(run + "challenge/").status_code == 403
    for again in ("retry", "go-back"):
        assert player.client.post(f"/play/{again}/").status_code == 409
    assert not re.search("layout|bbbv", player.client.get("/my-games/download/").text)
    assert "/runs/" not in player.client.get("/my-games/").text

    clock.set(days=1, hours=1)
    assert {player.client.get(page).status_code for page in pages} == {200}
    assert 'id="play-on"' not in card(player)


def stop_time(monkeypatch, milliseconds):
    for module in ("play.state", "board.turns"):
        monkeypatch.setattr(f"games.{module}.now_ms", lambda: milliseconds)


def all_that_is_sent(play, moves, monkeypatch):
    Run.objects.all().delete()
    stop_time(monkeypatch, 10**12)
    player = Player(Client(), play)
    answers = [player.batch(" ".join(moves)), player.client.get("/")]
    assert player.play.game.hit
    assert "reason-words" in answers[0].text
    answers += [player.client.post("/play/hint/", {"step": n}, headers=HTMX) for n in (2, 3, 9)]
    # The download lists runs by their start, so the two must not share one.
    stop_time(monkeypatch, 10**12 + 1000)
    answers += [play_on(player, HTMX), player.client.get("/")]
    assert player.play.in_progress
    player.batch(moves[-1], tab="two")
    answers += [player.client.get(path) for path in ("/", "/my-games/download/")]
    # Tokens, ids and made-up names differ from one player to the next.
    noise = r'\w{64}|[0-9a-f]{20}|"generated_name": "[^"]*"'
    return [(re.sub(noise, "", each.text), each.get("X-Ahead")) for each in answers]


@pytest.mark.parametrize("seed", range(3))
def test_layouts_that_look_alike_are_lost_and_played_on_alike(clock, monkeypatch, seed):
    play = as_daily(laid("intermediate", seed, start=(8, 8)))
    play.take(Move("open", 8, 8), 10**12)
    game = play.game
    mine = next(game.grid.squares(game.grid.spread(game.uncovered) & game.mines))
    twin = twin_of(game, Random(seed))
    assert twin.bbbv() != game.bbbv()
    moves = ["f0,0", "f0,15", "f15,0", "f15,15", "o{},{}".format(*mine)]

    sent = all_that_is_sent(play, moves, monkeypatch)
    assert sent == all_that_is_sent(replace(play, game=twin), moves, monkeypatch)


def opened(rows, *squares):
    game = layout(rows)
    play = as_daily(Play(Level.custom(game.rows, game.cols, game.mine_count), game))
    for square in squares:
        play.take(Move("open", *square), 10**12)
    return play


def test_a_lost_chord_does_not_say_which_flag_was_wrong_unless_that_shows(clock, monkeypatch):
    first = opened(".*..\n*...\n....\n...*", (0, 0))
    twin = replace(first, game=opened("....\n**..\n....\n...*", (0, 0)).game)
    moves = ["f0,1", "f1,1", "c0,0"]

    sent = all_that_is_sent(first, moves, monkeypatch)
    assert sent == all_that_is_sent(twin, moves, monkeypatch)
    assert "A flag next to that number was wrong" in sent[0][0]
    assert "crossed-out" not in sent[0][0]


@pytest.mark.parametrize(
    ("rows", "squares", "moves"),
    [
        ("....\n*...\n....\n...*", [(0, 0)], "f0,1 c0,0"),
        (".*..\n*...\n....\n...*", [(0, 0), (2, 1), (2, 0), (1, 2), (0, 2)], "f0,1 f1,1 c0,0"),
    ],
)
def test_a_lost_chord_marks_a_flag_that_can_be_seen_to_be_wrong(
    client, clock, rows, squares, moves
):
    answer = Player(client, opened(rows, *squares)).batch(moves).text

    assert answer.count('data-mark="wrong"') == 1
    assert "The crossed-out flag was wrong" in answer


def test_play_on_pressed_twice_or_from_an_old_tab_starts_one_game(player):
    start(player)
    player.lose()
    fields = player.page().forms["board"][1]
    player.client.post("/play/on/", fields)
    first = player.play
    player.client.post("/play/on/", fields)
    player.client.post("/play/on/", fields | {"tab": "old"}, headers=HTMX)

    assert player.play == first
    assert Run.objects.count() == 2


def test_only_a_lost_daily_is_played_on(player):
    start(player)
    assert play_on(player).status_code == 409
    player.win()
    assert play_on(player).status_code == 409

    other = Player(Client(), laid())
    other.lose()
    assert 'id="play-on"' not in card(other)
    assert play_on(other).status_code == 409


@pytest.mark.parametrize(
    ("now", "told"),
    [
        ({"hours": 12}, "Time until the next board: 12 hours."),
        ({"hours": 22, "minutes": 58, "seconds": 30}, "next board: 1 hour and 2 minutes."),
        ({"hours": 23, "minutes": 59, "seconds": 59}, "next board: 1 minute."),
        ({"hours": 24, "minutes": 30}, "Today’s daily is waiting"),
    ],
)
def test_the_card_has_the_streak_and_the_time_to_the_next_board(player, clock, now, told):
    for days in (-1, 0):
        clock.set(days=days, hours=1)
        start(player)
        player.lose()
    clock.set(**now)

    assert "2 days in a row" in words(card(player))
    assert told in words(card(player))


def test_a_loss_tells_its_pace_only_once_its_board_is_public(player, clock):
    start(player)
    player.lose()
    Run.objects.update(milliseconds=20_000, bbbv=60, bbbv_done=16)
    assert "at this speed" not in card(player)

    clock.set(days=1, hours=1)
    assert "Time to win at this speed 75.00 s" in words(card(player))
    Run.objects.update(bbbv_done=0)
    assert "at this speed" not in card(player)
