"""What the five shared cards offer, worked out once for all the players."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from poker.odds.digits.decks import LaneCard
from poker.odds.digits.numbers import Number, chosen, flipped, same_rank, sorted_five, unlike
from poker.odds.planes.bits import Plane, Planes, union, without
from poker.odds.planes.features import three_four_five


class BoardSuit:
    """The only suit that can make a flush, and where the board has at least so many of it."""

    def __init__(self, cards: Sequence[LaneCard], every: Plane) -> None:
        # Three cards of a suit carry the vote on each of its digits.
        votes = zip(*(card.suit for card in cards))
        self._flipped = flipped([three_four_five(digits)[0] for digits in votes], every)
        self.cards = [*map(self.has, cards)]
        self.three, self.four, self.five = three_four_five(self.cards)

    def has(self, card: LaneCard) -> Plane:
        units, twos = unlike(card.suit, self._flipped)
        return units & twos


class Match(NamedTuple):
    """Where a hole card has the rank of some of the board's cards."""

    group: Plane  # its trips, or else either pair
    other: Plane  # any card but those
    top_four: Plane  # any of the highest four cards


class BoardRanks:
    """The five ranks from the highest down, so that equal ones are neighbours."""

    def __init__(self, cards: Sequence[LaneCard], every: Plane) -> None:
        self.ranks, self._every = sorted_five([card.rank for card in cards]), every
        self._flipped = [flipped(rank, every) for rank in self.ranks]
        ties = a, b, c, d = [*map(same_rank, self.ranks, self._flipped[1:])]
        self.single = [every ^ union(sides) for sides in pairwise([0, *ties, 0])]
        # Every pair or trips takes in the second card or the fourth.
        second_paired, self.fourth_paired, self.last_paired = a | b, c | d, d
        top_trips, middle_trips, bottom_trips = a & b, b & c, c & d
        self._groups = without(second_paired, bottom_trips), without(self.fourth_paired, top_trips)
        self.fourth_in_trips = middle_trips | bottom_trips

        # Each of these is also set where the board has more.
        self.pair = second_paired | self.fourth_paired
        self.two_pairs = without(second_paired & self.fourth_paired, middle_trips)
        self.trips = top_trips | self.fourth_in_trips
        self.full_house, self.quads = self.trips & self.two_pairs, middle_trips & (a | d)

    def match(self, card: LaneCard) -> Match:
        first, second, third, fourth, last = [same_rank(card.rank, it) for it in self._flipped]
        top_four = first | second | third | fourth
        group = second & self._groups[0] | fourth & self._groups[1]
        return Match(group, (top_four | last) ^ group, top_four)

    def apart_from(self, rank: Number) -> Planes:
        """For each card, where it is not of this rank."""
        return [union(unlike(rank, own)) for own in self.ranks]

    def lowest_two(self, among: Planes) -> tuple[Number, Number]:
        """The ranks of the lowest of these cards and of the next. A missing one is above an ace."""
        lowest, next_lowest, one, two = [], [], 0, 0
        for lanes in reversed(among):
            lowest.append(without(lanes, one))
            next_lowest.append(without(lanes ^ lowest[-1], two))
            one, two = one | lowest[-1], two | next_lowest[-1]
        first, second = (chosen(self._flipped[::-1], lanes) for lanes in (lowest, next_lowest))
        return flipped(first, self._every), flipped(second, self._every)
