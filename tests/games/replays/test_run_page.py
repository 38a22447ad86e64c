from datetime import timedelta
from itertools import accumulate, count
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from clearfield.web.limits import Limit
from games.board import turns
from games.models import DisplayName, Origin, Outcome, Run
from games.play.machine_time import now_ms
from games.play.notation import Move
from games.replays import access, film
from games.replays.files import read_board
from games.scores import names
from tests.games.replays.runs import BOARD, CLEAR, LOSS, PLAYER, finished, shown, wander
from tests.support.boards import layout, rows
from tests.support.games import Player, laid
from tests.support.web import Html

pytestmark = pytest.mark.django_db

PARTS = ["", "changes.json", "watch/", "watch/times.css", "board.mbf", "replay.rawvf"]


def get(client, run, part=""):
    return client.get(run.get_absolute_url() + part)


def test_the_page_opens_on_the_end_of_the_game(client):
    assert shown(get(client, finished())) == rows("00000 23221 F**!X #####")


def test_plain_links_step_through_every_move(client):
    run = finished()
    game, address = run.board(), "?move=0"
    for move, _ in run.log():
        response = get(client, run, address)
        assert shown(response) == game.view()
        game, address = game.move(*move), Html(response.text).by_id("next")["href"].split("#")[0]

    assert shown(get(client, run, address)) == game.view()
    assert game.phase == "lost"


@pytest.mark.parametrize(("asked", "step"), [("-3", 0), (" 2 ", 2), ("9" * 60, 7), ("", 7)])
def test_a_move_past_either_end_shows_that_end(client, asked, step):
    page = Html(get(client, finished(), f"?move={asked}").text)

    assert page.by_id("link")["href"].endswith(f"/?move={step}")


@pytest.mark.parametrize("asked", ["two", "1.5", "²", "<b>", "9" * 5000])
def test_a_move_that_is_no_number_is_refused(client, asked):
    response = get(client, finished(), f"?move={asked}")

    assert response.status_code == 400
    assert "a whole number from 0 to 7" in response.text
    assert "<b>" not in response.text


