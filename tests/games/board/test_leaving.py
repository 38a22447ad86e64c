"""Going back, restarting, and new games asked for by a stale tab or twice."""

from dataclasses import replace
from random import Random

import pytest

from games.engine import MOVES, Level
from games.models import Entry, Run
from games.play.notation import read_log
from games.play.state import Play
from games.scores.statistics import records
from tests.support.boards import layout, safe_squares
from tests.support.games import HTMX, Player, laid
from tests.support.web import Html


def test_going_back_plays_on_unranked_from_before_the_mine_and_the_loss_stands(client, db):
    player = Player(client, laid())
    player.batch("f8,8 o0,0 q{},{}".format(*player.play.game.mine_squares()[1]))
    shown = player.play.view()
    before = player.play.game
    player.lose()
    client.post("/play/go-back/")
    assert (player.play.game, player.play.view()) == (before, shown)

    player.move("unflag", 8, 8)
    player.win()
    lost, won = Run.objects.get(origin="fresh"), Run.objects.get(origin="gone-back")
    assert (lost.outcome, won.outcome) == ("lost", "won")
    assert set(Entry.objects.values_list("run", flat=True)) == {lost.id}
    assert records(player.id)["beginner"].played == 1


@pytest.mark.parametrize("seed", range(40))
def test_the_log_of_a_game_begun_from_any_position_replays_to_it(seed):
    rng, play = Random(seed), laid("intermediate", seed)
    game = play.game
    for _ in range(60):
        moved = game.move(rng.choice([*MOVES, "flag"]), rng.randrange(16), rng.randrange(16))
        game = game if moved.finished else moved
    begun = Play.from_position(play.level, game, no_guess=False)

    replayed = play.game
    for move, _ in read_log(begun.recent):
        replayed = replayed.move(*move)
    assert begun.game == game
    assert replayed == game or not game.uncovered


def test_there_is_no_going_back_before_a_mine_or_on_a_sealed_board(newcomer):
    newcomer.client.post("/daily/start/")
    assert newcomer.client.post("/play/go-back/").status_code == 409
    newcomer.lose()
    assert newcomer.client.post("/play/go-back/").status_code == 409


@pytest.mark.parametrize("path", ["/play/retry/", "/play/go-back/", "/play/new/"])
def test_a_restart_whose_answer_was_lost_starts_one_game_and_says_nothing_false(player, path):
    player.move("open", 0, 0)
    player.lose()
    fields = {"game": player.play.id, "tab": "a", "seq": 2}
    player.client.post(path, fields, headers=HTMX)
    begun = player.play.id
    again = player.client.post(path, fields, headers=HTMX)

    assert player.play.id == begun
    assert "X-Old-Game" not in again
    assert "nothing was done" not in again.text


@pytest.mark.parametrize(("moves", "restart"), [(3, True), (4, False)])
def test_a_game_left_within_three_moves_keeps_its_score_but_is_no_loss(player, moves, restart):
    for square in safe_squares(player.play.game)[:moves]:
        player.move("open", *square)
    player.submit("new-game", level="beginner")

    assert Run.objects.values_list("score", "restart").get() == (10 * moves, restart)
    assert bool(records(player.id)) != restart
    assert ("Given up" in player.client.get("/my-games/").text) != restart
    assert ("Restarted" in player.client.get("/my-games/?restarts=on").text) == restart


def test_a_daily_try_is_never_a_restart(newcomer):
    newcomer.client.post("/daily/start/")
    newcomer.submit("new-game", level="beginner", give_up=newcomer.play.id)

    assert records(newcomer.id)["daily"].played == 1


@pytest.mark.parametrize("headers", [None, HTMX], ids=["plain", "script"])
def test_play_again_in_a_stale_tab_asks_before_ending_the_other_tabs_game(player, headers):
    player.lose()
    stale = player.page()
    player.client.post("/play/retry/")
    for square in safe_squares(player.play.game)[:13]:
        player.move("open", *square)
    other = player.play.id

    question = Html(player.submit("new-game", stale, headers, level="expert").text)
    assert player.play.id == other
    player.submit("give-up", question, headers)
    assert player.play.level.name == "expert"


def test_moves_for_an_old_game_are_reported_only_if_they_never_landed(player):
    old = player.play.id
    player.batch("o0,0")
    player.submit("new-game", level="beginner")

    assert "older game" not in player.batch("o0,0", game=old).text
    assert "were not played" in player.batch("o0,0 o0,1", game=old).text
    assert player.play.game.phase == "ready"


def test_play_again_after_an_imported_board_gives_the_level_last_chosen(client, db):
    imported = Play(Level.custom(4, 4, 1), layout("...* .... .... ...."))
    player = Player(client, replace(imported, origin="import"))
    player.win()

    assert client.get("/").context["level"] == "beginner"


@pytest.mark.parametrize("path", ["/play/new/", "/my-games/name/", "/daily/start/"])
def test_reopening_an_address_that_answered_with_a_form_leads_to_a_page(newcomer, path):
    newcomer.page()

    assert newcomer.client.get(path, follow=True).status_code == 200


@pytest.mark.parametrize(("uncovered", "asks"), [(6, False), (7, True)])
def test_new_without_script_asks_before_it_ends_a_game_that_is_well_along(player, uncovered, asks):
    for square in safe_squares(player.play.game)[:uncovered]:
        player.move("open", *square)
    old = player.play.id
    answer = player.submit("new-game", level="expert", kind="hard")

    assert (player.play.id == old) is asks
    if asks:
        player.submit("give-up", Html(answer.text))
    assert (player.play.level.name, player.play.hard) == ("expert", True)


def test_a_post_that_does_not_say_to_ask_starts_the_game_at_once(player):
    for square in safe_squares(player.play.game)[:13]:
        player.move("open", *square)
    player.client.post("/play/new/", {"level": "expert", "game": player.play.id, "give_up": ""})

    assert player.play.level.name == "expert"
