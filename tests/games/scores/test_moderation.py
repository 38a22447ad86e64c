"""Wins that are too fast, and players whom the owner takes out of the tables."""

import importlib
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import Permission, User
from django.core import serializers
from django.db import connection
from django.test import Client

from clearfield.hooks import data_holders
from clearfield.models import Player as PlayerRow
from games.daily import boards
from games.engine import LEVELS, Game
from games.models import Ban, Entry, Profile, Run
from games.models.naming import name_code
from games.play.state import Play
from games.scores import moderation, names
from games.scores.statistics import records
from tests.games.scores.support import be, finished, named, put, table, words
from tests.support.games import laid
from tests.support.web import Html

HELD = "This win was faster than people can play"
RUNS = "/admin/games/run/"
NAMES = ["Mellow Crane 82", "Tidy Finch 66"]  # as 1.0.0 called players "a" and "b"


@pytest.fixture(autouse=True)
def limit(settings):
    settings.SPEED_LIMIT = 20


@pytest.fixture
def clock(monkeypatch):
    from games.board import turns

    now = [turns.now_ms()]
    monkeypatch.setattr(turns, "now_ms", lambda: now[0])
    return now


@pytest.fixture
def player(client):
    return be(client, named("One"))


@pytest.fixture
def win(player, clock):
    def play(milliseconds):
        put(player, laid())
        player.move("open", 0, 0)
        clock[0] += milliseconds
        player.win()
        return Run.objects.get(pk=player.play.id)

    return play


def said(player, path="/"):
    return words(player.client.get(path).text)


def press(owner, run, action):
    """A button on the run's own page."""
    page = owner.get(f"{RUNS}{run.pk}/change/").text
    assert f'name="action" value="{action}"' in page
    address, fields = Html(page).forms["moderate"]
    return owner.post(address, fields | {"action": action}, follow=True)


def listed(owner, **query):
    return {run.pk for run in owner.get(RUNS, query).context["cl"].result_list}


@pytest.mark.parametrize(
    ("limit_set", "early", "held"), [(20, 0, False), (20, 1, True), (0, 9, False)]
)
def test_only_a_win_past_the_limit_is_held(win, settings, limit_set, early, held):
    settings.SPEED_LIMIT = limit_set
    run = win(laid().game.bbbv() * 50 - early)

    assert (run.held, Entry.objects.exists()) == (held, not held)


def test_a_held_win_is_no_best_anywhere_until_it_is_passed(player, win, admin_client):
    slow, fast = win(30_000), win(80)
    profile = Profile.objects.get().get_absolute_url()

    for path in ("/", "/my-games/"):
        assert HELD in said(player, path)
    assert "personal best" not in said(player)
    assert records(player.id)["beginner"].best == 30_000
    assert "0.08" not in said(player, profile)
    assert listed(admin_client, queue="waiting") == {fast.pk}
    slow.delete()
    assert table(player.client) == []

    assert "1 held win passed" in press(admin_client, fast, "pass_wins").text
    assert table(player.client)[0].startswith("1 One you 0.08")
    assert records(player.id)["beginner"].best == 80
    assert "0.08" in said(player, profile)
    assert listed(admin_client, queue="waiting") == set()


def test_a_hidden_win_cannot_be_passed_and_is_nobodys_best_time(player, win, admin_client):
    win(30_000)
    fast = win(80)
    Run.objects.filter(pk=fast.pk).update(hidden=True)
    assert "Pass this win" not in admin_client.get(f"{RUNS}{fast.pk}/change/").text

    fields = {"action": "pass_wins", "_selected_action": fast.pk}
    answer = admin_client.post(RUNS, fields, follow=True).text
    assert "0 held wins passed" in answer
    assert "First unhide the run" in answer
    assert Run.objects.get(pk=fast.pk).held

    Run.objects.filter(pk=fast.pk).update(speed="passed")
    assert records(player.id)["beginner"].best == 30_000


def test_a_whole_game_sent_in_one_request_is_held(player, clock):
    put(player, play := laid())
    safe = play.game.grid.squares(play.game.grid.all & ~play.game.mines)
    player.batch(" ".join(f"o{row},{col}" for row, col in safe))

    assert Run.objects.get().held
    assert not Entry.objects.exists()


def test_a_fast_daily_win_is_held_and_its_page_says_so(player, admin_client, settings):
    settings.SPEED_LIMIT = 0.001
    player.submit("daily-start", player.page("/daily/"))
    player.win()

    assert HELD in said(player, "/daily/")
    assert table(player.client, "/daily/") == []
    press(admin_client, Run.objects.get(), "pass_wins")
    assert len(table(player.client, "/daily/")) == 1


@pytest.mark.parametrize(
    "fields", [{"origin": "challenge"}, {"origin": "race"}, {"assisted": True}]
)
def test_a_win_outside_the_level_and_daily_tables_is_never_held(fields):
    assert moderation.speed_of(finished("one", 10, bbbv=30)) == "held"
    assert moderation.speed_of(finished("one", 10, bbbv=30, **fields)) == ""


@pytest.mark.parametrize("limit_set", [0, 20])
def test_a_board_cleared_by_its_first_tap_does_not_rank(player, settings, limit_set):
    settings.SPEED_LIMIT = limit_set
    mines = [(8, col) for col in range(9)] + [(7, 8)]
    put(player, Play(LEVELS["beginner"], Game.from_mines(9, 9, mines)))
    player.move("open", 0, 0)

    assert "Not ranked One tap was enough to clear this board." in said(player)
    assert records(player.id)["beginner"].best is None
    assert not Entry.objects.exists()
    assert not moderation.waiting(Run.objects.all()).exists()


