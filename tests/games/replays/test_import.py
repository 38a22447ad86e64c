import re
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.engine import Game
from games.models import Origin, Outcome, Run
from games.replays import forms, mbf, textgrid
from tests.support.boards import layout
from tests.support.games import Player, laid
from tests.support.pseudo import accented
from tests.support.web import Html

pytestmark = pytest.mark.django_db

TEXT = "*....\n.....\n...*."
BOARD = layout(TEXT)


def send(player, **fields):
    return player.submit("import-board", player.page("/import/"), **fields)


def playing(client, **fields):
    play = laid("expert")
    vars(play).update(fields)
    player = Player(client, play)
    player.move("open", 0, 0)
    return player


@pytest.mark.parametrize(
    ("name", "data"), [("board.txt", mbf.write(BOARD)), ("board.mbf", TEXT.encode("utf-16"))]
)
def test_a_file_is_read_by_its_content_and_starts_an_unranked_game(client, name, data):
    player = Player(client)

    response = send(player, board=SimpleUploadedFile(name, data), text="left in the box")

    assert response.url == "/"
    play = player.play
    assert (play.game, play.origin, play.level.name) == (BOARD, Origin.IMPORT, "custom")
    assert set(player.page().squares().values()) == {"covered"}


def test_a_board_of_a_standard_size_is_still_custom(client):
    player = Player(client)

    send(player, text=textgrid.write(laid("expert").game))

    assert player.play.level.name == "custom"


def test_the_first_uncover_is_not_protected_and_the_page_says_so(client):
    player = Player(client)
    assert "Your first square can be a mine" in client.get("/import/").text

    send(player, text=TEXT)
    player.move("open", 0, 0)

    assert player.page().by_id("status")["data-phase"] == "lost"
    assert client.get(Run.objects.get().get_absolute_url()).status_code == 200


@pytest.mark.parametrize("text", ["*.", "*\n.", "**\n*."])
def test_the_smallest_boards_can_be_won(client, text):
    player = Player(client)
    send(player, text=text)

    player.win()

    assert player.page().by_id("status")["data-phase"] == "won"


def test_a_game_in_progress_is_banked_and_replaced_as_the_page_warns(client):
    player = playing(client)
    old = player.play
    assert "This ends the game that you are playing" in client.get("/import/").text

    send(player, text=TEXT)

    assert player.play.game == BOARD
    run = Run.objects.get(pk=old.id)
    assert (run.outcome, run.score) == (Outcome.GAVE_UP, old.score.total)


@pytest.mark.parametrize(
    ("fields", "game"),
    [
        ({"origin": Origin.CHALLENGE.value}, "a challenge"),
        ({"origin": Origin.DAILY.value, "day": timezone.now().date()}, "the daily board"),
    ],
)
def test_the_page_names_the_one_try_game_that_an_import_would_end(client, fields, game):
    playing(client, **fields)

    text = client.get("/import/").text

    assert re.findall("You are still playing ([a-z ]+)", text) == [game]


def test_a_refusal_from_the_child_is_worded_in_the_readers_language(client, monkeypatch):
    monkeypatch.setattr(forms, "translation", SimpleNamespace(gettext=accented))
    file = SimpleUploadedFile("a.evf", b"\3\0\0")

    text = client.post(reverse("games:import-replay"), {"replay": file}).text

    assert accented("The %(format)s file is cut short") % {"format": "EVF"} in text


def test_a_daily_try_is_given_up_only_after_a_yes_which_needs_no_second_upload(client):
    player = playing(client, origin=Origin.DAILY.value, day=timezone.now().date())
    old, largest = player.play.id, Game.from_mines(80, 80, [(79, 0), (3, 79)])

    question = send(player, board=SimpleUploadedFile("b.mbf", mbf.write(largest)))
    assert player.play.id == old
    player.submit("give-up", Html(question.text))

    assert player.play.game == largest


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n*..\n..", "Line 3 has 2 squares, but line 2 has 3"),
        ("</textarea><b>", "Line 1 has the character “&lt;”"),
        ("*.\0", "U+0000"),
        (" ", "There is no board yet"),
    ],
)
def test_a_refusal_keeps_the_text_and_the_game(client, text, cause):
    player = playing(client)
    before = player.play

    response = send(player, text=text)

    assert response.status_code == 400
    assert cause in response.text
    kept = text.replace("<", "&lt;").replace(">", "&gt;").replace("\0", "\ufffd")
    assert f">\n{kept}</textarea>" in response.text
    assert player.play == before


@pytest.mark.parametrize(("data", "cause"), [(b"", "is empty"), (b"\t\t\0\n\0", "is cut short")])
def test_a_bad_file_is_named_as_text(client, data, cause):
    response = send(Player(client), board=SimpleUploadedFile("<i>.mbf", data), text=TEXT)

    assert response.status_code == 400
    assert cause in response.text
    assert "&lt;i&gt;.mbf" in response.text
    assert TEXT in response.text


def test_a_huge_file_is_refused_unread(client):
    response = send(Player(client), board=SimpleUploadedFile("b.txt", b"." * 11_000_000))

    assert response.status_code == 413


def test_a_stale_token_keeps_the_pasted_text():
    response = Client(enforce_csrf_checks=True).post("/import/", {"text": TEXT})

    assert response.status_code == 403
    assert f"{TEXT}</textarea>" in response.text
    assert Html(response.text).forms["import-board"][1]["csrfmiddlewaretoken"]
