"""A race's lobby, which programs written against 1.1.0 rely on."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from clearfield.identity.sessions import SessionStore
from games.engine import LEVELS
from games.races import course, player_data, standings
from games.races.models import Race, Racer, Room
from tests.games.races.support import finish, join, percents, play_round, stage, text, wins
from tests.support.boards import safe_squares
from tests.support.games import Player


def test_a_race_is_played_to_its_rematch_with_no_look_at_the_games_page(lobby, wait):
    url, host, guest = lobby
    assert Race.objects.get(pk=url.split("/")[2]).racers.count() == 2
    for expected in ([1, 0], [2, 0]):
        games = {racer.play.id for racer in (host, guest)}
        host.client.post(url + "start/")
        wait(5)
        for racer in (host, guest):
            racer.batch("", rev="")
            finish(racer)

        assert (stage(url), wins(url)) == ("over", expected)
        assert Racer.objects.filter(game__in=games, place__gt=0).count() == 2
        for racer in (host, guest):
            racer.submit("race-rematch", racer.page(url))


def test_a_move_in_the_lobby_is_not_played_but_a_new_game_is(lobby):
    url, host, _ = lobby
    host.move("open", 8, 8)
    assert set(host.page().squares().values()) == {"covered"}
    assert host.play.game.mines == 0
    assert "Anyone in the room can start a round. Go to your room" in text(host, "/")
    assert "race-join" not in host.page(url).forms

    host.submit("new-game", level="expert")
    assert (Racer.objects.count(), len(percents(url))) == (1, 2)
    host.submit("race-join", host.page(url))
    assert Racer.objects.get(player=host.id).game == host.play.id


def test_a_lobby_that_expires_leaves_an_ordinary_game_and_a_room_that_goes_on(lobby, wait):
    url, host, guest = lobby
    wait(course.LOBBY_WAIT / 1000)
    assert "race-rematch" in host.page(url).forms
    assert "data-waiting" not in host.client.get("/").text

    guest.page(url)
    play_round(url, wait, host, guest)
    assert host.play.game == guest.play.game
    assert host.page().by_id("race")["data-round"] == "1"


def test_a_seat_from_the_lobby_goes_to_the_browser_that_its_player_is_using(lobby, wait):
    url, host, laptop = lobby
    with SessionStore().locked() as session:
        session["visitor"] = laptop.id
    (phone := Player(Client())).client.cookies["sessionid"] = session.session_key
    host.submit("race-start", host.page(url))
    wait(5)

    assert "data-go" in phone.client.get(url).text
    assert phone.page().squares() == host.page().squares()
    assert set(laptop.page().squares().values()) == {"covered"}


def test_someone_long_gone_has_no_seat_when_the_lobby_starts(lobby, wait):
    url, host, guest = lobby
    wait(20 * 60)
    host.page(url)
    third = join(url)
    wait(20 * 60)
    play_round(url, wait, host, third)
    for racer in (host, third):
        finish(racer)

    assert stage(url) == "over"
    assert not Racer.objects.filter(player=guest.id).exists()


def test_the_opening_counts_from_the_start_and_not_before(lobby, wait):
    url, host, _ = lobby
    host.submit("race-start", host.page(url))
    assert percents(url) == [0, 0]
    wait(5)
    at_the_start = percents(url)

    host.batch("", rev="")
    left = len(safe_squares(host.play.game))
    assert at_the_start == [(216 - left) * 100 // 216] * 2


def test_a_room_left_in_its_lobby_for_weeks_keeps_its_count_of_rounds(race, wait):
    url, host, guest = race
    for racer in (host, guest):
        finish(racer)
    host.submit("race-rematch", host.page(url))
    long_ago = timezone.now() - timedelta(days=40)
    Race.objects.update(created=long_ago, closes=1)
    Room.objects.update(used=long_ago)
    player_data.forget_unraced()
    player_data.forget_unused_rooms()

    play_round(url, wait, host, guest)
    assert host.page().by_id("race")["data-round"] == "2"


def test_a_programs_rematch_leads_to_a_lobby_and_then_to_the_second_round(race, wait):
    url, host, guest = race
    assert "race-rematch" not in host.page(url).forms
    host.client.post(url + "rematch/")
    assert stage(url) == "racing"
    for racer in (host, guest):
        finish(racer)

    assert {racer.submit("race-rematch", racer.page(url)).url for racer in (host, guest)} == {url}
    assert (stage(url), percents("/", guest), wins(url)) == ("lobby", [0, 0], [1, 0])
    assert Client().get(f"/races/{host.play.seat.contest}/").url == url

    play_round(url, wait, guest, host)
    assert host.page().by_id("race")["data-round"] == "2"
    assert host.play.game == guest.play.game
    assert text(host, url).count("Round 1") == 1


def test_a_race_that_a_program_seats_and_starts_has_a_page(lobby):
    _, host, guest = lobby
    (race := course.draw(LEVELS["beginner"])).save()
    with course.locked(race.id) as held:
        for game, player in enumerate((host, guest)):
            course.seat(held, player.id, f"game{game}")
        course.start(held, host.id, "")

    state = standings.state_of(race.id)
    assert standings.draw(state, standings.lanes(state)).count("data-percent") == 2
    assert (stage(race.get_absolute_url()), percents(race.get_absolute_url())) == (
        "countdown",
        [0, 0],
    )
