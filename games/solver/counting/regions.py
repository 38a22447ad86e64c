"""Counting the layouts of one region: numbers linked by the squares that they share.

Cells that touch the same numbers form a group. Groups are filled one at a time, and part-layouts
that leave the same needs at the half-filled numbers are merged, so none is ever listed.

A count that depends on the number of mines is a polynomial, packed into one integer with `width`
bits for each coefficient. Adding and multiplying polynomials is then integer arithmetic.
"""

from math import comb
from typing import NamedTuple

from games.solver.budget import Meter
from games.solver.deduction import numbers_by_cell
from games.solver.position import Clue, Clues, ImpossibleView

# State before, mines put in the group, ways to put them, state after.
Edge = tuple[int, int, int, int]
# The cells of a group, by the numbers that they touch.
Groups = dict[tuple[int, ...], list[int]]

_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]


class NoLayout(ImpossibleView):
    """The clues contradict each other at `number`, or the mine count where that is None."""

    def __init__(self, number: int | None = None) -> None:
        super().__init__("No layout of mines fits these numbers.")
        self.number = number


class Region(NamedTuple):
    """`ways[n]` layouts hold `fewest + n` mines; `held[g][n]` sums what they put in group `g`."""

    groups: list[list[int]]
    fewest: int
    ways: list[int]
    held: list[list[int]]
    safe: list[int]
    mines: list[int]


Counted = dict[frozenset[Clue], Region]


def split(clues: Clues, meter: Meter) -> list[Clues]:
    """Independent sets of clues, smallest first. Each ends with a number far from its first."""
    meter.spend(2 + len(clues) * (3 if len(clues) < 100 else 6))  # long lists miss the cache
    distinct = {number: clue for clue, number in {c: n for n, c in clues.items()}.items()}
    touching = numbers_by_cell(distinct)
    parts = []
    while distinct:
        number, clue = distinct.popitem()
        part, queue = {number: clue}, [clue]
        for _, cells in queue:
            for cell in cells:
                for other in touching.pop(cell, ()):
                    if other in distinct:
                        part[other] = clue = distinct.pop(other)
                        queue.append(clue)
        parts.append(part)
    return sorted(parts, key=len)


def count_region(clues: Clues, meter: Meter, counted: Counted) -> Region:
    """Count one part from `split`, unless `counted` already has it."""
    meter.spend(1 + len(clues) / 4)
    key = frozenset(clues.values())
    if key not in counted:
        counted[key] = _count_alone(clues, meter) if len(clues) == 1 else _count(clues, meter)
    return counted[key]


def _count_alone(clues: Clues, meter: Meter) -> Region:
    meter.spend(3)
    ((number, (need, cells)),) = clues.items()
    if not 0 <= need <= len(cells):
        raise NoLayout(number)
    group, ways = list(cells), comb(len(cells), need)
    safe, mines = [] if need else group, group if need == len(group) else []
    return Region([group], need, [ways], [[ways * need]], safe, mines)


def _count(clues: Clues, meter: Meter) -> Region:
    groups = _in_order(clues, meter)
    layers, total = _explore(clues, groups, meter)
    width = total.bit_length() + 3  # a group holds at most eight mines
    ways, held = _tally(layers, width, meter)

    fewest = ((ways & -ways).bit_length() - 1) // width
    shifts, mask = range(fewest * width, ways.bit_length(), width), (1 << width) - 1
    meter.spend(len(groups) * (1 + len(shifts) * (0.3 + ways.bit_length() / 20_000)))
    cells = list(groups.values())
    safe: list[int] = []
    mines: list[int] = []
    for group, packed in zip(cells, held, strict=True):
        if not packed:
            safe += group
        elif packed == ways * len(group):
            mines += group
    lists = [[packed >> shift & mask for shift in shifts] for packed in (ways, *held)]
    return Region(cells, fewest, lists[0], lists[1:], safe, mines)


