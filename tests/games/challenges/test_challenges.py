import re

import pytest
from django.test import Client

from clearfield.hooks import data_holders
from games.challenges.models import Attempt, Challenge
from games.models import Entry, Preferences, Run
from games.scores import moderation
from tests.games.scores.support import words
from tests.support.boards import layout
from tests.support.games import Player, laid


@pytest.fixture
def clock(db, monkeypatch):
    now = [1_800_000_000_000]
    for module in ("play.state", "board.turns"):
        monkeypatch.setattr(f"games.{module}.now_ms", lambda: now[0])
    return now


@pytest.fixture
def sender(clock):
    """Has won in 20 seconds."""
    player = Player(Client(), laid())
    player.client.post("/my-games/name/", {"name": "Ada"})
    player.move("open", 0, 0)
    clock[0] += 20_000
    player.win()
    return player


@pytest.fixture
def url(sender):
    return sender.submit("challenge").url


def take(url):
    friend = Player(Client())
    assert friend.submit("challenge-start", friend.page(url)).url == "/"
    return friend


def rows(player, url):
    found = re.findall(r"<tr data-place.*?</tr>", player.client.get(url).text, re.S)
    return [words(row) for row in found]


def test_a_friend_gets_the_same_opening_and_hears_how_they_did(sender, url, clock):
    friend = take(url)
    assert friend.play.game == laid().game.open(0, 0)
    assert rows(sender, url)[1].endswith("playing")

    clock[0] += 15_500
    friend.win()
    assert "You beat \u2068Ada\u2069 by 4.50 s" in friend.client.get("/").text
    assert [row.split()[-2] for row in rows(sender, url)] == ["15.50", "20.00"]
    assert friend.client.get(url).text.count("<polyline") == 2
    assert set(Entry.objects.values_list("player", flat=True)) == {sender.id}


def test_until_a_try_ends_the_page_holds_no_square_and_no_run(sender, url):
    take(url).win()
    friend = take(url)
    for viewer in (friend, Player(Client())):
        page = viewer.client.get(url).text
        assert not [run for run in Run.objects.all() if run.id in page]
        assert "data-state" not in page
        assert "<polyline" not in page

    friend.lose()
    assert sender.play.id in friend.client.get(url).text


def test_the_picture_is_the_same_whatever_the_layout(client, url):
    before = client.get(url + "card.png").content
    Challenge.objects.update(layout=Run.objects.get().layout[::-1].strip("="), first_square="5,5")

    assert before.startswith(b"\x89PNG")
    assert client.get(url + "card.png").content == before


def test_there_is_one_try_with_no_help_and_leaving_it_asks(sender, url):
    friend = take(url)
    game = friend.play.id
    friend.client.post(url + "start/")
    assert friend.play.id == game
    assert {friend.client.post(f"/play/{x}/").status_code for x in ("hint", "odds")} == {409}
    assert "one try at this challenge" in friend.submit("new-game", level="beginner").text

    friend.submit("new-game", level="beginner", give_up=game)
    assert "had your one try" in friend.client.post(url + "start/", follow=True).text
    assert "your own challenge" in sender.client.post(url + "start/", follow=True).text
    assert "gave up" in rows(sender, url)[1]
    assert not Run.objects.get(pk=game).restart


def test_going_back_after_a_try_leaves_its_row_as_it_was(url):
    friend = take(url)
    friend.lose()
    friend.client.post("/play/go-back/")
    friend.win()

    assert "lost at" in rows(friend, url)[1]


@pytest.mark.parametrize("spoiled", [{"assisted": True}, {"origin": "retry"}, {"paused": True}])
def test_the_sender_has_a_time_only_for_a_fresh_unassisted_run(sender, url, spoiled):
    Run.objects.update(**spoiled)

    assert rows(sender, url) == ["1 Ada you won, no time"]
    assert "20.00" not in Client().get(url).text


def test_someone_elses_run_can_be_sent_but_gives_no_time(sender):
    other = Player(Client())
    url = other.submit("challenge", other.page(f"/runs/{sender.play.id}/")).url

    assert rows(other, url)[0].endswith("no time")