@pytest.mark.parametrize("seed", range(12))
def test_replaying_the_log_of_a_played_game_gives_its_stored_score(client, monkeypatch, seed):
    clock = count(now_ms(), 777)
    monkeypatch.setattr(turns, "now_ms", lambda: next(clock))
    player = Player(client, laid("beginner" if seed % 3 else "intermediate", seed))
    player.move("flag", 5, 5)
    player.move("open", 0, 0)
    moves = list(wander(player.play.game, Random(seed), 0.5 if seed % 2 else 1))
    moves = moves[: len(moves) // 2] if seed % 4 == 2 else moves
    for at in range(0, len(moves), 10):
        player.batch(" ".join(map(str, moves[at : at + 10])), seq=at)
    play = player.play
    player.submit("new-game", level="beginner", give_up=play.id)
    run = Run.objects.get(pk=play.id)

    changes = get(client, run, "changes.json").json()

    assert sum(changes["scores"]) == run.score == play.score.total
    assert sum(changes["times"]) == run.milliseconds > 0
    assert len(changes["kinds"]) - 1 == run.clicks == len(moves) + 2
    assert shown(get(client, run), run.cols) == play.game.view()


def test_the_page_gives_the_runs_figures(client):
    text = get(client, finished(CLEAR)).text

    assert '<dd id="seconds">3.50</dd>' in text
    assert '3BV</dt><dd dir="ltr">7</dd>' in text
    assert "<dt>3BV per second</dt><dd>2.00</dd>" in text
    assert "<dt>Efficiency</dt><dd>88%</dd>" in text


def test_a_win_ends_with_no_mines_left_to_find(client):
    run = finished(CLEAR)

    assert '<dd id="left" dir="ltr">0</dd>' in get(client, run).text
    assert '<dd id="left" dir="ltr">3</dd>' in get(client, run, "?move=7").text


def test_a_game_that_ended_at_its_first_uncover_has_a_page_and_can_be_played(client):
    run = finished("o2,0", origin=Origin.IMPORT)

    assert [get(client, run, part).status_code for part in PARTS] == [200] * len(PARTS)
    client.post(run.get_absolute_url() + "play/")
    assert Player(client).play.game == run.board()


def test_the_exports_are_linked_and_hold_the_run(client):
    run = finished(assisted=True)
    links = [a["href"] for _, a in Html(get(client, run).text).elements if "download" in a]
    board, replay = map(client.get, links)

    assert [link.rsplit(".")[-1] for link in links] == ["mbf", "rawvf"]
    assert read_board(board.content) == read_board(replay.content) == layout(BOARD)
    assert board["Content-Disposition"] == f'attachment; filename="custom-{run.id}.mbf"'
    assert {"Status: loss", "Mode: UPK"} <= set(replay.text.splitlines())


@pytest.mark.parametrize("part", PARTS)
def test_looking_names_no_player_and_makes_no_session(client, settings, part):
    response = get(client, finished(), part)

    assert response.status_code == 200
    assert PLAYER.encode() not in response.content + response.serialize_headers()
    assert settings.SESSION_COOKIE_NAME not in response.cookies


def assert_closed(client, run, why):
    answers = [get(client, run, part) for part in PARTS]
    for response in [*answers, client.post(run.get_absolute_url() + "play/")]:
        assert response.status_code == 403
        assert why in response.text
        assert "data-state" not in response.text


def test_a_run_in_progress_shows_nothing_even_to_its_player(client):
    player = Player(client, layout(BOARD))
    player.move("open", 0, 0)

    assert_closed(client, Run.objects.get(), "This game is not over")


def test_a_daily_run_shows_nothing_until_an_hour_after_its_day(client, monkeypatch):
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    run = finished(origin=Origin.DAILY, day=midnight.date() - timedelta(days=1))

    monkeypatch.setattr(timezone, "now", lambda: midnight + timedelta(minutes=59))
    assert_closed(client, run, "01:00 UTC")
    monkeypatch.setattr(timezone, "now", lambda: midnight + timedelta(minutes=60))
    assert [get(client, run, part).status_code for part in PARTS] == [200] * len(PARTS)


def test_a_hidden_run_is_found_by_its_player_and_the_owner_alone(client, admin_client):
    player = Player(client, layout(BOARD))
    player.move("open", 0, 0)
    theirs, mine = finished(hidden=True), finished(hidden=True, player=player.id)

    for visitor in (client, Client()):
        assert {get(visitor, theirs, part).status_code for part in PARTS} == {404}
        assert visitor.post(theirs.get_absolute_url() + "play/").status_code == 404
    assert {get(client, mine, part).status_code for part in PARTS} == {200}
    assert "other players cannot see it" in get(client, mine).text
    assert get(admin_client, theirs).status_code == 200


def test_the_owner_cannot_watch_a_sealed_try_either(admin_client):
    run = finished(origin="daily", day=timezone.now().date(), hidden=True)

    assert {get(admin_client, run, part).status_code for part in PARTS} == {403}


def test_the_players_name_is_shown_as_text_unless_it_is_hidden(client):
    run = finished()
    DisplayName.objects.create(player=PLAYER, name="<i>Mole</i>")
    assert "<bdi>&lt;i&gt;Mole&lt;/i&gt;</bdi>" in get(client, run).text

    DisplayName.objects.update(hidden=True)

    assert f"<bdi>{names.generated(PLAYER)}</bdi>" in get(client, run).text


def test_an_unknown_run_is_not_found_and_a_wrong_method_is_refused(client):
    address = finished().get_absolute_url()

    assert {client.get(f"/runs/{'0' * 300}/{part}").status_code for part in PARTS} == {404}
    assert {client.post(address + part).status_code for part in PARTS} == {405}
    assert client.get(address + "play/").status_code == 405


@pytest.mark.parametrize("part", ["", "review/"])
def test_a_player_whose_game_was_deleted_is_told_so_and_nobody_else_is(client, part):
    player = Player(client, layout(BOARD))
    player.win()
    address = Run.objects.get().get_absolute_url() + part
    Run.objects.all().delete()

    mine, theirs = client.get(address), Client().get(address)

    assert mine.status_code == theirs.status_code == 404
    assert "This game was deleted" in mine.text
    assert "This game is not here" in theirs.text


def test_a_run_past_the_logs_cap_has_its_layout_but_no_replay(client):
    run = finished("o0,0" + " f3,3 u3,3" * 201, no_guess=True)
    page = get(client, run)

    assert run.moves == ""
    assert shown(page) == rows("00000 23221 ***2* 23221")
    assert "has no replay" in page.text
    assert ".rawvf" not in page.text
    assert [get(client, run, part).status_code for part in PARTS[1:]] == [404, 404, 404, 200, 404]
    client.post(run.get_absolute_url() + "play/")
    assert (Player(client).play.opening, Player(client).play.no_guess) == ((0, 0), False)


def test_play_this_board_starts_it_unranked_at_the_same_square(client):
    run = finished("f8,8 o4,4", laid("beginner", start=(4, 4)))
    player = Player(client)

    response = player.submit("play-board", player.page(run.get_absolute_url()))

    assert response.url == "/"
    assert player.play.game == run.board().open(4, 4)
    assert (player.play.origin, player.play.level.name) == (Origin.RETRY, "beginner")


def test_play_this_board_asks_before_a_game_in_progress_is_given_up(client):
    run = finished()
    player = Player(client, laid("expert"))
    player.move("open", 0, 0)
    old = player.play.id

    question = player.submit("play-board", player.page(run.get_absolute_url()))
    assert player.play.id == old
    player.submit("give-up", Html(question.text))

    assert player.play.game.mines == run.board().mines
    assert Run.objects.get(pk=old).outcome == Outcome.GAVE_UP


def test_playing_without_script_times_each_change_and_cuts_long_pauses(client):
    run = finished(LOSS, gap=60_000)
    layers = Html(get(client, run, "watch/?move=3").text).elements
    times = list(accumulate([5600, 5000, 5000, 5000]))

    assert {int(a["data-step"]) for _, a in layers if "data-step" in a} == {4, 5, 6, 7}
    assert get(client, run, "watch/times.css?move=3").text.splitlines()[:-1] == [
        f'[data-step="{step}"]{{--at:{at}ms}}' for step, at in enumerate(times, 4)
    ]


def test_only_long_replays_are_limited_and_stepping_through_one_counts_once(client, monkeypatch):
    monkeypatch.setattr(access, "LONG_REPLAYS", Limit("replay", 2, 600, "very long replays"))
    toggles = [Move("flag", 15, 29), Move("unflag", 15, 29)] * (film.MOST // 2)
    long, short = finished([Move("open", 0, 0), *toggles], laid("expert")), finished()

    assert {get(client, long, f"?move={n}").status_code for n in range(5)} == {200}
    assert "watch/" not in get(client, long).text
    assert get(client, long, "watch/").status_code == 404
    assert get(client, long, "replay.rawvf").status_code == 200
    assert get(client, long, "replay.rawvf").status_code == 429
    assert get(client, long, "changes.json").status_code == 429
    assert {get(client, short, part).status_code for part in PARTS} == {200}
