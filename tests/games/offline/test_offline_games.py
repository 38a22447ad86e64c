import secrets
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from games.engine import LEVELS, Game, score
from games.models import Entry, Profile, Run
from games.offline import views
from games.scores.statistics import records
from tests.support.boards import safe_squares
from tests.support.games import HTMX, laid

pytestmark = pytest.mark.django_db

# No blank anywhere, so each uncover opens one square.
LAYOUT = "......" + ".*..*." + ".*..*." + "......"
STARTED = timezone.now().replace(microsecond=0) - timedelta(days=1)


def report(**changes):
    started = int(STARTED.timestamp() * 1000)
    game = {"id": secrets.token_hex(16), "rows": 4, "cols": 6, "layout": LAYOUT, "started": started}
    return game | {"moves": "o0,0@0 f2,1@400 o0,1@900 o1,1@1500"} | changes


def won(game):
    layout = "".join(
        ".*"[(row, col) in game.mine_squares()]
        for row in range(game.rows)
        for col in range(game.cols)
    )
    moves = []
    for square in safe_squares(game):
        if game.shows(*square) == "#":
            game = game.open(*square)
            moves.append("o{},{}@{}".format(*square, 1000 * len(moves)))
    return report(level="beginner", rows=9, cols=9, layout=layout, moves=" ".join(moves)), game


def send(client, game):
    return client.post("/offline/games/", game, headers=HTMX)


def test_the_engine_decides_the_result_and_the_score_whatever_is_claimed(client):
    assert send(client, report(outcome="won", score=9999, level="expert")).status_code == 200

    run = Run.objects.get()
    assert (run.origin, run.level, run.outcome, run.score) == ("offline", "custom", "lost", 20)
    assert (run.started, run.ended) == (STARTED, STARTED + timedelta(milliseconds=1500))
    assert run.moves == "o0,0@0 f2,1@400 o0,1@900 o1,1@1500"


def test_a_win_stands_in_my_games_with_replay_and_review_and_counts_nowhere(client):
    sent, game = won(laid().game)
    send(client, sent)

    run = Run.objects.get()
    assert run.won
    assert run.score == score(game, LEVELS["beginner"], run.milliseconds).total
    assert "This game was played offline." in client.get("/my-games/").text
    for address in (f"/runs/{run.id}/", f"/runs/{run.id}/review/"):
        assert client.get(address).status_code == 200
    assert not Entry.objects.exists()
    assert not records(run.player)


def test_a_game_is_kept_once_even_if_it_comes_again_changed_or_from_another_player(client):
    game = report()
    send(client, game)
    first = Run.objects.values().get()

    for sender, again in ((client, game), (client, game | {"moves": "o0,0@0"}), (Client(), game)):
        assert send(sender, again).json() == {"run": first["id"]}
    assert Run.objects.values().get() == first


def test_go_back_makes_a_game_that_starts_from_the_position(client):
    send(client, report(moves="o0,0@0 f2,1@400 o0,1@900 o0,2@2000 o1,4@2500", inherited=3))

    run = Run.objects.get()
    assert (run.setup_moves, run.uncovered, run.milliseconds) == (3, 3, 2500)
    assert client.get(f"/runs/{run.id}/review/").status_code == 200


@pytest.mark.parametrize(
    "damage",
    [
        {"id": "short"},
        {"rows": 5},
        {"rows": -4, "cols": -6},
        {"layout": "." * 24},
        {"layout": "*" * 24},
        {"rows": 4, "cols": 81, "layout": "*" + "." * 323},
        {"moves": "o0,0"},
        {"moves": "x0,0@0"},
        {"moves": "o9,9@0"},
        {"moves": "f0,0@0"},
        {"moves": "o0,0@0 o1,1@5 o0,1@9"},
        {"inherited": 4},
        {"started": "yesterday"},
    ],
)
def test_a_damaged_game_is_refused_with_a_reason_and_leaves_nothing(client, damage):
    answer = send(client, report(**damage))

    assert (answer.status_code, answer.text) == (422, "Its board or its moves are damaged.")
    assert not Run.objects.exists()


def test_the_limits_on_size_and_number_are_stated(client, monkeypatch):
    monkeypatch.setattr(views, "GAMES", type(views.GAMES)(**vars(views.GAMES) | {"most": 2}))
    too_long = send(client, report(moves="o0,0@0 " * 10_001))
    assert (too_long.status_code, "10000 moves" in too_long.text) == (422, True)

    assert send(client, report(moves="o0,0@0 " * 10_000)).status_code == 200
    too_many = send(client, report())
    assert (too_many.status_code, "kept for later" in too_many.text) == (429, True)


@pytest.mark.parametrize("started", [-(10**30), 0, 10**30])
def test_a_wrong_clock_gives_a_game_in_the_past_whose_time_never_goes_back(client, started):
    moves = f"o0,0@7 o0,1@900 o0,2@-5 o1,1@{10**30}"
    assert send(client, report(started=started, moves=moves, pauses=10**30)).status_code == 200

    run = Run.objects.get()
    assert datetime(2020, 1, 1, tzinfo=UTC) < run.started < run.ended <= timezone.now()
    assert [time for _, time in run.log()][:3] == [0, 900, 900]


def test_a_game_with_another_players_tag_is_not_taken(client):
    send(client, report())
    tag, player = client.get("/offline/player/").json()["player"]["tag"], Run.objects.get().player
    assert tag not in player + Profile.public_id_of(player)

    assert send(Client(), report(player=tag)).status_code == 409
    assert send(client, report(player=tag)).status_code == 200
    assert Run.objects.filter(player=player).count() == Run.objects.count() == 2


@pytest.mark.parametrize(("level", "kind"), [("beginner", "no-guess"), ("intermediate", "hard")])
def test_only_a_board_from_the_server_is_kept_as_one_that_needs_no_guess(client, level, kind):
    asked = {"level": level, "kind": kind, "count": 1}
    (board,) = client.post("/offline/boards/", asked).json()["boards"]
    rules, (row, col) = LEVELS[level], board["start"]
    mines = [divmod(at, rules.cols) for at, mark in enumerate(board["layout"]) if mark == "*"]
    assert Game.from_mines(rules.rows, rules.cols, mines).open(row, col).shows(row, col) == "0"

    shuffled = "".join(Random(1).sample(board["layout"], len(board["layout"])))
    size = {"level": level, "rows": rules.rows, "cols": rules.cols, "proof": board["proof"]}
    kinds = []
    for layout in (board["layout"], shuffled):
        run = send(client, report(**size, layout=layout, moves=f"o{row},{col}@0")).json()["run"]
        kinds.append(Run.objects.values_list("level", "no_guess", "hard").get(pk=run))
    assert kinds == [(level, True, kind == "hard"), (level, False, False)]


def test_no_more_than_twenty_boards_are_made_at_once(client):
    asked = {"level": "beginner", "kind": "no-guess", "count": 21}
    assert client.post("/offline/boards/", asked).status_code == 400
