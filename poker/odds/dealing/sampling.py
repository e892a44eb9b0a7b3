"""Monte Carlo equity, in numbered parts that any worker can deal.

A part depends only on the seed and its number, and parts are added up in order. So the result is
the same however many workers share them.
"""

import pickle
from functools import cached_property, lru_cache
from math import ceil, isqrt
from random import Random
from typing import NamedTuple

from poker.errors import PokerError
from poker.odds.dealing.dealers import PlainDealer, RangeDealer
from poker.odds.dealing.ranges import RangeSampler
from poker.odds.planes.bits import WIDTH
from poker.odds.spot import Spot
from poker.odds.tally import Lanes, Tally, tally_deals
from poker.steps import Steps

# Ranges that nearly always share a card would take hours. These limit the hands drawn from them,
# in batches: a browser draws about 1,000 batches a second.
_MAX_WORK_FOR_MARGIN = 15_000
_MAX_WORK_FOR_TRIALS = 100_000
# If the target margin is out of reach, one this many times wider is accepted.
_FALLBACK_MARGIN_FACTOR = 3
_MOST_RUNOUTS = 32


class Part(NamedTuple):
    tally: Tally
    work: int  # batches of hands drawn from ranges


class Sampler:
    """Deals the parts of one sample. Without a number of `trials`, it aims at a margin."""

    def __init__(self, spot: Spot, seed: int, trials: int | None) -> None:
        self.spot, self._seed, self.trials = spot, seed, trials
        self._rng = Random()
        self._dealer: PlainDealer | RangeDealer | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """A worker sets up its dealer once, for all the parts that it is sent."""
        return _revived, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps((self.spot, self._seed, self.trials))

    def part(self, number: int, tally: Tally | None = None) -> Steps[Part]:
        """They are numbered from 1. The deals go into `tally`, or a new one."""
        tally = tally or Tally(len(self.spot.seats))
        if number == 1 or not self._dealer:
            self._dealer = None
            self._dealer = yield from self._new_dealer()
        dealer, every = self._dealer, self._dealer.every
        self._rng.seed(self._seed << 64 | number)
        work = yield from dealer.draw_ranges(number)
        runouts, earlier = self._runouts(work), None
        for _ in range(runouts):
            dealt = yield from dealer.deal()
            outcome = yield from tally_deals(self.spot, tally, dealt, [Lanes(dealer.valid)], every)
            if earlier:
                tally.count_alike(earlier, outcome, dealer.valid, runouts)
            earlier = outcome
        return Part(tally, work)

    def _new_dealer(self) -> Steps[PlainDealer | RangeDealer]:
        self._rng.seed(self._seed << 64)
        spot, trials = self.spot, self.trials or 0
        if any(seat.combos for seat in spot.seats):
            ranges = RangeSampler(spot, self._rng, trials)
            return RangeDealer(spot, ranges, (yield from ranges.prepare()), self._rng)
        width = ceil(trials / ceil(trials / WIDTH)) if trials else WIDTH
        return PlainDealer(spot, width, self._rng)

    def _runouts(self, work: int) -> int:
        """Hole cards that were hard to fit together see several boards. The margin allows for it.

        The best number grows as the root of their cost, and of how much is left to the board.
        """
        seats = self.spot.seats
        if self.trials or any(seat.endings for seat in seats):
            return 1
        return min(_MOST_RUNOUTS, max(1, isqrt(work * self.spot.to_come // len(seats))))


@lru_cache(maxsize=1)
def _revived(pickled: bytes) -> Sampler:
    return Sampler(*pickle.loads(pickled))


def progress_to_trials(tally: Tally, trials: int, parts: int, work: int) -> float:
    """The fraction done, after so many parts and so much work."""
    work_needed = work * trials / (tally.deals + 1)
    too_much = work_needed > _MAX_WORK_FOR_TRIALS + 1000 * ceil(trials / WIDTH)
    if too_much and parts >= 4 and tally.deals < trials:
        raise PokerError(
            f"These hands fit together too rarely to sample {trials:,} deals. "
            "Ask for fewer, or widen the ranges."
        )
    return tally.deals / trials


def progress_to_margin(tally: Tally, margin: float, work: int) -> float:
    """It reaches 1 when every player's equity is within `margin`, or the work limit is hit."""
    widest = max(map(tally.margin, range(len(tally.taken))))
    progress, spent = (margin / widest) ** 2, work / _MAX_WORK_FOR_MARGIN
    if progress < spent / 2:
        progress *= _FALLBACK_MARGIN_FACTOR**2
    return max(progress, spent)
