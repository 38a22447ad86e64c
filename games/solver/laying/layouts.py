"""Layouts that logic alone can finish: draw, play through, and repair where play is stuck."""

from math import isqrt
from random import Random

from games.engine import Square
from games.solver.budget import FULL, Meter, OverBudget

from .hard import play_hard
from .playthrough import Field, field_of, play

# Plain draws favour no layout over another, so they come first, until they have covered this many
# squares: enough that the three levels seldom need a repair.
PLAIN_SQUARES = 20_000
# Play-throughs from the start before a layout is given up for a fresh one.
MOST_PASSES = 100
# Checking a draw for a hard step costs more, so there are fewer. Some boards have no hard layout.
HARD_PLAIN_SQUARES = 8_000
MOST_HARD_TRIES, MOST_HARD_PASSES = 3000, 10
# Sparse mines seldom make a hard step, so later tries crowd one patch, more each time.
PATCH_DENSITIES = (0.21, 0.23, 0.25, 0.28, 0.31, 0.34)


class NoFairLayout(Exception):
    """No layout that needs no guess was found within the budget."""


def fair_mine_count(rows: int, cols: int) -> int:
    """A mine count for which `no_guess_mines` reliably succeeds, wherever the start is."""
    return max(1, (rows * cols - 9) // 4)


def no_guess_mines(
    rows: int,
    cols: int,
    mine_count: int,
    start: Square,
    rng: Random,
    budget: int | None = FULL,
    *,
    hard: bool = False,
) -> list[Square]:
    """Mines that leave `start` a blank, and the rest to follow from one or two numbers at a time.

    On a `hard` board those get stuck at least once, and three numbers together always lead on.
    The budget decides only whether the layout is found, never which one it is.
    """
    row, col = start
    if not (0 <= row < rows and 0 <= col < cols):
        raise ValueError(f"Square {row},{col} is outside the {rows} × {cols} board.")
    field = field_of(rows, cols)
    free = field.all & ~field.spread(1 << (row + 1) * field.stride + col + 1)
    if not 0 <= mine_count <= free.bit_count():
        raise ValueError(f"Mines must be from 0 to {free.bit_count()} here, not {mine_count}.")
    try:
        meter = Meter(budget)
        meter.spend(20 + field.size / 5)
        mines = (_HardSearch if hard else _Search)(field, free, mine_count, rng, meter).run()
    except OverBudget:
        mines = None
    if mines is None:
        layout = f"{'hard ' * hard}{rows} × {cols} layout of {mine_count} mines"
        raise NoFairLayout(f"No {layout} that needs no guess was found.")
    marks = f"{mines >> field.stride + 1:b}"[::-1]
    return [divmod(bit, field.stride) for bit, mark in enumerate(marks) if mark == "1"]


class _Search:
    def __init__(self, field: Field, free: int, mine_count: int, rng: Random, meter: Meter) -> None:
        self.field, self.free, self.mine_count = field, free, mine_count
        self.rng, self.meter = rng, meter

    def play(self, mines: int, hidden: int) -> int:
        return play(self.field, mines, hidden, self.meter)

    def run(self) -> int | None:
        for _ in range(PLAIN_SQUARES // self.field.all.bit_count()):
            mines = self.draw()
            if not self.play(mines, self.free) & ~mines:
                return mines
        while True:
            mines = self.draw()
            # Only a play-through from the start, with no repair, proves a layout fair.
            for _ in range(MOST_PASSES):
                hidden = self.play(mines, self.free)
                if not hidden & ~mines:
                    return mines
                mines = self.repair(mines, hidden)

    def draw(self) -> int:
        """A uniform layout: toss a weighted coin for every square at once, then fix the count."""
        self.meter.spend(5 + 60 * self.field.cost)
        weight = min(255, 256 * self.mine_count // max(1, self.free.bit_count()))
        mines = 0
        for place in range(8):
            coins = self.rng.getrandbits(self.field.size)
            mines = mines | coins if weight >> place & 1 else mines & coins
        mines &= self.free
        extra = mines.bit_count() - self.mine_count
        return mines ^ self.pick(mines if extra > 0 else self.free ^ mines, abs(extra))

    def pick(self, bits: int, count: int = 1) -> int:
        """Some of a set's squares, chosen uniformly."""
        chosen = 0
        for _ in range(count):
            self.meter.spend(1 + 12 * self.field.cost)
            pool = bits ^ chosen
            # Keep a random half until one square is left, unless a few darts find one first.
            for _ in range(8):
                dart = pool & 1 << int(self.rng.random() * self.field.size)
                if dart:
                    pool = dart
                    break
            while pool & pool - 1:
                self.meter.spend(8 * self.field.cost)
                pool = pool & self.rng.getrandbits(self.field.size) or pool
            chosen |= pool
        return chosen

    def repair(self, mines: int, hidden: int) -> int:
        """Play on to the end, moving mines wherever play is stuck.

        Moving mines among undecided squares spoils no earlier deduction, so that comes first.
        """
        field = self.field
        for _ in range(10 + self.mine_count):
            self.meter.spend(5 + 60 * field.cost)
            if moved := self.move_mines(mines, hidden):
                mines ^= moved
            else:
                moved, decided = self.reopen(mines, hidden)
                mines ^= moved
                hidden |= field.spread(decided) & self.free
            hidden = self.play(mines, hidden)
            if not hidden & ~mines:
                break
        return mines

    def move_mines(self, mines: int, hidden: int) -> int:
        """Undecided squares to flip, so that one stuck number has only mines or none left."""
        field = self.field
        opened = field.all & ~(mines | hidden)
        if not (stuck := opened & field.spread(hidden)):
            return 0
        near = field.spread(self.pick(stuck)) & hidden
        rest = hidden ^ near
        loose = rest & ~field.spread(opened)
        # Always clearing would push the mines ahead of play, into a heap at the far end.
        crowded = (mines & hidden).bit_count() * self.free.bit_count() > (
            self.mine_count * hidden.bit_count()
        )
        clear, fill = (near & mines, ~mines), (near & ~mines, mines)
        for flips, partners in (fill, clear) if crowded and rest ^ loose else (clear, fill):
            for pool in (loose & partners, rest & partners):
                if pool.bit_count() >= flips.bit_count():
                    return flips | self.pick(pool, flips.bit_count())
        return 0

    def reopen(self, mines: int, hidden: int) -> tuple[int, int]:
        """Swap a mine with a safe square where one is already decided: the flips, and that one."""
        field = self.field
        opened = field.all & ~(mines | hidden)
        if mines & hidden & field.spread(opened) and opened & self.free:
            decided = self.pick(opened & self.free)
            return decided | self.pick(mines & hidden & field.spread(opened)), decided
        # Mines wall in the squares that are left.
        wall = mines & field.spread(hidden) & field.spread(opened)
        decided = self.pick(wall)
        return decided | self.pick(hidden & ~mines), decided


class _HardSearch(_Search):
    def play(self, mines: int, hidden: int) -> int:
        return play_hard(self.field, mines, hidden, self.meter)[0]

    def run(self) -> int | None:
        if self.mine_count < 2 or self.mine_count == self.free.bit_count():
            return None
        plain_tries = HARD_PLAIN_SQUARES // self.field.all.bit_count()
        for attempt in range(MOST_HARD_TRIES):
            plain = attempt < plain_tries
            mines = self.draw()
            if not plain:
                step = min((attempt - plain_tries) // 3, len(PATCH_DENSITIES) - 1)
                mines = self.crowd(mines, PATCH_DENSITIES[step])
            for _ in range(1 if plain else MOST_HARD_PASSES):
                hidden, needed = play_hard(self.field, mines, self.free, self.meter)
                if not hidden & ~mines:
                    if needed:
                        return mines
                    break
                if not plain:
                    mines = self.repair(mines, hidden)
        return None

    def crowd(self, mines: int, density: float) -> int:
        """Move mines into a patch chosen at random, until it is dense enough for a hard step."""
        patch = self.pick(self.free)
        for _ in range(min(max(2, isqrt(self.mine_count) // 2), 10)):
            patch = self.field.spread(patch) & self.field.all
        patch &= self.free
        short = round(density * patch.bit_count()) - (mines & patch).bit_count()
        moved = min(short, (mines & ~patch).bit_count())
        return mines ^ self.pick(mines & ~patch, moved) ^ self.pick(patch & ~mines, moved)
