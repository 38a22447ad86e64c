"""Choosing a guess: a 50/50 that cannot be avoided, an exact ending, or a look one move ahead."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest
from math import log
from typing import Literal, NamedTuple

from games.solver.analysis import Analysis
from games.solver.budget import Meter, OverBudget
from games.solver.position import first_cell

from .endgame import best_ending
from .outlook import Outlook
from .tosses import tosses

__all__ = ["Guess", "best_guess", "choose_guess", "rough_guess"]

# The most work for looking ahead, and for searching an ending.
LOOK_AHEAD = 150_000
ENDING = 250_000
# An ending is searched if it has no more layouts and undecided cells than this.
MOST_LAYOUTS, MOST_CELLS = 1000, 60
# How many cells are tried of those beside a number, and of the others.
MOST_CANDIDATES, MOST_LOOSE = 24, 8
# What a certain next move is worth, beyond surviving it.
PROGRESS = 0.05
# The weight of the second safest next move beside the safest: one safe square may lead nowhere.
SECOND = 0.3
# How much of the risk that a cell owes to 50/50s is forgiven.
FORGIVEN = 0.9


class Guess(NamedTuple):
    """`wins` is the chance of winning an ending. A larger budget may change a `rushed` guess."""

    cell: int
    why: Literal["toss", "ending", "outlook"]
    wins: float | None = None
    rushed: bool = False


def best_guess(analysis: Analysis, spare: float) -> tuple[int, float]:
    """The cell to open where none is certainly safe, and its chance of a mine."""
    cell = choose_guess(analysis, spare).cell
    return cell, analysis.by_square()[analysis.position.shape.squares[cell]]


def choose_guess(analysis: Analysis, spare: float) -> Guess:
    """The best guess that `spare` units of work can find."""
    ranked = _safest_first(analysis)
    best, rushed = ranked[0], False
    meter = Meter(min(spare, LOOK_AHEAD))
    extra = spare - meter.left
    try:
        outlook = Outlook(analysis, meter)
        due, owed = tosses(outlook)
        if due:
            return Guess(next(cell for cell in ranked if cell in due), "toss")
        if outlook.log_layouts <= log(MOST_LAYOUTS) and len(ranked) <= MOST_CELLS:
            # Leave some work for looking ahead, in case the search does not finish.
            allowed = min(ENDING, spare / 2, extra + meter.left)
            with suppress(OverBudget):
                cell, wins = best_ending(outlook, ranked, Meter(allowed))
                return Guess(cell, "ending", wins)
            rushed = allowed < ENDING
            meter.spend(max(0, allowed - extra))
        for better in _better_and_better(outlook, ranked, owed):
            best = better
    except OverBudget:
        rushed = rushed or spare < LOOK_AHEAD + ENDING
    return Guess(best, "outlook", rushed=rushed)


def rough_guess(analysis: Analysis) -> int:
    """A cell that is not a proved mine, for when the count is unfinished."""
    position = analysis.position
    board = analysis.undecided & ~position.flags or analysis.undecided or position.covered
    return first_cell(board & ~position.shape.spread(position.opened) or board)


def _safest_first(analysis: Analysis) -> list[int]:
    """The undecided cells. Ties go to those with no flag, then with few unknown neighbours."""
    position, shape, chances = analysis.position, analysis.position.shape, analysis.finish()
    # A loose neighbour counts twice, since no number says anything about it yet.
    unknown = shape.count(analysis.undecided) + shape.count(analysis.loose) + 32 * position.flags
    crowding = unknown.to_bytes(shape.size + shape.stride + 1, "little")
    tied: dict[float, list[int]] = {}
    for cells, chance in (*chances.groups, (list(shape.cells(analysis.loose)), chances.loose)):
        if chance < 1:
            tied.setdefault(round(chance, 12), []).extend(cells)
    return [c for p in sorted(tied) for c in sorted(sorted(tied[p]), key=crowding.__getitem__)]


def _better_and_better(
    outlook: Outlook, ranked: list[int], owed: dict[int, float]
) -> Iterator[int]:
    """Each cell that looks better than all before it, so that the budget may end at any time."""
    chances = outlook.chances
    outlook.meter.spend(len(ranked) / 5 + 4 * (len(ranked) - len(outlook.loose)))
    loose = [cell for cell in ranked if cell in outlook.loose][:MOST_LOOSE]
    edge = [cell for cell in ranked if cell not in outlook.loose]
    clues = {cells for _, _, part in outlook.parts for _, cells in part.values()}
    # These can show only one number, so they are no use as a next move.
    mute = {c for c in edge if not (near := outlook.around(c)) or near | {c} in clues}

    def safety(cell: int) -> float:
        chance = chances[cell]
        return 1 - chance + FORGIVEN * min(owed.get(cell, 0), chance, 1 - chance)

    cells = sorted([c for c in edge if c not in mute] + loose, key=lambda c: -round(safety(c), 12))
    best = 0.0
    for cell in cells[: MOST_CANDIDATES + MOST_LOOSE]:
        worth = safety(cell) * _next_move(outlook, cell, mute, best / safety(cell))
        if worth > best + 1e-9:
            best = worth
            yield cell


def _next_move(outlook: Outlook, cell: int, mute: set[int], to_beat: float) -> float:
    """How safe the move after a cell is, over the numbers that it may show.

    Zero if that cannot beat `to_beat`, or if the cell can show only one number.
    """
    around, safety = outlook.around(cell), 1 - outlook.chances[cell]
    loose = len(outlook.loose) - len(outlook.loose & (around | {cell}))
    expected = sum(outlook.chances[near] for near in around)
    worth = 1 + PROGRESS
    unseen = 1.0
    for shown in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
        if worth <= to_beat or unseen < 0.002:
            break
        if not (found := outlook.suppose((0, frozenset([cell])), (shown, around))):
            continue
        share, after = found[0] / safety, found[1]
        if share > 1 - 1e-9:
            return 0.0
        risks = [p for cells, p in after.groups for c in cells if c != cell and c not in mute]
        outlook.meter.spend(len(risks) / 5)
        # With fewer than two moves left, the game is as good as decided.
        risks = nsmallest(2, [p for p in risks + [after.loose] * min(loose, 2) if p < 1]) or [0.0]
        value = 1 - (1 - SECOND) * risks[0] - SECOND * risks[-1] + PROGRESS * (not risks[0])
        worth -= share * (1 + PROGRESS - value)
        unseen -= share
    return worth if worth > to_beat else 0.0
