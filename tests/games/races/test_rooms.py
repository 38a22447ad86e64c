from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from clearfield.hooks import data_holders
from games.models import Preferences, Run
from games.races import course, player_data, rooms
from games.races.models import Member, Race, Racer, Room
from games.scores import moderation
from tests.games.races.support import finish, join, lanes, percents, play_round, stage, text, wins
from tests.support.boards import safe_squares
from tests.support.games import Player, laid
from tests.support.web import Html


def play_alone(player):
    player.submit("new-game", level="expert")
    player.move("open", 8, 8)
    return player.play.id


def shows_a_square(player, path):
    page = player.client.get(path, follow=True).text
    return any(f'data-state="{number}"' in page.split('id="gist"')[0] for number in "012")


def press(player, address, **fields):
    return player.client.post(address, fields, follow=True).text


def test_one_press_on_the_result_card_brings_everyone_to_the_next_round(race, wait):
    url, host, guest = race
    for expected in ([0, 1], [0, 2]):
        finish(guest)
        finish(host)
        assert wins(url) == expected
        assert "Next round" in text(guest, "/")
        assert guest.submit("race-start").url == "/"
        assert host.page().by_id("count") is not None
        wait(5)
        assert host.page().squares() == guest.page().squares()
        for racer in (host, guest):
            racer.batch("", rev="")
    assert Race.objects.count() == 3


def test_the_same_link_next_week_has_the_same_people_and_wins(race, wait):
    url, host, guest = race
    finish(host)
    wait(7 * 24 * 3600)
    assert ["data-gone" in lane for lane in lanes(url, guest)] == [False, True]
    assert "data-poll" not in host.client.get("/").text
    assert "two or more" in press(guest, url + "start/")

    assert url in host.client.get("/races/").text
    play_round(url, wait, host, guest)
    finish(host)
    assert wins(url) == [2, 0]


