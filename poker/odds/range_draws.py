"""Drawing from several ranges together, so that no card is used twice.

Lanes in which two ranges clash are drawn again whole. Drawing only the later one would be biased.
"""

from collections.abc import Sequence
from math import ceil, log
from random import Random
from typing import Protocol

from poker.errors import PokerError
from poker.odds.planes import WIDTH, Steps, union, without
from poker.odds.rings import Draw, Ring, drawn, in_turn
from poker.odds.spot import Indexes, Spot

MOST_LISTED = 8192  # ways to fill several seats that are worth listing, to leave out the clashes
MOST_ROUNDS = 32
LANES_GIVEN_UP = 0.3  # filling the last lanes of a batch costs more than it gains
RARE_FIT = 0.01
# The share of a stock that may end up in deals. Hardly any of it is then in two, which would make
# them alike, and the margin too narrow.
STOCK_USED = 0.08

NO_FIT = "These ranges can't be dealt together: they need the same cards."


class _Source(Protocol):
    @property
    def work(self) -> int:
        """The hands drawn so far, in batches."""

    def draw(self) -> Steps[Draw]: ...


class RangeDraws:
    def __init__(self, spot: Spot, rng: Random) -> None:
        self._spot, self._rng = spot, rng
        self._ready: Draw | _Together | None = None
        self._rounds = 1

    @property
    def work(self) -> int:
        return self._ready.work if isinstance(self._ready, _Together) else 0

    def batch(self) -> Steps[Draw]:
        self._ready = self._ready or (yield from self._prepare())
        if isinstance(self._ready, Draw):
            return self._ready
        # The first batches are left emptier, so that a first estimate comes soon.
        self._rounds = min(MOST_ROUNDS, 4 * self._rounds)
        return (yield from self._ready.filled(self._rounds))

    def _prepare(self) -> Steps["Draw | _Together"]:
        groups = _listed(self._spot)
        if len(groups) == 1 and _is_even(groups[0][1]):
            return in_turn(groups[0][0], list(groups[0][1]))
        rings: list[Ring] = []
        for seats, weights in groups:
            rings.append(Ring(seats, weights, self._rng, {ring.length for ring in rings}))
            yield
        return (yield from _joined(rings))


def _listed(spot: Spot) -> list[tuple[list[int], dict[Indexes, float]]]:
    """Groups of seats, with the ways to fill each. Narrow ranges go together."""
    ranges = [(seat.combos, place) for place, seat in enumerate(spot.seats) if seat.combos]
    groups: list[tuple[list[int], dict[Indexes, float]]] = []
    for combos, place in sorted(ranges, key=lambda seated: len(seated[0])):
        weights: dict[Indexes, float] = {(*combo,): weight for combo, weight in combos.items()}
        seats, so_far = groups[-1] if groups else ([], {})
        if not (
            _is_even(so_far) and _is_even(weights) and len(so_far) * len(weights) <= MOST_LISTED
        ):
            groups.append(([place], weights))
            continue
        ways = [
            held + new
            for held in so_far
            for new in weights
            if new[0] not in held and new[1] not in held
        ]
        if not ways:
            raise PokerError(NO_FIT)
        groups[-1] = [*seats, place], dict.fromkeys(ways, 1.0)
    return groups


def _is_even(weights: dict[Indexes, float]) -> bool:
    return len(set(weights.values())) == 1


class _Together:
    def __init__(self, sources: Sequence[_Source]) -> None:
        self._sources, self.fit = sources, 0.0

    @property
    def work(self) -> int:
        return sum(source.work for source in self._sources)

    def measure(self, tries: int) -> Steps[float]:
        """The share of the lanes that fit, from the first of so many draws in which any do."""
        for done in range(1, tries + 1):
            if fitting := (yield from self._draw()).fits.bit_count():
                self.fit = fitting / (done * WIDTH)
                break
        return self.fit

    def filled(self, most_rounds: int = MOST_ROUNDS) -> Steps[Draw]:
        """Draw several times, and keep in each lane the first draw that fits."""
        first = yield from self._draw()
        if self.fit >= 1 - LANES_GIVEN_UP:
            return first
        filled = first.fits
        kept = {at: [plane & filled for plane in cards] for at, cards in first.seats.items()}
        for _ in range(min(most_rounds, ceil(log(LANES_GIVEN_UP) / log(1 - self.fit))) - 1):
            seats, _, fits = yield from self._draw()
            fits = without(fits, filled)
            filled |= fits
            for at, cards in seats.items():
                kept[at] = [old | new & fits if new else old for old, new in zip(kept[at], cards)]
        return drawn(kept, filled)

    def _draw(self) -> Steps[Draw]:
        seats, used, fits = yield from self._sources[0].draw()
        for source in self._sources[1:]:
            more = yield from source.draw()
            clashes = union(old & new for old, new in zip(used, more.used))
            seats, fits = seats | more.seats, without(fits & more.fits, clashes)
            used = [union(both) for both in zip(used, more.used)]
        return Draw(seats, used, fits)


class _Stock:
    """A batch of hands that fit together, offered again and again, moved along the lanes."""

    def __init__(self, source: _Together, step: int) -> None:
        self._source, self._step = source, step
        self._batch, self._offered, self._work = Draw({}, [], 0), 0, 0
        self.offers = MOST_ROUNDS

    @property
    def work(self) -> int:
        return self._work + self._source.work

    def draw(self) -> Steps[Draw]:
        if not self._batch.fits or self._offered >= self.offers:
            self._batch, self._offered = (yield from self._source.filled()), 0
        self._offered += 1
        self._work += len(self._batch.seats)
        yield
        return self._batch.shifted(self._step * self._offered)


def _joined(rings: Sequence[Ring]) -> Steps[_Together]:
    """Where all the ranges seldom fit at once, each half is fitted first, and then the halves."""
    together = _Together(rings)
    if len(rings) < 4:
        yield from together.measure(MOST_ROUNDS)
    elif (yield from together.measure(1)) < RARE_FIT:
        halves = [(yield from _joined(rings[::2])), (yield from _joined(rings[1::2]))]
        stocks = [_Stock(half, step) for step, half in enumerate(halves, 1)]
        together = _Together(stocks)
        if fit := (yield from together.measure(MOST_ROUNDS)):
            for stock in stocks:
                stock.offers = min(4 * MOST_ROUNDS, ceil(STOCK_USED * (1 - LANES_GIVEN_UP) / fit))
    if not together.fit:
        raise PokerError(f"{NO_FIT} None of {MOST_ROUNDS * WIDTH:,} tries fitted.")
    return together
