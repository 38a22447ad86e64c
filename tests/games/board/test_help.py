import re
from dataclasses import replace
from random import Random

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from games import solver, solving
from games.board import advice
from games.board.notes import odds_notes
from games.models import Run
from tests.games.scores.support import table
from tests.support.boards import layout, safe_squares
from tests.support.games import HTMX, Player, laid
from tests.support.web import Html

# The numbers left of the mine in the top row leave it no other square.
CORNER = layout("..*. .... .... ...*").flag(0, 3).open(3, 0).unflag(0, 3)
DENSE = {"level": "custom", "rows": 80, "cols": 80, "mines": 4500, "no_guess": "on"}


def marks(page):
    return {
        attrs["value"]: attrs["data-mark"]
        for _, attrs in page.elements
        if "data-mark" in attrs and "value" in attrs
    }


def follow_a_hint(player):
    player.client.post("/play/hint/")
    play = player.play
    for mark, kind in [("wrong", "unflag"), ("mine", "flag"), ("safe", "open"), ("guess", "open")]:
        for square in play.game.grid.squares(play.advice.marks.get(mark, 0)):
            player.move(kind, *square)


def test_hints_alone_win_a_no_guess_game_and_the_run_is_assisted(newcomer):
    newcomer.submit("new-game", level="beginner", no_guess="on")
    newcomer.move("open", 0, 8)
    for _ in range(81):
        if not newcomer.play.game.finished:
            follow_a_hint(newcomer)

    assert Run.objects.values_list("outcome", "no_guess", "assisted").get() == ("won", True, True)
    assert "checked" in next(a for _, a in newcomer.page().elements if a.get("value") == "no-guess")


def test_a_hint_marks_its_squares_until_the_player_moves_on(client, db):
    player = Player(client, CORNER)
    response = client.post("/play/hint/")
    shown = marks(player.page())

    assert response["Location"].startswith("/#s")
    assert shown["0,2"] == "mine"
    assert "number" in shown.values()
    answer = Html(player.batch("f0,2").text)
    assert {"{},{}".format(*square) for square in answer.squares()} == shown.keys()
    assert marks(answer) == marks(player.page()) == {}


def test_the_first_square_is_ticked_as_safe_and_not_marked_as_a_guess(newcomer):
    newcomer.client.post("/play/hint/")

    assert marks(newcomer.page()) == {"3,3": "safe"}


@pytest.mark.parametrize("path", ["/play/hint/", "/play/odds/"])
def test_the_run_is_marked_before_the_solver_runs_and_outside_the_lock(
    client, transactional_db, monkeypatch, path
):
    player, seen, ask = Player(client, laid()), [], solving.ask
    player.move("open", 0, 0)

    def watch(*arguments, **options):
        seen.append((connection.in_atomic_block, Run.objects.get().assisted))
        return ask(*arguments, **options)

    monkeypatch.setattr(solving, "ask", watch)
    client.post(path, headers=HTMX)

    assert seen == [(False, True)]


def test_layouts_and_look_backs_are_worked_out_outside_the_lock(
    client, transactional_db, monkeypatch
):
    player, held = Player(client), []
    for name in ("no_guess_mines", "ask"):

        def watch(*arguments, real=getattr(solving, name), **options):  # noqa: B008
            held.append(connection.in_atomic_block)
            return real(*arguments, **options)

        monkeypatch.setattr(solving, name, watch)
    player.submit("new-game", level="expert", no_guess="on")
    player.move("open", 3, 3)
    player.lose()

    assert held == [False, False]


def test_the_odds_are_written_on_the_squares_and_follow_each_move(player):
    player.move("open", 0, 0)
    player.client.post("/play/odds/", {"odds": "on"})
    assert "33% chance of a mine" in player.page().by_id("s1-1")["aria-label"]

    answer = Html(player.batch("o0,1").text)
    assert "50% chance of a mine" in answer.by_id("s1-1")["aria-label"]
    assert marks(answer)["0,2"] == "safe"
    player.client.post("/play/odds/", {"odds": "off"})
    assert marks(player.page()) == {}
    assert player.play.assisted


@pytest.mark.parametrize(
    ("chance", "figure"), [(0.0002, "&lt;1"), (0.01, "1"), (0.99, "99"), (0.9998, "&gt;99")]
)
def test_a_chance_close_to_certain_is_neither_rounded_to_it_nor_overstated(chance, figure):
    assert odds_notes(laid(), {(0, 3): chance})[0, 3].text == figure


