"""What is sent ahead is proved by the numbers alone, and gives nothing else away."""

from dataclasses import replace
from functools import partial
from itertools import combinations, pairwise
from random import Random

import pytest

from games.engine import Game, random_mines
from games.play import ahead
from games.solver import probabilities
from tests.support.boards import layout, safe_squares


def read(text):
    squares = {}
    for run in text.split():
        place, numbers = run.split(":")
        row, col = map(int, place.split(","))
        squares |= {(row, col + n): number for n, number in enumerate(numbers)}
    return squares


def positions(seed, rows=9, cols=12, mines=20):
    """A game won by luck, with right and wrong flags that come and go."""
    rng = Random(seed)
    game = Game.from_mines(rows, cols, random_mines(rows, cols, mines, (1, 1), rng))
    yield game
    game = game.open(1, 1)
    while not game.finished:
        yield game
        anywhere = rng.randrange(rows), rng.randrange(cols)
        safe = rng.choice(safe_squares(game))
        game = game.flag(*anywhere).unflag(*safe).open(*safe)


def around(game, square):
    return set(game.grid.squares(game.grid.spread(game.grid.bit(*square))))


def by_the_rules(game):
    """The safe squares by the one- and two-number rules, as slowly and plainly as can be."""
    shown = {at: int(game.shows(*at)) for at in game.grid.squares(game.uncovered)}
    safe, mines, size = set(shown), set(), 0
    while size < (size := len(safe) + len(mines)):
        clues = [
            (number - len(around(game, at) & mines), cells)
            for at, number in shown.items()
            if (cells := around(game, at) - safe - mines)
        ]
        for need, cells in clues:
            for other_need, other_cells in [(0, set()), *clues]:
                if need - other_need == len(cells - other_cells):
                    mines |= cells - other_cells
                    safe |= other_cells - cells
            if not need:
                safe |= cells
    return safe - set(shown)


def opened_by(game, squares):
    after = replace(game, flags=0)
    for square in squares:
        after = after.open(*square)
    opened = game.grid.squares(after.uncovered & ~game.uncovered)
    return {
        at: str((game.grid.spread(game.grid.bit(*at)) & game.mines).bit_count()) for at in opened
    }


def test_two_numbers_prove_a_square_and_its_area_goes_with_it():
    game = layout("""
        ......
        *.....
        ......
        ......
    """).open(0, 0).open(0, 1)  # fmt: skip

    assert ahead.everything(game) == "0,2:0000 1,1:10000 2,0:110000 3,0:000000"


def test_nothing_is_sent_before_the_first_uncover_or_after_the_end():
    game = layout("*..*.")
    playing = game.open(0, 1).open(0, 2)

    assert ahead.everything(game) == ahead.everything(playing.open(0, 0)) == ""
    assert ahead.advance(playing, playing.open(0, 4), 0) == (0, "")


@pytest.mark.parametrize("seed", range(8))
def test_each_square_sent_is_certainly_safe_or_in_the_area_of_one_that_is(seed):
    for game in list(positions(seed))[1:]:
        sent = read(ahead.everything(game))
        chances = probabilities(replace(game, flags=0).view(), game.mine_count)
        certain = [square for square in sent if chances[square] == 0]

        assert sent == opened_by(game, certain)
        assert sent == opened_by(game, by_the_rules(game))


@pytest.mark.parametrize("seed", range(10))
def test_answers_add_up_to_everything_and_repeat_nothing(seed):
    before, *games = positions(seed, 16, 30, 60 + 4 * seed)
    held, proved = {}, 0
    for game in games:
        proved, news = ahead.advance(before, game, proved)
        assert not read(news).keys() & held.keys()
        held = {at: n for at, n in (held | read(news)).items() if game.shows(*at) in "#F"}

        assert held == read(ahead.everything(game)) == read(ahead.everything(game, proved))
        before = game


@pytest.mark.parametrize("seed", range(6))
def test_the_second_step_is_what_the_first_ones_numbers_prove_and_no_more(seed):
    before, *games = positions(seed)
    proved, gained = 0, 0
    for game in games:
        first = opened_by(game, by_the_rules(game))
        seen = replace(game, uncovered=game.uncovered | game.grid.bits(first), flags=0)
        both = first | opened_by(seen, by_the_rules(seen))
        _, near = ahead.advance(before, game, proved)
        proved, news = ahead.advance(before, game, proved, further=True)

        assert read(ahead.everything(game, proved, further=True)) == both
        assert read(near).items() <= read(news).items() <= both.items()
        gained += len(read(news)) - len(read(near))
        before = game

    assert gained


@pytest.mark.parametrize("further", [False, True])
def test_layouts_that_agree_on_what_is_shown_and_sent_get_the_same_answers(further):
    everything = partial(ahead.everything, further=further)
    twins = 0
    for seed in range(150):
        _, *games = positions(seed, 4, 5, 4)
        grid = games[0].grid if games else None
        for before, game in pairwise(games):
            sent = grid.bits(read(everything(game)))
            seen = game.uncovered | sent
            for mines in combinations(grid.squares(grid.all & ~seen), 4):
                twin = replace(game, mines=grid.bits(mines), flags=0)
                if (
                    replace(twin, uncovered=seen).view()
                    != replace(game, uncovered=seen, flags=0).view()
                ):
                    continue
                twins += twin.mines != game.mines
                assert everything(twin) == everything(game)
                twin_before = replace(before, mines=twin.mines)
                assert answer(twin_before, twin, further) == answer(before, game, further)

    assert twins > 50


def answer(before, after, further):
    proved, _ = ahead.advance(replace(before, uncovered=0), before, 0)
    return ahead.advance(before, after, proved, further=further)


def test_a_huge_area_is_cut_to_whole_runs_that_fit_a_header():
    game = Game.from_mines(80, 80, [(1, 0), (79, 79)]).open(0, 0).open(0, 1)
    text = ahead.everything(game)

    assert ahead.MAX_BYTES - 90 < len(text) <= ahead.MAX_BYTES
    assert read(text).items() < opened_by(game, [(0, 2)]).items()
