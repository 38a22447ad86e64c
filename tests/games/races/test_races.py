import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from clearfield.hooks import data_holders
from games.models import Entry, Run
from games.races.models import Member, Racer, Room
from tests.games.races.support import finish, join, percents, stage, text
from tests.support.boards import safe_squares
from tests.support.games import Player, laid
from tests.support.web import Html, Visitor


def test_nobody_sees_the_board_or_moves_before_the_start(lobby, wait):
    url, host, guest = lobby
    host.submit("race-start", host.page(url))
    page = guest.page()
    answer = guest.batch("o8,8")
    assert page.by_id("race")["data-stage"] == "countdown"
    assert set(page.squares().values()) == set(Html(answer.text).squares().values()) == {"covered"}
    assert (guest.play.game.mines, answer.get("X-Ahead")) == (0, None)
    wait(5)

    assert guest.page().squares() == host.page().squares()
    assert "0" in guest.page().squares().values()


def test_the_first_to_clear_wins_and_results_and_replays_follow(race, wait):
    url, host, guest = race
    wait(20)
    finish(guest)
    assert percents(url)[1] == 100
    assert "You won the race" in text(guest, "/")
    assert guest.client.get(f"/runs/{guest.play.id}/").status_code == 403
    assert guest.client.post("/play/retry/").status_code == 409
    assert guest.play.id not in host.client.get(url).text

    finish(host)
    assert "You finished the race in place 2" in text(host, "/")
    assert re.search(r"won, in 21\.\d\d s", text(host, url).replace("\xa0", " "))
    assert host.client.get(f"/runs/{guest.play.id}/").status_code == 200
    assert not Entry.objects.exists()


def test_a_mine_becomes_a_fixed_flag_and_costs_ten_seconds_of_moves(race, wait):
    _, host, _ = race
    before, seen = host.play.game, host.play.rev
    mine, safe = "{},{}".format(*before.mine_squares()[0]), "{},{}".format(*safe_squares(before)[0])
    answer = host.batch(f"o{mine} o{safe}")
    flagged = before.flag(*before.mine_squares()[0])
    assert host.play.game == flagged
    assert "X-Ahead" not in answer
    assert 9000 < int(Html(answer.text).by_id("status")["data-wait"]) <= 10_000

    wait(8)
    host.batch(f"o{safe}", seq=2)
    wait(2)
    host.batch(f"o{safe} o{safe}", seq=2, rev=seen)  # queued before the page heard of the mine
    host.batch(f"u{mine} q{mine}", seq=4)
    assert host.play.game == flagged

    finish(host)
    run = Run.objects.get(pk=host.play.id)
    game = run.board()
    for move, _ in run.log():
        game = game.move(*move)
    assert (game.phase, Racer.objects.get(game=run.id).mines_hit) == ("won", 1)


@pytest.mark.parametrize("path", ["/play/hint/", "/play/odds/", "/play/pause/"])
def test_a_race_has_no_help_and_no_pause(race, path):
    assert race[1].client.post(path).status_code == 409


def test_a_latecomer_watches_percentages_and_leaves_no_row(race):
    url, _, _ = race
    watcher, sessions = Player(Client()), Session.objects.count()
    page = watcher.page(url)
    assert not page.squares()
    assert len(percents(url, watcher)) == 2
    assert Session.objects.count() == sessions

    watcher.submit("race-join", page)
    assert "Wait for the next one" in watcher.client.post(url + "seat/", follow=True).text
    assert set(watcher.page().squares().values()) == {"covered"}
    assert Racer.objects.count() == 2


def test_a_poll_reads_one_row_and_says_nothing_until_something_changes(
    race, django_assert_num_queries
):
    url, host, guest = race
    poll = f"{url}poll/?quiet&seen={guest.page(url).by_id('race')['data-seen']}"
    with django_assert_num_queries(1):
        assert guest.client.get(poll).status_code == 204

    finish(host)
    assert 'data-percent="100"' in guest.client.get(poll).text


