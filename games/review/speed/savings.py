"""Moves that a win could have done without.

A better move is offered only if it was proved safe at the time, with every flag that it needs. It
is credited only with moves that the player went on to make, and no move is counted twice.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Game, Square
from games.play.notation import Move

from .knowledge import Knowledge
from .results import EMPTY_CHORD, MISSED_BLANK, MISSED_CHORD, UNUSED_FLAG, Saving

__all__: list[str] = []

MOST_SHOWN = 3


class _Shortcut(NamedTuple):
    """One tap that would have uncovered several squares."""

    kind: str
    step: int
    square: Square
    tapped: int
    to_flag: int = 0
    flagged: int = 0  # the flags that it would have used, of those already there


class _Flag(NamedTuple):
    step: int
    proved: bool
    promise: int  # how many squares its numbers had left to uncover


class Savings:
    """Takes a game's moves in order. `tapped` holds the squares uncovered one by one."""

    def __init__(self, board: Game, tapped: int, *, uses_flags: bool) -> None:
        self._grid, self._tapped, self._uses_flags = board.grid, tapped, uses_flags
        self._shortcuts: list[_Shortcut] = []
        self._unused: dict[Square, _Flag] = {}
        self._lifted = 0  # moves spent on flags that were taken off unused
        self._empty_chords = 0
        self._empty_chord: tuple[bool, Saving] | None = None

    def take(self, step: int, move: Move, before: Game, after: Game, known: Knowledge) -> None:
        bit = self._grid.bit(*move.square)
        near = self._grid.spread(bit)
        if after is before:
            if move.kind in ("open", "chord") and before.shows(*move.square) in "12345678":
                self._empty_chords += 1
                if move.kind == "chord" and self._uses_flags:
                    self._note_empty_chord(step, move.square, before)
        elif move.kind == "open":
            self._shortcuts += self._shortcuts_at(step, near & ~bit, before, known)
        elif not before.uncovered:
            return  # before the first uncover, a flag costs no time
        elif move.kind == "flag":
            reach = self._grid.spread(near & before.uncovered) & ~before.uncovered & ~known.mines
            self._unused[move.square] = _Flag(step, bool(bit & known.mines), reach.bit_count())
        elif move.kind == "unflag":
            self._lifted += 2 * bool(self._unused.pop(move.square, None))
        else:
            self._use(near & before.flags)

    def finish(self) -> tuple[dict[str, int], list[Saving]]:
        """The moves to spare of each kind, and the few moments that show them best."""
        found = list(self._best_shortcuts())
        spare = Counter({UNUSED_FLAG: len(self._unused) + self._lifted})
        spare[EMPTY_CHORD] = self._empty_chords
        for saving in found:
            spare[saving.kind] += saving.moves
        if proved := [(flag.promise, at) for at, flag in self._unused.items() if flag.proved]:
            _, square = min(proved)
            found.append(Saving(UNUSED_FLAG, self._unused[square].step, 1, square))
        if self._empty_chord:
            found.append(self._empty_chord[1])
        # The best of each kind comes before a second of any.
        found.sort(key=lambda saving: (-spare[saving.kind], -saving.moves))
        firsts = [next(each for each in found if each.kind == kind) for kind in _kinds(found)]
        seconds = [each for each in found if each.moves > 1 and each not in firsts]
        return dict(+spare), [*firsts, *seconds][:MOST_SHOWN]

    def _shortcuts_at(
        self, step: int, around: int, game: Game, known: Knowledge
    ) -> Iterator[_Shortcut]:
        """The taps beside an uncover that would have made it, and others, needless."""
        # A wrong flag anywhere could stop a flood that the player's own move let through later.
        if game.flags & ~game.mines:
            return
        for square in self._grid.squares(around & known.safe):
            bit = self._grid.bit(*square)
            near = self._grid.spread(bit)
            tapped = near & self._tapped & ~game.uncovered
            if tapped.bit_count() < 2 or near & ~known.safe & ~known.mines:
                continue
            mines = near & known.mines
            if not bit & game.uncovered:
                if not mines:
                    yield _Shortcut(MISSED_BLANK, step, square, tapped)
            elif self._uses_flags:
                to_flag = mines & ~game.flags
                yield _Shortcut(MISSED_CHORD, step, square, tapped, to_flag, mines ^ to_flag)

    def _best_shortcuts(self) -> Iterator[Saving]:
        def saved(tapped: int, to_flag: int) -> int:
            return tapped.bit_count() - to_flag.bit_count() - 1

        claimed, squares = 0, self._grid.squares
        for each in sorted(self._shortcuts, key=lambda each: -saved(each.tapped, each.to_flag)):
            tapped = each.tapped & ~claimed
            if (moves := saved(tapped, each.to_flag)) > 0:
                claimed |= tapped
                self._use(each.flagged)
                to_flag = list(squares(each.to_flag))
                yield Saving(each.kind, each.step, moves, each.square, to_flag, [*squares(tapped)])

    def _use(self, flags: int) -> None:
        for square in self._grid.squares(flags):
            self._unused.pop(square, None)

    def _note_empty_chord(self, step: int, square: Square, game: Game) -> None:
        """One that had squares left to uncover teaches more than one that had none."""
        near = self._grid.spread(self._grid.bit(*square))
        tempting = bool(near & ~game.uncovered & ~game.flags)
        if not self._empty_chord or tempting > self._empty_chord[0]:
            self._empty_chord = tempting, Saving(EMPTY_CHORD, step, 1, square)


def _kinds(savings: list[Saving]) -> list[str]:
    return list(dict.fromkeys(saving.kind for saving in savings))
