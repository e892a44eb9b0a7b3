"""The dealer: plays a hand out from a known deck, from the blinds to the payout."""

from collections.abc import Sequence
from dataclasses import replace

from poker.cards.card import Cards
from poker.errors import PokerError
from poker.ranking.games import Game
from poker.table.betting import Betting, blind_posters
from poker.table.events import Action, ActionType, Money
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import PlayedHand, Player
from poker.table.replay import betting_of, reach_round
from poker.table.view import View, view_of


class Deal:
    """A hand whose cards are all known, and the `stub` of the deck that is still to be dealt."""

    def __init__(self, hand: PlayedHand, stub: Cards) -> None:
        self.hand, self.stub, self.game, self.betting = hand, stub, hand.played, betting_of(hand)
        self._advance()

    @property
    def to_act(self) -> int | None:
        """None once the hand is over."""
        return self.betting.to_act

    def view(self) -> View:
        assert self.to_act is not None
        return view_of(self.to_act, self.betting, self.hand)

    def act(self, action: Action) -> None:
        drawer = self.to_act if action.type is ActionType.DRAW else None
        if drawer is not None and not set(action.thrown) <= set(self.hand.players[drawer].dealt):
            raise PokerError("Only cards in your hand can be thrown.")
        self.betting.act(action)
        players = list(self.hand.players)
        if drawer is not None:
            drawn = self._take(len(action.thrown))
            players[drawer] = players[drawer]._replace(thrown=action.thrown, drawn=drawn)
        self.hand = replace(self.hand, players=tuple(players), events=tuple(self.betting.events))
        self._advance()

    def _advance(self) -> None:
        betting, streets = self.betting, self.game.streets
        while self.to_act is None and len(betting.live) > 1 and betting.round + 1 < len(streets):
            reach_round(betting, self.game, betting.round + 1)
            more = self._take(streets[betting.round].board - len(self.hand.board))
            self.hand = replace(self.hand, board=self.hand.board + more)
        if self.to_act is None:
            paid = payouts(contest_at_end(self.hand), betting)
            players = (each._replace(collected=won) for each, won in zip(self.hand.players, paid))
            self.hand = replace(self.hand, players=tuple(players), finished=True)

    def _take(self, count: int) -> Cards:
        if count > len(self.stub):
            raise PokerError("The deck is too short.")
        taken, self.stub = self.stub[:count], self.stub[count:]
        return taken


def cards_needed(game: Game, players: int) -> int:
    return players * game.most * (1 + sum(street.draw for street in game.streets)) + game.board


def start_deal(
    game: Game,
    players: Sequence[Player],
    blinds: tuple[Money, Money],
    deck: Cards,
    *,
    id: str = "",
    hero: int | None = None,
) -> Deal:
    """Posts the blinds, and deals round the table, a card at a time."""
    count, big_blind = len(players), blinds[1]
    if len(deck) < cards_needed(game, count):
        raise PokerError("The deck is too short.")
    dealt = count * game.most
    seated = tuple(each._replace(dealt=deck[at:dealt:count]) for at, each in enumerate(players))
    betting = Betting([each.stack for each in players], big_blind)
    for player, blind in zip(blind_posters(count), blinds):
        betting.force(player, ActionType.POST, blind)
    events = tuple(betting.events)
    hand = PlayedHand(id, game.name, big_blind, seated, events, hero=hero, finished=False)
    return Deal(hand, deck[dealt:])
