"""Joining the regions, and the loose squares that touch no number, under the mine counter."""

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from math import lgamma, log, nextafter
from operator import mul
from typing import NamedTuple

from games.solver.budget import Meter

from .regions import NoLayout, Region

# On a large board, weights lie further apart than floats reach. Decimals neither overflow nor
# vanish, so a weight of zero always means "impossible".
_WIDE = Context(prec=19, Emax=MAX_EMAX, Emin=MIN_EMIN)
_ZERO, _ONE = Decimal(0), Decimal(1)
_ALMOST_SAFE, _ALMOST_MINE = 1e-300, nextafter(1, 0)


class Chances(NamedTuple):
    """The chance of a mine on each cell of a group, and on each loose cell.

    `log_layouts` is the natural logarithm of how many layouts fit.
    """

    groups: list[tuple[list[int], float]]
    loose: float
    log_layouts: float


def weigh(regions: list[Region], loose: int, mines: int, meter: Meter) -> Chances:
    """Share out `mines` among the regions and `loose` other cells."""
    meter.spend(15 + 2 * len(regions))
    spare = mines - sum(region.fewest for region in regions)
    fixed = [region for region in regions if len(region.ways) == 1]
    varying = [region for region in regions if len(region.ways) > 1]
    groups: list[tuple[list[int], float]] = []
    with localcontext(_WIDE):
        # `before[i][n]`: the ways for the first i varying regions to take n spare mines.
        before = [[_ONE]]
        counts = [[+Decimal(count) for count in region.ways] for region in varying]
        for ways in counts:
            meter.spend(3 + len(before[-1]) * (len(ways) + 1) * 0.7)
            before.append(_convolve(before[-1], ways))
        taken = before.pop()

        # `after[n]`: the ways to place the rest, once n spare mines are taken.
        meter.spend(2 * len(taken))
        after, log_scale = _loose_ways(loose, spare, len(taken))
        joint = list(map(mul, taken, after))
        total = sum(joint, _ZERO)
        if not total:
            raise NoLayout
        outside = sum((weight * (spare - n) for n, weight in enumerate(joint)), _ZERO)
        full = all(spare - n == loose for n, weight in enumerate(joint) if weight)
        loose_chance = 0.0 if not outside else 1.0 if full else _unsure(outside / total / loose)

        for region, ways in zip(reversed(varying), reversed(counts), strict=True):
            taken = before.pop()
            weights = [count * sum(map(mul, taken, after[n:])) for n, count in enumerate(ways)]
            shares = [(n, float(weight / total)) for n, weight in enumerate(weights) if weight]
            meter.spend(5 + len(region.groups) * (1 + len(shares) * 0.3) + 2 * len(ways))
            groups += _group_chances(region, shares)
            after = [
                sum(map(mul, ways, after[n : n + len(ways)]), _ZERO) for n in range(len(taken))
            ]
        power = total.adjusted()
        log_layouts = log_scale + log(total.scaleb(-power)) + power * log(10)
    for region in fixed:
        meter.spend(1 + len(region.groups))
        groups += _group_chances(region, [(0, 1.0)])
        log_layouts += log(region.ways[0])
    return Chances(groups, loose_chance, log_layouts)


def _convolve(first: list[Decimal], second: list[Decimal]) -> list[Decimal]:
    result = [_ZERO] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for place, value in enumerate(first, shift):
            result[place] += value * factor
    return result


def _loose_ways(loose: int, spare: int, length: int) -> tuple[list[Decimal], float]:
    """C(loose, spare - n) for each n, relative to the first that is not zero; and its logarithm."""
    most = min(loose, spare)
    if most < 0:
        raise NoLayout
    ways = [_ZERO] * length
    weight = _ONE
    for n in range(spare - most, min(length, spare + 1)):
        ways[n] = weight
        weight = weight * (spare - n) / (loose - spare + n + 1)
    return ways, lgamma(loose + 1) - lgamma(most + 1) - lgamma(loose - most + 1)


def _group_chances(
    region: Region, shares: list[tuple[int, float]]
) -> list[tuple[list[int], float]]:
    """`shares` holds the chance of each number of spare mines that the region can take."""
    ways = region.ways
    chances = []
    for cells, held in zip(region.groups, region.held, strict=True):
        size = len(cells)
        chance = 0.0
        for n, share in shares:
            chance += held[n] / ways[n] * share
        chance /= size
        # Whole numbers, not rounded ones, decide what is certain.
        if chance < _ALMOST_SAFE:
            chance = _ALMOST_SAFE if any(held[n] for n, _ in shares) else 0.0
        elif chance > 1 - 1e-9:
            chance = 1.0 if all(held[n] == ways[n] * size for n, _ in shares) else _unsure(chance)
        chances.append((cells, chance))
    return chances


def _unsure(chance: float | Decimal) -> float:
    return min(max(float(chance), _ALMOST_SAFE), _ALMOST_MINE)
