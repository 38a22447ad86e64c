"""Replays a log and judges each uncover and chord from what the numbers showed just before it.

Plain Python, since a child process runs it. Work is counted in the solver's units.
"""

from contextlib import suppress
from heapq import nlargest

from games.engine import Game, Square
from games.play.notation import Move, read_log
from games.solver import Explanation, OverBudget, reason
from games.solver.analysis import Analysis
from games.solver.budget import Meter
from games.solver.losses import chord_look_back, judge
from games.solver.position import Position
from games.solver.sentences.english import english
from games.solver.steps import make_step

from .findings import GIVEN_UP, PAUSE, UNJUDGED, WRONG_FLAG, Findings, Moment

__all__ = ["Judge", "aimed_at", "full_effort", "last_move", "review"]

# Each budget is multiplied by the effort. They are separate, so that a tangle early in the game
# cannot leave plain moves, or the losing one, unjudged.
ONE_NUMBER = 20_000
COUNTING = 28_000
EXPLAINING = 14_000
LOSING_MOVE = 15_000
ONE_NOTE = 8_000

EXPERT_EFFORT = 4
MOST_EFFORT = 24
MOST_NOTES = 3  # of wrong flags, and of pauses
LONG_PAUSE = 3000  # milliseconds


def full_effort(board: Game) -> int:
    """The effort for a whole review, which grows with boards larger than Expert."""
    return max(EXPERT_EFFORT, min(MOST_EFFORT, EXPERT_EFFORT * board.rows * board.cols // 480))


def aimed_at(game: Game, move: Move) -> list[Square]:
    """The covered squares that a move uncovers by itself, leaving out what they flood."""
    if move.kind not in ("open", "chord") or game.move(*move) is game:
        return []
    if move.kind == "open":
        return [move.square]
    near = game.grid.spread(game.grid.bit(*move.square))
    return list(game.grid.squares(near & ~game.uncovered & ~game.flags))


class Judge:
    """Judges the moves of one game, in order."""

    def __init__(self, effort: int) -> None:
        self.complete = True
        self._effort = effort
        self._one_number = Meter(ONE_NUMBER * effort)
        self._counting = Meter(COUNTING * effort)
        self._explaining = Meter(EXPLAINING * effort)
        # A square that is certain stays certain, so most moves need no solver at all.
        self._safe = 0

    def move(self, step: int, game: Game, move: Move) -> Moment | None:
        """None for a move that is certain, or that uncovers nothing."""
        cells = {at: 1 << 8 * (at[0] * game.grid.stride + at[1]) for at in aimed_at(game, move)}
        aim = sum(cells.values())
        if not aim & ~self._safe:
            return None
        hit = next((at for at in cells if game.grid.bit(*at) & game.mines), None)
        if hit:
            meters = [Meter(LOSING_MOVE * self._effort) for _ in range(3)]
        else:
            meters = [self._one_number, self._counting, self._explaining]
        analysis = self._analyse(game, aim, meters[0], meters[1])
        if not (risky := [at for at, cell in cells.items() if not cell & self._safe]):
            return None
        moment = Moment(step, UNJUDGED, "", hit or risky[0])
        moment.chord, moment.hit = move.kind == "chord", bool(hit)
        if analysis and (analysis.chances or analysis.mines & aim):
            self._fill_in(moment, analysis, risky, meters[2])
        else:
            self.complete = False
            lead = make_step("was-unjudged", {"needless": 0}, played=(hit or risky[0],))
            _explain(moment, Explanation(lead=lead))
        if moment.lost_by_chord:
            self._explain_chord(moment, game, move.square)
        return moment

    def _analyse(self, game: Game, aim: int, one_number: Meter, counting: Meter) -> Analysis | None:
        """Only as much of the analysis as it takes to decide the squares aimed at."""
        if one_number.left < 0:
            return None
        analysis = Analysis(Position(game.view(), game.mine_count), one_number)
        with suppress(OverBudget):
            analysis.advance()
            # No one position may take more than half of what is left.
            allowed = counting.left / 2
            analysis.meter = Meter(allowed)
            try:
                analysis.advance_until(lambda: not aim & ~analysis.safe or aim & analysis.mines)
            finally:
                counting.left -= allowed - max(analysis.meter.left, 0)
        self._safe |= analysis.safe
        return analysis

    def _fill_in(self, moment: Moment, found: Analysis, risky: list[Square], meter: Meter) -> None:
        """A chord is judged by a provable mine, or the mine that it hit, or its worst square."""
        chances = found.by_square()
        hit = moment.square if moment.hit else None
        square = max(risky, key=lambda at: (chances.get(at) == 1, at == hit, chances.get(at, 0)))
        verdict = judge(found, square, meter)
        self.complete &= verdict.complete
        moment.kind, moment.square, moment.pattern = verdict.kind, square, verdict.pattern
        moment.chance, moment.best_chance = verdict.chance, verdict.best_chance
        _explain(moment, verdict.explanation)

    def _explain_chord(self, moment: Moment, game: Game, number: Square) -> None:
        """The verdict stays that of the mine, but what the player got wrong is a flag."""
        beside = game.grid.spread(game.grid.bit(*number))
        wrong = game.grid.squares(beside & game.flags & ~game.mines)
        why = chord_look_back(game.view(), game.mine_count, number, wrong, ONE_NOTE * self._effort)
        self.complete &= why.complete
        _explain(moment, why.explanation)


def review(board: Game, log: str, skip: int, effort: int, *, hurry: bool = False) -> Findings:
    """The first `skip` moves only set a position up. A `hurry` stops once the budget is short."""
    findings, judging = Findings(), Judge(effort)
    game, then = board, None
    pauses: list[tuple[int, int, Game]] = []
    wrong_flags: dict[Square, tuple[int, Game]] = {}
    step = 0
    for step, (move, milliseconds) in enumerate(read_log(log), 1):
        before, game = game, game.move(*move)
        if step <= skip or before.phase != "playing":
            then = milliseconds if step > skip else None
            continue
        if then is not None and milliseconds - then >= LONG_PAUSE:
            pauses = nlargest(MOST_NOTES, [*pauses, (milliseconds - then, step, before)])
        then = milliseconds
        if game.flags & ~before.flags & ~game.mines:
            wrong_flags.setdefault(move.square, (step, before))
        elif moment := judging.move(step, before, move):
            findings.moments.append(moment)
        else:
            findings.certain += game.uncovered != before.uncovered
        if hurry and not judging.complete:
            return Findings(complete=False)

    # Flags that were still there at the end did the most harm.
    squares = sorted(wrong_flags, key=lambda at: not game.grid.bit(*at) & game.flags)
    notes = [_note(WRONG_FLAG, *wrong_flags[at], effort, at) for at in squares[:MOST_NOTES]]
    judged = {moment.step: moment for moment in findings.moments}
    for waited, at, seen in pauses:
        if at in judged:
            judged[at].waited = waited
        else:
            notes.append(_note(PAUSE, at, seen, effort, waited=waited))
    if game.phase == "playing":
        notes.append(_note(GIVEN_UP, step + 1, game, effort))
    # A pause comes before the move that ended it.
    findings.moments = sorted([*(n for n, _ in notes), *findings.moments], key=_order)
    findings.wrong_flags = len(wrong_flags)
    findings.complete = judging.complete and all(complete for _, complete in notes)
    return findings


def last_move(board: Game, log: str, effort: int) -> Moment | None:
    """The verdict on a lost game's losing move. None if that was its first uncover."""
    *earlier, (last, _) = read_log(log)
    for move, _ in earlier:
        board = board.move(*move)
    return Judge(effort).move(len(earlier) + 1, board, last) if board.uncovered else None


def _order(moment: Moment) -> tuple[int, bool]:
    return moment.step, moment.kind != PAUSE


def _note(
    kind: str, step: int, game: Game, effort: int, square: Square | None = None, waited: int = 0
) -> tuple[Moment, bool]:
    """What could be proved here, of `square` or of any; and whether the budget was enough."""
    why = reason(game.view(), game.mine_count, square, ONE_NOTE * effort)
    moment = Moment(step, kind, "", square, pattern=why.pattern, waited=waited)
    _explain(moment, why.explanation)
    return moment, why.complete


def _explain(moment: Moment, explanation: Explanation) -> None:
    moment.explanation, moment.text = explanation, english(explanation)
    marks = ("number", "mine", "safe", "wrong", "guess")
    moment.marks = {mark: list(at) for mark in marks if (at := explanation.squares(mark))}
