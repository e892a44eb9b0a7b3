"""Settles ties within a category: by each hand's better card, its *lead*, and then by the other.

The players share the board, so only those two cards can set them apart. Each is compared as a
number, and the result stands only where the best one is among the five cards that play.
"""

from operator import and_

from poker.odds.digits.board import BoardRanks
from poker.odds.digits.hand import LaneHand
from poker.odds.digits.numbers import Number, exceeds, exceeds_if_unequal, largest, unlike
from poker.odds.planes.bits import Plane, Planes, merged, union, without
from poker.odds.planes.knockout import Holds, Knockout
from poker.ranking.categories import Category
from poker.steps import Steps


class TieBreak:
    """`best` says which category wins in each lane."""

    def __init__(self, hands: list[LaneHand], board: BoardRanks, best: Holds, every: Plane) -> None:
        self._hands, self._board, self._best, self._every = hands, board, best, every
        self._house, self._two_pair = best[Category.FULL_HOUSE], best[Category.TWO_PAIR]
        self._house_from_pairs = without(self._house, board.trips)
        self._house_from_two_pairs = self._house_from_pairs & board.two_pairs
        self._displaced = self._find_displaced()

    def winners(self, alive: Planes, unimproved: Plane) -> Steps[Planes]:
        """`unimproved` is where the category is the board's own. Straights are settled already."""
        unimproved = without(unimproved, self._displaced)
        yield
        lead, leaders = self._leads(alive, unimproved)
        yield
        spare = map(and_, self._spare(), self._board.apart_from(lead))
        # Seven cards are cut to five, so a kicker must be above one spare card, or the second two.
        lowest, next_lowest = self._board.lowest_two([*spare])
        run = self._best[Category.STRAIGHT] | self._best[Category.STRAIGHT_FLUSH]
        lead_idle = run | without(unimproved, exceeds(lead, lowest))
        yield
        best, second_idle = self._seconds(lead, leaders, next_lowest)
        return [
            won | leading & second_idle | level & lead_idle
            for won, leading, level in zip(best, leaders, alive)
        ]

    def _find_displaced(self) -> Plane:
        """Where someone has a pair above one of the board's two, or trips above its trips."""
        board, hands = self._board, self._hands
        two_pairs, trips = self._two_pair & board.two_pairs, self._house & board.fourth_in_trips
        # A nine on K K 9 5 5, or a king on K K 5 5 5.
        by_matching = two_pairs & board.last_paired | trips & board.full_house
        # Sevens on K K 9 5 5, or nines on K 9 5 5 5.
        by_pocket_pair = union(
            exceeds_if_unequal(hand.cards[0].rank, board.ranks[3])
            & (hand.pocket_pair & two_pairs | hand.set & trips)
            for hand in hands
        )
        return by_matching & union(hand.matches_other for hand in hands) | by_pocket_pair

    def _leads(self, alive: Planes, unimproved: Plane) -> tuple[Number, Planes]:
        """The highest rank that makes the category, or else of any card; and who holds it."""
        every, flush = self._every, self._best[Category.FLUSH]
        any_rank, any_suit = without(unimproved, self._house) | flush, every ^ flush
        # Full houses go by their trips, so there a card that makes only a pair doesn't lead.
        new_trips = self._house & self._displaced
        any_match = every ^ (self._house_from_pairs | without(new_trips, self._board.full_house))
        any_pocket_pair, entered = every ^ new_trips, []
        for hand, lanes in zip(self._hands, alive):
            either = hand.pocket_pair & any_pocket_pair | hand.set | any_rank
            entered += [
                lanes & (either | match.group | match.other & any_match) & (suited | any_suit)
                for match, suited in zip(hand.matches, hand.suited)
            ]
        ranks = [card.rank for hand in self._hands for card in hand.cards]
        lead, holders = largest(ranks, entered, every)
        return lead, merged(holders[::2], holders[1::2])

    def _spare(self) -> Planes:
        """For each of the board's cards, where a hole card could push it out of the best five."""
        board, lower_pair = self._board, self._displaced & self._two_pair
        spare = [single | self._house_from_two_pairs for single in board.single]
        # One card will do to stand for the pair in the board's own full house.
        pair_on_top = board.full_house & board.fourth_in_trips
        spare[1] |= pair_on_top
        spare[3] |= board.full_house ^ pair_on_top | lower_pair
        spare[4] |= lower_pair
        return spare

    def _seconds(self, lead: Number, leaders: Planes, to_beat: Number) -> tuple[Planes, Plane]:
        """The leaders with the best other card, and where that card doesn't play."""
        board, filling = self._board, self._house_from_two_pairs
        # A card that makes another pair comes first: K 9 on K 9 5 5 2, or K 9 on K K 9 5 5.
        above_the_pair = self._two_pair & board.fourth_paired
        both_match = [
            one.top_four & two.top_four for one, two in (it.matches for it in self._hands)
        ]
        level = Knockout(leaders, self._every)
        paired = level.keep_holders(both_match, above_the_pair | filling)
        others = [unlike(hand.differing, lead) for hand in self._hands]
        second, best = largest(others, level.alive, self._every)

        high_enough = exceeds(second, to_beat)
        always = without(self._two_pair, board.pair) | self._house_from_pairs ^ filling
        plays = always | high_enough & paired | without(high_enough | paired, filling)
        return best, self._every ^ plays
