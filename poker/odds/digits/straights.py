"""The best straight at the table, and who has it."""

from collections.abc import Sequence
from operator import and_

from poker.odds.digits.board import BoardSuit
from poker.odds.digits.decks import LaneCard
from poker.odds.digits.hand import LaneHand
from poker.odds.planes.bits import Plane, Planes, merged, union
from poker.odds.planes.features import NO_RANKS, straight_tops
from poker.ranking.games import HOLDEM
from poker.steps import Steps


def best_straights(
    hands: list[LaneHand], shared: Sequence[LaneCard], suit: BoardSuit, no_flush: Plane
) -> Steps[tuple[Plane, Planes]]:
    """Where anyone has one, and where each hand has the best. With a flush about, only suited."""

    def with_cards(ranks: Planes, cards: Sequence[LaneCard], suited: Planes) -> Planes:
        for card, lanes in zip(cards, suited):
            ranks = merged(ranks, card.rank_planes(lanes | no_flush))
        return ranks

    board, tops = with_cards(NO_RANKS, shared, suit.cards), []
    for hand in hands:
        yield
        tops.append(straight_tops(with_cards(board, hand.cards, hand.suited), HOLDEM)[-10:])
    yield
    found, highest = 0, list[Plane]()
    for holders in reversed([*zip(*tops)]):
        higher, found = found, union((found, *holders))
        highest.insert(0, found ^ higher)
    best = _folded(highest)
    return found, [union(map(and_, _folded(own), best)) for own in tops]


def _folded(tops: Planes) -> Planes:
    """Straights five ranks apart share no card, so no board allows both, and one plane will do."""
    return merged(tops[:5], tops[5:])
