import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.daily import boards
from games.models import DailyBoard, Entry, Run
from games.scores.streaks import today_for
from games.solver import hint
from tests.games.scores.support import table, words
from tests.support.games import Player, laid
from tests.support.web import Visitor

DAY = date(2027, 3, 10)


class Clock:
    def __init__(self):
        self.set(days=0, hours=12)

    def set(self, **since_day_began):
        self.now = datetime(2027, 3, 10, tzinfo=UTC) + timedelta(**since_day_began)


@pytest.fixture
def clock(db, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def player(client, clock):
    return Player(client)


def start(player):
    return player.client.post("/daily/start/")


def text(player, path="/daily/"):
    return words(player.client.get(path).text)


def test_everyone_gets_the_same_opened_board_with_the_clock_running(player):
    other = Player(Client())
    for each in (player, other):
        assert each.submit("daily-start", each.page("/daily/")).url == "/"

    assert player.play.game == other.play.game
    assert player.play.level.name == "intermediate"
    assert player.page().by_id("status")["data-phase"] == "playing"
    assert player.play.started


def test_the_board_needs_no_guess(player):
    start(player)

    game = player.play.game
    while not game.finished:
        safe = hint(game.view(), game.mine_count).safe
        mines = hint(game.view(), game.mine_count).mines
        assert safe or mines
        for square in mines:
            game = game.flag(*square)
        for square in safe:
            game = game.open(*square)
    assert game.phase == "won"


def test_the_date_does_not_decide_the_board(clock):
    first = boards.board_for(DAY).layout
    assert boards.board_for(DAY).layout == first

    DailyBoard.objects.all().delete()
    assert boards.board_for(DAY).layout != first


def test_of_two_boards_drawn_at_once_both_visitors_get_the_one_stored(clock, monkeypatch):
    draw, rival = boards._draw, boards._draw(DAY)

    def overtaken(day):
        rival.save()
        return draw(day)

    monkeypatch.setattr(boards, "_draw", overtaken)
    assert boards.board_for(DAY).layout == rival.layout


def test_looking_at_the_page_makes_no_board_and_no_session(player):
    assert "Each browser gets one try" in text(player)
    assert not player.page("/daily/").squares()
    assert not Session.objects.exists()
    assert not DailyBoard.objects.exists()


def test_starting_again_leads_back_to_the_same_try(player):
    start(player)
    first = player.play

    assert start(player).url == "/"
    assert player.play == first


@pytest.mark.parametrize("afterwards", ["nothing", "new game", "owner deletes", "player deletes"])
def test_there_is_no_second_try(player, afterwards):
    start(player)
    player.lose()
    if afterwards == "new game":
        player.submit("new-game", level="beginner")
    elif afterwards == "owner deletes":
        Run.objects.all().delete()
    elif afterwards == "player deletes":
        player.client.post("/my-games/delete/")

    assert start(player).url == "/daily/"
    assert not Run.objects.filter(outcome="playing").exists()
    assert "daily-start" not in player.page("/daily/").forms


def test_starts_that_race_make_one_board_and_one_try_for_each_browser(site):
    visitors = [Visitor(site.url) for _ in range(2)]
    starts = [(visitor, visitor.get("/daily/")) for visitor in visitors] * 4
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda pair: pair[0].submit(pair[1], "daily-start"), starts))

    assert {(answer.status, answer.url) for answer in answers} == {(200, site.url + "/")}
    assert all(answer.html.squares() == answers[0].html.squares() for answer in answers)
    assert list(Run.objects.values_list("outcome", flat=True)) == ["playing"] * 2


def test_the_board_is_drawn_outside_any_transaction(transactional_db, client, monkeypatch):
    draw, inside = boards._draw, []
    monkeypatch.setattr(
        boards, "_draw", lambda day: inside.append(connection.in_atomic_block) or draw(day)
    )
    client.post("/daily/start/")

    assert inside == [False]


def test_a_game_in_progress_is_given_up_only_after_asking(client, clock):
    player = Player(client, laid())
    player.move("open", 0, 0)
    old = player.play

    assert "Give up this game?" in start(player).text
    assert player.play == old
    assert "Start today’s board" in text(player)

    client.post("/daily/start/", {"give_up": old.id})
    assert player.play.day == DAY
    assert Run.objects.get(pk=old.id).outcome == "gave-up"


def test_a_try_is_given_up_only_after_asking_and_then_ranks_as_a_loss(player):
    start(player)
    path = f"/daily/{DAY - timedelta(days=3)}/play/"

    assert "Give up your one try" in player.client.post(path).text
    assert player.play.ranked_try

    player.client.post(path, {"give_up": player.play.id})
    assert " you gave up " in table(player.client, "/daily/")[0]


def test_a_try_counts_in_the_days_table_only(player):
    loser = Player(Client())
    start(loser)
    loser.lose()
    start(player)
    player.win()

    winner, second = table(player.client, "/daily/")
    assert " you " in winner
    assert " lost " in second
    assert set(Entry.objects.values_list("table_key", flat=True)) == {f"daily/{DAY}"}


def test_a_sealed_loss_gives_nothing_away_until_an_hour_after_the_day(player, clock):
    start(player)
    player.lose()

    def told():
        pages = [player.client.get(p).text for p in ("/", f"/daily/{DAY}/", "/my-games/")]
        (run,) = player.client.get("/my-games/download/").json()["games"]["runs"]
        bbbv = "{0.bbbv_done}/{0.bbbv}".format(Run.objects.get())
        links = ['href="/runs/' in page for page in pages]
        files = [name in run for name in ("layout", "moves", "bbbv")]
        return {'id="figures"' in pages[0], bbbv in pages[2], *links, *files}

    clock.set(days=1, minutes=59, seconds=59)
    assert told() == {False}
    clock.set(days=1, hours=1)
    assert told() == {True}


