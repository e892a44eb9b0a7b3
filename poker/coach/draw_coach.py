"""The coach. It judges a turn from the player's `View`, so never by how the cards fell."""

from typing import NamedTuple

from poker.cards.card import Cards
from poker.coach.facts.discards import CLOSE_TRIALS, Choice, after_throwing, best_discards, weigh
from poker.coach.facts.drawn_hands import drawn_hand
from poker.coach.facts.holding import ANY_HAND, LOOSE, TIGHT, Holding, Tightness, holding_of
from poker.coach.facts.price import Price
from poker.coach.facts.strength import Chance, chance
from poker.odds.planes import Steps
from poker.table.events import Event, Verb
from poker.table.view import View

TRIALS = 260_000
OVERBET = 2  # times the pot


class Reading(NamedTuple):
    holding: Holding  # after the best discard, if the draw is still to come
    opponents: list[Tightness]
    chance: Chance
    price: Price | None  # if there is something to call
    discard: Choice | None

    @property
    def edge(self) -> float:
        """From 0 at a fair share to about 1 for a certain winner, however many are in."""
        fair = self.chance.fair
        return (self.chance.share - fair) / (1 - fair) / min(1, 3 * fair)


class Review(NamedTuple):
    view: View
    event: Event
    reading: Reading
    chosen: Choice | None  # the discard that was made
    overbet: Price | None  # a huge bet, against the tight hands that would call it


def assumed_opponents(view: View) -> list[Tightness]:
    """Those who have bet hold better than random cards. In draw, the cards drawn tell too."""
    bets = [event for event in view.events if event.is_bet_or_raise]
    if view.game.board:
        bettors = {event.player for event in bets}
        return [LOOSE if player in bettors else ANY_HAND for player in view.opponents]
    drawn = {event.player: event.drawn for event in view.events if event.verb is Verb.DRAW}
    bettors = {event.player for event in bets if event.round == view.round}
    return [drawn_hand(drawn.get(player), player in bettors) for player in view.opponents]


def read_turn(view: View) -> Steps[Reading]:
    holding, opponents, discard = holding_of(view), assumed_opponents(view), None
    if not view.game.board and not (view.round and view.options):
        discard, *_ = yield from best_discards(view.cards, [drawn_hand(None)])
        holding = after_throwing(view.cards, discard.thrown)
    held = yield from chance(holding, opponents, TRIALS)
    call = view.options.call if view.options else 0
    price = Price(int(call), int(view.pot_if_all_call()), held) if call else None
    return Reading(holding, opponents, held, price, discard)


def review(view: View, event: Event, thrown: Cards, reading: Reading) -> Steps[Review]:
    chosen = overbet = None
    if not view.options:
        (chosen,) = yield from weigh(view.cards, [thrown], [drawn_hand(None)], CLOSE_TRIALS)
    elif event.is_bet_or_raise:
        matched = min(event.total, max(view.bets[at] + view.stacks[at] for at in view.opponents))
        if matched - max(view.bets) > OVERBET * (view.pot + view.options.call):
            risked = matched - view.bets[view.player]
            held = yield from chance(reading.holding, [TIGHT], TRIALS)
            overbet = Price(int(risked), int(view.pot + risked + matched - max(view.bets)), held)
    return Review(view, event, reading, chosen, overbet)
