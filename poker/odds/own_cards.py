"""The field where players share no cards: draw and stud."""

from collections.abc import Iterator

from poker.odds.features import count_in_binary, count_ranks, ranks_in_suit, straight_tops
from poker.odds.knockout import Holds, Offers, Wanted, holds_from
from poker.odds.planes import HIGH_FIRST, Plane, Planes, at_least, union
from poker.ranking.games import Game


class OwnCards:
    def __init__(self, game: Game, cards_each: int, every: Plane) -> None:
        self.game, self.cards_each, self.every = game, cards_each, every
        self.holds: list[Holds] = []
        self._groups: list[tuple[Planes, Planes, Planes]] = []
        self._fillers: list[tuple[Planes, Planes, Planes]] = []

    def seat(self, cards: Planes) -> None:
        one, two, three, four = count_ranks(cards)
        flush, playing = self._flush(cards, one)
        tops = straight_tops(playing, self.game)
        pair, two_pairs = at_least(two, 2)
        self.holds.append(
            holds_from(union(tops), flush, pair, two_pairs, union(three), union(four))
        )
        self._groups.append((two, three, four))
        self._fillers.append((playing, tops, two))

    def _flush(self, cards: Planes, ranks: Planes) -> tuple[Plane, Planes]:
        """Where there is a flush, and the ranks that may play: only its own, where there is."""
        if self.cards_each == 5:
            a, b, c, d = (union(cards[place::4]) for place in range(4))
            return self.every ^ (a & b | c & d | (a | b) & (c | d)), ranks
        counts = (count_in_binary(cards[place::4]) for place in range(4))
        suit = [fours & (twos | units) for units, twos, fours in counts]
        flush = union(suit)
        plain = self.every ^ flush
        return flush, [held & plain | on for held, on in zip(ranks, ranks_in_suit(cards, suit))]

    def groups(self, wanted: Wanted) -> Iterator[Offers]:
        for rank in HIGH_FIRST:
            offers = [
                union((two[rank] & wanted.pairs, three[rank] & wanted.trips, four[rank]))
                for two, three, four in self._groups
            ]
            yield 0, offers

    def kickers(self, wanted: Wanted) -> Iterator[Offers]:
        for rank in HIGH_FIRST:
            offers = [
                union(
                    (ranks[rank] & wanted.single, tops[rank] & wanted.run, two[rank] & wanted.house)
                )
                for ranks, tops, two in self._fillers
            ]
            yield 0, offers