def test_the_result_to_copy_tells_how_far_and_nothing_of_where(player):
    start(player)
    player.lose()
    Run.objects.update(uncovered=160, score=3200)

    assert player.client.get("/daily/").context["share"].splitlines() == [
        "Clearfield daily board, 10 March 2027",
        "🟩🟩🟩🟩🟩🟩🟩💥⬜⬜",
        "74% uncovered, 3,200 points",
        "http://testserver/daily/",
    ]


@pytest.mark.parametrize(("minutes", "ranks"), [(59, True), (60, False)])
def test_a_try_ranks_only_if_it_ends_within_an_hour_of_its_day(player, clock, minutes, ranks):
    start(player)
    clock.set(days=1, minutes=minutes)
    player.win()

    assert bool(table(player.client, f"/daily/{DAY}/")) == ranks
    assert ("had closed" in text(player, "/")) != ranks
    assert table(player.client, "/daily/") == []


def test_going_back_to_a_try_from_an_old_page_never_spends_the_next_days(player, clock):
    start(player)
    old_page = player.page("/daily/")
    player.win()
    clock.set(days=1, hours=9)

    assert player.submit("daily-start", old_page).url == "/"
    assert "Start today’s board" in text(player)


def test_after_midnight_the_page_points_to_a_try_that_can_still_rank(player, clock):
    start(player)
    told = []
    for hours in (23.9, 24, 24.9, 25):
        clock.set(hours=hours)
        told.append("It counts if you finish before 01:00 UTC" in text(player))

    assert told == [False, True, True, False]


def test_a_streak_lasts_through_today_and_ends_with_a_missed_day(player, clock):
    for day, finish in enumerate([player.lose, player.lose, player.win]):
        clock.set(days=day, hours=12)
        start(player)
        finish()
    assert "3 days in a row" in text(player)

    clock.set(days=3, hours=23)
    assert "Days in a row 3 Most in a row 3 Wins in a row 1" in text(player)
    clock.set(days=4)
    assert "Days in a row 0 Most in a row 3 Wins in a row 0" in text(player)


def test_a_past_day_is_played_unranked_once_its_seal_has_lifted(player, clock):
    board, path = boards.board_for(DAY), f"/daily/{DAY}/"
    for hours in (12, 24.9):
        clock.set(hours=hours)
        assert "daily-past" not in player.page(path).forms
        assert player.client.post(path + "play/").status_code == 409

    clock.set(days=100)
    player.submit("daily-past", player.page(path))
    assert player.play.game == board.board().open(*board.start)
    player.win()
    assert "Not ranked" in text(player, "/")
    assert not Entry.objects.exists()
    assert f'href="{path}"' in player.client.get("/daily/").text


@pytest.mark.parametrize("day", ["2027-03-11", "2027-02-30", "0001-01-01", "9999-12-31"])
def test_a_day_without_a_board_is_not_found(player, day):
    assert player.client.get(f"/daily/{day}/").status_code == 404
    assert player.client.post(f"/daily/{day}/play/").status_code == 404
    assert not DailyBoard.objects.exists()


@pytest.mark.parametrize("days", range(7))
def test_the_calendar_puts_each_day_on_offer_under_its_weekday(player, clock, days):
    clock.set(days=days)
    calendar = player.client.get("/daily/").text.split('id="days"')[1].split("</table>")[0]
    cells = [re.search(r"/daily/(.{10})/", cell) for cell in calendar.split("<td>")[1:]]
    found = {date.fromisoformat(link[1]): n % 7 for n, link in enumerate(cells) if link}

    assert list(found) == [DAY + timedelta(days=days + n) for n in range(-28, 1)]
    assert all(day.weekday() == column for day, column in found.items())


def test_an_open_try_breaks_no_streak_and_every_page_agrees_once_it_is_late(player, clock):
    start(player)
    player.win()
    clock.set(days=1, hours=23, minutes=57)
    start(player)
    clock.set(days=2, minutes=10)
    assert "Wins in a row 1" in text(player)

    clock.set(days=2, hours=1, minutes=10)
    player.win()
    assert "Wins in a row 0" in text(player)
    assert "Streak 0 Best streak 1" in text(player, "/my-games/")


def test_the_games_page_knows_whether_today_is_waiting_and_the_streak(player, clock):
    def today():
        daily = player.client.get("/").context["daily"]
        return daily.state, daily.streak

    assert today() == ("waiting", 0)
    start(player)
    player.win()
    assert today() == ("won", 1)
    clock.set(days=1, hours=12)
    assert today() == ("waiting", 1)


def test_a_days_thread_opens_once_its_board_is_public(player, clock):
    thread = f"/comments/daily:{DAY:%Y%m%d}/"
    assert player.client.get(thread).status_code == 404
    assert thread not in player.client.get("/daily/").text

    clock.set(days=1, hours=1)
    assert player.client.get(thread).status_code == 200
    assert thread in player.client.get(f"/daily/{DAY}/").text


def test_a_try_is_not_offered_again_after_deleting_ones_data(player, clock):
    def state():
        return today_for(player.client.get("/").wsgi_request).state

    start(player)
    player.lose()
    player.client.post("/my-games/delete/")
    assert state() == "lost"
    assert "daily is waiting" not in player.client.get("/").text
    clock.set(days=1)
    assert state() == "waiting"
