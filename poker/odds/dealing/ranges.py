"""Dealing from several ranges in every lane at once, by rejection sampling.

Each range is sampled by itself, and a lane in which two players hold the same card is dealt again
in full. Dealing again only to the later player would be biased.
"""

from collections.abc import Sequence
from itertools import count, dropwhile
from math import ceil, isqrt, log
from operator import not_
from random import Random
from typing import NamedTuple, Protocol

from poker.errors import PokerError
from poker.odds.dealing.listing import (
    NO_CARD,
    NO_FIT,
    JointRange,
    copies_in_a_batch,
    lay_out,
)
from poker.odds.planes.bits import WIDTH, Plane, Planes, merged, ones, tile, union, without
from poker.steps import Steps

_RING_SLOTS = 2048
_CHANCE_BITS = 20  # the precision of a slot's chance of being kept
_COIN_GAP = 990  # lanes
_MAX_ROUNDS = 32
_MAX_USES = 128
_LANES_LEFT_EMPTY = 0.3  # filling the last lanes of a batch costs more than it gains
_SPARE_DRAWS = 1.2
_LOW_ACCEPTANCE = 0.01
# The fraction of a reused batch that may end up in deals. More would put the same hands in
# several deals, which would correlate them and make the margin too narrow.
_MAX_REUSE = 0.1


class Sample(NamedTuple):
    seats: dict[int, Planes]  # hole cards, by seat
    used: Planes  # the cards that any of them holds
    valid: Plane  # the lanes to keep

    def shifted(self, lanes: int) -> "Sample":
        seats = {at: [plane >> lanes for plane in cards] for at, cards in self.seats.items()}
        alone = len(seats) == 1
        used = next(iter(seats.values())) if alone else [plane >> lanes for plane in self.used]
        return Sample(seats, used, self.valid >> lanes & ones(WIDTH))


NOBODY = Sample({}, [], 0)


def _sample_of(seats: dict[int, Planes], valid: Plane) -> Sample:
    return Sample(seats, [union(column) for column in zip(*seats.values())], valid)


class RangeSampler:
    """Batches of hole cards for the seats that have ranges."""

    def __init__(self, joined: list[JointRange], rng: Random, trials: int) -> None:
        self._joined, self._rng, self._trials = joined, rng, trials
        self._source: Sample | _RejectionSampler = NOBODY

    @property
    def work(self) -> int:
        return self._source.work if isinstance(self._source, _RejectionSampler) else 0

    def prepare(self) -> Steps[int]:
        """Gives the number of lanes in its batches."""
        self._source = yield from self._new_source()
        return self._source.valid.bit_length() if isinstance(self._source, Sample) else WIDTH

    def batch(self, part: int) -> Steps[Sample]:
        """Part 1 goes on from `prepare`. No other depends on what was drawn before it."""
        if isinstance(self._source, Sample):
            return self._source
        if part > 1:
            self._source.forget()
        if self._trials:
            enough = ceil(_SPARE_DRAWS * self._trials / (self._source.acceptance * WIDTH))
        else:
            enough = 4 ** min(part, 4)  # so that a first estimate comes soon
        batch = yield from self._source.filled(min(self._source.rounds, enough))
        self._source.forget()
        return batch

    def _new_source(self) -> Steps["Sample | _RejectionSampler"]:
        joined = self._joined
        if len(joined) == 1 and not joined[0].weights:
            seats, hands, _ = joined[0]
            copies = copies_in_a_batch(len(hands), WIDTH, self._trials)
            return _sample_of(lay_out(seats, hands, copies), ones(len(hands) * copies))
        rings: list[_Ring] = []
        for joint in joined:
            rings.append(_Ring(joint, self._rng, {ring.length for ring in rings}))
            yield
        return (yield from _joint_sampler(rings))


class _Source(Protocol):
    @property
    def work(self) -> int:
        """The hands drawn so far, in units of `WIDTH`."""

    def draw(self) -> Steps[Sample]: ...

    def forget(self) -> None:
        """Drop any hands that it has kept to use again."""


class _Ring:
    """A range as a shuffled ring of slots, repeated along the lanes and rotated at random.

    Heavier combos get more slots, and a slot's chance of being kept makes up for the rounding. Each
    ring's length is a different prime, so two rings never line up the same way twice in a batch.
    """

    def __init__(self, joint: JointRange, rng: Random, lengths: set[int]) -> None:
        seats, weights = joint.seats, joint.weights or [1.0] * len(joint.hands)
        heaviest, slots_each = max(weights), ceil(_RING_SLOTS * max(weights) / sum(weights))
        # A multiple of four, so that the usual halves and quarters get whole slots.
        scale = (4 * ceil(slots_each / 4) if joint.weights else slots_each) / heaviest
        slots: list[tuple[bytes, float]] = []
        for hands, weight in zip(joint.hands, weights):
            quota = round(weight * scale, 9)
            slots += [(hands, quota / ceil(quota))] * ceil(quota) if quota else []
        self.length = next(n for n in count(len(slots)) if n not in lengths and _is_prime(n))
        slots += [(bytes([NO_CARD] * 2 * len(seats)), 0.0)] * (self.length - len(slots))
        rng.shuffle(slots)

        by_chance, times = dict[float, Plane](), WIDTH // self.length + 2
        for lane, (_, chance) in enumerate(slots):
            by_chance[chance] = by_chance.get(chance, 0) | 1 << lane
        certain = tile(by_chance.pop(1.0, 0), self.length, times)
        by_chance.pop(0.0, 0)
        digits = [
            sum(plane for chance, plane in by_chance.items() if int(chance * 2**place) & 1)
            for place in range(_CHANCE_BITS, 0, -1)
        ]
        self._chance_digits = [tile(plane, self.length, times) for plane in dropwhile(not_, digits)]
        self._sample = _sample_of(lay_out(seats, [hands for hands, _ in slots], times), certain)
        self._rng, self.work = rng, 0

    def draw(self) -> Steps[Sample]:
        turn, kept = self._rng.randrange(self.length), 0
        # From the last binary digit up, a fair coin halves the chance so far, and adds the digit.
        # Random bits are dear, so a lane's coins are bits of one plane, far apart.
        coins = self._rng.getrandbits(
            WIDTH + _COIN_GAP * _CHANCE_BITS if self._chance_digits else 0
        )
        for place, digit in enumerate(self._chance_digits):
            kept ^= (kept ^ digit >> turn) & coins >> place * _COIN_GAP
        turned = self._sample.shifted(turn)
        self.work += len(turned.seats)
        yield
        return turned._replace(valid=turned.valid | kept & ones(WIDTH))

    def forget(self) -> None:
        """It keeps none."""


