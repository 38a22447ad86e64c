"""Rooms and challenges, between several browsers."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from games.races.models import Race
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways
from tests.support.boards import safe_squares
from tests.support.games import laid

from .board import Board


class Arrived(Board):
    """The board on a page that has reached it by itself."""

    def __init__(self, page):
        self.page, self.status = page, page.locator("#status")
        self.expect_phase("playing")
        self.devtools = page.context.new_cdp_session(page)


def uncover_all(board, game):
    while not game.finished:
        square = safe_squares(game)[0]
        board[square].click()
        game = game.open(*square)


def assert_sound(page):
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)


def opened():
    race = Race.objects.latest("number")
    return race.board().open(*race.opening)


def test_an_evening_from_a_new_room_to_its_second_round(new_page):
    host, guest, watcher = new_page(), new_page(phone=True), new_page(color_scheme="dark")
    host.goto("/races/")
    host.click("#new-race button")
    url, start = host.url, host.locator("#race-start button")
    place = start.bounding_box()
    guest.goto(url)
    guest.get_by_label("Your name").fill("مريم")
    assert_sound(guest)
    guest.click("#race-join button")
    expect(host.locator("#race")).to_contain_text("مريم")
    assert start.bounding_box() == place
    expect(host.locator("#race-spoken")).to_contain_text("مريم has joined the room.")
    expect(host).to_have_title(re.compile("^2 people in the room"))

    start.click()
    ahead, behind, game = Arrived(host), Arrived(guest), opened()
    assert ahead.view() == behind.view() == game.view()
    expect(guest.locator("#race-spoken")).to_have_text("Go!")
    assert_sound(guest)
    assert script_bytes(guest) <= SCRIPT_BUDGET
    watcher.goto(url)

    mine = game.mine_squares()[0]
    behind.tap(mine)
    behind.expect(mine, "flagged")
    guest.reload()
    behind.expect(mine, "flagged")

    ahead.network(offline=True)
    uncover_all(ahead, game)
    ahead.network()
    expect(host.locator("#race-result")).to_contain_text("You won the race")
    expect(host.locator("#race-spoken")).to_have_text("You won the race.")
    for page in (guest, watcher):
        expect(page.locator("#race li").first).to_have_attribute("data-percent", "100")

    host.get_by_role("link", name="Watch a friend").click()
    expect(host.locator("#watched [data-state=flagged]")).to_have_count(1)
    assert_sound(host)
    expect(guest.locator("#count")).to_have_count(0)
    behind[game.mine_squares()[1]].click(button="right")
    expect(host.locator("#watched [data-state=flagged]")).to_have_count(2)
    uncover_all(behind, game)
    expect(guest.locator("#race-result")).to_contain_text("in place 2")
    expect(guest.get_by_role("link", name="Replay", exact=True)).to_be_visible()
    expect(host.locator("#watched")).to_have_count(0)
    expect(host.locator("#race .own")).to_have_attribute("data-wins", "1")
    expect(guest.locator("#race-spoken")).to_contain_text("in place 2")
    expect(watcher.get_by_text("1 mine hit")).to_be_visible()
    assert_sound(watcher)

    host.get_by_role("button", name="Next round").click()
    expect(guest.locator("#race")).to_have_attribute("data-round", "2")
    assert Arrived(host).view() == Arrived(guest).view() == opened().view()


def test_a_round_is_offered_over_a_game_in_progress_and_moves_no_square(new_page):
    host, guest = new_page(), new_page(phone=True)
    host.goto("/races/")
    host.click("#new-race button")
    guest.goto(host.url)
    guest.click("#race-join button")
    guest.goto("/")
    guest.select_option("#level", "intermediate")
    guest.tap("#s12-12")
    alone = Arrived(guest)
    place, view = alone[0, 0].bounding_box(), alone.view()

    host.click("#race-start button")
    expect(guest.locator("#race-spoken")).to_have_text("Round 1 has started.")
    assert (alone[0, 0].bounding_box(), alone.view()) == (place, view)
    assert_sound(guest)
    guest.get_by_role("button", name="Give up your game and join").click()

    expect(guest.locator("#board [name=square]")).to_have_count(81)
    assert Arrived(guest).view() == opened().view()


def test_a_level_chosen_while_waiting_stays_when_a_friend_joins(new_page):
    host, guest = new_page(), new_page(script=False)
    host.goto("/races/")
    host.click("#new-race button")
    host.click("#race-start summary")
    (expert := host.get_by_label("Expert")).check()

    guest.goto(host.url)
    guest.click("#race-join button")

    expect(host.locator("#race-start .primary")).to_be_visible()
    expect(expert).to_be_checked()
    expect(expert).to_be_focused()


def test_news_of_the_room_leaves_the_focus_on_the_result(new_page):
    host, guest = new_page(), new_page()
    host.goto("/races/")
    host.click("#new-race button")
    guest.goto(host.url)
    guest.click("#race-join button")
    host.click("#race-start button")
    ahead, behind = Arrived(host), Arrived(guest)
    uncover_all(ahead, opened())
    expect(host.locator("#race .own")).to_have_attribute("data-wins", "1")
    (more := host.locator("#more summary")).click()

    uncover_all(behind, opened())
    expect(host.get_by_role("button", name="Next round")).to_be_visible()
    expect(more).to_be_focused()


def test_a_size_in_arabic_digits_is_refused_in_place_and_then_taken(phone):
    phone.goto("/races/")
    phone.get_by_label("Custom").check()
    (rows := phone.get_by_label("Rows")).clear()
    rows.press_sequentially("٩٩")
    rows.press("Enter")
    expect(phone.locator("#new-race [role=alert]")).to_contain_text("not 99")
    rows.fill("١٦")
    rows.press("Enter")

    expect(phone.locator("#race-start [name=rows]")).to_have_value("16")


def test_news_of_the_room_waits_while_a_name_is_typed(new_page, game_on):
    host, guest = new_page(), new_page(script=False)
    uncover_all(alone := game_on(host, stored := laid()), stored.game)
    alone.expect_phase("won")
    host.goto("/races/")
    host.get_by_label("Together").check()
    host.click("#new-race button")
    guest.goto(host.url)
    host.goto("/")
    host.click("#more summary")
    (name := host.locator("#offered-name")).fill("Ann")

    guest.click("#race-join button")
    for _ in range(3):  # each is sent only once the one before has been dealt with
        host.wait_for_event("response", lambda answer: "/poll/" in answer.url)
    alone.settle()
    expect(name).to_have_value("Ann")
    name.blur()
    expect(host.locator("#race li")).to_have_count(2)


@pytest.mark.parametrize("script", [True, False])
def test_a_second_tap_on_join_does_not_start_the_race(new_page, script):
    host, guest = new_page(), new_page(phone=True, script=script)
    host.goto("/races/")
    host.click("#new-race button")
    guest.goto(host.url)
    join = guest.locator("#race-join button").bounding_box()
    guest.tap("#race-join button")

    for form in ("race-start", "race-leave"):
        button = guest.locator(f"#{form} button").bounding_box()
        assert button["y"] + button["height"] < join["y"]
    guest.touchscreen.tap(join["x"] + join["width"] / 2, join["y"] + join["height"] / 2)
    guest.reload()
    expect(guest.locator("#race[data-stage=lobby] li")).to_have_count(2)


def test_a_racers_bar_shows_in_forced_colours(new_page):
    host, guest = new_page(forced_colors="active"), new_page(script=False)
    host.goto("/races/")
    host.click("#new-race button")
    guest.goto(host.url)
    guest.click("#race-join button")
    host.click("#race-start button")
    Arrived(host)

    bar = host.locator("#race .own progress")
    bar.evaluate("bar => bar.value = 50")
    picture = Image.open(BytesIO(bar.screenshot())).convert("L")
    done, to_do = (picture.getpixel((picture.width * n // 4, picture.height // 2)) for n in (1, 3))
    assert (done, to_do) == (0, 255)


def test_with_no_script_a_racer_is_taken_from_the_lobby_to_the_board(new_page):
    host, guest = new_page(), new_page(phone=True, script=False)
    host.goto("/races/")
    host.click("#new-race button")
    guest.goto(host.url)
    guest.click("#race-join button")
    host.click("#race-start button")

    board = Arrived(guest)
    mine = opened().mine_squares()[0]
    board[mine].click()

    board.expect(mine, "flagged")
    expect(guest.locator("#count")).to_be_visible()
    expect(guest.locator("#count")).to_have_count(0, timeout=30_000)
    assert not scrolls_sideways(guest)


def test_a_first_win_is_named_sent_to_a_friend_and_compared(new_page, game_on):
    sender, friend = new_page(phone=True), new_page(phone=True, color_scheme="dark")
    game = laid().game.open(0, 0)
    board = game_on(sender, laid())
    board[0, 0].click()
    board.expect_phase("playing")
    uncover_all(board, game)
    sender.click("#more summary")
    sender.get_by_label("Your name").fill("美咲")
    assert_sound(sender)
    with sender.expect_navigation():
        sender.get_by_role("button", name="Save name").click()
    sender.click("#challenge button")

    friend.goto(sender.input_value("#share"))
    expect(friend.locator("h1")).to_have_text("A challenge from 美咲")
    friend.click("#challenge-start button")
    Arrived(friend)[game.mine_squares()[0]].click()
    expect(friend.locator("#challenge-result")).to_contain_text("cleared the board")
    friend.click("#challenge-result a")

    expect(friend.locator(".duel polyline")).to_have_count(2)
    assert_sound(friend)
    friend.locator("#challenge-table").get_by_role("link", name="美咲").click()
    expect(friend.locator("#bests")).to_contain_text("Beginner")
    assert_sound(friend)
