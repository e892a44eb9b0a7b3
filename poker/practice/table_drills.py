"""Hands set up at a table, for the lessons and for the drills about betting and turns."""

from collections.abc import Iterable, Sequence
from random import Random

from poker.cards.card import Cards
from poker.practice.sitting import BIG_BLIND, BUY_IN, SMALL_BLIND
from poker.ranking.games import HOLDEM
from poker.ranking.names import YOU
from poker.table.deal import Deal, start_deal
from poker.table.events import CALL, FOLD, Action, raise_to
from poker.table.played_hand import Player

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn")


def staged(
    names: Sequence[str],
    hero: int,
    own: Cards,
    board: Cards,
    actions: Iterable[Action],
    stack: int = BUY_IN,
) -> Deal:
    """Hold'em, with the hero's cards and the board as given."""
    deck, count = [card for card in HOLDEM.deck if card not in own + board], len(names)
    for place, card in enumerate(own):
        deck.insert(place * count + hero, card)
    deck[2 * count : 2 * count] = board
    players = [Player(name, stack) for name in names]
    deal = start_deal(HOLDEM, players, (SMALL_BLIND, BIG_BLIND), tuple(deck), hero=hero)
    for action in actions:
        deal.act(action)
    return deal


def after_the_blinds(rng: Random) -> Deal:
    names = rng.sample(_NAMES, rng.randint(4, 6))
    hero = rng.randrange(len(names))
    names[hero] = YOU
    cards = tuple(rng.sample(HOLDEM.deck, 7))
    return staged(names, hero, cards[:2], cards[2:], ())


def _any_action(deal: Deal, rng: Random) -> Action:
    options, raises = deal.betting.options(deal.view().player), max(deal.betting.bets) < 12
    choices = [CALL, CALL]
    if options.call and deal.to_act != deal.hand.hero:
        choices.append(FOLD)
    if options.may_raise and raises:
        choices.append(raise_to(deal.view().sized(rng.choice((0.5, 1)))))
    return rng.choice(choices)


def on_your_turn(rng: Random, *, facing_a_bet: bool) -> Deal:
    """Facing a bet, the hero already has chips in, so the call costs less than the bet."""
    while True:
        deal = after_the_blinds(rng)
        while deal.to_act is not None and deal.betting.round < 2:
            if deal.to_act == deal.hand.hero:
                owes = deal.betting.options(deal.to_act).call and deal.betting.bets[deal.to_act]
                free = not deal.betting.options(deal.to_act).call
                if owes if facing_a_bet else free:
                    return deal
            deal.act(_any_action(deal, rng))


def at_the_flop(rng: Random) -> Deal:
    """With at least three players still in, and at least one out."""
    while True:
        deal = after_the_blinds(rng)
        while deal.to_act is not None and not deal.betting.round:
            deal.act(_any_action(deal, rng))
        if 3 <= len(deal.betting.waiting) == len(deal.betting.live) < len(deal.hand.players):
            return deal
