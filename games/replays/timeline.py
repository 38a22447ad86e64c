"""A log replayed once into what each move changed, so that any moment can be drawn without rules.

Step 0 is the covered board, and step N the board after N moves. A square is `row * cols + col`.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from games.engine import MOVES, Game, Level, score
from games.play.notation import Move

LONGEST_PAUSE = 5000  # milliseconds; playing skips the rest of a longer one
WHOLE_VIEW = 40  # past this many changes, one view of the board is cheaper than asking for each


class Timeline:
    """Kept as arrays: the longest log has 128,000 moves, and as objects would take 50 MB."""

    def __init__(self, board: Game, level: Level, log: Iterable[tuple[Move, int]]) -> None:
        self.cols, self.size = board.cols, board.rows * board.cols
        # One entry a step.
        self.kinds, self.squares = array("B", [0]), array("H", [0])
        self.times, self.scores, self.ends = array("Q", [0]), array("I", [0]), array("I", [0])
        # One entry a change; step N made those from ends[N - 1] up to ends[N].
        self.changed = array("H")
        faces, game, points = [], board, 0
        for move, milliseconds in log:
            before, game = game, game.move(*move)
            if game is not before:
                for row, col, face in _changes(before, game, move):
                    self.changed.append(row * self.cols + col)
                    faces.append(face)
                if game.uncovered != before.uncovered:
                    points = score(game, level, milliseconds).total
            self.kinds.append(MOVES.index(move.kind))
            self.squares.append(move.row * self.cols + move.col)
            self.times.append(milliseconds)
            self.scores.append(points)
            self.ends.append(len(faces))
        self.faces = "".join(faces)

    @property
    def last(self) -> int:
        return len(self.times) - 1

    def move(self, step: int) -> Move | None:
        """The move that led to a step."""
        if not step:
            return None
        return Move(MOVES[self.kinds[step]], *divmod(self.squares[step], self.cols))

    def changes(self, after: int, upto: int) -> Iterator[tuple[int, str]]:
        """Each square that changed between two steps with its new face, in order."""
        span = slice(self.ends[after], self.ends[upto])
        return zip(self.changed[span], self.faces[span], strict=True)

    def view(self, step: int) -> list[str]:
        faces = ["#"] * self.size
        for square, face in self.changes(0, step):
            faces[square] = face
        return ["".join(faces[at : at + self.cols]) for at in range(0, self.size, self.cols)]

    def for_script(self) -> dict[str, object]:
        """Rising columns go as differences, which are short and compress well."""
        return {
            "longestPause": LONGEST_PAUSE,
            "kinds": self.kinds.tolist(),
            "squares": self.squares.tolist(),
            "times": _rises(self.times),
            "scores": _rises(self.scores),
            "ends": _rises(self.ends),
            "changed": self.changed.tolist(),
            "faces": self.faces,
        }


def _changes(before: Game, after: Game, move: Move) -> list[tuple[int, int, str]]:
    if after.flags != before.flags:
        return [(move.row, move.col, "F" if move.kind == "flag" else "#")]
    bits = after.mines ^ after.flags if after.hit else after.uncovered ^ before.uncovered
    view = after.view() if bits.bit_count() > WHOLE_VIEW else None
    return [(r, c, view[r][c] if view else after.shows(r, c)) for r, c in after.grid.squares(bits)]


def _rises(values: Sequence[int]) -> list[int]:
    return [0, *(later - earlier for earlier, later in pairwise(values))]
