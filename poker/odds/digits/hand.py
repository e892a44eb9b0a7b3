"""What two hole cards make with the board, other than straights."""

from collections.abc import Sequence

from poker.odds.digits.board import BoardRanks, BoardSuit
from poker.odds.digits.decks import LaneCard
from poker.odds.digits.numbers import unlike
from poker.odds.planes.bits import Plane, union


class LaneHand:
    """A category's plane is right wherever that category is better than the board's own."""

    def __init__(
        self, cards: Sequence[LaneCard], board: BoardRanks, suit: BoardSuit, every: Plane
    ) -> None:
        self.cards = cards
        self.differing = unlike(cards[0].rank, cards[1].rank)
        self.pocket_pair = every ^ union(self.differing)

        self.matches = one, two = [*map(board.match, cards)]
        self.matches_other, group = one.other | two.other, one.group | two.group
        self.set = self.pocket_pair & one.other
        self.pair = self.matches_other | self.pocket_pair
        self.two_pairs = self.pair & board.pair | one.other & two.other ^ self.set
        self.trips = group | self.set
        self.quads = group & (self.pocket_pair | board.trips) | self.set & board.full_house

        self.suited = first, second = [*map(suit.has, cards)]
        self.flush = first & second & suit.three | (first | second) & suit.four
