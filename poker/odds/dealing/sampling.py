"""Monte Carlo equity, in numbered parts that any worker can deal.

A part depends only on the seed and its number, and parts are added up in order. So the result is
the same however many workers share them.
"""

import pickle
from collections.abc import Generator, Iterator
from functools import cached_property, lru_cache, partial
from itertools import count
from math import ceil, isqrt
from random import Random
from typing import Any, NamedTuple

from poker.errors import PokerError
from poker.odds.dealing.dealers import PlainDealer, RangeDealer
from poker.odds.dealing.listing import NO_RANGES, copies_in_a_batch, joint_ranges
from poker.odds.dealing.ranges import RangeSampler
from poker.odds.digits.decks import Decks
from poker.odds.digits.showdown import winners
from poker.odds.planes.bits import WIDTH
from poker.odds.spot import Spot
from poker.odds.tally import Lanes, Tally, tally_deals
from poker.ranking.games import HOLDEM
from poker.ranking.rules import STANDARD
from poker.steps import Crew, Steps, Y

# Ranges that nearly always share a card would take hours. These limit the hands drawn from them,
# in batches: a browser draws about 1,000 batches a second.
_MAX_WORK_FOR_MARGIN = 15_000
_MAX_WORK_FOR_TRIALS = 100_000
# If the target margin is out of reach, one this many times wider is accepted.
_FALLBACK_MARGIN_FACTOR = 3
_FEWEST_DEALS_IN_DIGITS = 300_000
_MOST_RUNOUTS = 32
_DETAIL_COST = 3  # how much dearer a board is to a tally that looks at the cards

_Dealer = PlainDealer | RangeDealer | Decks


class Part(NamedTuple):
    tally: Tally
    work: int  # batches of hands drawn from ranges


class Sampler:
    """Deals the parts of one sample. Without a number of `trials`, it aims at the margin."""

    def __init__(self, spot: Spot, seed: int, trials: int | None, margin: float) -> None:
        self.spot, self._seed, self.trials, self.margin = spot, seed, trials, margin
        self._rng = Random()
        self._dealer: _Dealer | None = None

    def __reduce__(self) -> tuple[object, ...]:
        """A worker sets up its dealer once, for all the parts that it is sent."""
        return _revived, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps((self.spot, self._seed, self.trials, self.margin))

    def part(self, number: int, tally: Tally | None = None) -> Steps[Part]:
        """They are numbered from 1. The deals go into `tally`, or a new one."""
        tally = tally or Tally(len(self.spot.seats))
        if number == 1 or not self._dealer:
            self.free_memory()
            self._dealer = yield from self._new_dealer(tally.needs_cards)
        dealer, every = self._dealer, self._dealer.every
        self._rng.seed(self._seed << 64 | number)
        if isinstance(dealer, Decks):
            won = yield from winners(dealer.deal(), every)
            unknown = [at for at, seat in enumerate(self.spot.seats) if seat.missing == 2]
            tally.count_winners(won, every.bit_length(), unknown)
            return Part(tally, 0)
        work = yield from dealer.draw_ranges(number)
        runouts, earlier = self._runouts(work // (_DETAIL_COST if tally.needs_cards else 1)), None
        for _ in range(runouts):
            dealt = yield from dealer.deal()
            outcome = yield from tally_deals(self.spot, tally, dealt, [Lanes(dealer.valid)], every)
            if earlier:
                tally.count_alike(earlier, outcome, dealer.valid, runouts)
            earlier = outcome
        return Part(tally, work)

    def free_memory(self) -> None:
        self._dealer = None

    def _new_dealer(self, needs_cards: bool) -> Steps[_Dealer]:
        self._rng.seed(self._seed << 64)
        spot, trials = self.spot, self.trials or 0
        joined = joint_ranges(spot, trials)
        ways, *more = joined or [NO_RANGES]
        if not (needs_cards or more or ways.weights) and self._is_quicker_in_digits():
            decks = Decks(spot, ways, trials, self._rng)
            yield from decks.shuffle()
            return decks
        if joined:
            ranges = RangeSampler(joined, self._rng, trials)
            return RangeDealer(spot, ranges, (yield from ranges.prepare()), self._rng)
        return PlainDealer(spot, copies_in_a_batch(1, WIDTH, trials), self._rng)

    def _is_quicker_in_digits(self) -> bool:
        """Decks take a while to set up, and gain nothing on cards that are known."""
        spot, seats = self.spot, self.spot.seats
        return (
            (spot.game, spot.rules, len(spot.board) + spot.to_come) == (HOLDEM, STANDARD, 5)
            and not any(seat.endings for seat in seats)
            and spot.to_come >= 2
            and any(seat.missing or seat.combos for seat in seats)
            and (self.trials or self.margin**-2) >= _FEWEST_DEALS_IN_DIGITS
        )

    def _runouts(self, work: int) -> int:
        """Hole cards that were hard to fit together see several boards. The margin allows for it.

        The best number grows as the root of their cost, and of how much is left to the board.
        """
        seats = self.spot.seats
        if self.trials or any(seat.endings for seat in seats):
            return 1
        return min(_MOST_RUNOUTS, max(1, isqrt(3 * work * self.spot.to_come // (2 * len(seats)))))


@lru_cache(maxsize=1)
def _revived(pickled: bytes) -> Sampler:
    return Sampler(*pickle.loads(pickled))


class Sampling:
    """Adds up parts until there are so many trials, or every equity is within the margin."""

    def __init__(self, sampler: Sampler, tally: Tally) -> None:
        self._sampler, self._tally = sampler, tally
        self._parts, self._work, self._unsent = 0, 0, count(1)
        self.progress = 0.0

    def alone(self) -> Iterator[float | None]:
        """Yields the fraction done, or None, at each pause."""
        # The first part is small, for a first estimate, and the details are shown only at the end.
        numbers = count(2 if self._tally.needs_cards else 1)
        while self.progress < 1:
            self._note((yield from self._sampler.part(next(numbers), self._tally)))
            yield self.progress

    def add_a_part(self, crew: Crew[Y, Part]) -> Generator[Y, Any, None]:
        for _ in range(crew.room):
            crew.add(partial(self._sampler.part, next(self._unsent)))
        part = yield from crew.next_result()
        self._tally.merge(part.tally)
        self._note(part)

    def _note(self, part: Part) -> None:
        self._parts += 1
        self._work += part.work
        trials = self._sampler.trials
        self.progress = min(1.0, self._toward_trials(trials) if trials else self._toward_margin())
        if self.progress == 1:
            self._sampler.free_memory()

    def _toward_trials(self, trials: int) -> float:
        deals = self._tally.deals
        allowed = _MAX_WORK_FOR_TRIALS + 1000 * ceil(trials / WIDTH)
        if self._work * trials / (deals + 1) > allowed and self._parts >= 4 and deals < trials:
            raise PokerError(
                f"These hands fit together too rarely to sample {trials:,} deals. "
                "Ask for fewer, or widen the ranges."
            )
        return deals / trials

    def _toward_margin(self) -> float:
        """Or toward the limit on work, if that is nearer."""
        widest = max(map(self._tally.margin, range(len(self._tally.taken))))
        progress, spent = (self._sampler.margin / widest) ** 2, self._work / _MAX_WORK_FOR_MARGIN
        if progress < spent / 2:
            progress *= _FALLBACK_MARGIN_FACTOR**2
        return max(progress, spent)
