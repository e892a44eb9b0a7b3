"""Drills at a table: turns and betting, push or fold, starting hands, and calling a line."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from poker.cards.card import CARDS, Cards
from poker.coach.advice import Advice
from poker.coach.groups import COMBOS
from poker.coach.review import is_mistake
from poker.coach.situations import Bettor, Opening, Situated, Situation, situated
from poker.english import YOU
from poker.odds.spot import cards_at
from poker.practice.short_tables import STACKS, clear_hand
from poker.practice.sitting import BIG_BLIND, BUY_IN, SMALL_BLIND
from poker.ranges.combos import starting_hands
from poker.ranges.hand_order import HAND_ORDER
from poker.ranking.games import HOLDEM
from poker.study.push_fold import Chart, Strategy, chart
from poker.table.deal import Deal, start_deal
from poker.table.events import CALL, FOLD, Action, ActionType, raise_to
from poker.table.played_hand import Player
from poker.table.positions import Position
from poker.table.setup import SEAT_NAMES

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn")


def staged(
    names: Sequence[str],
    hero: int,
    own: Cards,
    board: Cards,
    actions: Iterable[Action],
    stack: int = BUY_IN,
    style: str = "",
) -> Deal:
    """Hold'em, with the hero's cards and the board as given."""
    deck, count = [card for card in HOLDEM.deck if card not in own + board], len(names)
    for place, card in enumerate(own):
        deck.insert(place * count + hero, card)
    deck[2 * count : 2 * count] = board
    players = [Player(name, stack, style="" if name == YOU else style) for name in names]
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


class ShortStack(NamedTuple):
    chart: Chart
    side: Strategy
    hand: str
    deal: Deal


def short_stack(rng: Random, *, pushing: bool) -> ShortStack:
    stack = rng.choice(STACKS)
    found, chips = chart(stack), stack * BIG_BLIND
    side = found.push if pushing else found.call
    hand, cards = clear_hand(side, rng)
    # Heads-up, the small blind has the button and sits last.
    names, actions = (["Ann", YOU], []) if pushing else ([YOU, "Ann"], [raise_to(chips)])
    return ShortStack(found, side, hand, staged(names, names.index(YOU), cards, (), actions, chips))


CLEAR_EDGE = 0.06  # how far the equity must be from the pot odds, for a call or fold to be asked
TEMPTING = 130  # of the 169 starting hands: nobody needs practice at folding the rest

_LINES: dict[str, list[tuple[Bettor, ...]]] = {
    "flop": [(Bettor.THEY,)],
    "turn": [(Bettor.THEY, Bettor.THEY), (Bettor.NOBODY, Bettor.THEY)],
    "river": [
        (Bettor.THEY, Bettor.THEY, Bettor.THEY),
        (Bettor.THEY, Bettor.NOBODY, Bettor.THEY),
        (Bettor.NOBODY, Bettor.THEY, Bettor.THEY),
    ],
    "raised": [(Bettor.RAISED,), (Bettor.ME, Bettor.RAISED)],
}


def opening_spot(seat: Position, opening: Opening, hand: str = "AA") -> Situated:
    cards = cards_at(starting_hands()[hand][0])
    return situated(Situation(seat, opening), cards, (), BIG_BLIND)


def starting_question(topic: str, rng: Random) -> Situated:
    """`topic` is a seat to open from, the big blind facing a raise, or `raised` for other seats."""
    seat = SEAT_NAMES.get(topic) or rng.choice(list(Position)[1:5])
    facing = topic not in SEAT_NAMES or seat is Position.BIG_BLIND
    situation = Situation(seat, Opening.RAISED if facing else Opening.FIRST)
    tempting, folding = HAND_ORDER["holdem"].split()[:TEMPTING], rng.random() < 0.5
    while True:
        cards = cards_at(rng.choice(starting_hands()[rng.choice(tempting)]))
        found = situated(situation, cards, (), BIG_BLIND)
        if (found.advice.action is ActionType.FOLD) == folding:
            return found


def line_question(topic: str, rng: Random) -> Situated:
    """With cards that would have come this far, and an answer that isn't close."""
    wanted = rng.choice((ActionType.FOLD, ActionType.CALL))
    while True:
        bettors = rng.choice(_LINES[topic])
        raiser = topic == "raised"
        seat = rng.choice((Position.CUTOFF, Position.BUTTON) if raiser else (Position.BIG_BLIND,))
        situation = Situation(seat, Opening.FIRST if raiser else Opening.RAISED, bettors)
        *board, first, second = rng.sample(CARDS, len(bettors) + 4)
        advice = situated(situation, (first, second), tuple(board), BIG_BLIND).advice
        own = advice.line.reads[advice.view.player]
        for combo in rng.choices(COMBOS, own.weights, k=12):
            if not set(board).isdisjoint(cards_at(combo)):
                continue
            found = situated(situation, cards_at(combo), tuple(board), BIG_BLIND)
            edge = found.advice.share - found.advice.needed
            teaches = CLEAR_EDGE < (edge if wanted is ActionType.CALL else -edge) < 0.3
            if teaches and found.advice.action is wanted and len(right_calls(found.advice)) == 1:
                return found


def right_calls(advice: Advice) -> set[ActionType]:
    """Of a fold and a call, those that a review wouldn't mark."""
    return {move.type for move in (FOLD, CALL) if not is_mistake(advice, move)}
