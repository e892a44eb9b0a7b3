"""A game of many hands: the moving button, rebuys, and the computer's turns."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import NamedTuple

from poker.cards.card import Cards, write_cards
from poker.coach.player_types import UNSEEN, Tendency, after_seeing
from poker.english import YOU
from poker.errors import PokerError, quoted
from poker.practice.opponents import decide, style_named
from poker.ranking.games import DRAW, HOLDEM, Game
from poker.referee.deck import Deck
from poker.table.deal import Deal, cards_needed, start_deal
from poker.table.events import Action, Money
from poker.table.played_hand import PLAY_TABLE, Origin, PlayedHand, Player

SMALL_BLIND, BIG_BLIND = 1, 2
BUY_IN = 100 * BIG_BLIND
MOST_CHIPS = 10**12


class Playable(NamedTuple):
    game: Game
    most_seats: int


PLAYABLE = {each.game.name: each for each in (Playable(HOLDEM, 9), Playable(DRAW, 5))}


def playable_named(name: str) -> Playable:
    if name not in PLAYABLE:
        raise PokerError(f"{quoted(name)} can't be played here. Choose {' or '.join(PLAYABLE)}.")
    return PLAYABLE[name]


class Sitting:
    """The hand in progress. With a seed, every hand follows from it. The user has seat 1."""

    def __init__(self, deal: Deal, seed: str, tendencies: Sequence[Tendency] = ()) -> None:
        self.deal, self.seed = deal, seed
        # By player, from the hands before this one.
        self.tendencies = tuple(tendencies) or (UNSEEN,) * len(deal.hand.players)

    @property
    def hand(self) -> PlayedHand:
        return self.deal.hand

    @property
    def over(self) -> bool:
        return self.hand.finished

    @property
    def user(self) -> int:
        assert self.hand.hero is not None
        return self.hand.hero

    @property
    def users_turn(self) -> bool:
        return self.deal.to_act == self.user

    @property
    def styles(self) -> list[str]:
        """Of the computer's seats, from the user's left."""
        players = self.hand.players
        return [each.style for each in players[self.user + 1 :] + players[: self.user]]

    def act(self, action: Action) -> None:
        self.deal.act(action)

    def play_computer(self) -> None:
        """Its chance moves follow from what it sees, so a reload can't change them."""
        view = self.deal.view()
        paid = " ".join(str(event.paid) for event in view.events)
        rng = Random(f"{self.hand.id} {write_cards(view.cards + view.board)} {paid}")
        self.act(decide(view, style_named(view.styles[view.player]), rng, self.tendencies))

    def next_hand(self) -> "Sitting":
        """The button moves on, and anyone who is out of chips buys in again."""
        hand = self.hand
        players = [
            Player(each.name, stack or BUY_IN, seat=each.seat, style=each.style)
            for each, stack in zip(hand.players, hand.final_stacks)
        ]
        seen = [after_seeing(each, at, hand.events) for at, each in enumerate(self.tendencies)]
        deal = _shuffled_deal(hand.played, [*players[1:], players[0]], int(hand.id) + 1, self.seed)
        return Sitting(deal, self.seed, [*seen[1:], seen[0]])


def sit_down(game: Game, styles: Sequence[str], seed: str) -> Sitting:
    players = seated([BUY_IN] * (len(styles) + 1), styles, button=0)
    return Sitting(_shuffled_deal(game, players, 1, seed), seed)


def seated(stacks: Sequence[Money], styles: Sequence[str], button: int) -> list[Player]:
    """From the left of the button. `stacks` and `button` count from the user's chair."""
    players = [
        Player(f"Bot {chair}" if chair else YOU, stack, seat=chair + 1, style=style)
        for chair, (stack, style) in enumerate(zip(stacks, ["", *styles], strict=True))
    ]
    return players[button + 1 :] + players[: button + 1]


def table_deal(game: Game, players: Sequence[Player], deck: Cards, number: int, when: str) -> Deal:
    user = [each.seat for each in players].index(1)
    deal = start_deal(game, players, (SMALL_BLIND, BIG_BLIND), deck, id=str(number), hero=user)
    deal.hand = replace(deal.hand, origin=Origin(PLAY_TABLE, when=when))
    return deal


def _shuffled_deal(game: Game, players: Sequence[Player], number: int, seed: str) -> Deal:
    deck = Deck(f"{seed} {number}" if seed else None)
    cards = tuple(deck.deal_card() for _ in range(cards_needed(game, len(players))))
    return table_deal(game, players, cards, number, datetime.now().isoformat(timespec="seconds"))
