import pytest

from games.models import Run
from tests.games.replays.runs import finished
from tests.games.review.test_pages import PATTERN, STUCK, TO_GUESS, page_of, verdicts
from tests.support.games import Player, laid
from tests.support.web import Html

pytestmark = pytest.mark.django_db


def marks(html):
    return [attrs for _, attrs in Html(html).elements if "data-mark" in attrs]


def result(response):
    return Html(response.text).by_id("verdict")["data-result"]


def test_show_me_leads_to_the_needless_guess_and_not_to_the_unlucky_loss(client):
    response = page_of(client, finished("o4,0 o1,1 o0,6 o0,0", PATTERN))

    assert verdicts(response) == [(3, "needless-guess"), (4, "forced-guess")]
    assert "But earlier in the game, you took 1 risk" in response.text
    assert 'href="#move-3">Show me' in response.text


def test_a_loss_by_chord_marks_the_number_and_the_wrong_flag_and_links_to_its_lesson(client):
    text = page_of(client, finished("o4,0 f4,5 c4,4", PATTERN)).text

    card = text.split('<li id="move-3"')[1]
    first_step = marks(card.split('id="move-3-step-2"')[0])
    assert {("number", "1"), ("wrong", "flagged")} <= {
        (each["data-mark"], each["data-state"]) for each in first_step
    }
    assert 'href="/learn/chording/"' in card


def test_the_exercise_marks_the_place_sets_the_task_and_leads_back(client):
    run = finished("o4,0 o0,0", PATTERN)

    text = page_of(client, run, "try/move-2/").text

    assert "Tap a square that is certainly safe." in text
    found = {each["value"]: each["data-mark"] for each in marks(text)}
    assert found.pop("0,0") == "tried"
    assert set(found.values()) == {"number"}
    assert f'href="/runs/{run.id}/review/?move=2#move-2"' in text


@pytest.mark.parametrize(
    ("square", "expected", "said"),
    [
        ("1,1", "right", "That square is safe"),
        ("1,0", "wrong", "A mine that the numbers showed"),
        ("0,6", "wrong", "A guess that you did not need"),  # safe, but only by luck
    ],
)
def test_the_exercise_judges_a_move_by_the_numbers(client, square, expected, said):
    response = page_of(client, finished("o4,0 o0,0", PATTERN), f"try/move-2/?square={square}")

    assert result(response) == expected
    assert said in response.text


@pytest.mark.parametrize(("square", "expected"), [("0,6", "right"), ("1,5", "wrong")])
def test_where_nothing_is_safe_the_exercise_asks_for_the_best_guess(client, square, expected):
    run = finished(f"{TO_GUESS} o4,4", STUCK, setup_moves=7)

    assert "Tap your best guess" in page_of(client, run, "try/move-8/").text
    assert result(page_of(client, run, f"try/move-8/?square={square}")) == expected


@pytest.mark.parametrize("square", ["4,0", "9,0", "0,99", "", "x", "-1,0"])
def test_a_square_that_cannot_be_uncovered_gets_the_task_again(client, square):
    response = page_of(client, finished("o4,0 o0,0", PATTERN), f"try/move-2/?square={square}")

    assert "Choose a square that is still covered" in response.text


def test_the_exercise_leaves_a_game_in_progress_alone(client):
    run, player = finished("o4,0 o0,0", PATTERN), Player(client, laid("expert"))
    player.move("open", 0, 0)
    before = player.play

    assert result(page_of(client, run, "try/move-2/?square=1,1")) == "right"

    assert (player.play, Run.objects.count()) == (before, 2)


def test_a_link_to_a_moment_that_is_gone_leads_to_the_review(client):
    run = finished("o4,0 o0,0", PATTERN)

    assert page_of(client, run, "try/move-9/").url == f"/runs/{run.id}/review/"
