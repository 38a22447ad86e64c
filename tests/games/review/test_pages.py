import re

import pytest
from django.test import Client
from django.utils import timezone

from clearfield.hooks import data_holders, embeds
from games import solving
from games.models import Origin, Run
from games.review import cards, coaching, saved_reviews
from games.review.figures import BOARDS
from games.review.models import Loss, Review
from games.review.words import LOOK_FIRST
from tests.games.replays.runs import PLAYER, as_view, finished
from tests.support.games import Player, laid
from tests.support.web import Html

pytestmark = pytest.mark.django_db

# After o4,0 a 1-2-1 proves (1,1) safe and (1,0) a mine. The top row is 25%.
PATTERN = "*.*.... *.*.... ....*.. .....*. ......*"
# After these moves nothing is safe: the last column is 14%, and (0,4) is 50%.
STUCK, TO_GUESS = "....... *...*.. ..*..*. .....*. ....**.", "o4,0 o0,2 o2,0 o0,0 o1,3 o2,3 o2,4"


def page_of(client, run, query=""):
    return client.get(f"{run.get_absolute_url()}review/{query}")


def verdicts(response):
    marked = [attrs for _, attrs in Html(response.text).elements if "data-verdict" in attrs]
    return [(int(attrs["data-move"]), attrs["data-verdict"]) for attrs in marked]


@pytest.mark.parametrize(
    ("board", "moves", "moments", "words"),
    [
        (PATTERN, "o4,0 o1,0", [(2, "provable-mine")], ["your last square was a mine", "1-2-1"]),
        (PATTERN, "o4,0 o0,0", [(2, "needless-guess")], [str(LOOK_FIRST), "25% risk", "<b>0%</b>"]),
        (
            PATTERN,
            "o4,0 o1,1 o0,6 o0,0",
            [(3, "needless-guess"), (4, "forced-guess")],
            ["<b>66%</b>"],
        ),
        (
            PATTERN,
            "o4,0 f4,5 c4,4",
            [(3, "needless-guess")],
            ["next to a wrong flag", "A wrong flag"],
        ),
        (PATTERN, "o4,0 o4,0 o1,1", [], ["given up", "100%"]),
        (PATTERN, "o0,0", [], ["Your first square was a mine"]),
        (STUCK, f"{TO_GUESS} o4,4", [(8, "forced-guess")], ["a safer square", "14% risk"]),
        (STUCK, f"{TO_GUESS} o0,6", [(8, "forced-guess")], ["A good guess", "<b>100%</b>"]),
        ("... ... ..*", "o0,0", [], ["A perfect win"]),
    ],
)
def test_a_review_judges_each_doubtful_move_and_says_what_to_do(
    client, board, moves, moments, words
):
    response = page_of(client, finished(moves, board, setup_moves=7 * (board == STUCK)))

    assert verdicts(response) == moments
    assert [each for each in words if each not in response.text] == []


def test_a_race_is_never_called_perfect_since_its_log_hides_the_mines_that_were_hit(client):
    text = page_of(client, finished("o0,0", "... ... ..*", origin=Origin.RACE)).text

    assert "perfect" not in text
    assert "those moves are not judged" in text


def test_a_game_given_up_is_never_called_lost(client):
    run = finished("o4,0", PATTERN, restart=False)

    for response in (page_of(client, run), client.get(run.get_absolute_url())):
        assert "given up" in response.text.lower()
        assert not {"lost", "loss"} & set(response.text.lower().split())


def test_the_three_longest_pauses_are_noted_with_what_was_there_to_find(client):
    run = finished("o4,0 o1,1 o1,3 o1,4 o2,5 o1,0", PATTERN)
    times = [0, 20_000, 24_000, 29_000, 29_100, 35_100]
    log = " ".join(f"{move}@{time}" for (move, _), time in zip(run.log(), times, strict=True))
    Run.objects.update(moves=log)

    text = page_of(client, run).text

    assert re.findall("(?:No move for|You waited) ([0-9]+) seconds", text) == ["20", "5", "6"]
    assert "Lesson: 1-2-1" in text


def test_every_link_of_a_review_leads_somewhere(client):
    page = Html(page_of(client, finished("o4,0 o0,6 f4,5 c4,4", PATTERN, gap=4000)).text)

    for link in {attrs["href"] for tag, attrs in page.elements if tag == "a"}:
        assert page.by_id(link[1:]) if link[0] == "#" else client.get(link).status_code < 400, link


def test_it_is_worked_out_once_and_a_reader_leaves_no_session(client, monkeypatch, settings):
    run = finished("o4,0 o0,0", PATTERN)
    first = page_of(client, run)
    monkeypatch.setattr(saved_reviews, "work_out", None)

    assert verdicts(page_of(Client(), run)) == verdicts(first) != []
    assert settings.SESSION_COOKIE_NAME not in first.cookies


def test_a_busy_child_is_no_reason_to_keep_half_a_review(client, monkeypatch):
    def busy(*arguments, **options):
        raise solving.Busy

    run = finished("o4,0 o0,0", PATTERN)
    monkeypatch.setattr(saved_reviews, "SHORT_LOG", 0)
    with monkeypatch.context() as patch:
        patch.setattr(solving, "in_child", busy)
        assert page_of(client, run).status_code == 503

    assert verdicts(page_of(client, run)) == [(2, "needless-guess")]


