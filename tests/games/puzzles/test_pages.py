import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clearfield.models import Player
from games import solving
from games.puzzles import choosing, progress, stock
from games.puzzles.models import Puzzle, Try
from games.puzzles.positions import Position
from games.puzzles.themes import FIRST_RATINGS
from tests.games.puzzles.support import Page, player_of, results

pytestmark = pytest.mark.django_db

# The estimate that the lesson teaches does not find its safest square.
UNFAIR_GUESS = """
    .......F.
    .....FFF.
    F.....#..
    ......*..
    .F.......
    .F....#.F
    .F....*..
    .F..FF.#*
    ....F#*#*
"""


def at_once(*actions):
    def act(action):
        try:
            action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        list(pool.map(act, actions))


def days_pass(monkeypatch, days):
    later = timezone.now() + timedelta(days=days)
    monkeypatch.setattr(timezone, "now", lambda: later)


def test_reading_and_making_notes_write_nothing(client):
    with CaptureQueriesContext(connection) as queries:
        page = Page(client)
        key = page.key
        page.post("puzzle", do="mode").tap(min(page.odds))
        client.get("/learn/")
        Page(client, "/learn/hole/")

    assert page.reload().key == key
    assert len(queries) == 0
    assert not Player.objects.exists()
    assert not Session.objects.exists()


def test_just_the_certainly_safe_squares_are_right_and_every_answer_gets_a_reason():
    odds, mines = Page(Client()).odds, stock.opener("").game.mine_squares()
    headings = set()
    for square, chance in odds.items():
        page = Page(Client()).tap(square)

        assert page.result == ("failed" if chance else "solved")
        assert (page.rating > 1500) == (chance == 0)
        assert 'data-mark="number"' in page.text
        heading = re.search(r'class="verdict"><b>(.*?)</b>', page.text)[1]
        miss = "That was a mine." if square in mines else "That was only luck."
        assert heading == (miss if chance else "Right.")
        assert ("how to find a safe square" in page.text) == bool(chance)
        ticked = page.steps()[-1].marked("safe")
        assert ticked and not any(odds[at] for at in ticked)
        assert chance or square in ticked
        headings.add(heading)

    assert len(headings) == 3


@pytest.mark.parametrize("path", ["/puzzles/", "/learn/1-2-1/"])
def test_an_open_puzzle_draws_every_covered_square_alike(client, path):
    page = Page(client, path)
    covered = [
        attributes
        for _, attributes in page.html.elements
        if attributes.get("name") == "square" and attributes["data-state"] == "covered"
    ]

    assert {tuple(each) for each in covered} == {
        ("id", "name", "value", "aria-label", "data-state")
    }
    assert {each["aria-label"].partition(", row")[0] for each in covered} == {"covered"}
    assert "/learn/1" not in page.text.partition('id="trainer"')[2].partition("</section>")[0]


def test_a_reload_keeps_the_puzzle_and_the_result(client):
    page = Page(client).solve()
    first, rating = page.key, page.rating

    assert (page.reload().key, page.result, page.rating) == (first, "solved", rating)
    second = page.next().key
    assert (page.reload().key, page.result) == (second, "open")
    assert second != first


def test_a_second_tab_gives_no_second_try_before_or_after_moving_on(client):
    page, other, older = Page(client), Page(client), Page(client)
    rating = page.fail().rating

    assert (other.solve().result, other.rating) == ("failed", rating)
    assert "only the first try counts" in other.text
    following = page.next().key
    assert (older.solve().key, older.result, older.rating) == (following, "open", rating)
    assert other.next().key == following
    assert results() == [False]


@pytest.mark.django_db(transaction=True)
def test_answers_and_nexts_sent_at_once_count_once(client):
    Page(client).solve().next()
    tabs = [Page(Client(), "/puzzles/") for _ in range(4)]
    for tab in tabs:
        tab.client.cookies = client.cookies
        tab.reload()

    at_once(*[tab.solve for tab in tabs])
    at_once(*[tab.next for tab in tabs])

    assert results() == [True, True]
    assert {(tab.key, tab.result) for tab in tabs} == {(Page(client).key, "open")}


def test_a_number_a_flag_and_a_note_are_no_answer(client):
    page = Page(client)
    risky = max(page.odds, key=page.odds.get)
    for state in ("1", "flagged"):
        page.tap(next(at for at, shows in page.squares.items() if shows == state))
    page.post("puzzle", do="mode").tap(risky).post("puzzle", do="mode").tap(risky)

    assert (page.result, page.squares[risky], results()) == ("open", "flagged", [])
    page.post("puzzle", do="mode").tap(risky).post("puzzle", do="mode")
    assert page.squares[risky] == "covered"
    assert page.solve().result == "solved"


def test_htmx_gets_the_puzzle_alone_even_for_a_press_that_is_no_answer(client):
    action, hidden = Page(client).html.forms["puzzle"]

    response = client.post(action, hidden | {"do": "mode"}, headers={"HX-Request": "true"})

    assert response.text.startswith('<section id="trainer"')
    assert 'aria-pressed="true"' in response.text


def test_showing_the_answer_and_skipping_are_misses(client):
    page = Page(client).post("puzzle", do="show")

    assert page.result == "failed"
    assert page.steps()[-1].marked("safe")
    skipped = page.next().key
    assert page.next().key != skipped
    assert results() == [False, False]


