"""Choosing the numbers to chord, by simulated annealing."""

from random import Random

from games.engine import Square

from .costs import Chords

__all__: list[str] = []

SWEEPS = 700  # each tries every number once
# A change that costs one more click is taken with the chance exp(-1 / temperature).
HOT, COLD = 0.25, 0.13


def numbers_to_chord(chords: Chords, budget: int) -> list[Square]:
    """The cheapest set found. A step is one number tried, or visited to see what it joins."""
    size, prices, links = len(chords.squares), chords.prices, chords.links
    rng = Random(0)
    # Each sweep reads its luck from another place in one list, which is quicker than new draws.
    luck = [rng.expovariate(1) for _ in range(size + 20 * SWEEPS)]
    cost = least = best = 0  # costs are counted from that of no chords at all
    for sweep in range(SWEEPS):
        spent = sweep * size + chords.work
        if spent >= budget:
            break
        temperature = HOT + (COLD - HOT) * max(sweep / SWEEPS, spent / budget)
        start = rng.randrange(len(luck) - size)
        for number, draw in enumerate(luck[start : start + size]):
            allowed = draw * temperature
            # Alone, a number is a group of its own. Each group that it joins saves a click.
            alone = prices[number] + 1
            beside = (links[number] & chords.chosen).bit_count()
            if chords.chosen >> number & 1:
                if min(beside, 1) - alone > allowed:
                    continue
                change = chords.groups_beside(number) - alone
            elif alone - beside > allowed:
                continue
            else:
                change = alone - chords.groups_beside(number)
            if change <= allowed:
                chords.toggle(number)
                cost += change
                if cost < least:
                    least, best = cost, chords.chosen
    return [square for number, square in enumerate(chords.squares) if best >> number & 1]