def _in_order(clues: Clues, meter: Meter) -> Groups:
    """Order the groups so that few numbers are half filled at once: finish the nearest to done."""
    meter.spend(5 + 4 * len(clues))
    groups: Groups = {}
    for cell, touched in numbers_by_cell(clues).items():
        groups.setdefault(tuple(touched), []).append(cell)
    waiting: dict[int, list[tuple[int, ...]]] = {number: [] for number in clues}
    for numbers in groups:
        for number in numbers:
            waiting[number].append(numbers)
    ordered: Groups = {}
    begun = {next(reversed(clues)): 0}
    while begun:
        meter.spend(len(begun) / 10)
        for numbers in tuple(waiting[min(begun, key=begun.__getitem__)]):
            ordered[numbers] = groups[numbers]
            for number in numbers:
                rest = waiting[number]
                rest.remove(numbers)
                if rest:
                    begun[number] = len(rest)
                else:
                    begun.pop(number, None)
    return ordered


def _explore(clues: Clues, groups: Groups, meter: Meter) -> tuple[list[list[Edge]], int]:
    """The ways on from each state at each group, and the number of whole layouts.

    A state gives each half-filled number five bits: four for its need, and a guard that is set when
    the need falls below zero or, with `bias` added, exceeds the cells that the number has left.
    """
    room = {number: len(cells) for number, (_, cells) in clues.items()}
    slots: dict[int, int] = {}
    free: list[int] = []
    layers = []
    ways = {0: 1}
    for numbers, cells in groups.items():
        size = len(cells)
        entering = unit = bias = 0
        for number in numbers:
            if number not in slots:
                slots[number] = free.pop() if free else 1 << 5 * len(slots)
                entering += clues[number][0] * slots[number]
            room[number] -= size
            unit += slots[number]
            bias += (15 - room[number]) * slots[number]
        for number in numbers:
            if not room[number]:
                free.append(slots.pop(number))
        guard = unit << 4
        meter.spend(4 + len(ways) * (size + 1) * 0.5)
        edges = []
        reached: dict[int, int] = {}
        for mines, choices in _CHOICES[size]:
            change = entering - mines * unit
            for state, count in ways.items():
                after = state + change
                if not (after | after + bias) & guard:
                    reached[after] = reached.get(after, 0) + count * choices
                    edges.append((state, mines, choices, after))
        if not edges:
            raise NoLayout(numbers[0])
        meter.spend(len(edges))
        layers.append(edges)
        ways = reached
    return layers, ways[0]


def _tally(layers: list[list[Edge]], width: int, meter: Meter) -> tuple[int, list[int]]:
    """The packed count of layouts, and for each group that count weighted by the group's mines."""
    backward = []
    ahead = {0: 1}
    for edges in reversed(layers):
        live = [edge for edge in edges if edge[3] in ahead]
        # The charge by size also bounds the memory that `backward` holds.
        meter.spend(2 + len(live) * (0.6 + max(ahead.values()).bit_length() / 600))
        ways: dict[int, int] = {}
        mined: dict[int, int] = {}
        for state, mines, choices, after in live:
            packed = ahead[after] * choices << mines * width
            ways[state] = ways.get(state, 0) + packed
            if mines:
                mined[state] = mined.get(state, 0) + packed * mines
        backward.append((live, mined))
        ahead = ways

    held = []
    behind = {0: 1}
    while backward:
        live, mined = backward.pop()
        bits = max(behind.values()).bit_length()
        product = bits * max(mined.values(), default=0).bit_length() / 600_000
        meter.spend(2 + len(live) * (0.5 + bits / 3000) + len(mined) * product)
        held.append(sum([behind[state] * packed for state, packed in mined.items()]))
        ways = {}
        for state, mines, choices, after in live:
            ways[after] = ways.get(after, 0) + (behind[state] * choices << mines * width)
        behind = ways
    return ahead[0], held