def test_a_miss_comes_back_days_later_unrated_and_nothing_else_does(client, monkeypatch):
    page = Page(client)
    missed = page.fail().key
    assert "again in a few days" in page.text
    days_pass(monkeypatch, 2)
    met = [page.next().solve().key for _ in range(5)]
    days_pass(monkeypatch, 2)
    rating, its_rating = page.rating, Puzzle.objects.get(pk=missed).value

    assert (page.next().key, page.result) == (missed, "open")
    assert "your rating will not change" in page.text
    assert (page.solve().result, page.rating) == ("solved", rating)
    assert Puzzle.objects.get(pk=missed).value == its_rating
    days_pass(monkeypatch, 30)
    met += [page.next().solve().key for _ in range(5)]
    assert len({missed, *met}) == 11


def test_players_share_puzzles_and_only_rated_tries_move_their_ratings():
    def play():
        page = Page(Client(), "/learn/hole/")
        return {page.solve().next().key for _ in range(4)}

    met = play()
    count, ratings = Puzzle.objects.count(), dict(Puzzle.objects.values_list("key", "value"))

    assert play() == met
    assert Puzzle.objects.count() == count
    assert dict(Puzzle.objects.values_list("key", "value")) == ratings
    assert Puzzle.objects.get(pk=Page(Client()).solve().key).value < FIRST_RATINGS["1-2"]


def test_a_missed_chain_is_told_link_by_link_with_plain_links(client):
    steps = Page(client, "/learn/chain/").fail().steps()

    assert len(steps) >= 3
    assert len({frozenset(step.marked("number")) for step in steps}) >= 3
    assert all(len(step.words.split()) <= 50 for step in steps)
    assert not any(step.marked("safe") for step in steps[:2])
    assert steps[-1].marked("safe")


@pytest.mark.parametrize(("step", "shown"), [("x", 1), ("-3", 1), ("2", 2), ("9" * 5000, 1)])
def test_a_step_that_cannot_be_shown_gives_the_first(client, step, shown):
    key = Page(client).fail().key

    assert f"Step {shown} of" in client.get("/puzzles/", {"puzzle": key, "step": step}).text


def test_a_guess_on_a_certain_mine_is_told_so_with_the_estimate_of_a_better_one(client):
    page = Page(client, "/learn/guess/").fail()

    assert "Your square could only be a mine." in page.text
    assert "its risk is about 2 in 7" in page.text
    assert "more than 99" not in page.text


def test_the_address_of_a_step_shows_nothing_of_an_open_puzzle(client):
    page = Page(client, f"/puzzles/?puzzle={Page(client).key}&step=2")

    assert (page.result, "data-mark" in page.text) == ("open", False)


def test_a_stored_puzzle_that_its_lesson_does_not_solve_is_not_given_out(client):
    unfair = choosing.store(Position.read("guess", UNFAIR_GUESS))
    page = Page(client, "/learn/guess/")

    assert page.solve().next().key != unfair.key


def test_a_rare_theme_goes_on_past_its_stock_in_a_child(client, monkeypatch):
    monkeypatch.setattr(choosing, "GAMES_IN_REQUEST", 0)
    monkeypatch.setattr(choosing, "CHILD_SECONDS", 60)
    page = Page(client, "/learn/reduced-1-2-2-1/")

    met = {page.key} | {page.solve().next().key for _ in range(stock.A_THEME)}

    assert len(met) == stock.A_THEME + 1
    assert set(Puzzle.objects.values_list("theme", flat=True)) == {"reduced-1-2-2-1"}


def test_a_busy_server_says_so_and_keeps_the_result(client, monkeypatch):
    def busy(*arguments, **options):
        raise solving.Busy

    for position in stock.examples("hole"):
        choosing.store(position)
    page = Page(client, "/learn/hole/")
    for _ in range(stock.A_THEME - 1):
        page.next()
    monkeypatch.setattr(choosing, "GAMES_IN_REQUEST", 0)
    monkeypatch.setattr(solving, "in_child", busy)

    response = client.post(*page.solve().html.forms["next-puzzle"])

    assert (response.status_code, "too busy" in response.text) == (503, True)
    assert page.reload().result == "solved"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Choose a square"),
        ({"square": "9,0"}, "not on this puzzle"),
        ({"square": "ж"}, "ROW,COL"),
        ({"square": "1,1", "flags": "x"}, "ROW,COL"),
        ({"square": "1,1", "lesson": "chess"}, "no such lesson"),
        ({"square": "1,1", "puzzle": ""}, "name its puzzle"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, fields, cause):
    action, hidden = Page(client).html.forms["puzzle"]

    response = client.post(action, hidden | fields)

    assert (response.status_code, cause in response.text) == (400, True)
    assert not Player.objects.exists()


def test_other_pages_can_ask_for_a_rating_and_count_a_days_tries(client):
    assert progress.puzzle_rating("nobody") is None
    rating = Page(client).solve().rating

    assert progress.puzzle_rating(player_of(client)) == rating
    assert Try.objects.filter(made__gte=timezone.now() - timedelta(days=1)).count() == 1
