"""Sides: the ways in which a game's pot, or half of it, can be won."""

from typing import NamedTuple

from poker.cards.card import Rank


class Side(NamedTuple):
    name: str  # of the half of the pot that it wins
    low: bool = False  # the worst hand wins
    ace_to_five: bool = False  # aces are lowest, and straights and flushes don't count
    qualifier: Rank | None = None  # only five different ranks, none above this, can win

    def height(self, rank: int) -> int:
        return 1 if self.ace_to_five and rank == Rank.ACE else rank

    @property
    def ranks(self) -> list[Rank]:
        """Those that may play, from the lowest up."""
        top = self.qualifier or Rank.ACE
        return sorted((rank for rank in Rank if self.height(rank) <= top), key=self.height)


HIGH = Side("high")
ACE_TO_FIVE = Side("low", low=True, ace_to_five=True)
EIGHT_OR_BETTER = ACE_TO_FIVE._replace(qualifier=Rank.EIGHT)
DEUCE_TO_SEVEN = Side("low", low=True)
