"""The evaluator for two hole cards and a shared board: hold'em and short deck.

The board is analysed once, into masks that say what a hole card would complete in each deal. Each
player then costs only a few operations against those masks.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from poker.odds.planes.bits import (
    HIGH_FIRST,
    Plane,
    Planes,
    at_least,
    merged,
    parity,
    union,
    without,
)
from poker.odds.planes.features import Board, ranks_held, ranks_in_suit, straight_tops
from poker.odds.planes.knockout import Holds, RankHolders, Wanted, holds_from
from poker.ranking.games import Game


class _Player(NamedTuple):
    held: Planes
    playing: Planes  # the same, but only those of the suit where there is a flush
    pocket_pair: Plane
    match: Plane  # holds a rank of which the board has one card, or three
    match_pair: Plane  # holds a rank of which it has two or more
    both_match: Plane  # on a board with no pair
    flush: Plane


class HoldemEvaluator:
    """Without `losers_matter`, a straight may be overlooked where someone else has a flush."""

    def __init__(self, game: Game, board: Board, every: Plane, *, losers_matter: bool) -> None:
        self.game, self.board, self.every = game, board, every
        self._losers_matter = losers_matter
        self._players: list[_Player] = []
        self._pair, self._two_pairs = at_least(board.counts.two, 2)
        self._trips, self._quads = union(board.counts.three), union(board.counts.four)
        self._unpaired = every ^ self._pair
        # With four of a suit on the board, look for a card of it. With three, for one outside it.
        self._just_three = board.three_suited ^ board.four_suited
        self._suit_masks = [suit ^ self._just_three for suit in board.suit]
        self._rank_masks: dict[int, tuple[Plane, Plane]] = {}

    def add_player(self, cards: Planes) -> None:
        board, held = self.board, ranks_held(cards)
        pocket_pair, flush, playing = parity(held), 0, held
        if board.three_suited:
            masked = ranks_in_suit(cards, self._suit_masks)
            flush = board.five_suited | union(masked) ^ self._just_three
            both_play = self.every ^ flush & board.four_suited
            playing = [own and own & both_play | suited for own, suited in zip(held, masked)]
        masks = [(own, *self._board_masks(rank)) for rank, own in enumerate(held) if own]
        match = union(own & odd for own, odd, _ in masks)
        other = union(own & others for own, _, others in masks)
        both_match = without(self._unpaired, other | pocket_pair)
        self._players.append(
            _Player(held, playing, pocket_pair, match, other & self._pair, both_match, flush)
        )

    def _board_masks(self, rank: int) -> tuple[Plane, Plane]:
        """Where the board has one or three; and where it has more than one, or none and no pair."""
        if rank not in self._rank_masks:
            one, two, three, _ = (counts[rank] for counts in self.board.counts)
            single = one ^ two
            self._rank_masks[rank] = single | three, (one | self._unpaired) ^ single
        return self._rank_masks[rank]

    @cached_property
    def _straight_tops(self) -> list[Planes]:
        """Where there is a flush, only its suit counts."""

        @cache
        def from_the_board(player: int | None) -> Planes:
            players = self._players if player is None else [self._players[player]]
            plain = self.every ^ union(player.flush for player in players)
            ranks = self.board.counts.one
            if plain == self.every:
                return ranks
            return [rank & plain | suited for rank, suited in zip(ranks, self.board.suited)]

        tops = []
        for place, player in enumerate(self._players):
            shared = from_the_board(place if self._losers_matter else None)
            tops.append(straight_tops(merged(player.playing, shared), self.game))
        return tops

    @cached_property
    def holds(self) -> list[Holds]:
        found = []
        for player, tops in zip(self._players, self._straight_tops):
            _, _, pocket_pair, match, match_pair, both_match, flush = player
            own_pair = match | pocket_pair
            found.append(
                holds_from(
                    straight=union(tops),
                    flush=flush,
                    pair=self._pair | own_pair,
                    two_pairs=self._two_pairs | self._pair & own_pair | both_match,
                    trips=self._trips | match_pair | pocket_pair & match,
                    quads=self._quads | match_pair & (pocket_pair | self._trips & match),
                )
            )
        return found

    def groups(self, wanted: Wanted) -> Iterator[RankHolders]:
        players = self._players
        pocket_plays = [
            player.pocket_pair & (wanted.pairs | wanted.trips & player.match | player.match_pair)
            for player in players
        ]
        trips = wanted.trips | self._quads
        for rank in HIGH_FIRST:
            one, two, three, _ = (counts[rank] for counts in self.board.counts)
            complete = two & wanted.pairs | three & trips
            held = [player.held[rank] for player in players]
            lacks_one = any(held) and one & wanted.pairs | two & wanted.trips | three
            yield complete, [own and own & (lacks_one | it) for own, it in zip(held, pocket_plays)]

    def kickers(self, wanted: Wanted) -> Iterator[RankHolders]:
        counts, plain = self.board.counts, wanted.single ^ wanted.flush
        pocket_fills = [player.pocket_pair & wanted.house for player in self._players]
        for rank in HIGH_FIRST:
            one, two, suited = counts.one[rank], counts.two[rank], self.board.suited[rank]
            held = [player.playing[rank] for player in self._players]
            any_card = any(held) and wanted.single | wanted.house & one
            holders = [
                union((own and own & (any_card | fills), tops[rank] & wanted.run))
                for own, fills, tops in zip(held, pocket_fills, self._straight_tops)
            ]
            yield union((one & plain, suited & wanted.flush, two & wanted.house)), holders
