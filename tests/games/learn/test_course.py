from itertools import product

import pytest
from django.utils.html import strip_tags

from games import solver
from games.learn import chords
from games.learn.course import STEPS
from games.puzzles import making, stock
from games.puzzles.models import PlayerRating
from games.puzzles.positions import CLOSE_ENOUGH
from games.puzzles.themes import NAMES
from tests.games.learn import methods
from tests.games.puzzles.support import Page, exact_odds
from tests.games.solver.reference import around, marked
from tests.support.web import Html


def test_every_pattern_has_a_lesson_between_the_first_number_and_a_guess():
    assert list(STEPS) == list(NAMES) == ["numbers", *solver.PATTERNS, "guess"]


@pytest.mark.parametrize("key", sorted(STEPS.keys() - {"guess"}))
def test_the_marks_of_an_example_follow_from_its_circled_numbers(key):
    drawing = STEPS[key].picture.drawing
    game, squares = drawing.game, drawing.game.grid.squares
    view = game.view()
    safe, mines = set(squares(drawing.safe)), set(squares(drawing.mines))
    if key in ("one-number", "counter"):
        odds = exact_odds(view, game.mine_count)
        layouts = [{at for at in odds if odds[at] == 1}, {at for at in odds if odds[at]}]
    else:
        covered, flags = set(marked(view, "#")), set(marked(view, "F"))
        needs = {
            (r, c): int(view[r][c]) - len(around((r, c), flags))
            for r, c in squares(drawing.circled)
        }
        near = sorted({at for number in needs for at in around(number, covered)})
        every = (
            {at for at, mined in zip(near, marks, strict=True) if mined}
            for marks in product([False, True], repeat=len(near))
        )
        layouts = [
            layout
            for layout in every
            if all(len(around(number, layout)) == need for number, need in needs.items())
        ]
        assert safe <= set(near)

    assert safe and layouts
    assert all(mines <= layout and not safe & layout for layout in layouts)


@pytest.mark.parametrize("key", STEPS)
def test_three_solved_puzzles_finish_a_lesson(client, db, key):
    def done():
        return Html(client.get("/learn/").text).by_id("course-progress")["data-done"]

    page = Page(client, f"/learn/{key}/")
    assert page.fail().result == "failed"
    assert "rating" not in strip_tags(page.text) and "again in a few days" not in page.text
    for _ in range(3):
        assert done() == "0"
        assert page.next().solve().result == "solved"

    assert done() == "1"
    assert ("Try mixed puzzles" if key == "guess" else "Next lesson") in page.text
    assert not PlayerRating.objects.exists()


def test_the_tips_lead_to_the_course_and_it_to_each_lesson(client):
    contents = client.get("/learn/").text

    assert 'href="/learn/"' in client.get("/tips/").text
    assert all(f'href="/learn/{key}/"' in contents for key in [*STEPS, "chording"])
    assert client.get("/learn/chess/").status_code == 404


@pytest.mark.parametrize("path", ["/how-to-play/", "/tips/", "/puzzles/", "/learn/chording/"])
def test_learn_leads_to_each_part_and_each_leads_back(client, path):
    def main(address):
        return client.get(address).text.partition("<main")[2].partition("</main>")[0]

    assert f'href="{path}"' in main("/learn/")
    assert 'href="/learn/"' in main(path)


@pytest.mark.parametrize("key", STEPS)
def test_a_lessons_own_method_solves_each_of_its_puzzles(key):
    examples = stock.examples(key)
    fresh = making.search(key, examples, seed=7, games=2000, known={each.key for each in examples})

    for position in (*examples, fresh):
        view, mines = position.game.view(), position.game.mine_count
        odds, found = exact_odds(view, mines), methods.follow(key, view, mines)
        worst_allowed = min(odds.values()) + CLOSE_ENOUGH if key == "guess" else 0

        assert found, position.board
        assert max(odds[square] for square in found) <= worst_allowed, position.board


@pytest.mark.parametrize("key", sorted(STEPS.keys() - {"guess"}))
def test_a_lessons_own_method_finds_the_ticks_of_its_example(key):
    drawing = STEPS[key].picture.drawing
    game = drawing.game

    assert set(game.grid.squares(drawing.safe)) <= methods.follow(key, game.view(), game.mine_count)


def test_the_groups_of_the_counters_example_do_not_overlap_and_hold_every_mine():
    drawing = STEPS["counter"].picture.drawing
    grid, covered = drawing.game.grid, drawing.game.grid.all & ~drawing.game.uncovered
    first, second = (grid.spread(grid.bit(*at)) & covered for at in grid.squares(drawing.circled))

    assert (first, second) == drawing.groups
    assert not first & second
    assert not drawing.game.mines & ~(first | second)


def test_the_pictures_of_chords_show_what_the_engine_does():
    good, bad = chords.GOOD.drawing, chords.BAD.drawing

    def chord(drawing):
        return drawing.game.move("chord", *next(drawing.game.grid.squares(drawing.circled)))

    assert chord(good).uncovered == good.game.uncovered | good.safe
    assert chord(bad).hit == bad.mines
