"""The offline page's rules against the engine."""

from random import Random

import pytest
from django.contrib.staticfiles.finders import find

from games.engine import LEVELS, Game, Level, random_mines, score, tenths
from tests.support.cases import load_cases

from .board import MARKS

PLAY = """([{ rows, cols, mines, layout, worth, moves }, marks]) => {
  const game = new Game({ rows, cols, mines, layout });
  return moves.map(([kind, row, col], index) => {
    game.move(kind[0], row, col);
    const view = [...layout].map((_, at) => marks[game.state(at)] ?? game.state(at)).join("");
    return [view, game.phase, game.score(worth, index * 777), game.tenths].join();
  }).join(" ");
}"""


@pytest.fixture
def rules(page):
    with open(find("games/offline/rules.js")) as source:
        page.add_script_tag(content=source.read().replace("export ", ""))
    return page


def assert_agree(rules, game, level, moves):
    mines = set(game.mine_squares())
    layout = "".join(".*"[(r, c) in mines] for r in range(game.rows) for c in range(game.cols))
    size = {"rows": game.rows, "cols": game.cols, "mines": game.mine_count}
    worth = {"multiplier": level.multiplier, "par": level.par}
    seen = rules.evaluate(PLAY, [size | {"layout": layout, "worth": worth, "moves": moves}, MARKS])
    for index, (move, state) in enumerate(zip(moves, seen.split(), strict=True)):
        game = game.move(*move)
        points = score(game, level, index * 777).total
        assert state == f"{''.join(game.view())},{game.phase},{points},{tenths(game)}", move
    return game


def test_real_games_agree_move_for_move(rules):
    for case in load_cases("real_games.json"):
        game = start = Game.from_mines(case["rows"], case["cols"], map(tuple, case["mines"]))
        moves = []
        for kind, row, col in case["moves"]:
            toggled = kind == "flag" and game.shows(row, col) == "F"
            moves.append(("unflag" if toggled else kind, row, col))
            game = game.move(*moves[-1])

        assert assert_agree(rules, start, LEVELS["expert"], moves).phase == case["result"]


def test_random_games_with_wrong_flags_and_chords_agree_move_for_move(rules):
    endings = set()
    for seed in range(150):
        rng = Random(seed)
        rows, cols = rng.randint(4, 7), rng.randint(4, 7)
        mines = random_mines(rows, cols, rng.randint(1, 7), (0, 0), rng)
        game = start = Game.from_mines(rows, cols, mines)
        moves = []
        for _ in range(150):
            kind = rng.choice(["open", "flag", "unflag", "unflag", "chord", "chord"])
            square = rng.randrange(rows), rng.randrange(cols)
            if kind != "open" or square not in mines or rng.random() < 0.1:
                moves.append((kind, *square))
                before, game = game, game.move(kind, *square)
                if game.finished and not before.finished:
                    endings.add((game.phase, kind))
        assert_agree(rules, start, Level.custom(rows, cols, len(mines)), moves)

    assert endings == {(phase, kind) for phase in ("won", "lost") for kind in ("open", "chord")}


def test_mines_are_laid_anywhere_but_around_the_first_square(rules):
    layouts = rules.evaluate("[...Array(200)].map(() => lay({ rows: 4, cols: 5, mines: 7 }, 0, 1))")

    assert {layout.count("*") for layout in layouts} == {7}
    clear = [at for at in range(20) if all(layout[at] == "." for layout in layouts)]
    assert clear == [0, 1, 2, 5, 6, 7]
