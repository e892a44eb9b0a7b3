"""Random deals, a batch at a time."""

from collections.abc import Callable
from functools import partial
from math import ceil, comb, log
from random import Random

from poker.errors import PokerError
from poker.odds.planes import WIDTH, Plane, Planes, Steps, card_planes, ones, union, without
from poker.odds.rings import Ring
from poker.odds.spot import Spot

TRUE_SHUFFLES = 32
SPARE_LANES = 4096
MOST_ROUNDS = 32
LANES_GIVEN_UP = 0.15  # filling the last lanes of a batch costs more than it gains

Dealt = tuple[list[Planes], Plane]  # the cards of each seat, and the lanes in which they fit


class Pool:
    """Deals to some seats, renewed for almost nothing by relabelling the cards.

    A few true shuffles are doubled again and again, the new half being the old one under a fresh
    random relabelling. Every deal is then uniform, and any two are independent.
    """

    def __init__(self, stub: list[int], sizes: list[int], width: int, rng: Random) -> None:
        self._stub, self._rng = stub, rng
        places = range(len(stub))
        seats = [[0] * len(stub) if size else [] for size in sizes]
        takers = [seat for seat, size in zip(seats, sizes) for _ in range(size)]
        for lane in range(TRUE_SHUFFLES):
            for seat, place in zip(takers, rng.sample(places, len(takers))):
                seat[place] |= 1 << lane
        lanes = TRUE_SHUFFLES
        while lanes < width:
            labels = rng.sample(places, len(stub))
            seats = [[old | seat[new] << lanes for old, new in zip(seat, labels)] for seat in seats]
            lanes *= 2
        every = ones(width)
        self._seats = [[plane & every for plane in seat] for seat in seats]

    def deal(self) -> list[Planes]:
        labels = self._rng.sample(self._stub, len(self._stub))
        return [card_planes(labels, seat) for seat in self._seats]

    def deal_shifted(self) -> list[Planes]:
        """For a second draw in one batch, which in the same lanes would depend on the first."""
        shift = self._rng.randrange(SPARE_LANES)
        return [[plane >> shift for plane in seat] for seat in self.deal()]


class PlainDealer:
    """For spots without ranges, where every deal fits."""

    rounds = 1

    def __init__(self, spot: Spot, width: int, rng: Random) -> None:
        self.width = width
        sizes = [*(seat.missing for seat in spot.seats), spot.to_come]
        self._pool = Pool(spot.stub, sizes, width, rng)

    def deal(self) -> Steps[Dealt]:
        yield
        return self._pool.deal(), ones(self.width)


class RangeDealer:
    """Draws all the ranges together and keeps the lanes without a clash; then deals the rest.

    Redrawing only the later of two clashing ranges would be biased. Redrawing a board or a random
    hand is not, as it has the same chance of fitting whatever the ranges drew.
    """

    width = WIDTH

    def __init__(self, spot: Spot, rng: Random) -> None:
        self._seats, self._rng, self._rings = len(spot.seats), rng, dict[int, Ring]()
        self._ranges = {index: seat.combos for index, seat in enumerate(spot.seats) if seat.combos}
        sizes = {self._seats: spot.to_come} | dict(enumerate(seat.missing for seat in spot.seats))
        sizes = {index: size for index, size in sizes.items() if size}
        stub = spot.stub
        width = WIDTH + SPARE_LANES
        pools = {size: Pool(stub, [size], width, rng) for size in sorted(set(sizes.values()))}
        self._rest: list[tuple[int, Pool, int]] = []
        left = len(stub) - 2 * len(self._ranges)
        for index, size in sizes.items():
            fit = comb(left, size) / comb(len(stub), size)
            self._rest.append((index, pools[size], _rounds(fit, LANES_GIVEN_UP / len(sizes))))
            left -= size
        self.rounds = 0

    def deal(self) -> Steps[Dealt]:
        if not self.rounds:
            for index, weights in self._ranges.items():
                lengths = {ring.length for ring in self._rings.values()}
                self._rings[index] = Ring(weights, self._rng, lengths)
                yield
            fit = yield from self._measure_fit()
            self.rounds = _rounds(fit, 2 * LANES_GIVEN_UP)
        drawn, fits = yield from _first_fit(self._spin, self.rounds, ones(WIDTH))
        seats = dict(zip(self._rings, drawn))
        for index, pool, rounds in self._rest:
            used = [union(column) for column in zip(*drawn)]
            (seats[index],), fits = yield from _first_fit(partial(_avoid, used, pool), rounds, fits)
            drawn = [used, seats[index]]
        return [seats.get(index, [0] * 52) for index in range(self._seats + 1)], fits

    def _measure_fit(self) -> Steps[float]:
        for tries in range(1, MOST_ROUNDS + 1):
            if fitting := self._spin()[1].bit_count():
                return fitting / (tries * WIDTH)
            yield
        raise PokerError(
            "These ranges can't be dealt together: they need the same cards. "
            f"None of {MOST_ROUNDS * WIDTH:,} tries fitted."
        )

    def _spin(self) -> Dealt:
        drawn, kept = zip(*(ring.spin() for ring in self._rings.values()))
        fits, clashes = ones(WIDTH), []
        for plane in kept:
            fits &= plane
        for column in zip(*drawn):
            used, *others = [plane for plane in column if plane] or [0]
            for plane in others:
                clashes.append(used & plane)
                used |= plane
        return list(drawn), without(fits, union(clashes))


def _avoid(used: Planes, pool: Pool) -> Dealt:
    (cards,) = pool.deal_shifted()
    return [cards], without(ones(WIDTH), union(taken & card for taken, card in zip(used, cards)))


def _first_fit(draw: Callable[[], Dealt], rounds: int, wanted: Plane) -> Steps[Dealt]:
    """Draw so many times, and keep in each wanted lane the first draw that fits."""
    kept, filled = draw()
    filled &= wanted
    if rounds > 1:
        kept = [[plane & filled for plane in seat] for seat in kept]
    for _ in range(rounds - 1):
        yield
        drawn, fits = draw()
        fits &= wanted ^ filled
        filled |= fits
        kept = [[old | new & fits for old, new in zip(*both)] for both in zip(kept, drawn)]
    return kept, filled


def _rounds(fit: float, given_up: float) -> int:
    """How many draws leave no more than this share of the lanes unfilled."""
    return 1 if fit >= 1 - given_up else min(MOST_ROUNDS, ceil(log(given_up) / log(1 - fit)))