def test_a_host_who_leaves_blocks_nobody(lobby, wait):
    url, host, guest = lobby
    host.submit("race-leave", host.page(url))
    assert "two or more" in guest.client.post(url + "start/", follow=True).text

    third = join(url)
    guest.submit("race-start", guest.page(url))
    wait(5)
    assert "Leave the race?" in third.submit("new-game", level="beginner").text
    third.submit("new-game", level="beginner", give_up=third.play.id)
    guest.batch("", rev="")
    finish(guest)
    assert stage(url) == "over"
    assert not Run.objects.get(player=third.id).restart


@pytest.mark.parametrize(("won", "seconds"), [(True, 91), (False, 601)])
def test_a_race_ends_without_a_racer_who_has_gone_silent_and_tells_them(race, wait, won, seconds):
    url, host, guest = race
    if won:
        finish(host)
    wait(seconds - 5)
    assert stage(url) == "racing"
    wait(5)
    assert stage(url) == "over"
    assert "This round is over. Go to your room" in text(guest, "/")

    finish(guest)
    assert "The race ended before you finished" in text(guest, "/")


def test_pressing_twice_makes_one_race_and_one_seat_and_a_ninth_only_watches(wait):
    host = Player(Client())
    (url,) = {host.client.post("/races/new/", {"level": "beginner"}).url for _ in range(2)}
    for _ in range(7):
        join(url).client.post(url + "join/")

    assert "is full" in Client().post(url + "join/", follow=True).text
    assert (Room.objects.count(), Member.objects.count()) == (1, 8)


def test_joining_asks_before_a_game_in_progress_is_given_up(lobby):
    url = lobby[0]
    player = Player(Client(), laid())
    player.move("open", 0, 0)
    question = Html(player.submit("race-join", player.page(url)).text)
    assert Member.objects.count() == 2

    player.submit("give-up", question)
    assert Member.objects.count() == 3


def test_a_racer_who_deletes_their_data_leaves_the_race(race):
    url, host, guest = race
    assert data_holders.export_all(guest.id)["races"][0]["game"] == guest.play.id
    finish(host)
    guest.client.post("/my-games/delete/")

    assert percents(url) == [100]
    assert stage(url) == "over"


def test_joins_at_once_on_two_workers_never_seat_more_than_eight(site):
    host = Visitor(site.url)
    path = host.submit(host.get("/races/"), "new-race", level="beginner").url.removeprefix(site.url)
    guests = [Visitor(site.url) for _ in range(12)]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda each: each.request(path + "join/", _token(each)), guests))

    assert {answer.status for answer in answers} == {200}
    assert Member.objects.count() == 8


def _token(visitor):
    return visitor.get("/races/").html.forms["new-race"][1]


def test_a_name_can_be_given_on_the_way_in_and_stays_text(lobby):
    url, host, _ = lobby
    friend = Player(Client())
    page = friend.page(url)
    assert friend.submit("race-join", page, name="x" * 31).status_code == 400
    assert Member.objects.count() == 2

    friend.submit("race-join", page, name=" <b>美咲 ")

    assert ">&lt;b&gt;美咲</bdi>" in host.client.get(f"{url}poll/").text
    assert friend.page("/races/").by_id("your-name") is None


def test_another_race_asks_before_a_countdown_is_left(lobby):
    url, host, guest = lobby
    host.submit("race-start", host.page(url))

    assert "Leave the race?" in guest.submit("new-race", guest.page("/races/")).text


@pytest.mark.parametrize(("won", "seconds"), [(True, 90), (False, 600)])
def test_a_racer_who_gets_further_keeps_the_race_open(race, wait, won, seconds):
    url, host, guest = race
    if won:
        finish(host)
    wait(seconds - 10)
    guest.batch(" ".join(f"o{row},{col}" for row, col in safe_squares(guest.play.game)[:3]))

    for passed, expected in ((seconds - 10, "racing"), (10, "over")):
        wait(passed)
        assert stage(url) == expected


def test_the_last_to_finish_is_offered_their_replay_in_that_very_answer(race):
    _, host, guest = race
    finish(host)
    while not (game := guest.play.game).finished:
        answer = guest.batch("o{},{}".format(*safe_squares(game)[0]), guest.play.receipts["one"])

    assert f'href="/runs/{guest.play.id}/"' in answer.text
