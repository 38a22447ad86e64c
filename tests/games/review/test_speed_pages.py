import re
from random import Random

import pytest
from django.utils import timezone

from games import solving
from games.models import Origin, Run
from games.review.speed import routes
from games.solver import shortest_route
from tests.games.replays.runs import finished, shown
from tests.games.review.players import lucky_moves
from tests.games.review.test_pages import page_of
from tests.games.review.test_speed import PATTERN, ROW
from tests.support.games import laid
from tests.support.web import Html

pytestmark = pytest.mark.django_db

NO_CHORDS = "o0,0 o0,0 f2,2 f2,4 o2,3 o3,2 o3,3 o3,4 o3,1 o3,0"
SCRIPT = {"HX-Request": "true"}


def timed(board, log):
    run = finished(re.sub("@[0-9]+", "", log), board)
    Run.objects.update(moves=log, milliseconds=int(log.rpartition("@")[2]))
    return run


def headline(response):
    return re.search("<h1>(.*?)</h1>", response.text)[1]


def figures(response):
    clicks = Html(response.text).by_id("clicks")
    return [clicks.get(f"data-{name}") for name in ("clicks", "wasted", "fewest")]


def fewest(run):
    return len(shortest_route(run.rows, run.cols, run.board().mine_squares()))


def level_win(level):
    play = laid(level)
    return finished(lucky_moves(play.game, Random(0), 0), play)


def test_a_win_without_chords_opens_with_that_and_shows_where(client):
    run = finished(NO_CHORDS, ROW)

    response = page_of(client, run)

    assert headline(response) == "You won. Next, use more chords."
    assert figures(response) == ["10", "1", str(fewest(run))]
    assert "You could save 2 moves here." in response.text
    assert "knows where the mines are" in response.text
    page = Html(response.text)
    for link in {attrs["href"] for tag, attrs in page.elements if tag == "a"}:
        assert page.by_id(link[1:]) if link[0] == "#" else client.get(link).status_code < 400, link


def test_a_win_without_flags_is_not_told_to_flag_or_chord(client):
    text = page_of(client, finished("o0,0 c1,1 c1,1 o2,3 o3,2 o3,3 o3,4 o3,1 o3,0", ROW)).text

    assert "You tapped a number 2 times" in text
    assert "data-saving" not in text and "/learn/chording/" not in text


def test_a_long_think_opens_with_its_pattern(client):
    response = page_of(client, timed(PATTERN, "o3,0@0 o1,1@5400 o0,0@5800 o0,1@6200 o0,2@6600"))

    assert headline(response) == "You won. Next, practise the pattern “1-2-1”."
    assert re.findall('data-spent="(.*?)"', response.text) == ["moving", "1-2-1"]


@pytest.mark.parametrize(("gamble", "opens"), [(100, "You won. Next"), (60_000, "You won, but")])
def test_a_needless_risk_comes_first_unless_it_risked_little_time(client, gamble, opens):
    later = ["o3,0", "f2,2", "f2,4", "o2,3", "o3,2", "o3,3", "o3,4", "o3,1"]
    # With a mine in a fifth row, nothing yet proves the fourth row safe.
    later += ["o4,2", "o4,0", "o4,1"]
    log = " ".join(["o0,0@0", *(f"{move}@{gamble + n * 500}" for n, move in enumerate(later))])

    response = page_of(client, timed(f"{ROW} ....*", log))

    assert headline(response).startswith(opens)


def test_intermediate_has_its_route_at_once_and_needs_no_child(client, monkeypatch):
    run = level_win("intermediate")
    monkeypatch.setattr(solving, "in_child", None)

    assert figures(page_of(client, run)) == [str(run.clicks), "0", str(fewest(run))]
    monkeypatch.setattr(routes, "shortest_route", None)
    assert figures(page_of(client, run))[2] == str(fewest(run))


@pytest.mark.parametrize("script", [True, False])
def test_a_larger_boards_route_comes_after_the_rest_and_is_kept(client, monkeypatch, script):
    monkeypatch.setattr(routes, "SMALL_BOARD", 0)
    run = finished(NO_CHORDS, ROW)
    assert figures(page_of(client, run))[2] is None

    address = f"/runs/{run.id}/review/clicks/"
    later = client.get(address, headers=SCRIPT if script else {}, follow=True)

    assert figures(later)[2] == figures(page_of(client, run))[2] == str(fewest(run))


def test_a_route_that_must_wait_says_so_in_its_place_and_does_not_ask_again(client, monkeypatch):
    def busy(*arguments, **options):
        raise solving.Busy

    monkeypatch.setattr(routes, "SMALL_BOARD", 0)
    monkeypatch.setattr(solving, "in_child", busy)

    text = page_of(client, finished(NO_CHORDS, ROW)).text
    later = client.get(re.search('hx-get="(.*?/clicks/)"', text)[1], headers=SCRIPT).text

    assert "busy" in later and "Find a short route" in later and "hx-get" not in later


def test_the_route_is_a_replay_that_clears_the_board(client):
    run = finished(NO_CHORDS, ROW)
    address, length = f"/runs/{run.id}/route/", fewest(run)

    assert shown(client.get(address)) == ["#####"] * 4
    assert sum(map(str.isdigit, "".join(shown(client.get(address, {"move": length}))))) == 16
    assert len(client.get(f"{address}changes.json").json()["kinds"]) == length + 1
    assert f'href="{address}?move={length}#replay"' in client.get(f"{address}watch/").text
    assert f'[data-step="{length}"]' in client.get(f"{address}watch/times.css").text


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"origin": Origin.DAILY, "day": timezone.now().date()}, 403),
        ({"outcome": "playing"}, 403),
        ({"hidden": True}, 404),
        ({"outcome": "lost"}, 404),
        ({"setup_moves": 1}, 404),
    ],
)
def test_only_an_open_win_from_the_start_has_a_route_even_if_one_is_kept(client, fields, status):
    run = finished(NO_CHORDS, ROW)
    page_of(client, run)
    Run.objects.update(**fields)

    for part in ("", "changes.json", "watch/", "watch/times.css"):
        assert client.get(f"/runs/{run.id}/route/{part}").status_code == status
    assert client.get(f"/runs/{run.id}/review/clicks/", headers=SCRIPT).status_code == status


def test_a_game_played_on_from_a_position_counts_its_own_moves_and_has_no_route(client):
    response = page_of(client, finished(NO_CHORDS, ROW, setup_moves=4))

    assert figures(response) == ["6", "0", None]
    assert "3BV" not in response.text.partition("<main")[2]