@pytest.mark.parametrize("bbbv", [1, 30])
def test_an_entry_from_before_the_limit_stays_whatever_is_done_around_it(bbbv):
    old, kept = named("Old"), named("Kept")
    run, better = finished(old, 50, bbbv=bbbv), finished(old, 40, bbbv=bbbv)

    for change in (
        better.delete,
        run.save,
        lambda: data_holders.merge_all(old, kept),
        lambda: (moderation.ban(kept), moderation.lift_ban(kept)),
    ):
        change()
        assert [entry.run_id for entry in Entry.objects.all()] == [run.pk] * 2


def test_one_press_takes_a_player_out_of_every_table_and_another_puts_them_back(
    player, win, admin_client
):
    finished(named("Else"), 90_000)
    first = finished(player.id, 20_000)
    finished(player.id, 60_000, level="expert")
    finished(player.id, 50_000, origin="daily", day=boards.today())

    theirs = press(admin_client, first, "ban").context["cl"].result_list
    assert {run.player for run in theirs} == {player.id}
    assert len(theirs) == 3
    meanwhile, held = win(10_000), win(50)
    assert "has taken this player out of the score tables" in said(player)
    first.save()
    assert not Entry.objects.filter(player=player.id).exists()
    assert listed(admin_client, queue="waiting") == set()
    assert len(listed(admin_client, queue="banned")) == 5

    press(admin_client, first, "lift_ban")
    assert Entry.objects.filter(player=player.id).count() == 5
    assert meanwhile.entries.count() == 2
    assert listed(admin_client, queue="waiting") == {held.pk}


@pytest.mark.parametrize("banned", [0, 1])
def test_a_ban_survives_a_merge_in_either_direction(banned):
    both = named("Phone"), named("Kept")
    runs = finished(both[0], 9000), finished(both[1], 11_000)
    moderation.ban(both[banned])
    data_holders.merge_all(*both)

    assert (Ban.objects.get().pk, Entry.objects.count()) == (both[1], 0)
    moderation.lift_ban(both[1])
    assert {entry.run for entry in Entry.objects.all()} == {runs[0]}


def test_a_ban_outlasts_deleting_ones_data_but_the_old_id_does_not(player, win):
    old = player.id
    win(20_000)
    moderation.ban(old)
    assert "Deleting does not put you back" in said(player, "/my-games/delete/")
    for _ in range(2):
        player.client.post("/my-games/delete/")
    win(20_000)

    assert Ban.objects.get().pk == PlayerRow.objects.get().pk == player.id != old
    assert not Entry.objects.exists()


def test_staff_who_may_only_view_runs_can_neither_pass_nor_ban():
    run = finished(named("One"), 10, speed="held")
    user = User.objects.create(username="viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_run"))
    (viewer := Client()).force_login(user)

    assert 'id="moderate"' not in viewer.get(f"{RUNS}{run.pk}/change/").text
    for action in ("pass_wins", "ban"):
        viewer.post(RUNS, {"action": action, "_selected_action": run.pk})
    assert (Run.objects.get().held, Ban.objects.exists()) == (True, False)


def test_search_finds_a_generated_name_whole_or_by_its_words(admin_client):
    assert [names.generated(each) for each in "ab"] == NAMES
    one, two = finished("a"), finished("b", outcome="playing")
    mood, animal, number = NAMES[0].split()

    for typed in (NAMES[0], f" {NAMES[0].upper()} ", f"{animal}\u00a0{number}", f"{mood} {animal}"):
        assert listed(admin_client, q=typed) == {one.pk}
    assert listed(admin_client, q=NAMES[1]) == {two.pk}
    for typed in (f"{mood} {animal} 9", f"{mood} {NAMES[1]}", "名前"):
        assert listed(admin_client, q=typed) == set()
    data_holders.merge_all("a", "b")
    assert listed(admin_client, q=NAMES[1]) == {one.pk, two.pk}


def test_runs_from_an_earlier_release_get_the_code_of_their_name():
    for player in ("a", "b", "c" * 32):
        finished(player)
    right = {run.pk: name_code(run.player) for run in Run.objects.all()}
    migration = importlib.import_module("games.migrations.0007_fill_name_codes")

    Run.objects.update(name_code=None)
    dump = serializers.serialize("json", Run.objects.all())
    migration.fill(
        None, SimpleNamespace(connection=connection, execute=connection.cursor().execute)
    )
    assert dict(Run.objects.values_list("pk", "name_code")) == right

    for loaded in serializers.deserialize("json", dump):
        loaded.save()
    assert dict(Run.objects.values_list("pk", "name_code")) == right


def test_a_hidden_name_is_found_by_the_generated_one_that_the_tables_show(admin_client):
    run = finished(player := named("Rude"))
    finished(named("Polite"))
    quoted = f'"{names.generated(player)}"'

    for term in (quoted, "rude"):
        page = admin_client.get("/admin/games/displayname/", {"q": term})
        assert [row.name for row in page.context["cl"].result_list] == ["Rude"]
        assert listed(admin_client, q=term) == {run.pk}