class _RejectionSampler:
    """Draws from several sources, and rejects the lanes that use a card twice."""

    def __init__(self, sources: Sequence[_Source]) -> None:
        self._sources, self.acceptance = sources, 0.0
        self.rounds = _MAX_ROUNDS  # draws to a batch, at most

    @property
    def work(self) -> int:
        return sum(source.work for source in self._sources)

    def forget(self) -> None:
        for source in self._sources:
            source.forget()

    def measure_acceptance(self, tries: int) -> Steps[float]:
        """The fraction of lanes accepted, measured up to the first draw that has any."""
        for done in range(1, tries + 1):
            if accepted := (yield from self._draw()).valid.bit_count():
                self.acceptance = accepted / (done * WIDTH)
                break
        return self.acceptance

    def filled(self, max_rounds: int = _MAX_ROUNDS) -> Steps[Sample]:
        """Draw several times, and keep in each lane the first valid draw."""
        first = yield from self._draw()
        if self.acceptance >= 1 - _LANES_LEFT_EMPTY:
            return first
        filled = first.valid
        kept = {at: [plane & filled for plane in cards] for at, cards in first.seats.items()}
        del first
        for _ in range(
            min(max_rounds, ceil(log(_LANES_LEFT_EMPTY) / log(1 - self.acceptance))) - 1
        ):
            seats, _, valid = yield from self._draw()
            valid = without(valid, filled)
            filled |= valid
            while seats:
                at, cards = seats.popitem()
                kept[at] = [old | new & valid if new else old for old, new in zip(kept[at], cards)]
        return _sample_of(kept, filled)

    def _draw(self) -> Steps[Sample]:
        first, used, valid = yield from self._sources[0].draw()
        seats = dict(first)
        for source in self._sources[1:]:
            more = yield from source.draw()
            clashes = union(old & new for old, new in zip(used, more.used))
            seats, valid = seats | more.seats, without(valid & more.valid, clashes)
            used = merged(used, more.used)
        return Sample(seats, used, valid)


class _ReusedBatch:
    """A batch of valid deals that is used many times, shifted along the lanes each time."""

    def __init__(self, source: _RejectionSampler, step: int) -> None:
        self._source, self._step = source, step
        self._batch, self._uses, self._work = NOBODY, 0, 0
        self.max_uses = _MAX_ROUNDS

    @property
    def work(self) -> int:
        return self._work + self._source.work

    def forget(self) -> None:
        self._batch = NOBODY
        self._source.forget()

    def draw(self) -> Steps[Sample]:
        if not self._batch.valid or self._uses >= self.max_uses:
            self._batch, self._uses = NOBODY, 0  # first, to make room
            self._batch = yield from self._source.filled()
        self._uses += 1
        self._work += len(self._batch.seats)
        yield
        return self._batch.shifted(self._step * (self._uses - 1)) if self._uses > 1 else self._batch


def _joint_sampler(rings: Sequence[_Ring]) -> Steps[_RejectionSampler]:
    """If few deals are accepted, sample each half of the table first, then pair the halves."""
    sampler = _RejectionSampler(rings)
    if len(rings) < 4:
        yield from sampler.measure_acceptance(_MAX_ROUNDS)
    elif (yield from sampler.measure_acceptance(1)) < _LOW_ACCEPTANCE:
        halves = [(yield from _joint_sampler(rings[::2])), (yield from _joint_sampler(rings[1::2]))]
        batches = [_ReusedBatch(half, step) for step, half in enumerate(halves, 1)]
        sampler = _RejectionSampler(batches)
        if acceptance := (yield from sampler.measure_acceptance(_MAX_ROUNDS)):
            uses = min(_MAX_USES, ceil(_MAX_REUSE * (1 - _LANES_LEFT_EMPTY) / acceptance))
            sampler.rounds = max(_MAX_ROUNDS, uses)
            for batch in batches:
                batch.max_uses = uses
    if not sampler.acceptance:
        raise PokerError(f"{NO_FIT} None of {_MAX_ROUNDS * WIDTH:,} tries fitted.")
    return sampler


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
