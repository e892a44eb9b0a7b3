"""Estimating by random deals."""

from collections.abc import Iterator
from itertools import count
from math import ceil
from random import Random

from poker.errors import PokerError
from poker.odds.dealers import PlainDealer, RangeDealer
from poker.odds.planes import WIDTH, Steps, ones
from poker.odds.spot import Spot
from poker.odds.tally import Lanes, Tally, tally_deals

# Ranges that nearly always clash would take hours. These bound the hands drawn from them, in
# batches: a browser draws about 1,000 a second.
WORK_FOR_A_MARGIN = 15_000
WORK_FOR_TRIALS = 100_000
# Where the margin asked for is out of reach, this many times it will do.
SETTLING = 3


def sample_trials(spot: Spot, tally: Tally, rng: Random, trials: int) -> Iterator[float | None]:
    """Count at least so many deals. Yields the share done, or None, wherever it may pause."""
    batches = ceil(trials / WIDTH)
    dealer = _dealer(spot, ceil(trials / batches), rng)
    for done in count(1):
        yield from _sample_batch(spot, tally, dealer)
        if tally.deals >= trials:
            return
        work_needed = dealer.work * trials / (tally.deals + 1)
        if work_needed > WORK_FOR_TRIALS + 1000 * batches and done >= 4:
            raise PokerError(
                f"These hands fit together too rarely to sample {trials:,} deals. "
                "Ask for fewer, or widen the ranges."
            )
        yield tally.deals / trials


def sample_to_margin(
    spot: Spot, tally: Tally, rng: Random, margin: float
) -> Iterator[float | None]:
    """Count deals until every share is known this closely, or the work allowed is done."""
    dealer = _dealer(spot, WIDTH, rng)
    while True:
        yield from _sample_batch(spot, tally, dealer)
        widest = max(map(tally.margin, range(len(spot.seats))))
        progress, spent = (margin / widest) ** 2, dealer.work / WORK_FOR_A_MARGIN
        if progress < spent / 2:
            progress *= SETTLING**2
        progress = max(progress, spent)
        if progress >= 1:
            return
        yield progress


def _dealer(spot: Spot, width: int, rng: Random) -> PlainDealer | RangeDealer:
    if any(seat.combos for seat in spot.seats):
        return RangeDealer(spot, rng)
    return PlainDealer(spot, width, rng)


def _sample_batch(spot: Spot, tally: Tally, dealer: PlainDealer | RangeDealer) -> Steps[None]:
    dealt, fits = yield from dealer.deal()
    yield from tally_deals(spot, tally, dealt, [Lanes(fits)], ones(dealer.width))
