"""Drills that the coach marks: which hands to play, and whether to call a line of bets."""

from random import Random

from poker.cards.card import CARDS
from poker.coach.brain.choice import RAISES
from poker.coach.brain.groups import COMBOS
from poker.coach.brain.policy import Move
from poker.coach.charts import chart_for
from poker.coach.situations import SEAT_NAMES, Bettor, Opening, Situated, Situation, situated
from poker.odds.spot import cards_at
from poker.practice.sitting import BIG_BLIND
from poker.ranges.combos import starting_hands
from poker.ranges.hand_order import HAND_ORDER
from poker.table.events import Verb
from poker.table.positions import Position

CLEAR = 0.8  # how sure the coach must be, for a call or fold to be asked
CLEAR_EDGE = 0.06  # and how far the share must be from the price
TEMPTING = 110  # of the 169 starting hands: nobody needs practice at folding the rest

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
    chart = chart_for(opening_spot(seat, situation.opening).advice.view)
    order = HAND_ORDER["holdem"].split()
    played = [hand for hand in order if chart[hand] is not Verb.FOLD]
    folded = [hand for hand in order if chart[hand] is Verb.FOLD][: max(TEMPTING - len(played), 40)]
    while True:
        hand = rng.choice(rng.choice((played, folded)))
        cards = cards_at(rng.choice(starting_hands()[hand]))
        found = situated(situation, cards, (), BIG_BLIND)
        if found.advice.action is chart[hand]:
            return found


def line_question(topic: str, rng: Random) -> Situated:
    """With cards that would have come this far, and an answer that isn't close."""
    wanted = rng.choice((Move.FOLD, Move.STAY))
    while True:
        bettors = rng.choice(_LINES[topic])
        raiser = topic == "raised"
        seat = rng.choice((Position.CUTOFF, Position.BUTTON) if raiser else (Position.BIG_BLIND,))
        situation = Situation(seat, Opening.FIRST if raiser else Opening.RAISED, bettors)
        *board, first, second = rng.sample(CARDS, len(bettors) + 4)
        advice = situated(situation, (first, second), tuple(board), BIG_BLIND).advice
        own = advice.choice.line.reads[advice.view.player]
        for combo in rng.choices(COMBOS, own.weights, k=12):
            found = situated(situation, cards_at(combo), tuple(board), BIG_BLIND)
            edge = found.advice.share - found.advice.needed
            teaches = CLEAR_EDGE < (edge if wanted is Move.STAY else -edge) < 0.3
            if teaches and _is_clear(found, wanted):
                return found


def _is_clear(found: Situated, move: Move) -> bool:
    choice = found.advice.choice
    raising = sum(choice.usual[each] for each in RAISES)
    return choice.best is move and choice.usual[move] > CLEAR * (1 - raising)
