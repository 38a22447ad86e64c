"""Each lesson's method, as its page states it. They read only the view, and never ask the solver.

A method takes a `Board` and gives (safe squares, mines). `follow` adds what the lessons say to do
next: flag the mines, and look for a number that has all its mines.
"""

from fractions import Fraction
from functools import partial
from itertools import combinations, permutations

from tests.games.solver.reference import around, marked


class Board:
    def __init__(self, view, mine_count, found=()):
        self.flags = set(marked(view, "F")) | set(found)
        self.covered = frozenset(marked(view, "#")) - self.flags
        self.mines_left = mine_count - len(self.flags)
        self.shows, self.needs, self.near = {}, {}, {}
        for row, col in marked(view, "012345678"):
            if near := frozenset(around((row, col), self.covered)):
                self.near[row, col], self.shows[row, col] = near, int(view[row][col])
                self.needs[row, col] = int(view[row][col]) - len(around((row, col), self.flags))

    def side_by_side(self):
        return [(a, b) for a, b in permutations(self.near, 2) if apart(a, b) == 1]

    def value(self, number, reduced):
        """Before the lessons on reducing, only a number that touches no flag is read."""
        return self.needs[number] if reduced or self.needs[number] == self.shows[number] else None


def apart(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def has_all_its_mines(board):
    for number, near in board.near.items():
        if board.needs[number] == 0:
            yield near, ()


def one_number(board):
    for number, near in board.near.items():
        if board.needs[number] == len(near):
            yield (), near


def one_one(board, reduced):
    for first, second in board.side_by_side():
        ones = board.value(first, reduced) == board.value(second, reduced) == 1
        if ones and board.near[first] <= board.near[second]:
            yield board.near[second] - board.near[first], ()


def one_two(board, reduced):
    for one, two in board.side_by_side():
        own = board.near[two] - board.near[one]
        if (board.value(one, reduced), board.value(two, reduced), len(own)) == (1, 2, 1):
            yield board.near[one] - board.near[two], own


def along_a_wall(board, values, in_front_of, reduced):
    for row, col in board.near:
        for down, across in ((0, 1), (1, 0)):
            line = [(row + n * down, col + n * across) for n in range(len(values))]
            if [at in board.near and board.value(at, reduced) for at in line] != values:
                continue
            touched = frozenset().union(*(board.near[at] for at in line))
            for side in (1, -1):
                fronts = [(r + side * across, c + side * down) for r, c in line]
                if all(at[down] == fronts[0][down] for at in touched):
                    mines = {fronts[place] for place in in_front_of}
                    yield touched - mines, mines


def same_need(board, shape):
    for first, second in board.side_by_side():
        shared = board.near[first] & board.near[second]
        same = board.needs[first] == board.needs[second]
        if same and shared == board.near[first] and shape(shared):
            yield board.near[second] - shared, ()


def is_hole(shared):
    return len(shared) == 2 and apart(*shared) > 1


def two_numbers(board):
    for more, other in permutations(board.near, 2):
        own = board.near[more] - board.near[other]
        if own != board.near[more] and len(own) == board.needs[more] - board.needs[other]:
            yield board.near[other] - board.near[more], own


def corner(board):
    near, needs = board.near, board.needs
    for middle in near:
        for ends in combinations([at for at in near if apart(at, middle) == 1], 2):
            a, b = (near[end] & near[middle] for end in ends)
            if ends[0][0] == ends[1][0] or ends[0][1] == ends[1][1] or a & b:
                continue
            rest = near[middle] - a - b
            at_least = sum(max(0, needs[end] - len(near[end] - near[middle])) for end in ends)
            if at_least == needs[middle]:
                yield rest, ()
            if sum(needs[end] for end in ends) + len(rest) == needs[middle]:
                yield (near[ends[0]] | near[ends[1]]) - a - b, rest


def chain(board):
    groups = {}  # squares: (at least, at most)
    for _link in range(4):
        for number, near in board.near.items():
            inside = [group for group in groups if group < near]
            for used in (each for size in range(4) for each in combinations(inside, size)):
                rest = near.difference(*used)
                if not rest or len(rest) + sum(map(len, used)) != len(near):
                    continue
                least = board.needs[number] - sum(groups[group][1] for group in used)
                most = board.needs[number] - sum(groups[group][0] for group in used)
                yield rest if most == 0 else (), rest if least == len(rest) else ()
                for shared in {rest & theirs for at, theirs in board.near.items() if at != number}:
                    low, high = groups.get(shared, (0, len(shared)))
                    bounds = max(low, least - len(rest - shared)), min(high, most)
                    if bounds != (0, len(shared)):
                        groups[shared] = bounds


def counter(board):
    for size in range(1, board.mines_left + 1):
        for numbers in separate(board, sorted(board.near), size):
            if sum(board.needs[number] for number in numbers) == board.mines_left:
                yield board.covered.difference(*(board.near[number] for number in numbers)), ()


def separate(board, numbers, size):
    """Every choice of so many numbers, such that no covered square touches two."""
    if not size:
        yield ()
        return
    for place, first in enumerate(numbers):
        free = [at for at in numbers[place + 1 :] if not board.near[at] & board.near[first]]
        yield from ((first, *others) for others in separate(board, free, size - 1))


def guess(board):
    def risk(square):
        risks = [
            Fraction(board.needs[number], len(near))
            for number, near in board.near.items()
            if square in near
        ]
        return max(risks) if risks else Fraction(board.mines_left, len(board.covered))

    lowest = min(map(risk, board.covered))
    yield {square for square in board.covered if risk(square) == lowest}, ()


METHODS = {
    "numbers": has_all_its_mines,
    "one-number": one_number,
    "hole": partial(same_need, shape=is_hole),
    "triangle": partial(same_need, shape=lambda shared: len(shared) == 3),
    "two-numbers": two_numbers,
    "corner": corner,
    "chain": chain,
    "counter": counter,
    "guess": guess,
}
for prefix, reduced in (("", False), ("reduced-", True)):
    wall = partial(along_a_wall, reduced=reduced)
    METHODS |= {
        f"{prefix}1-1": partial(one_one, reduced=reduced),
        f"{prefix}1-2": partial(one_two, reduced=reduced),
        f"{prefix}1-2-1": partial(wall, values=[1, 2, 1], in_front_of=(0, 2)),
        f"{prefix}1-2-2-1": partial(wall, values=[1, 2, 2, 1], in_front_of=(1, 2)),
    }


def follow(lesson, view, mine_count):
    """Every square that a reader of this lesson might uncover."""
    findings = list(METHODS[lesson](Board(view, mine_count)))
    mines = {square for _, found in findings for square in found}
    if mines:
        findings += has_all_its_mines(Board(view, mine_count, mines))
    return {square for safe, _ in findings for square in safe}
