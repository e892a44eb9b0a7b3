"""The field where each player adds two cards to a shared board: hold'em and short deck.

The board is counted once. A player's two cards then only fill in what it lacks.
"""

from typing import NamedTuple

from poker.odds.features import Board, ranks_held, ranks_in_suit, straight_tops
from poker.odds.knockout import Holds, Wanted, holds_from
from poker.odds.planes import Plane, Planes, at_least, parity, union
from poker.ranking.games import Game


class _Player(NamedTuple):
    held: Planes
    pocket_pair: Plane
    playing: Planes  # with the board; where there is a flush, only its ranks
    straight_tops: Planes


class TwoCards:
    def __init__(self, game: Game, board: Board, every: Plane) -> None:
        self.game, self.board, self.every = game, board, every
        self.holds: list[Holds] = []
        self._players: list[_Player] = []
        self._pair, self._two_pairs = at_least(board.counts.two, 2)
        self._trips, self._quads = union(board.counts.three), union(board.counts.four)

    def seat(self, cards: Planes) -> None:
        one, two, three, _ = self.board.counts
        held = ranks_held(cards)
        pocket_pair = parity(held)
        flush, playing = self._flush(cards, held)
        tops = straight_tops(playing, self.game)
        self._players.append(_Player(held, pocket_pair, playing, tops))

        matches = [own & shared for own, shared in zip(held, one)]
        match = union(matches)
        both_match = match ^ parity(matches)
        match_pair = union([own & shared for own, shared in zip(held, two)])
        match_trips = union([own & shared for own, shared in zip(held, three)])
        pocket_matches = pocket_pair & match
        new_pair = both_match | match ^ match_pair | pocket_pair ^ pocket_matches
        self.holds.append(
            holds_from(
                straight=union(tops),
                flush=flush,
                pair=self._pair | new_pair,
                two_pairs=self._two_pairs | self._pair & new_pair | both_match,
                trips=self._trips | match_pair | pocket_matches,
                quads=self._quads | match_trips | pocket_pair & match_pair,
            )
        )

    def _flush(self, cards: Planes, held: Planes) -> tuple[Plane, Planes]:
        board = self.board
        ranks = [own | shared if own else shared for own, shared in zip(held, board.counts.one)]
        if not board.three_suited:
            return 0, ranks
        suited = ranks_in_suit(cards, board.suit)
        one_suited = union(suited)
        both_suited = one_suited ^ parity(suited)
        flush = board.five_suited | board.four_suited & one_suited | both_suited
        plain = self.every ^ flush
        return flush, [
            rank & plain | shared | own if own else rank & plain | shared
            for rank, shared, own in zip(ranks, board.suited, suited)
        ]

    def groups(self, rank: int, wanted: Wanted) -> tuple[Plane, Planes]:
        one, two, three, four = (counts[rank] for counts in self.board.counts)
        complete = two & wanted.pairs | three & wanted.trips | four
        if not any(player.held[rank] for player in self._players):
            return complete, [0] * len(self._players)
        lacks_one = one & wanted.pairs | two & wanted.trips | three
        lacks_two = wanted.pairs | one & wanted.trips | two
        return complete, [
            held[rank] and held[rank] & (lacks_one | pocket_pair & lacks_two)
            for held, pocket_pair, _, _ in self._players
        ]

    def kickers(self, rank: int, wanted: Wanted) -> Planes:
        counts = self.board.counts
        any_card = wanted.single | wanted.house & counts.two[rank]
        offers = []
        for held, pocket_pair, playing, tops in self._players:
            offer = playing[rank] & any_card
            if tops[rank]:
                offer |= tops[rank] & wanted.run
            if held[rank]:
                offer |= held[rank] & wanted.house & (counts.one[rank] | pocket_pair)
            offers.append(offer)
        return offers