def test_the_odds_leave_the_ticks_to_a_hint_and_give_a_doubtful_flag_its_figure(player):
    for kind, square in [("open", (0, 0)), ("open", (0, 1)), ("flag", (3, 5))]:
        player.move(kind, *square)
    player.client.post("/play/odds/")
    player.client.post("/play/hint/")
    ticked = player.play.game.grid.squares(player.play.advice.marks["safe"])
    text = player.client.get("/").text

    assert list(marks(Html(text)).values()).count("safe") == len(list(ticked))
    assert "</svg><small>" in text
    assert "(circled)." in text


def test_a_hint_stays_until_its_wrong_flag_is_off_and_its_squares_are_open(client, db):
    player = Player(client, layout("...... .*..*. .*..*. ......").open(0, 0).open(0, 1).flag(0, 2))
    client.post("/play/hint/")
    player.move("unflag", 0, 2)

    assert marks(player.page()) == {
        "0,1": "number", "1,0": "shared", "1,1": "shared", "1,2": "safe",
    }  # fmt: skip


def test_asking_after_the_end_does_not_cost_a_run_its_rank(player):
    player.win()
    player.client.post("/play/hint/")
    player.client.post("/play/odds/")

    assert not Run.objects.get().assisted


def test_a_loss_is_explained_once_and_the_line_stays(client, db):
    player = Player(client, CORNER)
    player.move("open", 0, 2)
    expected = solver.look_back(CORNER.view(), 2, (0, 2))

    assert expected.kind == "provable-mine"
    assert player.play.advice.found == expected.explanation.to_json()
    assert "Your square had to be a mine." in client.get("/").text


def test_a_loss_by_chord_marks_the_number_and_the_wrong_flag_and_leads_to_chords(client, db):
    player = Player(client, layout("*... .... ...*").open(1, 1).flag(0, 1))
    player.move("chord", 1, 1)

    assert marks(player.page()) == {"1,1": "number", "0,1": "wrong"}
    text = client.get("/").text
    assert "The crossed-out flag was wrong, so the chord hit a mine." in text
    assert f'href="{reverse("games:lesson", args=["chording"])}"' in text


def test_todays_board_has_no_help_and_its_loss_shows_one_mine(client, db):
    player = Player(client, replace(laid(), origin="daily", day=timezone.now().date()))
    player.move("open", 0, 0)
    assert [client.post(f"/play/{x}/").status_code for x in ("hint", "odds")] == [409, 409]
    player.move("flag", 8, 8)
    player.lose()

    states = set(player.page().squares().values())
    assert "exploded" in states
    assert "Play again" not in client.get("/").text
    assert states.isdisjoint({"mine", "wrong-flag"})
    assert player.play.advice.pattern == "1-1"
    assert client.post("/play/retry/").status_code == 409


@pytest.mark.parametrize(("form", "no_guess"), [("fewer-mines", True), ("classic", False)])
def test_a_board_too_dense_to_be_fair_says_so_and_offers_a_way_on(
    newcomer, monkeypatch, form, no_guess
):
    monkeypatch.setattr(solving, "Random", lambda _: Random(1))  # a rare seed is lucky
    newcomer.submit("new-game", **DENSE)
    answer = newcomer.move("open", 40, 40)
    assert "could not make a No-guess board" in answer.text
    assert newcomer.play.game.mines == 0

    monkeypatch.setattr(solving, "CHILD_SECONDS", 60)
    newcomer.submit(form, Html(answer.text))
    newcomer.move("open", 40, 40)
    assert (newcomer.play.game.phase, newcomer.play.no_guess) == ("playing", no_guess)


def test_a_hard_question_goes_on_in_a_child_process_unless_one_is_running(monkeypatch):
    monkeypatch.setattr(solving, "QUICK", 1)
    monkeypatch.setattr(solving, "CHILD_SECONDS", 60)
    view = ["1###", "####"]

    assert solving.ask(solver.odds, view, 2) == solver.odds(view, 2)
    with solving._child:
        assert not solving.ask(solver.odds, view, 2).complete


def test_past_the_budget_the_page_says_that_odds_are_unavailable(player, monkeypatch):
    monkeypatch.setattr(solving, "QUICK", 1)
    monkeypatch.setattr(solving, "CHILD_SECONDS", 0)
    player.move("open", 0, 0)
    text = player.client.post("/play/odds/", headers=HTMX).text

    assert "would take too long to work out" in text
    assert "chance of a mine" not in text


def test_hints_past_the_limit_are_refused(player, monkeypatch):
    monkeypatch.setattr(advice, "HINTS", replace(advice.HINTS, most=2))

    assert [player.client.post("/play/hint/").status_code for _ in range(3)] == [302, 302, 429]


