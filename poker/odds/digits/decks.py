"""A shuffled deck in each lane. A batch is dealt from the same random places in all of them.

Two batches use unrelated places, and two lanes unrelated decks, so any two deals are independent.
"""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from random import Random

from poker.odds.dealing.listing import JointRange, card_digits, copies_in_a_batch
from poker.odds.digits.numbers import Number, unlike
from poker.odds.planes.bits import WIDTH, Plane, Planes, ones, tile, union
from poker.odds.spot import Spot
from poker.steps import Steps

_TRUE_SHUFFLES = 32
_WIDTH = 3 * WIDTH // 2  # there are fewer planes here, so they can be longer

_Deck = list[Number]  # the card at each place


class LaneCard:
    """A card in each lane."""

    def __init__(self, digits: Number, every: Plane) -> None:
        self.suit, self.rank, self._every = digits[:2], digits[2:], every

    def rank_planes(self, among: Plane) -> Planes:
        """For each rank, where in these lanes the card has it."""
        remainders, quotients = self._rank_over_four
        *fours, ace = [quotient & among for quotient in quotients]
        return [four & remainder for four in fours for remainder in remainders] + [ace]

    @cached_property
    def _rank_over_four(self) -> list[Planes]:
        """Where the remainder is 0, 1, 2 and 3; and the same for the quotient."""
        halves = []
        for units, twos in (self.rank[:2], self.rank[2:]):
            three = units & twos
            halves.append([self._every ^ (units | twos), units ^ three, twos ^ three, three])
        return halves


class Decks:
    """The ways to seat the ranges take turns along the lanes. A lane's deck lacks their cards."""

    def __init__(self, spot: Spot, ways: JointRange, trials: int, rng: Random) -> None:
        self._spot, self._ways, self._rng = spot, ways, rng
        self._copies = copies_in_a_batch(len(ways.hands), _WIDTH, trials)
        self.every = ones(self._copies * len(ways.hands))
        self._deck: list[LaneCard] = []
        # What each seat, and then the board, has in every batch.
        self._fixed = [*(self._known(seat.known) for seat in spot.seats), self._known(spot.board)]

    def shuffle(self) -> Steps[None]:
        (seats, hands, _), stub, copies = self._ways, self._spot.stub, self._copies
        # The ranges' cards are taken out while the planes are short.
        while copies > 1 and copies * len(hands) > _TRUE_SHUFFLES:
            copies = ceil(copies / 2)
        lanes = copies * len(hands)
        orders = [self._rng.sample(stub, len(stub)) for _ in range(min(lanes, _TRUE_SHUFFLES))]
        deck = yield from self._widened(card_digits([*map(bytes, orders)]), len(orders), lanes)
        for column, card in enumerate(card_digits(hands)):
            deck = _without(deck, [tile(digit, len(hands), copies) for digit in card], ones(lanes))
            held = [tile(digit, len(hands), self._copies) for digit in card]
            self._fixed[seats[column // 2]].append(LaneCard(held, self.every))
            yield
        deck = yield from self._widened(deck, lanes, self.every.bit_length())
        self._deck = [LaneCard(card, self.every) for card in deck]

    def deal(self) -> list[list[LaneCard]]:
        """Each seat's cards, and then the board's."""
        missing = [*(seat.missing for seat in self._spot.seats), self._spot.to_come]
        drawn = self._rng.sample(self._deck, sum(missing))
        return [own + [drawn.pop() for _ in range(more)] for own, more in zip(self._fixed, missing)]

    def _known(self, cards: Sequence[int]) -> list[LaneCard]:
        digits = card_digits([bytes(cards)])
        return [LaneCard([digit and self.every for digit in card], self.every) for card in digits]

    def _widened(self, deck: _Deck, lanes: int, width: int) -> Steps[_Deck]:
        """Double the lanes repeatedly, the new decks being the old with their places shuffled."""
        while lanes < width:
            added = self._rng.sample(deck, len(deck))
            if 2 * lanes > width:
                needed = ones(width - lanes)
                added = [[digit & needed for digit in card] for card in added]
            deck = [[old | new << lanes for old, new in zip(*cards)] for cards in zip(deck, added)]
            lanes *= 2
            yield
        return deck


def _without(deck: _Deck, card: Number, every: Plane) -> _Deck:
    """The last card takes its place, which leaves the others in a random order."""
    *others, last = deck
    changes, found = unlike(card, last), (every ^ union(unlike(it, card)) for it in others)
    return [
        [digit ^ change & here for digit, change in zip(other, changes)]
        for other, here in zip(others, found)
    ]