def test_pressing_twice_makes_one_challenge_and_a_sealed_board_makes_none(sender, url):
    assert sender.submit("challenge").url == url

    sender.client.post("/daily/start/")
    sender.win()
    assert "challenge" not in sender.page().forms
    assert sender.client.post(f"/runs/{sender.play.id}/challenge/").status_code == 403


def test_a_board_that_its_first_tap_clears_is_sent_covered(clock):
    sender = Player(Client(), layout("...* .... .... ...."))
    sender.move("open", 3, 0)

    assert take(sender.submit("challenge").url).play.game.phase == "ready"


def test_of_two_tries_by_one_merged_player_the_earlier_stays(sender, url):
    earlier, later = take(url), take(url)
    earlier.lose()
    later.win()
    data_holders.merge_all(earlier.id, later.id)

    assert len(rows(sender, url)) == 2
    assert "lost at" in rows(sender, url)[1]
    assert Run.objects.filter(player=later.id).count() == 2


def test_a_challenge_outlasts_its_sender_and_goes_with_its_last_player(sender, url):
    friend = take(url)
    sender.client.post("/my-games/delete/")
    friend.win()
    assert "Ada" not in friend.client.get(url).text
    assert "You cleared the board." in friend.client.get("/").text

    friend.client.post("/my-games/delete/")
    assert not Challenge.objects.exists()
    assert not Attempt.objects.exists()


def test_a_friend_can_give_their_name_so_that_the_sender_knows_them(sender, url):
    friend = Player(Client())
    friend.submit("challenge-start", friend.page(url), name="Ζωή")

    assert "Ζωή playing" in rows(sender, url)[1]


def test_a_name_leads_to_its_profile_only_once_the_try_has_ended(url):
    friend = take(url)
    assert "/players/" not in friend.client.get(url).text

    friend.lose()

    assert "/players/" in friend.client.get(url).text


def test_a_senders_paused_win_keeps_its_time(sender, url):
    Run.objects.update(pause_milliseconds=5000)

    assert rows(sender, url) == ["1 Ada you 20.00 s"]


def test_a_win_with_no_time_stands_below_other_wins_and_above_a_loss_and_is_explained(sender, url):
    assert "cannot be compared" not in sender.client.get(url).text
    Run.objects.update(origin="race")
    take(url).lose()
    take(url).win()

    won, sent, lost = rows(sender, url)
    assert (won[-2:], sent, "lost at" in lost) == (" s", "2 Ada you won, no time", True)
    assert "cannot be compared" in sender.client.get(url).text


def test_deleting_ones_data_gives_no_second_try(sender, url):
    friend = take(url)
    take(url)
    friend.lose()
    for player in (friend, sender):
        player.client.post("/my-games/delete/")

        assert "challenge-start" not in player.page(url).forms
        assert "had your one try" in player.client.post(url + "start/", follow=True).text
    assert Attempt.objects.count() == 1


def test_a_newcomer_is_told_what_the_game_is_before_their_try(url):
    page = Client().get(url).text

    assert page.index("A number counts the mines") < page.index('id="challenge-start"')
    assert "races/example" in page


def test_the_friends_page_lists_challenges_sent_and_tried(sender, url):
    friend = take(url)
    sent, tried = (each.client.get("/races/").text for each in (sender, friend))

    assert "Your challenge Beginner 1 friend has tried it" in words(sent)
    assert "A challenge from Ada" in words(tried)
    assert url in tried
    assert url not in Client().get("/races/").text


def test_only_a_banned_player_sees_their_own_row(sender, url):
    friend = take(url)
    friend.win()
    moderation.ban(friend.id)

    assert (len(rows(sender, url)), len(rows(friend, url))) == (1, 2)


def test_with_questions_off_the_button_says_that_it_gives_up_the_game(url):
    friend = Player(Client(), laid())
    friend.move("open", 0, 0)
    Preferences.objects.create(player_id=friend.id, confirm=False)

    assert "Give up your game and start" in friend.client.get(url).text
    assert friend.submit("challenge-start", friend.page(url)).url == "/"
