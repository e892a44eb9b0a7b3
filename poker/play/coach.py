"""The coach. It judges a turn from the player's `View`, so never by how the cards fell."""

from typing import NamedTuple

from poker.advice.discards import CLOSE_TRIALS, Choice, after_throwing, best_discards, weigh
from poker.advice.holding import ANY_HAND, LOOSE, Holding, Tightness
from poker.advice.price import Price
from poker.advice.strength import Chance, chance
from poker.odds.planes import Steps
from poker.play.deal import Action, View

TRIALS = 100_000


class Reading(NamedTuple):
    opponents: list[Tightness]
    chance: Chance
    price: Price | None  # if there is something to call
    discard: Choice | None  # the best, if the draw is still to come

    @property
    def worth_a_bet(self) -> bool:
        fair = self.chance.fair
        return self.chance.share > fair + (1 - fair) * 0.2 * min(1, 3 * fair)


class Review(NamedTuple):
    view: View
    action: Action
    reading: Reading
    chosen: Choice | None  # the discard that was made


def holding_of(view: View) -> Holding:
    return Holding(view.cards, view.board, view.game, view.thrown)


def assumed_opponents(view: View) -> list[Tightness]:
    """Those who have bet hold better than random cards. In draw, so does anyone who stays in."""
    bettors = {event.player for event in view.events if event.verb in ("bet", "raise")}
    return [
        LOOSE if player in bettors or not view.game.board else ANY_HAND for player in view.opponents
    ]


def read_turn(view: View) -> Steps[Reading]:
    holding, opponents, discard = holding_of(view), assumed_opponents(view), None
    if not view.game.board and not (view.round and view.options):
        discard, *_ = yield from best_discards(view.cards, opponents)
        holding = after_throwing(view.cards, discard.thrown)
    held = yield from chance(holding, opponents, TRIALS)
    call = view.options.call if view.options else 0
    price = Price(call, view.pot_if_all_call(), held) if call else None
    return Reading(opponents, held, price, discard)


def review(view: View, action: Action, reading: Reading) -> Steps[Review]:
    chosen = None
    if not view.options:
        (chosen,) = yield from weigh(view.cards, [action.thrown], reading.opponents, CLOSE_TRIALS)
    return Review(view, action, reading, chosen)
