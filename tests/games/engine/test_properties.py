"""The engine beside a plain, slow model of the rules, and what the score must always do."""

from itertools import pairwise, product

from hypothesis import given
from hypothesis import strategies as st

from games.engine import LEVELS, MOVES, Game, Level, Score, banks, score, tenths
from tests.support.boards import safe_squares


class Model:
    def __init__(self, game):
        self.rows, self.cols = range(game.rows), range(game.cols)
        self.squares = set(product(self.rows, self.cols))
        self.mines, self.uncovered, self.flags, self.hit = (
            set(game.mine_squares()),
            set(),
            set(),
            None,
        )

    def near(self, square):
        return {
            s
            for s in self.squares - {square}
            if max(abs(a - b) for a, b in zip(s, square, strict=True)) == 1
        }

    def number(self, square):
        return len(self.near(square) & self.mines)

    def phase(self):
        if self.hit:
            return "lost"
        if not self.uncovered:
            return "ready"
        return "won" if self.uncovered == self.squares - self.mines else "playing"

    def uncover(self, squares):
        squares = squares - self.uncovered - self.flags
        if squares & self.mines:
            self.hit = min(squares & self.mines)
            return
        self.uncovered |= squares
        for square in squares:
            if self.number(square) == 0:
                self.uncover(self.near(square))

    def move(self, kind, square):
        if self.phase() in ("won", "lost"):
            return
        if kind == "open":
            self.uncover({square})
        elif kind == "unflag":
            self.flags.discard(square)
        elif square not in self.uncovered:
            if kind == "flag":
                self.flags.add(square)
        elif kind == "chord" and len(self.near(square) & self.flags) == self.number(square):
            self.uncover(self.near(square))

    def shows(self, square):
        if square in self.uncovered:
            return str(self.number(square))
        if square in self.flags:
            return "!" if self.hit and square not in self.mines else "F"
        if self.hit and square in self.mines:
            return "X" if square == self.hit else "*"
        return "#"

    def view(self):
        return ["".join(self.shows((r, c)) for c in self.cols) for r in self.rows]


@st.composite
def games(draw):
    """A board and moves that mostly stay off the mines, so that games get somewhere."""
    rows, cols = draw(st.integers(2, 7)), draw(st.integers(2, 7))
    squares = list(product(range(rows), range(cols)))
    mines = draw(st.sets(st.sampled_from(squares), min_size=1, max_size=len(squares) // 3))
    rng = draw(st.randoms(use_true_random=True))
    moves = [(rng.choice(MOVES), rng.choice(squares)) for _ in range(draw(st.integers(1, 150)))]
    moves = [m for m in moves if m[0] != "open" or m[1] not in mines or rng.random() < 0.1]
    return Game.from_mines(rows, cols, mines), moves


def steps(game, moves):
    for kind, square in moves:
        before, game = game, game.move(kind, *square)
        yield kind, before, game


def points(game, milliseconds=5000):
    return score(game, Level.custom(game.rows, game.cols, game.mine_count), milliseconds).total


def cleared(game):
    for square in safe_squares(game):
        game = game.open(*square)
    return game


@given(games())
def test_the_engine_agrees_with_the_model(case):
    game, moves = case
    model = Model(game)
    for kind, square in moves:
        game = game.move(kind, *square)
        model.move(kind, square)

        assert (game.view(), game.phase) == (model.view(), model.phase())
        assert game.shows(*square) == model.shows(square)


@given(games())
def test_flags_never_change_the_score(case):
    for kind, before, after in steps(*case):
        assert kind not in ("flag", "unflag") or points(after) == points(before)


@given(games(), st.integers(0, 10**9))
def test_a_mine_pays_what_giving_up_would_and_time_pays_only_on_a_win(case, milliseconds):
    for _, before, after in steps(*case):
        if after.phase == "lost":
            assert points(after) == points(before)
        if after.phase != "won":
            assert points(after, milliseconds) == 10 * after.uncovered_count


@given(games())
def test_the_slowest_win_outscores_any_loss(case):
    slowest = points(cleared(case[0]), 10**12)

    assert all(points(game, 0) < slowest for _, _, game in steps(*case) if game.phase != "won")


@given(games())
def test_a_score_never_goes_down_and_no_tenth_is_banked_twice(case):
    history = [(before, after) for _, before, after in steps(*case)]
    banked = [(tenths(after), after.finished) for before, after in history if banks(before, after)]

    assert all(points(after) >= points(before) for before, after in history)
    assert all(earlier < later for earlier, later in pairwise(banked))
    assert sum(ended for _, ended in banked) == any(after.finished for _, after in history)


def test_a_win_at_par_earns_half_the_speed_bonus():
    game = cleared(Game.from_mines(16, 30, [divmod(n, 30) for n in range(99)]))

    assert score(game, LEVELS["expert"], 300_000) == Score(11430, 5715, 2857)


def test_thirty_flags_and_a_mine_score_what_the_uncovered_squares_were_worth():
    game = Game.from_mines(9, 9, [(0, 0), (0, 2)]).open(0, 1)
    for square in safe_squares(game)[:30]:
        game = game.flag(*square)

    assert score(game.open(0, 0), LEVELS["beginner"], 1).total == 10
