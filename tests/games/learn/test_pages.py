import re
from collections import Counter
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.template.loader import render_to_string
from django.utils.html import strip_tags
from hypothesis import given, settings
from hypothesis import strategies as st

from clearfield.hooks import figures
from games.learn import rules
from games.learn.attempts import Attempt
from games.learn.lessons import TIPS
from games.learn.practice import EXERCISES, MAX_STATE
from games.models import Run
from games.play.notation import Move

URL = "/practice/practice-1-2-1/"
SCRIPT = {"HX-Request": "true"}


def field(html, board, name):
    form = html[html.index(f'<figure id="{board}"') :]
    return re.search(rf'name="{name}" value="([^"]*)"', form)[1].replace("&amp;", "&")


def state_of(html, square):
    return re.search(rf'id="{square}"[^>]* data-state="([^"]*)"', html)[1]


def press(client, html, board, **pressed):
    """Send a board's form as a browser without script does; give the address and its page."""
    data = {name: field(html, board, name) for name in ("page", "state", "mode", "rev")}
    address = client.post(f"/practice/{board}/", data | pressed).url
    return address, client.get(address).text


def test_the_text_under_the_game_has_no_squares_to_press_and_links_to_each_board(client):
    html = render_to_string("games/learn/home.html")
    tips = client.get("/tips/").text

    assert "<button" not in html
    assert html.count('role="img"') == 5
    anchors = re.findall(r'href="/tips/#([^"]+)"', html)
    assert set(anchors) >= {tip.name for tip in TIPS}
    for anchor in [*anchors, "1-1", "1-2", "1-2-1", "1-2-2-1", "counter"]:
        assert f' id="{anchor}"' in tips


def test_the_text_under_the_game_is_rendered_once(client, db):
    client.get("/")
    response = client.get("/")

    assert "Flag, then chord" in response.text
    assert "games/learn/summary.html" not in [template.name for template in response.templates]


def test_the_text_is_short():
    basics = render_to_string("games/learn/basics.html", rules.facts())

    assert 160 <= len(strip_tags(basics.replace(rules.FIRST_STEP.html(), "")).split()) <= 200
    assert all(60 <= len(tip.text.split()) <= 80 for tip in TIPS)


def test_how_to_play_gives_the_levels_and_what_a_win_earns(client):
    words = " ".join(client.get("/how-to-play/").text.replace("><", "> <").split())
    words = " ".join(strip_tags(words).split())

    assert "Expert 16 30 99" in words
    assert "Target time in seconds 30 120 300 Points for one square 10 20 30" in words
    assert "all squares 710 4,320 11,430 Bonus for winning 355 2,160 5,715" in words
    assert "speed 177 1,080 2,857 Score 1,242 7,560 20,002" in words


def test_how_to_play_tells_of_pauses_friends_and_playing_by_ear(client):
    main = client.get("/how-to-play/").text.partition("<main")[2]

    assert "a game with a pause is still ranked" in main
    assert 'href="/races/"' in main
    assert 'id="by-ear"' in main


def test_every_figure_can_share_a_page_without_sharing_an_id(rf):
    request = rf.get("/devlog/all/")
    html = "".join(figures.registry[name].render(request) for name in EXERCISES)
    ids = Counter(re.findall(r' id="([^"]+)"', html))

    assert len(EXERCISES) == 9
    assert set(ids.values()) == {1}
    assert "mark-flagged" in ids
    assert not ids.keys() & {"board", "status", "flag-mode"}


@pytest.mark.parametrize("name", EXERCISES)
def test_a_feed_gets_words_and_a_link_to_the_board(name):
    words = figures.registry[name].describe()

    assert f'<a href="#{name}">You can play' in words
    assert "<form" not in words


def test_without_script_a_move_leads_back_to_its_square_and_other_boards_keep_theirs(client):
    html = client.get("/tips/").text
    _, html = press(client, html, "practice-1-1", square="1,2")
    _, html = press(client, html, "practice-1-2-1", do="mode")
    address, html = press(client, html, "practice-1-2-1", square="1,1")

    assert (urlsplit(address).path, urlsplit(address).fragment) == ("/tips/", "practice-1-2-1-s1-1")
    assert state_of(html, "practice-1-2-1-s1-1") == "flagged"
    assert "That square must be a mine." in html

    _, html = press(client, html, "practice-1-2-1", do="reset")
    assert state_of(html, "practice-1-2-1-s1-1") == "covered"
    assert field(html, "practice-1-2-1", "mode") == "open"
    assert state_of(html, "practice-1-1-s1-2") == "2"


