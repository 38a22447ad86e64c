"""What it costs, in clicks, to clear a board by chording a chosen set of numbers.

Each chord is a click, and so is each flag that the chords need. Chosen numbers that uncover each
other form a group, and each group needs one click to start it. Last, each unit of 3BV that no chord
uncovers is a click. A unit is an opening, or a number that borders no opening.
"""

from collections.abc import Iterator

from games.engine import Game, Square

__all__: list[str] = []


def openings(game: Game) -> Iterator[int]:
    """The blank squares of each opening."""
    blanks = game.grid.all & ~game.grid.spread(game.mines)
    while blanks:
        opening = blanks & -blanks
        while (wider := game.grid.spread(opening) & blanks) != opening:
            opening = wider
        blanks ^= opening
        yield opening


class Chords:
    """A set of chosen numbers, and what a change to it would cost.

    A number is known by its place in `squares`, and a set of numbers is an integer with those bits.
    A chord's effects are the mines that it needs flagged, and the units that it uncovers.
    """

    def __init__(self, game: Game) -> None:
        grid = game.grid
        numbers = grid.spread(game.mines) & ~game.mines
        self.squares = list(grid.squares(numbers))
        self.chosen = 0
        self.work = 0  # how many numbers `groups_beside` has visited
        places = {square: place for place, square in enumerate(self.squares)}

        def around(square: Square) -> list[int]:
            row, col = square
            near = ((row + down, col + across) for down in (-1, 0, 1) for across in (-1, 0, 1))
            return [places[at] for at in near if at in places]

        borders = [
            [places[at] for at in grid.squares(grid.spread(opening) & numbers)]
            for opening in openings(game)
        ]
        inland = numbers & ~grid.spread(grid.all & ~numbers & ~game.mines)
        units = borders + [around(square) for square in grid.squares(inland)]
        flags = [around(square) for square in game.mine_squares()]
        # For each effect: the numbers that have it, and the clicks that it adds or saves.
        self._causes = flags + units
        self._clicks = [1] * len(flags) + [-1] * len(units)
        # For each effect: how many chosen numbers have it, and the sum of their places.
        self._counts, self._sums = [0] * len(self._causes), [0] * len(self._causes)
        self._effects: list[list[int]] = [[] for _ in self.squares]
        for effect, causes in enumerate(self._causes):
            for number in causes:
                self._effects[number].append(effect)

        # A number's own click, and its effects that no other chosen number has.
        self.prices = [1 + sum(self._clicks[e] for e in effects) for effects in self._effects]
        # The other numbers that a number's chord uncovers.
        self.links = [_set_of(around(square)) for square in self.squares]
        for border in borders:
            whole = _set_of(border)
            for number in border:
                self.links[number] |= whole
        self.links = [links ^ 1 << number for number, links in enumerate(self.links)]

    def groups_beside(self, number: int) -> int:
        """How many groups of the other chosen numbers this one joins, or would join."""
        links, others = self.links, self.chosen & ~(1 << number)
        unreached, groups = links[number] & others, 0
        while unreached:
            groups += 1
            edge = unreached & -unreached
            others ^= edge
            while edge and unreached & others:
                self.work += 1
                last = edge.bit_length() - 1
                found = links[last] & others
                others ^= found
                edge ^= found | 1 << last
            unreached &= others
        return groups

    def toggle(self, number: int) -> None:
        """Choose a number, or drop it."""
        self.chosen ^= 1 << number
        sign = 1 if self.chosen >> number & 1 else -1
        prices, counts, sums = self.prices, self._counts, self._sums
        for effect in self._effects[number]:
            others, their_sum = counts[effect], sums[effect]
            counts[effect] += sign
            sums[effect] += sign * number
            if sign < 0:
                others, their_sum = counts[effect], sums[effect]
            shift = sign * self._clicks[effect]
            if not others:
                for other in self._causes[effect]:
                    prices[other] -= shift
                prices[number] += shift
            elif others == 1:
                prices[their_sum] -= shift  # the sum of one place is that place


def _set_of(numbers: list[int]) -> int:
    return sum(1 << number for number in numbers)
