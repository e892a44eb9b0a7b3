"""Drawing from ranges in every lane at once."""

from collections.abc import Sequence
from itertools import chain, count
from math import ceil, isqrt
from random import Random
from typing import NamedTuple

from poker.odds.planes import WIDTH, Plane, Planes, Steps, card_planes, ones, tile, union
from poker.odds.spot import Indexes

SLOTS = 2048
CHANCE_BITS = 20
_NO_CARD = 52


class Draw(NamedTuple):
    seats: dict[int, Planes]  # the cards of each seat that was drawn
    used: Planes  # by any of them
    fits: Plane  # the lanes to keep

    def shifted(self, lanes: int) -> "Draw":
        seats = {at: [plane >> lanes for plane in cards] for at, cards in self.seats.items()}
        alone = len(seats) == 1
        used = next(iter(seats.values())) if alone else [plane >> lanes for plane in self.used]
        return Draw(seats, used, self.fits >> lanes & ones(WIDTH))


def drawn(seats: dict[int, Planes], fits: Plane) -> Draw:
    return Draw(seats, [union(column) for column in zip(*seats.values())], fits)


def in_turn(seats: Sequence[int], hands: list[Indexes]) -> Draw:
    """Equally likely hands for these seats, two cards each, all laid out equally often."""
    times = WIDTH // len(hands)
    return drawn(_lay_out(seats, hands, times), ones(times * len(hands)))


class Ring:
    """Hands in a shuffled ring, laid along the lanes and turned at random.

    Heavier hands get more slots. What whole slots can't express, each slot makes up for with a
    chance of being kept. A ring's length is a prime that no other ring has, so two rings never
    line up in the same way twice within a batch.
    """

    def __init__(
        self, seats: Sequence[int], weights: dict[Indexes, float], rng: Random, lengths: set[int]
    ) -> None:
        heaviest = max(weights.values())
        scale = ceil(SLOTS * heaviest / sum(weights.values())) / heaviest
        slots: list[tuple[Indexes, float]] = []
        for hands, weight in weights.items():
            due = round(weight * scale, 9)
            slots += [(hands, due / ceil(due))] * ceil(due) if due else []
        self.length = next(n for n in count(len(slots)) if n not in lengths and _is_prime(n))
        slots += [((_NO_CARD,) * 2 * len(seats), 0.0)] * (self.length - len(slots))
        rng.shuffle(slots)

        by_chance, times = dict[float, Plane](), WIDTH // self.length + 2
        for lane, (_, chance) in enumerate(slots):
            by_chance[chance] = by_chance.get(chance, 0) | 1 << lane
        certain = tile(by_chance.pop(1.0, 0), self.length, times)
        by_chance.pop(0.0, 0)
        digits = [
            sum(plane for chance, plane in by_chance.items() if int(chance * 2**place) & 1)
            for place in range(CHANCE_BITS, 0, -1)
        ]
        self._chance_digits = [tile(plane, self.length, times) for plane in digits if by_chance]
        self._laid = drawn(_lay_out(seats, [hands for hands, _ in slots], times), certain)
        self._rng, self.work = rng, 0

    def draw(self) -> Steps[Draw]:
        turn, lucky = self._rng.randrange(self.length), 0
        # From the last binary digit up, a fair coin halves the chance so far, and adds the digit.
        for digit in self._chance_digits:
            lucky ^= (lucky ^ digit >> turn) & self._rng.getrandbits(WIDTH)
        turned = self._laid.shifted(turn)
        self.work += len(turned.seats)
        yield
        return turned._replace(fits=turned.fits | lucky)


def _lay_out(seats: Sequence[int], hands: list[Indexes], times: int) -> dict[int, Planes]:
    """A lane for each of the hands, so many times over."""
    cards, laid = bytes(chain.from_iterable(reversed(hands))), {}
    for place, seat in enumerate(seats):
        columns = [cards[2 * place + at :: 2 * len(seats)] for at in (0, 1)]
        held = sorted({*columns[0], *columns[1]} - {_NO_CARD})
        planes = [union(_lanes_of(card, column) for column in columns) for card in held]
        laid[seat] = card_planes(held, [tile(plane, len(hands), times) for plane in planes])
    return laid


def _lanes_of(card: int, column: bytes) -> Plane:
    return int(column.translate(b"0" * card + b"1" + b"0" * (255 - card)), 2)


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