def test_a_moment_without_its_board_shows_it_on_request(client, monkeypatch):
    monkeypatch.setattr(cards, "MOST_BOARDS", 1)
    run = finished("o4,0 o0,6 o0,0", PATTERN)

    assert 'href="?move=2#move-2"' in page_of(client, run).text
    assert Html(page_of(client, run, "?move=2").text).by_id("move-2-step-1")


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"origin": "daily", "day": timezone.now().date()}, 403),
        ({"outcome": "playing"}, 403),
        ({"hidden": True}, 404),
        ({"moves": ""}, 404),
    ],
)
def test_a_run_that_may_not_be_seen_has_no_review_moment_or_embed(client, rf, fields, status):
    run = finished("o4,0 o0,0", PATTERN)
    page_of(client, run)
    Run.objects.update(**fields)

    assert (response := page_of(client, run)).status_code == status
    assert client.post(f"/runs/{run.id}/review/try/", {"move": 1}).status_code == status
    assert page_of(client, run, "try/move-2/").status_code == status
    assert embedded(response.wsgi_request, f"/runs/{run.id}/?move=1") is None


def test_playing_on_from_a_moment_is_unranked_and_its_review_starts_there(client):
    run, player = finished("o4,0 o0,6 f2,4 o0,0", PATTERN), Player(client)

    verdict = page_of(client, run, "try/move-4/?square=1,1")
    response = player.submit("try-moment", Html(verdict.text), move=3)

    assert response.url == "/"
    assert player.play.game == run.board().open(4, 0).open(0, 6).flag(2, 4)
    assert not player.play.rights.table
    player.move("open", 1, 0)
    again = Run.objects.get(pk=player.play.id)
    assert verdicts(page_of(client, again)) == [(again.clicks, "provable-mine")]


@pytest.mark.parametrize("move", ["", "0", "2", "99", "x"])
def test_there_is_no_playing_on_from_before_the_start_or_after_the_end(client, move):
    run = finished("o4,0 o0,0", PATTERN)

    assert client.post(f"/runs/{run.id}/review/try/", {"move": move}).status_code == 400


def test_playing_on_asks_before_a_game_is_given_up(client):
    run, player = finished("o4,0 o0,0", PATTERN), Player(client, laid("expert"))
    player.move("open", 0, 0)

    question = client.post(f"/runs/{run.id}/review/try/", {"move": 1})
    assert player.play.level.name == "expert"
    player.submit("give-up", Html(question.text))

    assert player.play.game == run.board().open(4, 0)


def test_coaching_needs_no_review_and_judges_each_loss_once(django_assert_max_num_queries):
    assert coaching.coaching_for(PLAYER) is coaching.coaching_for(None) is None
    for moves in ["o4,0 o1,0"] * 2 + ["o4,0 o0,0"] * 3 + ["o4,0 f4,5 c4,4", "o4,0"]:
        finished(moves, PATTERN)
    finished("o4,0 o1,0", PATTERN, origin=Origin.UPLOAD)
    finished("o4,0 o1,0", PATTERN, origin=Origin.DAILY, day=timezone.now().date())

    found = coaching.coaching_for(PLAYER)

    assert [cause.losses for cause in found.causes] == [3, 2, 1]
    assert (found.advice, found.lesson.name) == (LOOK_FIRST, "1-2-1")
    with django_assert_max_num_queries(2):
        assert coaching.coaching_for(PLAYER) == found


def test_coaching_looks_only_at_the_latest_losses(monkeypatch):
    monkeypatch.setattr(coaching, "LATEST", 2)
    for _ in range(3):
        finished("o4,0 o1,0", PATTERN)

    assert coaching.coaching_for(PLAYER).losses == Loss.objects.count() == 2


def test_erasing_a_player_erases_their_reviews(client):
    page_of(client, finished("o4,0 o1,0", PATTERN))
    coaching.coaching_for(PLAYER)
    assert Review.objects.count() == Loss.objects.count() == 1

    data_holders.erase_all(PLAYER)

    assert Review.objects.count() == Loss.objects.count() == 0


def embedded(request, address):
    embed, target = embeds.find(request, address)
    return embed.render(request, target)


def test_a_link_to_a_move_embeds_that_position(client):
    run = finished("o4,0 f2,4 o0,0", PATTERN)
    request = client.get("/healthz").wsgi_request

    elements = Html(embedded(request, f"/runs/{run.id}/?move=2")).elements

    states = [attrs["data-state"] for _, attrs in elements if "data-state" in attrs]
    assert as_view(states, 7) == run.board().open(4, 0).flag(2, 4).view()
    for query in ("", "?move=4", "?move=x"):
        assert embedded(request, f"/runs/{run.id}/{query}") is None


@pytest.mark.parametrize(
    ("board", "square", "said"),
    [
        (0, "1,1", "A certain move"),
        (0, "1,0", "A mine that the numbers showed"),
        (0, "0,6", "A guess that you did not need</b> The chance of a mine was 25%"),
        (1, "0,6", "A good guess</b> The chance of a mine was 14%"),
        (1, "1,5", "A weak guess</b> The chance of a mine was 67%"),
        (2, "4,4", "A guess that you did not need</b> The chance of a mine was 50%"),
    ],
)
def test_the_articles_boards_answer_as_its_text_says(client, board, square, said):
    address = f"/practice/{BOARDS[board].name}/"

    response = client.post(address, {"square": square, "page": address}, follow=True)

    assert said in response.text
