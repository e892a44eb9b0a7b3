"""Whether a call is worth its price."""

from typing import NamedTuple

from poker.cards.card import Cards
from poker.cards.money import Amounts, read_amounts
from poker.coach.facts.discards import advised_discard, after_throwing
from poker.coach.facts.holding import ANY_HAND, LOOSE, Holding, Tightness
from poker.coach.facts.strength import Chance, chance
from poker.errors import PokerError
from poker.odds.planes import Steps

CLOSE = 0.02


class Price(NamedTuple):
    call: int
    final_pot: int  # with the call in it
    held: Chance
    against_bettor: Chance | None = None  # if a call that beats random cards loses to likelier ones
    thrown: Cards = ()  # at a draw that `held` counts on
    without_draw: Chance | None = None

    @property
    def needed(self) -> float:
        return self.call / self.final_pot

    @property
    def worth_it(self) -> bool:
        return self.held.share >= self.needed

    @property
    def close(self) -> bool:
        return abs(self.held.share - self.needed) < CLOSE


def read_pot_and_bet(pot: str, bet: str) -> Amounts:
    amounts = read_amounts([("Pot", pot), ("Bet", bet)])
    if not amounts.values[1]:
        raise PokerError("Bet: there is nothing to call unless the bet is more than 0.")
    return amounts


def price(holding: Holding, amounts: Amounts, bettor: Tightness) -> Steps[Price]:
    """The pot is what was there before the bet."""
    pot, bet = amounts.values
    found = Price(bet, pot + 2 * bet, (yield from chance(holding, [bettor])))
    if holding.game.has_draw:
        thrown, share, _ = yield from advised_discard(holding.cards, [bettor])
        if thrown:
            drawing = Chance(1, share, exact=False)
            found = found._replace(held=drawing, thrown=thrown, without_draw=found.held)
            holding = after_throwing(holding.cards, thrown)
    if bettor is ANY_HAND and found.worth_it and not holding.game.low:
        likelier = yield from chance(holding, [LOOSE])
        if likelier.share < found.needed - CLOSE / 2:
            return found._replace(against_bettor=likelier)
    return found
