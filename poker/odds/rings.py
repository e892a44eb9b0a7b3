"""Drawing from a range in every lane at once."""

from itertools import count
from math import ceil, isqrt
from random import Random

from poker.odds.planes import WIDTH, Plane, Planes, ones, tile
from poker.ranges.combos import Weights

SLOTS = 2048
CHANCE_BITS = 20


class Ring:
    """A range's combinations in a shuffled ring, laid along the lanes and turned at random.

    Heavier combinations get more slots. What whole slots can't express, each slot makes up for
    with a chance of being kept. A ring's length is a prime that no other ring has, so two rings
    never line up in the same way twice within a batch.
    """

    def __init__(self, weights: Weights, rng: Random, other_lengths: set[int]) -> None:
        heaviest = max(weights.values())
        scale = ceil(SLOTS * heaviest / sum(weights.values())) / heaviest
        slots: list[tuple[tuple[int, ...], float]] = []
        for combo, weight in weights.items():
            due = round(weight * scale, 9)
            slots += [(combo, due / ceil(due))] * ceil(due) if due else []
        self.length = next(n for n in count(len(slots)) if n not in other_lengths and _is_prime(n))
        slots += [((), 0.0)] * (self.length - len(slots))
        rng.shuffle(slots)

        cards, by_chance = [0] * 52, dict[float, Plane]()
        for lane, (held, chance) in enumerate(slots):
            bit = 1 << lane
            by_chance[chance] = by_chance.get(chance, 0) | bit
            for card in held:
                cards[card] |= bit
        self._rng = rng
        self._cards = [self._lay_out(plane) for plane in cards]
        self._certain = self._lay_out(by_chance.pop(1.0, 0))
        by_chance.pop(0.0, 0)
        digits = [
            sum(plane for chance, plane in by_chance.items() if int(chance * 2**place) & 1)
            for place in range(CHANCE_BITS, 0, -1)
        ]
        self._chance_digits = [self._lay_out(plane) for plane in digits] if by_chance else []

    def _lay_out(self, plane: Plane) -> Plane:
        return tile(plane, self.length, WIDTH // self.length + 2)

    def spin(self) -> tuple[Planes, Plane]:
        """The cards drawn, and the lanes in which the draw is kept."""
        turn = self._rng.randrange(self.length)
        lucky = 0
        # From the last binary digit up, a fair coin halves the chance so far, and adds the digit.
        for digit in self._chance_digits:
            lucky ^= (lucky ^ digit >> turn) & self._rng.getrandbits(WIDTH)
        kept = (self._certain >> turn | lucky) & ones(WIDTH)
        return [plane >> turn for plane in self._cards], kept


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
