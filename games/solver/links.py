"""Proofs that a person can follow: links of one number each.

A link says that a group of a number's cells holds at least so many mines, or so many safe cells.
It may rest on links about the number's other cells. The mine counter is one more number, which
touches every cell. Where links alone prove nothing, the opposite is supposed until a number breaks.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .budget import Meter
from .deduction import NONE, numbers_by_cell
from .position import Clues

__all__: list[str] = []

COUNTER = -1  # its key among the clues
# Past these, nobody would follow the proof.
MOST_DEEP, MOST_LINKS, MOST_COUNTED_CELLS = 6, 16, 120


class Link(NamedTuple):
    """By `number` and `parts`, at least `least` of `cells` are mines; or safe, if not `mine`."""

    number: int
    cells: frozenset[int]
    mine: bool
    least: int
    parts: tuple["Link", ...] = ()

    @property
    def impossible(self) -> bool:
        return self.least > len(self.cells)

    def walk(self) -> Iterator["Link"]:
        """Every link of the proof, each after those that it rests on."""
        for part in self.parts:
            yield from part.walk()
        yield self


class Supposition(NamedTuple):
    """`cell` is a mine, or safe if not `mine`: with the opposite, the last link is impossible."""

    cell: int
    mine: bool
    links: list[Link]


class _Packing(NamedTuple):
    """Links about separate cells: what they add up to, and how many links they take in all."""

    least: int = 0
    size: int = 0
    parts: tuple[Link, ...] = ()


class Search:
    """The links that one set of clues gives."""

    def __init__(self, clues: Clues, meter: Meter) -> None:
        meter.spend(5 + 2 * len(clues))
        self.clues, self.meter = clues, meter
        self._touching = numbers_by_cell({n: clue for n, clue in clues.items() if n != COUNTER})
        self._packed: dict[tuple[frozenset[int], bool, int], _Packing] = {}

    def decide(self, cells: Iterable[int], depth: int, *, count: bool = True) -> Link | None:
        """The shortest proof of any of `cells`, no more than `depth` links deep."""
        counter = [COUNTER] if count and COUNTER in self.clues else []
        return self._shortest(
            (number, frozenset([cell]), depth)
            for cell in sorted(cells)
            for number in self._touching.get(cell, []) + counter
        )

    def conflict(self, numbers: Iterable[int], depth: int) -> Link | None:
        """The shortest proof that one of `numbers` cannot be met."""
        return self._shortest((number, NONE, depth) for number in numbers)

    def _shortest(self, tries: Iterable[tuple[int, frozenset[int], int]]) -> Link | None:
        links = (
            self._link(number, cells, mine, depth)
            for number, cells, depth in tries
            for mine in (False, True)
        )
        proofs = [(size, link) for link, size in links if link.least > 0 and size <= MOST_LINKS]
        if not proofs:
            return None
        _, best = min(proofs, key=lambda proof: (proof[0], not proof[1].mine))
        # An inner link that settles its cells is a proof of its own, and comes first.
        return whole(next(ln for ln in best.walk() if ln.least >= len(ln.cells)), self.clues)

    def _link(self, number: int, cells: frozenset[int], mine: bool, depth: int) -> tuple[Link, int]:
        self.meter.spend(2)
        need, near = self.clues[number]
        others = near - cells
        free = others.intersection(self._touching) if number == COUNTER else others
        packing = self._pack(free, not mine, depth if len(free) <= MOST_COUNTED_CELLS else 0)
        least = (need if mine else len(near) - need) - len(others) + packing.least
        return Link(number, cells, mine, least, packing.parts), packing.size + 1

    def _pack(self, free: frozenset[int], mine: bool, depth: int) -> _Packing:
        """The separate groups within `free` that add up to the most, in the fewest links."""
        if not depth or not free:
            return _Packing()
        if (key := (free, mine, depth)) not in self._packed:
            self.meter.spend(3 + len(free) / 8)
            first = min(free)
            best = self._pack(free - {first}, mine, depth)
            for number in self._touching[first]:
                link, size = self._link(number, self.clues[number][1] & free, mine, depth - 1)
                if link.least > 0:
                    rest = self._pack(free - link.cells, mine, depth)
                    both = _Packing(link.least + rest.least, size + rest.size, (link, *rest.parts))
                    if (both.least, -both.size) > (best.least, -best.size):
                        best = both
            self._packed[key] = best
        return self._packed[key]


def whole(link: Link, clues: Clues) -> Link:
    """A link, about all the cells of its number that its parts leave over."""
    need, near = clues[link.number]
    held = NONE.union(*(part.cells for part in link.parts))
    wanted = need if link.mine else len(near) - need
    least = wanted - len(held) + sum(part.least for part in link.parts)
    return link._replace(cells=near - held, least=least)


def settle(clues: Clues, cells: frozenset[int], mine: bool) -> Clues:
    return {n: (need - mine * len(near & cells), near - cells) for n, (need, near) in clues.items()}


def next_proof(clues: Clues, goals: frozenset[int], meter: Meter) -> Link | Supposition | None:
    """The simplest thing to prove next, on the way to any of `goals`."""
    search = Search(clues, meter)
    if link := search.decide(goals, 0) or search.decide(_beside_numbers(clues), 0, count=False):
        return link
    for depth in range(1, MOST_DEEP + 1):
        if link := search.decide(goals, depth):
            return link
    tries = (_suppose(clues, cell, mine, meter) for cell in sorted(goals) for mine in (False, True))
    if found := next(filter(None, tries), None):
        return found
    # Settling another cell first may open a way.
    others = _beside_numbers(clues) - goals
    for depth in range(1, 4):
        if link := search.decide(others, depth):
            return link
    return None


def _beside_numbers(clues: Clues) -> frozenset[int]:
    return NONE.union(*(near for number, (_, near) in clues.items() if number != COUNTER))


def _suppose(clues: Clues, cell: int, mine: bool, meter: Meter) -> Supposition | None:
    start, links = clues, []
    clues = settle(clues, frozenset([cell]), not mine)
    while link := _consequence(Search(clues, meter)):
        links.append(link)
        if link.impossible:
            links = _needed(links, start)
            short = sum(1 for link in links for _ in link.walk()) <= MOST_LINKS
            return Supposition(cell, mine, links) if short else None
        clues = settle(clues, link.cells, link.mine)
    return None


def _consequence(search: Search) -> Link | None:
    """The plainest thing that follows. A broken number comes before any more cells."""
    numbers, cells = list(search.clues), _beside_numbers(search.clues)
    return (
        search.conflict(numbers, 0)
        or search.conflict([COUNTER] if COUNTER in numbers else [], 1)
        or search.decide(cells, 0)
        or search.conflict(numbers, 1)
        or search.decide(cells, 1)
        or search.conflict(numbers, 3)
        or search.decide(cells, 2, count=False)
    )


def _needed(links: list[Link], clues: Clues) -> list[Link]:
    """The last link, and those that it rests on."""
    kept: list[Link] = []
    used = {True: NONE, False: NONE}  # the cells that matter as mines, and as safe cells
    for link in reversed(links):
        if not kept or link.cells & used[link.mine]:
            kept.append(link)
            near = NONE.union(*(clues[each.number][1] for each in link.walk()))
            # A number with all its mines says so whatever else is safe, and the other way round.
            for mine in (True, False) if link.parts else (not link.mine,):
                used[mine] |= near
    return kept[::-1]
