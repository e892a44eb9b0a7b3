"""How the computer plays five-card draw: by rules of thumb."""

from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

from poker.cards.card import Cards
from poker.coach.facts.discards import after_throwing, is_four_card_draw, weigh
from poker.coach.facts.holding import ANY_HAND, LOOSE, holding_of
from poker.odds.job import Job
from poker.odds.planes import finish
from poker.ranking.hands import Hand
from poker.table.events import CALL, FOLD, Action, Verb, raise_to
from poker.table.view import View

TRIALS = 2_000


class Thumb(NamedTuple):
    caution: float  # how much a bet makes it doubt its own hand
    margin: float  # how far its chances must beat the price, as a factor
    value: float  # how far from a fair share towards certainty it must be to bet
    bluffs: float  # how often it bets a poor hand when the way looks clear
    sizes: tuple[float, ...]  # as shares of the pot


def play_draw(view: View, style: Thumb, rng: Random) -> Action:
    if not view.options:
        return Action(Verb.DRAW, thrown=_discard(view.cards))
    call, may_raise = view.options.call, view.options.may_raise
    fair = 1 / (len(view.opponents) + 1)
    # Each bet makes it likelier that the opponents hold more than random cards.
    chance = _equity(view, rng) ** (1 + style.caution * _pressure(view))
    last = view.player > max(view.opponents)
    chance *= 1.04 if last else 0.98
    raises = sum(event.round == view.round and event.verb is Verb.RAISE for event in view.events)
    # Hands in draw are mostly very good or very poor, so it takes more to raise with one.
    needed = style.value + 0.3 * raises
    strong = chance > fair + (1 - fair) * min(needed, 0.85) * min(1, 3 * fair)
    bluffing = rng.random() < style.bluffs * fair * (3 if last else 1.5) / (4 if call else 1)
    if may_raise and (strong or (bluffing and not raises and 4 * call < view.stacks[view.player])):
        return raise_to(view.sized(rng.choice(style.sizes)))
    # The margin allows for the betting still to come, and an all-in call has none.
    margin = style.margin if may_raise else 1
    return CALL if chance >= margin * float(call / view.pot_if_all_call()) else FOLD


def _equity(view: View, rng: Random) -> float:
    holding = holding_of(view)
    if not view.round:
        holding = after_throwing(view.cards, _discard(view.cards))
    spot = holding.to_the_end([ANY_HAND] * len(view.opponents))
    share = Job(spot, trials=TRIALS, seed=rng.getrandbits(32)).result().share[0]
    # Opponents who draw, and bet, end with much better than five random cards.
    return float(share ** (2 + _pressure(view)))


def _pressure(view: View) -> float:
    """From 0, while no opponent has bet, to about 2 for a large bet after earlier ones."""
    bets = sum(event.is_bet_or_raise and event.player in view.opponents for event in view.events)
    call = view.options.call if view.options and bets else 0
    return 0.2 * min(bets, 5) + 2 * float(call / (view.pot + call))


def _discard(cards: Cards) -> Cards:
    """The usual choice; where a draw to a flush or straight competes with it, the better one."""
    hand, counts = Hand(cards), Counter(card.rank for card in cards)
    if hand.is_straight or hand.is_flush:
        return ()
    usual = tuple(card for card in hand.cards[1:] if counts[card.rank] == 1)
    chases = [thrown for thrown in combinations(cards, 1) if is_four_card_draw(cards, thrown)]
    return finish(weigh(cards, [usual, *chases], [LOOSE], TRIALS))[0].thrown if chases else usual
