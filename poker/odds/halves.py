"""Counting a hi-lo pot: who takes how much of it, and by which half."""

from itertools import pairwise

from poker.odds.knockout import Outcome
from poker.odds.planes import Plane, Planes, at_least, union, without

SplitBy = list[tuple[int, Plane]]  # the deals that so many players share


def by_sharers(won: Planes) -> SplitBy:
    reached = [*at_least(won, len(won)), 0]
    splits = enumerate((plane ^ more for plane, more in pairwise(reached)), 1)
    return [(sharers, plane) for sharers, plane in splits if plane]


def split_parts(outcome: Outcome) -> list[dict[float, Plane]]:
    """For each player, the deals by the part of the pot that they take."""
    low = list(outcome.won_low)
    highs, lows, split = by_sharers(outcome.won), by_sharers(low), union(low)
    found = []
    for high_won, low_won in zip(outcome.won, low):
        halves = [
            _halves(won, sharers, split) for won, sharers in ((high_won, highs), (low_won, lows))
        ]
        whole = without(high_won, split)
        pieces = [(1 / sharers, whole & plane) for sharers, plane in highs]
        pieces += [(a + b, first & second) for a, first in halves[0] for b, second in halves[1]]
        parts: dict[float, Plane] = {}
        for part, plane in pieces:
            if part and plane:
                parts[part] = union((parts.get(part, 0), plane))
        found.append(parts)
    return found


def _halves(won: Plane, splits: SplitBy, split: Plane) -> list[tuple[float, Plane]]:
    """The deals in which the pot is split, by how much of it this half brings."""
    taken = [(0.5 / sharers, won & split & plane) for sharers, plane in splits]
    return [(part, plane) for part, plane in [(0.0, without(split, won)), *taken] if plane]


def by_half(outcome: Outcome) -> list[tuple[Plane, Plane, Plane]]:
    """For each player: where they win or share the high; the low; and where they are quartered.

    That is to share one half with others and win none of the other.
    """
    shared_high, shared_low = (at_least(won, 2)[1] for won in (outcome.won, outcome.won_low))
    shared_high &= union(outcome.won_low)
    return [
        (high, low, (high ^ low) & (high & shared_high | low & shared_low))
        for high, low in zip(outcome.won, outcome.won_low)
    ]