def test_level_can_change_between_rounds_and_then_stays(race, wait):
    url, host, guest = race
    for choice in ({"level": "custom", "rows": 10, "cols": 12, "mines": 18}, {}):
        finish(host)
        finish(guest)
        guest.client.post(url + "start/", choice)
        wait(5)
        for racer in (host, guest):
            assert len(racer.page().squares()) == 120
            racer.batch("", rev="")


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"mode": "duel"}, "“duel” is not a choice"),
        ({"level": "custom", "rows": 3}, "Rows must be from 4 to 80"),
        ({"level": "custom", "rows": 30, "cols": 30, "mines": 1}, "too few mines"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused_with_its_cause(lobby, monkeypatch, choice, cause):
    url, host, _ = lobby
    monkeypatch.setattr("games.solving.fair_layout", lambda level, start: [(0, 0)])

    assert cause in press(host, url + "start/", **choice)
    assert stage(url) == "lobby"


def test_only_someone_in_the_room_can_start_a_round(lobby):
    url, _, _ = lobby
    left = join(url)
    left.submit("race-leave", left.page(url))

    for outsider in (Player(Client()), left):
        assert "race-start" not in outsider.page(url).forms
        assert "Join the room first" in press(outsider, url + "start/")
    assert (stage(url), len(lanes(url))) == ("lobby", 2)


def test_presses_that_cross_or_repeat_start_one_round(lobby, wait):
    url, host, guest = lobby
    pages = [(each, each.page(url)) for each in (host, host, guest)]
    for player, page in pages:
        assert player.submit("race-start", page).url == "/"
        wait(20)

    assert (Race.objects.count(), Racer.objects.filter(left=False).count()) == (1, 2)


def test_a_game_in_progress_is_kept_until_its_player_agrees(lobby, wait):
    url, host, guest = lobby
    alone = play_alone(guest)
    host.submit("race-start", host.page(url))
    wait(5)
    for path in (url, "/"):
        assert "Round 1 has started. Give up your game and join" in text(guest, path)
    assert "give-up" in Html(guest.client.post(url + "seat/").text).forms
    assert guest.play.id == alone

    guest.submit("race-seat")
    assert guest.page().squares() == host.page().squares()
    assert Run.objects.get(pk=alone).outcome == "gave-up"


def test_whoever_starts_a_round_is_asked_about_their_own_game_first(lobby):
    url, host, _ = lobby
    play_alone(host)
    question = Html(host.submit("race-start", host.page(url)).text)
    assert stage(url) == "lobby"

    assert host.submit("give-up", question).url == "/"
    assert host.play.seat.contest == Race.objects.get().id


def test_with_questions_off_only_a_button_that_says_so_ends_a_game(lobby):
    url, friend = lobby[0], Player(Client(), laid())
    older = friend.page(url)
    friend.move("open", 0, 0)
    Preferences.objects.create(player_id=friend.id, confirm=False)

    assert "give-up" in Html(friend.submit("race-join", older).text).forms
    assert "Give up your game and join" in text(friend, url)
    assert friend.submit("race-join", friend.page(url)).url == url


@pytest.mark.parametrize("way_out", ["race-sit-out", "race-leave"])
def test_sitting_out_or_leaving_shows_no_square_and_keeps_nobody_waiting(lobby, wait, way_out):
    url, host, guest = lobby
    host.submit("race-start", host.page(url))
    board = guest.page()
    guest.submit(way_out, board if way_out in board.forms else guest.page(url))
    wait(5)
    host.batch("", rev="")
    watch = f"{url}watch/{lanes(url)[0]['data-seat']}/"
    guest.client.post(url + "seat/")

    assert shows_a_square(host, "/")
    assert not any(shows_a_square(guest, path) for path in ("/", url, watch, watch + "?seen="))
    finish(host)
    assert stage(url) == "over"


def test_the_room_waits_for_a_racer_until_they_are_away(race, wait):
    url, host, guest = race
    finish(host)
    wait(9)
    guest.batch("o{},{}".format(*safe_squares(guest.play.game)[0]), tab="two")
    wait(14)
    assert "to finish" in text(host, url) and "waiting for you" not in text(host, url)
    assert "still playing" in press(host, url + "start/")
    seen = host.page(url).by_id("race")["data-seen"]

    wait(1)
    assert "data-away" in host.client.get(f"{url}poll/?seen={seen}").text
    host.submit("race-start")
    assert Race.objects.count() == 2
    assert "Give up your game and join" in text(guest, "/")


def test_nobody_loses_a_seat_for_not_polling(lobby, wait):
    url, host, guest = lobby
    wait(28 * 60)
    play_round(url, wait, host)
    finish(host)
    wait(60)

    guest.page()
    guest.batch("", rev="")
    finish(guest)
    assert "in place 2" in text(guest, "/")


def test_a_poll_is_a_sign_of_life_that_is_written_every_five_seconds(
    lobby, wait, django_assert_num_queries
):
    url, host, _ = lobby
    wait(16)
    host.client.get(f"{url}poll/?quiet")
    assert ["data-away" in lane for lane in lanes(url)] == [True, True]
    host.client.get(f"{url}poll/")
    assert ["data-away" in lane for lane in lanes(url)] == [False, True]

    for queries in (2, 3):
        wait(3)
        with django_assert_num_queries(queries):
            host.client.get(f"{url}poll/")


def test_only_someone_who_has_cleared_the_board_can_watch_a_friend(race):
    url, host, guest = race
    watch = f"{url}watch/{lanes(url)[1]['data-seat']}/"
    for viewer in (host, Player(Client()), join(url)):
        assert not any(shows_a_square(viewer, watch + query) for query in ("", "?seen="))

    finish(host)
    assert watch in host.client.get("/").text
    assert f'href="{watch}"' in host.client.get(url).text
    assert f'href="{watch}"' not in host.client.get(watch).text
    seen = host.page(watch).by_id("watched")["data-seen"]
    assert host.client.get(f"{watch}?seen={seen}").status_code == 204
    guest.batch("f{},{}".format(*guest.play.game.mine_squares()[0]))
    picture = Html(host.client.get(f"{watch}?seen={seen}").text)
    states = [attrs["data-state"] for _, attrs in picture.elements if "data-state" in attrs]
    assert states == list(guest.page().squares().values())

    host.submit("race-leave", host.page(url))
    assert not shows_a_square(host, watch)
    assert "data-poll" not in host.client.get("/").text


def test_the_maker_alone_can_remove_someone_who_then_takes_no_place_and_stays_out(race):
    url, host, guest = race
    maker, member = (lane["data-seat"] for lane in lanes(url))
    assert "Only the person who made" in press(guest, url + "remove/", member=maker)
    host.submit("race-remove", host.page(url), member=member)

    assert "You were removed" in (said := text(guest, "/"))
    assert "This round is over" not in said
    finish(guest)
    guest.client.post(url + "leave/")
    assert "You were removed" in press(guest, url + "join/")
    assert (wins(url), Racer.objects.filter(place__gt=0).count()) == ([0], 0)


def test_a_ban_holds_in_a_room(race):
    url, host, guest = race
    moderation.ban(guest.id)
    finish(guest)
    finish(host)

    assert wins(url) == [1]
    assert "stopped you" in press(guest, url + "join/")
    assert "Join the room first" in press(guest, url + "start/")
    assert guest.client.post("/races/new/").status_code == 409


def test_someone_who_comes_back_to_a_full_room_stays_outside(lobby, wait):
    url, host, _ = lobby
    wait(31 * 60)
    for _ in range(course.MOST):
        join(url)

    assert "This room is full" in text(host, url)
    assert sum("data-gone" not in lane for lane in lanes(url)) == course.MOST


def test_a_room_forgets_its_oldest_rounds_and_the_member_who_is_longest_gone(
    race, wait, monkeypatch
):
    url, host, guest = race
    monkeypatch.setattr(rooms, "MEMBERS_KEPT", 2)
    monkeypatch.setattr(rooms, "ROUNDS_KEPT", 2)
    finish(host)
    wait(31 * 60)
    third = join(url)
    for _ in range(2):
        wait(20)
        play_round(url, wait, host)

    assert set(Member.objects.values_list("player", flat=True)) == {host.id, third.id}
    assert ({race.number for race in Race.objects.all()}, wins(url)) == ({2, 3}, [1, 0])
    assert "This room is full" in text(guest, url)


@pytest.mark.parametrize(("played", "days"), [(False, 30), (True, 365)])
def test_a_room_that_nobody_uses_is_cleared_away_and_its_games_stay(lobby, wait, played, days):
    url, host, guest = lobby
    if played:
        play_round(url, wait, host, guest)
        finish(host)
    for age, status in ((days - 1, 200), (days, 404)):
        Room.objects.update(used=timezone.now() - timedelta(days=age))
        player_data.forget_unused_rooms()
        assert Client().get(url).status_code == status

    assert (host.client.get("/").status_code, Run.objects.count()) == (200, 2 * played)


def test_a_room_is_exported_outlasts_its_maker_and_goes_with_its_last_member(race):
    url, host, guest = race
    finish(host)
    (exported,) = data_holders.export_all(host.id)["rooms"]
    assert (f"/races/{exported['room']}/", exported["wins"]) == (url, 1)

    host.client.post("/my-games/delete/")
    assert list(Member.objects.values_list("player", "maker")) == [(guest.id, True)]
    guest.client.post("/my-games/delete/")
    assert (Room.objects.count(), Race.objects.count()) == (0, 0)


def test_a_merge_adds_up_the_wins_in_one_room(race, wait):
    url, host, guest = race
    finish(host)
    finish(guest)
    play_round(url, wait, host, guest)
    finish(guest)
    data_holders.merge_all(host.id, guest.id)

    assert (wins(url), percents(url), Member.objects.get().maker) == ([2], [100], True)


@pytest.mark.parametrize("removed_signs_in", [False, True])
@pytest.mark.parametrize(("other", "lanes_after"), [("guest", 1), ("host", 2)])
def test_a_removal_outlasts_a_merge_unless_it_is_with_the_maker(
    lobby, removed_signs_in, other, lanes_after
):
    url, host, guest = lobby
    removed = join(url)
    host.submit("race-remove", host.page(url), member=lanes(url)[2]["data-seat"])
    pair = [{"host": host, "guest": guest}[other].id, removed.id]
    data_holders.merge_all(*(pair[::-1] if removed_signs_in else pair))

    assert (Member.objects.count(), len(lanes(url))) == (2, lanes_after)


def test_a_newcomer_is_told_what_the_game_is_before_they_join(lobby):
    page = Client().get(lobby[0]).text

    assert page.index("A number counts the mines") < page.index('id="race-join"')
    assert "races/example" in page


def test_a_result_that_redraws_itself_is_no_sign_of_life(race, wait):
    url, host, _ = race
    finish(host)
    wait(16)

    assert host.batch("", tab="two").status_code == 200

    assert "data-away" in lanes(url)[0]


def test_someone_who_skips_a_round_has_no_progress_in_it(lobby, wait):
    url, host, guest = lobby
    host.submit("race-start", host.page(url))
    guest.submit("race-sit-out")
    wait(5)

    assert [bool(percent) for percent in percents(url)] == [True, False]


def test_the_last_racer_is_not_named_to_themselves(race):
    url, host, guest = race
    finish(host)

    assert "The others are waiting for you to finish." in text(guest, url)


@pytest.mark.parametrize("form", ["new-race", "race-start"])
def test_a_refused_size_is_named_in_its_form_which_keeps_the_typing(lobby, form):
    url, host, _ = lobby
    page = host.page(url if form == "race-start" else "/races/")
    answer = host.submit(form, page, level="custom", mode="together", rows="٩٩", cols="12")
    refused = Html(answer.text)
    inputs = [attrs for tag, attrs in refused.elements if tag == "input"]

    assert answer.status_code == 400
    assert "Rows must be from 4 to 80, not 99." in answer.text
    assert {each["value"] for each in inputs if "checked" in each} == {"custom", "together"}
    assert [each["value"] for each in inputs if "inputmode" in each] == ["٩٩", "12", "70"]
    assert host.submit(form, refused, level="custom", rows="١٦", cols="12").status_code == 302
    assert Room.objects.filter(rows=16, cols=12).exists()