def test_without_script_a_board_in_an_unsaved_preview_plays_on_by_itself(admin_client):
    draft = {"body": "::figure practice-1-2-1"}
    html = admin_client.post("/admin/devlog/article/preview/", draft).text

    _, html = press(admin_client, html, "practice-1-2-1", square="1,2")
    address, html = press(admin_client, html, "practice-1-2-1", square="1,1", move="flag")

    assert urlsplit(address).path == URL
    assert state_of(html, "practice-1-2-1-s1-1") == "flagged"
    assert state_of(html, "practice-1-2-1-s1-2") != "covered"


def test_the_page_on_writing_lists_every_figure(settings):
    manual = (settings.BASE_DIR / "docs/writing.md").read_text(encoding="utf-8")
    section = manual.partition("## Figures")[2].partition("\n## ")[0]

    assert set(re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)) == set(figures.registry)


def test_a_batch_sent_twice_gets_the_same_answer(client):
    data = {"state": "", "moves": "f1,1 f1,3 o1,2", "tab": "a", "seq": 0, "mode": "open"}
    first, second = (client.post(URL, data, headers=SCRIPT).text for _ in range(2))

    assert first == second
    assert "Lesson done." in first


def test_practice_reads_and_writes_no_row_of_the_player(client, db, django_assert_num_queries):
    client.post("/play/move/", {"square": "4,4"})
    before = list(Session.objects.values()), list(Run.objects.values())

    with django_assert_num_queries(2) as made:
        press(client, client.get("/tips/").text, "practice-scoring", square="2,2")

    assert all(query["sql"].endswith("FROM clearfield_appearance") for query in made)
    assert (list(Session.objects.values()), list(Run.objects.values())) == before


@pytest.mark.parametrize(
    "page",
    [
        "https://example.org/",
        "//example.org/",
        "/\\example.org",
        "///example.org",
        "tips/",
        "",
        "/a\nb",
        "/a\0",
        "/\t/example.org",
        "/" + "a" * 2000,
    ],
)
def test_the_way_back_stays_on_this_site(client, page):
    response = client.post(URL, {"square": "1,2", "page": page})

    assert response.status_code == 400
    assert "a page of this site" in response.text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"square": "9,9"}, "outside the 4 × 5 board"),
        ({"square": "x"}, "A square is ROW,COL"),
        ({"square": "1,1", "move": "dig"}, "A move is one of"),
        ({"square": "1,1", "state": "f" * 5000}, "could not be read"),
        ({"square": "1,1", "state": "0-0-0-000"}, "could not be read"),
        ({"square": "1,1", "state": "7df7df-0-0-000"}, "could not be read"),
        ({"moves": "f0,0 " * 101, "tab": "a", "seq": 0}, "at most 100 moves"),
        ({"do": "shortcut"}, "no shortcut"),
        ({"do": "dance"}, "not on a practice board"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, data, cause):
    response = client.post(URL, data, headers=SCRIPT)

    assert response.status_code == 400
    assert cause in response.text


def test_a_wrong_method_or_board_is_refused(client):
    assert client.put(URL).status_code == 405
    assert client.get("/practice/nothing/").status_code == 404
    assert client.post("/tips/").status_code == 405
    assert client.post("/practice/nothing/", {"square": "0,0"}).status_code == 404


def test_an_unreadable_position_starts_again_and_can_be_reset(client):
    assert "could not be read" in client.get("/tips/?practice-1-1=junk").text
    assert client.post(URL, {"do": "reset", "state": "junk"}).url == "/tips/#practice-1-2-1"


@settings(max_examples=150)
@given(st.sampled_from(sorted(EXERCISES)), st.data())
def test_any_play_has_a_verdict_and_a_short_state_that_reads_back(name, data):
    exercise = EXERCISES[name]
    game, attempt = exercise.drawing.game, Attempt.fresh(exercise)
    kinds = st.sampled_from(["tap", "open", "flag", "flag", "unflag", "chord"])
    moves = st.builds(Move, kinds, st.integers(0, game.rows - 1), st.integers(0, game.cols - 1))

    for move in data.draw(st.lists(moves, max_size=15)):
        attempt = attempt.take(move)
        assert exercise.verdict(attempt).text
        assert len(str(attempt)) <= MAX_STATE
        assert Attempt.read(exercise, str(attempt)) == attempt
