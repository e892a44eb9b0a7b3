"""Random deals, a batch at a time, with a lane for each."""

from random import Random

from poker.odds.dealing.ranges import NOBODY, RangeSampler
from poker.odds.planes.bits import Plane, Planes, card_planes, ones, union, without
from poker.odds.planes.features import count_in_binary, decrement
from poker.odds.spot import Spot
from poker.steps import Steps

_TRUE_SHUFFLES = 32


class _Shuffler:
    """Random deals from the stub, renewed cheaply by relabelling the cards.

    A few true shuffles are doubled repeatedly, the new half being the old one under a random
    relabelling. The deals are then uniform and pairwise independent.

    With one card to deal, or the whole of a small stub, there are too few different deals for
    chance to even them out. The sample is then stratified: it starts from every rotation of one
    shuffle.
    """

    def __init__(self, stub: list[int], sizes: list[int], width: int, rng: Random) -> None:
        self._stub, self._rng = stub, rng
        places = range(len(stub))
        seats = [[0] * len(stub) if size else [] for size in sizes]
        recipients = [seat for seat, size in zip(seats, sizes) for _ in range(size)]
        if len(recipients) in (1, len(stub)):
            order = rng.sample(places, len(stub))
            shuffles = [order[turn:] + order[:turn] for turn in places]
        else:
            shuffles = [rng.sample(places, len(recipients)) for _ in range(_TRUE_SHUFFLES)]
        for lane, shuffle in enumerate(shuffles):
            for seat, place in zip(recipients, shuffle):
                seat[place] |= 1 << lane
        lanes = len(shuffles) if recipients else width
        while lanes < width:
            labels = rng.sample(places, len(stub))
            added = _cropped(seats, width - lanes) if 2 * lanes > width else seats
            seats = [
                [old | more[new] << lanes for old, new in zip(seat, labels)]
                for seat, more in zip(seats, added)
            ]
            lanes *= 2
        self._seats = _cropped(seats, width) if len(shuffles) > width else seats

    def deal(self) -> list[Planes]:
        labels = self._rng.sample(self._stub, len(self._stub))
        return [card_planes(labels, seat) for seat in self._seats]


def _cropped(seats: list[Planes], width: int) -> list[Planes]:
    every = ones(width)
    return [[plane & every for plane in seat] for seat in seats]


class PlainDealer:
    """For spots without ranges, where every deal is valid."""

    def __init__(self, spot: Spot, width: int, rng: Random) -> None:
        self.every = self.valid = ones(width)
        sizes = [*(seat.missing for seat in spot.seats), spot.to_come]
        self._shuffler = _Shuffler(spot.stub, sizes, width, rng)

    def draw_ranges(self, part: int) -> Steps[int]:
        yield
        return 0

    def deal(self) -> Steps[list[Planes]]:
        yield
        return self._shuffler.deal()


class RangeDealer:
    """Draws the ranges, and then deals the rest from what they leave.

    As many cards are kept in reserve as the ranges take, and the rest is dealt from the others.
    Where a range holds a card that was dealt, a free one from the reserve takes its place. Each
    card that a range takes from the others leaves one free, so the result is again uniform.
    """

    def __init__(self, spot: Spot, ranges: RangeSampler, width: int, rng: Random) -> None:
        self.every, self._ranges, self._drawn = ones(width), ranges, NOBODY
        stub, taken = spot.stub, 2 * sum(bool(seat.combos) for seat in spot.seats)
        self._sizes = [*(seat.missing for seat in spot.seats), spot.to_come]
        self._reserve = stub[-taken:] if any(self._sizes) else []
        self._shuffler = _Shuffler(stub[:-taken], self._sizes, width, rng)
        self._reserve_shuffler = _Shuffler(self._reserve, [1] * len(self._reserve), width, rng)

    @property
    def valid(self) -> Plane:
        return self._drawn.valid

    def draw_ranges(self, part: int) -> Steps[int]:
        """New hole cards, for the deals to come. Gives the work that they took."""
        before, self._drawn = self._ranges.work, NOBODY
        self._drawn = yield from self._ranges.batch(part)
        return self._ranges.work - before

    def deal(self) -> Steps[list[Planes]]:
        """The unknown cards of each seat, and then of the board."""
        seats, used, _ = self._drawn
        free = {card: self.every ^ used[card] for card in self._reserve}
        dealt, order = self._shuffler.deal(), self._reserve_shuffler.deal()
        for cards, size in zip(dealt, self._sizes):
            if size:
                _replace_clashes(cards, size, used, free, order)
                yield
        return [seats.get(place, cards) for place, cards in enumerate(dealt)]


def _replace_clashes(
    cards: Planes, size: int, used: Planes, free: dict[int, Plane], order: list[Planes]
) -> None:
    """Swap cards that are in use for the first free ones, in each lane's order of the reserve."""
    clashes = [plane & taken for plane, taken in zip(cards, used)]
    cards[:] = [plane ^ clash if clash else plane for plane, clash in zip(cards, clashes)]
    lacking = count_in_binary(clashes, min(size, len(free)))
    for next_up in order:
        if not (wanting := union(lacking)):
            break
        given = {card: next_up[card] & lanes & wanting for card, lanes in free.items()}
        lacking = decrement(*lacking, union(given.values()))
        for card, lanes in given.items():
            cards[card] = union((cards[card], lanes))
    for card in free:
        free[card] = without(free[card], cards[card])
