from games.daily import boards
from games.scores import names
from tests.games.scores.support import be, finished, named, table


def act(owner, model, action, *keys, **fields):
    data = {"action": action, "_selected_action": keys, **fields}
    assert owner.post(f"/admin/games/{model}/", data).status_code == 302


def test_the_next_best_run_stands_in_for_one_that_is_hidden_or_deleted(admin_client, client):
    player = named("One")
    best, second, _ = (finished(player, time).pk for time in (1000, 2000, 3000))

    act(admin_client, "run", "hide", best)
    assert table(client) == ["1 One 2.00 500"]
    act(admin_client, "run", "unhide", best)
    assert table(client) == ["1 One 1.00 500"]
    act(admin_client, "run", "delete_selected", best, second, post="yes")
    assert table(client) == table(client, "/scores/?period=all") == ["1 One 3.00 500"]


def test_a_runs_own_form_hides_it_and_can_change_nothing_else(admin_client, client):
    run = finished(named("One"), 1000)
    path = f"/admin/games/run/{run.pk}/change/"

    assert run.layout not in admin_client.get(path).text
    admin_client.post(path, {"hidden": "on", "score": 9})
    run.refresh_from_db()
    assert (run.hidden, run.score, table(client)) == (True, 500, [])


def test_a_run_is_found_by_its_address_or_its_players_name(admin_client):
    one, two = finished(named("One"), 1000), finished(named("Two"), 1000)

    for term in (f"http://localhost/runs/{one.pk}/?move=3", one.pk, "one"):
        found = admin_client.get("/admin/games/run/", {"q": term}).text
        assert f"/{one.pk}/change/" in found
        assert two.pk not in found


def test_a_hidden_name_stays_hidden_when_its_player_changes_it(admin_client, client):
    finished(player := named("Rude"), 1000)
    assert "Rude" in admin_client.get("/admin/games/displayname/").text
    act(admin_client, "displayname", "hide", player)
    be(client, player)
    for name in ("", "Ruder"):
        client.post("/my-games/name/", {"name": name})

    assert table(client) == [f"1 {names.generated(player)} you 1.00 500"]
    assert "has hidden your name" in client.get("/my-games/").text


def test_a_table_leads_the_owner_alone_to_a_run_and_on_to_its_name(admin_client, client):
    # Today's table has no replays, so its runs have no address to search for.
    run = finished(named("<Rude>"), 1000, origin="daily", day=boards.today())
    path = f"/admin/games/run/{run.pk}/change/"

    assert run.pk not in client.get("/daily/").text
    assert path in admin_client.get("/daily/").text
    form = admin_client.get(path).text
    assert f"/admin/games/displayname/{run.player}/change/" in form
    assert "<Rude>" not in form
