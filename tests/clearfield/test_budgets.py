"""What one address may store in a day."""

import time

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, RequestFactory

from accounts import devices
from accounts.models import Account
from clearfield.models import Usage
from clearfield.web import budgets
from clearfield.web.addresses import address_hash
from games import runs
from games.board import advice
from games.models import MoveChunk, Run
from games.races.models import Race, Room
from tests.accounts.helpers import Browser
from tests.games.offline.test_offline_games import report, send
from tests.games.races.support import join, stage
from tests.support.games import Player, laid
from tests.support.server import ROOT

# A budget is counted once its transaction has ended.
pytestmark = pytest.mark.django_db(transaction=True)


def key_of(budget):
    return f"{budget.name}:{address_hash(RequestFactory().get('/'))}"


def leave(budget, room):
    Usage(key_of(budget), budget.most - room, int(time.time()) + budgets.DAY).save()


def test_every_budget_is_in_the_docs():
    known = [each for each in vars(budgets).values() if isinstance(each, budgets.Budget)]
    table = (ROOT / "docs/deploy.md").read_text().split("| Stored | In a day |\n|---|---|\n")[1]

    assert table.split("\n\n")[0].splitlines() == [f"| {it.what} | {it.most:,} |" for it in known]


def test_past_the_budget_no_game_starts_but_the_one_in_progress_is_won(client):
    leave(budgets.GAMES, 1)
    assert Client().post("/play/new/", {"level": "beginner"}).status_code == 302
    player = Player(client, laid())
    player.move("open", 0, 0)

    refused = client.post("/play/new/", {"level": "expert"})
    player.win()

    assert refused.status_code == 429
    assert "started too many games today. Try again in 24 hours." in refused.text
    assert Run.objects.get().won
    elsewhere = Client(REMOTE_ADDR="192.0.2.7")
    assert elsewhere.post("/play/new/", {"level": "beginner"}).status_code == 302
    Usage.objects.update(ends=time.time())
    assert client.post("/play/new/", {"level": "expert"}).status_code == 302
    assert Usage.objects.get(key=key_of(budgets.GAMES)).count == 1


@pytest.mark.parametrize("room", [0, 10_000])
def test_only_a_very_long_game_pays_and_it_can_lose_only_its_replay(client, monkeypatch, room):
    monkeypatch.setattr(runs, "LONG_GAME", 150)
    leave(budgets.LOGS, room)
    player = Player(client, laid())
    player.move("open", 0, 0)
    mine = "{},{}".format(*player.play.game.mine_squares()[0])
    flagging = " ".join([f"f{mine} u{mine}"] * 50)

    player.batch(flagging)
    assert Usage.objects.get(key=key_of(budgets.LOGS)).count == budgets.LOGS.most - room
    assert player.batch(flagging, seq=100).status_code == 200
    assert MoveChunk.objects.count() == (2 if room else 1)
    player.win()

    run = Run.objects.get()
    assert run.won and run.score and bool(run.moves) == bool(room)


def test_uploads_are_counted_by_their_size(client):
    def upload(row):
        text = f"Board:\n*000\n0000\n0000\n000*\nEvents:\n0.0 lr 2 {row}\n"
        return client.post("/import/replay/", {"replay": SimpleUploadedFile("a", text.encode())})

    leave(budgets.LOGS, len("o0,1@0"))

    assert upload(1).status_code == 302
    refused = upload(2)
    assert (refused.status_code, Run.objects.count()) == (429, 1)
    assert "sent too many games today" in refused.text


def test_offline_games_are_counted_by_their_size_and_a_refused_one_can_be_sent_later(client):
    first, second = report(), report()
    leave(budgets.LOGS, len(first["moves"]))

    assert send(client, first).status_code == 200
    refused = send(client, second)
    assert (refused.status_code, Run.objects.count()) == (429, 1)
    assert "sent too many games today" in refused.text
    Usage.objects.update(ends=time.time())
    assert send(client, second).status_code == 200


def test_past_the_budget_no_room_is_made_but_one_that_exists_is_played_in():
    leave(budgets.ROOMS, 1)
    host = Player(Client())
    url = host.submit("new-race", host.page("/races/")).url

    refused = Client().post("/races/new/")
    join(url)

    assert (refused.status_code, Room.objects.count(), Race.objects.count()) == (429, 1, 1)
    assert "made too many rooms today. Try again in 24 hours." in refused.text
    assert host.client.post(url + "start/").url == "/"


@pytest.mark.parametrize(
    ("budget", "mode"), [(budgets.GAMES, "race"), (budgets.SHARED_MOVES, "together")]
)
def test_past_the_budget_no_round_starts(budget, mode):
    host = Player(Client())
    join(url := host.submit("new-race", host.page("/races/")).url)
    leave(budget, 0)

    refused = host.client.post(url + "start/", {"mode": mode})

    assert (refused.status_code, stage(url)) == (429, "lobby")
    assert "too many games today" in refused.text


def test_new_visitors_and_accounts_are_counted():
    leave(budgets.ACCOUNTS, 1)
    leave(budgets.VISITORS, 2)
    Browser().keep()
    late = Browser()
    late.win_a_game()
    late.client.post("/account/sign-out/")

    assert "still in this browser" in late.send("keep-games").text
    assert Account.objects.count() == 1
    leave(budgets.VISITORS, 0)
    assert Client().post("/play/move/", {"square": "0,0"}).status_code == 429


def test_saving_progress_and_signing_out_resets_no_limit():
    browser = Browser()
    browser.keep()
    first = browser.id
    advice.HINTS.add(first, advice.HINTS.most)
    devices.NEW_ACCOUNTS.add(first, devices.NEW_ACCOUNTS.most - 2)

    browser.send("sign-out")
    browser.keep()
    assert browser.id != first
    assert not advice.HINTS.add(browser.id, 1)
    browser.send("sign-out")

    assert browser.send("keep-games").status_code == 429
    assert Account.objects.count() == 2
