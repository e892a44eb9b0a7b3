"""One hand of poker, whether from the Play table, a PHH file or a poker site."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from poker.cards.card import Cards
from poker.ranking.games import Game, game_named
from poker.table.events import ActionType, Event, Money

UNKNOWN_STACK = Decimal("Infinity")
PLAY_TABLE, ENTERED = "Play table", "Your table"  # the sites of hands played here, and entered here


class Limit(StrEnum):
    NONE = "no-limit"
    POT = "pot-limit"
    FIXED = "fixed-limit"


class Finish(NamedTuple):
    """What a hand's text says of a player's tournament."""

    place: int = 0
    prize: Money = 0
    bounties: Money = 0
    rebuys: Money = 0  # what they cost
    unit: str = ""  # the prize's currency


class Player(NamedTuple):
    name: str
    stack: Money  # before the antes and blinds, or `UNKNOWN_STACK`
    dealt: Cards = ()  # empty where unknown
    collected: Money = 0  # winnings, plus any uncalled bet
    seat: int = 0  # the chair's number, from 1; 0 where unknown
    style: str = ""  # a bot's playing style, or in an entered hand, the kind that the user marked
    thrown: Cards = ()
    drawn: Cards = ()
    cashed: Money = 0  # gained or lost beside the pot, by a cash-out or insurance
    finish: Finish = Finish()

    @property
    def cards(self) -> Cards:
        """After the draw, if there has been one."""
        if not self.thrown:
            return self.dealt + self.drawn
        return tuple(card for card in self.dealt if card not in self.thrown) + self.drawn


class Origin(NamedTuple):
    site: str = ""
    table: str = ""
    when: str = ""  # ISO 8601, by the site's own clock
    unit: str = ""  # a currency's code; empty for chips
    tournament: str = ""  # its number or name; empty for a cash game
    buy_in: str = ""  # with its fee, and after a space, its currency


@dataclass(frozen=True)
class PlayedHand:
    """Players sit clockwise from the left of the button, so the last has the button."""

    id: str
    game: str
    big_blind: Money
    players: tuple[Player, ...]
    events: tuple[Event, ...]
    board: Cards = ()  # as far as it is known
    hero: int | None = None
    finished: bool = True
    other_boards: tuple[Cards, ...] = ()  # each whole, where the hand was run more than once
    limit: Limit = Limit.NONE
    origin: Origin = field(default_factory=Origin)
    unclaimed: Cards = ()  # the hero's cards, where the file doesn't say who the hero is

    @property
    def played(self) -> Game:
        return game_named(self.game)

    @property
    def picked(self) -> bool:
        """Whether the user chose to enter it, so that it is no fair sample of their play."""
        return self.origin.site == ENTERED

    @property
    def undecided(self) -> bool:
        """It is over, but who won isn't known."""
        return self.finished and not any(player.collected for player in self.players)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def stacks(self) -> list[Money]:
        return [player.stack for player in self.players]

    @property
    def cards(self) -> list[Cards]:
        return [player.cards for player in self.players]

    @property
    def paid(self) -> list[Money]:
        paid: list[Money] = [0] * len(self.players)
        for event in self.events:
            if event.paid:
                paid[event.player] += event.paid
        return paid

    @property
    def nets(self) -> list[Money]:
        return [player.collected - paid for player, paid in zip(self.players, self.paid)]

    @property
    def final_stacks(self) -> list[Money]:
        return [stack + net for stack, net in zip(self.stacks, self.nets)]

    @property
    def rake(self) -> Money:
        """All that the house kept. It is negative if the house added to the pot."""
        return -sum(self.nets) if self.finished and not self.undecided else 0

    @property
    def live(self) -> list[int]:
        fold = ActionType.FOLD  # Looking a member up is slow.
        folded = {event.player for event in self.events if event.type is fold}
        return [player for player in range(len(self.players)) if player not in folded]

    def seen_by(self, name: str) -> "PlayedHand":
        """With the named player as the hero, or with none if that player wasn't dealt in."""
        if name not in self.names:
            return replace(self, hero=None)
        hero, players = self.names.index(name), list(self.players)
        seen = {*self.board, *(card for player in players for card in player.dealt)}
        if not players[hero].dealt and seen.isdisjoint(self.unclaimed):
            players[hero] = players[hero]._replace(dealt=self.unclaimed)
        return replace(self, hero=hero, players=tuple(players))