def test_a_loss_past_the_limit_stands_without_its_explanation(client, db, monkeypatch):
    monkeypatch.setattr(advice, "LOOK_BACKS", replace(advice.LOOK_BACKS, most=1))
    player, endings = Player(client, laid()), []
    player.move("open", 0, 0)
    for _ in range(2):
        player.lose()
        endings.append((player.play.game.phase, bool(player.play.advice)))
        client.post("/play/retry/")

    assert endings == [("lost", True), ("lost", False)]


def test_no_guess_boards_past_the_limit_are_refused(newcomer, monkeypatch):
    monkeypatch.setattr(advice, "FAIR_BOARDS", replace(advice.FAIR_BOARDS, most=1))
    statuses = []
    for _ in range(2):
        newcomer.submit("new-game", level="beginner", no_guess="on", ask="")
        statuses.append(newcomer.move("open", 0, 0).status_code)

    assert statuses == [302, 429]


def test_a_hint_comes_in_steps_and_only_the_last_gives_the_answer(client, db):
    player, steps = Player(client, CORNER), []
    for step in (1, 2, 3):
        client.post("/play/hint/", {"step": step})
        steps.append((player.play.advice.next_step, "mine" in marks(player.page()).values()))

    assert steps == [(2, False), (3, False), (0, True)]


def test_a_move_takes_a_hint_back_to_its_first_step(client, db):
    player = Player(client, CORNER)
    client.post("/play/hint/", {"step": 1})
    player.move("unflag", 3, 3)
    client.post("/play/hint/", {"step": 2})

    assert player.play.advice.next_step == 2


@pytest.mark.parametrize("name", ["hint", "odds"])
def test_the_buttons_for_help_only_ask_until_the_player_agrees_to_its_cost(client, db, name):
    player = Player(client, laid())
    player.move("open", 0, 0)
    assert client.get("/").context["ask_cost"]

    for _ in range(2):
        page = client.post(f"/play/{name}/?ask=1", follow=True)
        assert page.context["cost_of"] == name
        assert f'formaction="/play/{name}/?ask=1"' in page.text
    assert not Run.objects.get().assisted

    client.post(f"/play/{name}/")
    assert Run.objects.get().assisted
    player.submit("new-game", level="beginner")
    assert not client.get("/").context["ask_cost"]


def test_the_odds_say_the_interiors_chance_once(player):
    player.move("open", 0, 0)
    text = player.client.post("/play/odds/", headers=HTMX).text

    assert "On the other squares, the chance is 15%." in text
    assert set(marks(Html(text))) == {"0,1", "1,0", "1,1"}


def test_a_hard_board_needs_no_guess_and_ranks_in_its_own_table(newcomer):
    newcomer.submit("new-game", level="intermediate", hard="on")
    newcomer.move("open", 8, 8)
    assert newcomer.play.no_guess
    newcomer.win()

    assert "you" in table(newcomer.client, "/scores/?level=intermediate&mode=hard")[0]
    assert not table(newcomer.client, "/scores/?level=intermediate&mode=no-guess")


def test_the_counter_is_at_zero_after_a_win_with_no_flag(player):
    player.win()

    assert 'data-mines="4">0<' in player.client.get("/").text


@pytest.mark.parametrize("seed", range(3))
def test_with_odds_on_a_move_sends_only_what_changed_and_the_page_ends_up_right(client, db, seed):
    def squares(text):
        # Script adds what a number still needs to its label.
        text = re.sub(r", (\d flags?|\d covered|done)(?=,)", "", text)
        return dict(re.findall(r'<button id="(s\d+-\d+)"(.*?)</button>', text))

    player, rng = Player(client, laid("intermediate", seed)), Random(seed)
    player.move("open", 0, 0)
    answer = client.post("/play/odds/", headers=HTMX).text
    page, sent = squares(answer), []
    while len(safe := safe_squares(player.play.game)) > 12:
        moves = "{}{},{}".format(rng.choice("fuq"), *rng.choice(player.play.game.mine_squares()))
        moves += " o{},{}".format(*rng.choice(safe))
        stamps = Html(answer).by_id("stamps")["value"]
        answer = player.batch(moves, seq=player.play.rev, stamps=stamps).text
        if player.play.game.finished:
            break
        page |= squares(answer.replace(' data-mark="flood"', ""))
        sent.append(len(squares(answer)))
        assert page == squares(client.get("/").text)

    assert sum(sent) < 256 * len(sent) / 3
