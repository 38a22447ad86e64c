import pytest

from games.models import Run
from tests.support.games import Player, laid


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({"level": "intermediate"}, (16, 16, 40)),
        ({"level": "expert", "rows": "junk"}, (16, 30, 99)),
        ({"level": "custom", "rows": " 80 ", "cols": "80", "mines": "6391"}, (80, 80, 6391)),
    ],
)
def test_a_new_game_has_the_chosen_size(newcomer, fields, size):
    newcomer.submit("new-game", **fields)
    newcomer.submit("board", square="2,2")
    game = newcomer.play.game

    assert (game.rows, game.cols, game.mines.bit_count()) == size


def test_a_new_game_keeps_the_level_and_turns_flag_mode_off(newcomer):
    newcomer.submit("new-game", level="expert")
    newcomer.client.post("/play/mode/", {"mode": "flag"})
    newcomer.submit("new-game")

    assert newcomer.play.level.name == "expert"
    assert newcomer.page().by_id("flag-mode")["aria-pressed"] == "false"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"level": "nightmare"}, "“nightmare” is not a choice here. Use one of these: beginner"),
        ({"rows": "81"}, "Rows must be from 4 to 80"),
        ({"cols": "ten"}, "Columns must be a whole number"),
        ({"mines": ""}, "Mines must be a whole number"),
        ({"mines": "92"}, "Mines must be from 1 to 91"),
    ],
)
def test_a_bad_size_names_its_cause_and_keeps_the_game_and_the_typing(player, fields, cause):
    before = player.play
    typed = {"level": "custom", "rows": "10", "cols": "10", "mines": "10"} | fields
    response = player.submit("new-game", **typed)

    assert response.status_code == 400
    assert cause in response.text
    assert f'name="rows" data-min="4" data-max="80" value="{typed["rows"]}"' in response.text
    assert player.play == before


def test_a_lost_board_can_be_tried_again_from_the_same_opening(client, db):
    player = Player(client, laid())
    player.move("open", 0, 0)
    opened = player.play.game
    player.lose()
    client.post("/play/retry/")

    assert player.play.game == opened
    assert Run.objects.get(pk=player.play.id).origin == "retry"


def test_a_game_in_progress_cannot_be_tried_again(player):
    player.move("open", 0, 0)

    assert player.client.post("/play/retry/").status_code == 409


def test_the_size_of_squares_is_remembered_without_a_session(newcomer):
    newcomer.submit("sizes", size="fit")

    assert newcomer.page().by_id("game")["data-size"] == "fit"
    assert "sessionid" not in newcomer.client.cookies


@pytest.mark.parametrize(
    ("level", "fields", "kind"),
    [
        ("expert", {"kind": "classic"}, "classic"),
        ("expert", {"kind": "no-guess"}, "no-guess"),
        ("expert", {"kind": " Hard "}, "hard"),
        ("beginner", {"kind": "hard"}, "no-guess"),
        ("expert", {"no_guess": "on"}, "no-guess"),
        ("expert", {"kind": "classic", "hard": "on"}, "hard"),
        ("expert", {}, "classic"),
    ],
)
def test_the_kind_is_chosen_by_one_field_or_by_the_two_checkboxes(newcomer, level, fields, kind):
    newcomer.submit("new-game", level=level, **fields)
    radios = [attrs for _, attrs in newcomer.page().elements if attrs.get("name") == "kind"]

    assert (newcomer.play.no_guess, newcomer.play.hard) == (kind != "classic", kind == "hard")
    assert [radio["value"] for radio in radios if "checked" in radio] == [kind]


def test_an_unknown_kind_is_named_and_the_game_is_kept(player):
    before = player.play.id
    answer = player.submit("new-game", level="expert", kind="easy")

    assert (answer.status_code, player.play.id) == (400, before)
    assert "“easy” is not a choice here" in answer.text
