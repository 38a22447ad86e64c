"""Turns the solver's deductions into the steps of an explanation, one number to a step."""

from collections.abc import Iterable
from itertools import groupby
from math import inf

from .budget import Meter, OverBudget
from .deduction import NONE, Step
from .links import COUNTER, Link, Supposition, next_proof, whole
from .position import Clue, Clues, Position
from .steps import Group, ReasonStep

__all__: list[str] = []

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # an I or an O would look like a digit
# A longer proof leaves out its first deductions, and marks what they settle.
MOST_STEPS = 12
_USUAL_STEPS = {"one-number": 1, "two-numbers": 2}
# The most work for finding the links of one deduction.
MOST_WORK = 120_000


class Teller:
    """Tells one proof. `flags` are the cells of the proved flags, which it starts from."""

    def __init__(self, position: Position, flags: Iterable[int], meter: Meter) -> None:
        self.position, self.meter = position, meter
        self.steps: list[ReasonStep] = []
        self.complete = True  # the budget was enough
        self._covered = frozenset(position.shape.cells(position.covered))
        self._flagged = frozenset(position.shape.cells(position.flags))
        self._proved = frozenset(flags)
        # Whether each cell is a mine: for certain, and within a supposition.
        self._known = dict.fromkeys(self._proved, True)
        self._supposed: dict[int, bool] = {}
        self._letters: dict[frozenset[int], str] = {}

    def easy_mines(self, numbers: list[int]) -> None:
        """Start from numbers that touch only as many covered cells as they show."""
        if len(numbers) > 2:
            mines = NONE.union(*(self._clue(number)[1] for number in numbers))
            self._add("easy-mines", {}, {"number": numbers, "mine": mines})
            self._known |= dict.fromkeys(mines, True)
            return
        for number in numbers:
            if cells := self._clue(number)[1]:
                self._conclude(Link(number, cells, True, len(cells)))

    def proof(self, deductions: list[Step], goals: frozenset[int], told: list[bool]) -> None:
        """Tell the deductions that are `told`. The last has to decide only `goals`."""
        for shown, places in groupby(range(len(deductions)), told.__getitem__):
            if not shown:
                self._assert("omitted", [deductions[place] for place in places])
                continue
            for place in places:
                step, later = deductions[place], deductions[place + 1 :]
                self._deduce(step, self._used(step, later) if later else goals)

    def _used(self, step: Step, later: list[Step]) -> frozenset[int]:
        found = step.safe | step.mines
        if later[-1].rule == "counter":
            return found
        return found & NONE.union(*(self._near(n) for each in later for n in each.numbers))

    def _deduce(self, step: Step, goals: frozenset[int]) -> None:
        counting = step.rule == "counter"
        numbers = [*step.numbers, COUNTER] if counting else step.numbers
        # A count proves many cells at once, and any of them will do.
        while (left := goals.difference(self._known)) and not (counting and left != goals):
            proof = self._search(step, {number: self._clue(number) for number in numbers}, left)
            if len(self._letters) > 8:
                self._letters.clear()
            if isinstance(proof, Link):
                self._conclude(proof)
            elif proof:
                self._suppose(proof)
            else:
                rest = step._replace(safe=step.safe & left, mines=step.mines & left)
                self._assert("unexplained", [rest])

    def _search(self, step: Step, clues: Clues, goals: frozenset[int]) -> Link | Supposition | None:
        if not clues:
            return None
        # Up to a 1-2-2-1, the search is tiny, so even a spent budget gets its reason.
        tiny = step.rule in ("one-number", "two-numbers", "pattern") or not step.numbers
        allowed = inf if tiny else min(self.meter.left, MOST_WORK)
        meter = Meter(allowed)
        try:
            return next_proof(clues, goals, meter)
        except OverBudget:
            self.complete &= allowed == MOST_WORK
            return None
        finally:
            self.meter.left -= 40 * len(clues) if tiny else allowed - meter.left

    def _assert(self, kind: str, deductions: list[Step]) -> None:
        """Mark what some deductions settle, without their reasons."""
        safe = NONE.union(*(step.safe for step in deductions)).difference(self._known)
        mines = NONE.union(*(step.mines for step in deductions)).difference(self._known)
        if not safe and not mines:
            return
        marks = {"mine": mines, "safe": safe - self._flagged, "wrong": safe & self._flagged}
        counts = {"counter": int(deductions[0].rule == "counter")}
        if kind == "unexplained" and not counts["counter"]:
            marks["number"] = frozenset(deductions[0].numbers)
        self._add(kind, counts, {**marks})
        self._known |= dict.fromkeys(safe, False) | dict.fromkeys(mines, True)

    def _suppose(self, proof: Supposition) -> None:
        cell = frozenset([proof.cell])
        opposite = "safe" if proof.mine else "mine"
        self._add(f"suppose-{opposite}", {}, {f"if-{opposite}": cell})
        self._supposed[proof.cell] = not proof.mine
        for link in proof.links:
            # Links that were not needed are left out, so a number may have more cells by now.
            self._conclude(whole(link, {link.number: self._clue(link.number)}))
        self._supposed.clear()
        self._add("so-mine" if proof.mine else "so-safe", {}, self._outcome(cell, proof.mine))
        self._known[proof.cell] = proof.mine

    def _conclude(self, link: Link) -> None:
        """Tell a link that settles its cells, or cannot hold, after those that it rests on."""
        counting = "counter-" if link.number == COUNTER else ""
        if counting and link.parts:
            self._about(COUNTER, "counter", {}, {}, ())
        groups = tuple(self._group(part) for part in link.parts)
        if link.impossible:
            kind = "too-few" if link.mine else "too-many"
            self._about(link.number, counting + kind, {"rest": len(link.cells)}, {}, groups)
            return
        kind = "mines" if link.mine else "safe"
        self._about(link.number, counting + kind, {}, self._outcome(link.cells, link.mine), groups)
        settled = self._supposed or self._known
        settled.update(dict.fromkeys(link.cells, link.mine))

    def _group(self, link: Link) -> Group:
        parts = tuple(self._group(part) for part in link.parts)
        lettered = len(link.cells) + sum(len(part.squares) for part in parts)
        rest = len(self._clue(link.number)[1]) - lettered
        exact = not rest and all(part.bound == "exactly" for part in parts)
        group = Group(
            self._letters.setdefault(link.cells, LETTERS[len(self._letters) % len(LETTERS)]),
            self.position.shape.named(link.cells),
            "exactly" if exact else "least" if link.mine else "most",
            link.least if link.mine else len(link.cells) - link.least,
        )
        self._about(link.number, "group", {"rest": rest}, {}, (*parts, group))
        return group

    def _outcome(self, cells: frozenset[int], mine: bool) -> dict[str, Iterable[int]]:
        if self._supposed:
            return {"if-mine" if mine else "if-safe": cells}
        if mine:
            return {"mine": cells}
        return {"safe": cells - self._flagged, "wrong": cells & self._flagged}

    def _about(
        self,
        number: int,
        kind: str,
        counts: dict[str, int],
        marks: dict[str, Iterable[int]],
        groups: tuple[Group, ...],
    ) -> None:
        """Add a step that speaks of one number, or of the mine counter."""
        need, cells = self._clue(number)
        counts = {"number": self._shown(number), "need": need} | counts
        if doubted := cells & self._flagged:
            counts["doubted"] = len(doubted)
        if self._supposed:
            counts["supposing"] = 1
        if any(not self._is_mine(cell) for cell in self._near(number) - cells):
            counts["narrowed"] = 1  # some of its covered cells are settled as safe
        circled = [] if number == COUNTER else [number]
        self._add(kind, counts, {"number": circled, **marks, "doubt": doubted}, groups)

    def _add(
        self,
        kind: str,
        counts: dict[str, int],
        marks: dict[str, Iterable[int]],
        groups: tuple[Group, ...] = (),
    ) -> None:
        """A square takes the first mark that it is given, and a letter before any."""
        known = {cell: mine for cell, mine in self._known.items() if cell not in self._proved}
        for name, settled in (("known", known), ("supposed", self._supposed)):
            marks[f"{name}-mine"] = [cell for cell, mine in settled.items() if mine]
            marks[f"{name}-safe"] = [cell for cell, mine in settled.items() if not mine]
        taken = {at for group in groups for at in group.squares}
        drawn = {}
        for mark, cells in marks.items():
            if squares := tuple(at for at in self.position.shape.named(cells) if at not in taken):
                drawn[mark] = squares
                taken.update(squares)
        self.steps.append(ReasonStep(kind, counts, drawn, groups))

    def _near(self, number: int) -> frozenset[int]:
        if number == COUNTER:
            return self._covered
        return self._covered.intersection([number + gap for gap in self.position.shape.around])

    def _shown(self, number: int) -> int:
        return self.position.mine_count if number == COUNTER else self.position.number(number)

    def _is_mine(self, cell: int) -> bool:
        return self._known.get(cell) or self._supposed.get(cell, False)

    def _clue(self, number: int) -> Clue:
        near = self._near(number)
        undecided = near.difference(self._known, self._supposed)
        return self._shown(number) - sum(map(self._is_mine, near - undecided)), undecided


def worth_telling(deductions: list[Step], hardest: Step) -> list[bool]:
    """Which deductions fit: the hardest and the last always, and then the latest."""
    sizes = [_USUAL_STEPS.get(step.rule, 4) for step in deductions]
    told, total = [True] * len(sizes), sum(sizes)
    for place, step in enumerate(deductions[:-1]):
        if total > MOST_STEPS and step is not hardest:
            told[place] = False
            total -= sizes[place]
    return told
