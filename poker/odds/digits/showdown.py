"""Who wins in each lane. This finds the hands in the best category; `tie_break` does the rest."""

from collections.abc import Sequence

from poker.odds.digits.board import BoardRanks, BoardSuit
from poker.odds.digits.decks import LaneCard
from poker.odds.digits.hand import LaneHand
from poker.odds.digits.straights import best_straights
from poker.odds.digits.tie_break import TieBreak
from poker.odds.planes.bits import Plane, Planes, union, without
from poker.odds.planes.knockout import Holds, best_categories
from poker.ranking.categories import Category
from poker.ranking.games import HOLDEM
from poker.steps import Steps


def winners(dealt: Sequence[Sequence[LaneCard]], every: Plane) -> Steps[Planes]:
    """For each seat, where it wins or splits. `dealt` has each seat's cards, then the board's."""
    *seats, shared = dealt
    board, suit, hands = BoardRanks(shared, every), BoardSuit(shared, every), []
    for cards in seats:
        yield
        hands.append(LaneHand(cards, board, suit, every))
    flush = suit.five | union(hand.flush for hand in hands)
    straight, straights = yield from best_straights(hands, shared, suit, every ^ flush)
    best = best_categories(_held_by_anyone(hands, board, straight, flush), HOLDEM, every)
    yield

    # What a hand must add to the board, to be in the best category.
    house = best[Category.FULL_HOUSE]
    needs = [
        without(best[Category.TWO_PAIR] | house, board.two_pairs),
        without(best[Category.THREE_OF_A_KIND] | house, board.trips),
        without(best[Category.FLUSH], suit.five),
        without(best[Category.FOUR_OF_A_KIND], board.quads),
        best[Category.STRAIGHT] | best[Category.STRAIGHT_FLUSH],
    ]
    two_pairs, trips, flush, quads, run = [every ^ need for need in needs]
    alive = [
        (hand.two_pairs | two_pairs)
        & (hand.trips | trips)
        & (hand.flush | flush)
        & (hand.quads | quads)
        & (own | run)
        for hand, own in zip(hands, straights)
    ]
    # Hands that miss one pair drop out in the tie-break, as they have no card to lead with.
    improved = union(needs) | without(best[Category.ONE_PAIR], board.pair)
    return (yield from TieBreak(hands, board, best, every).winners(alive, every ^ improved))


def _held_by_anyone(
    hands: list[LaneHand], board: BoardRanks, straight: Plane, flush: Plane
) -> Holds:
    two_pairs = board.two_pairs | union(hand.two_pairs for hand in hands)
    trips = board.trips | union(hand.trips for hand in hands)
    house = union(hand.trips & hand.two_pairs for hand in hands)
    return {
        Category.STRAIGHT_FLUSH: straight & flush,
        Category.FOUR_OF_A_KIND: board.quads | union(hand.quads for hand in hands),
        Category.FULL_HOUSE: house | board.trips & two_pairs | board.two_pairs & trips,
        Category.FLUSH: flush,
        Category.STRAIGHT: straight,
        Category.THREE_OF_A_KIND: trips,
        Category.TWO_PAIR: two_pairs,
        Category.ONE_PAIR: board.pair | union(hand.pair for hand in hands),
    }
