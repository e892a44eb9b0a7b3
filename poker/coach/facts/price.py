"""Whether a call is worth its price."""

from typing import NamedTuple

from poker.cards.money import Amounts, read_amounts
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
    if bettor is ANY_HAND and found.worth_it:
        likelier = yield from chance(holding, [LOOSE])
        if likelier.share < found.needed:
            return found._replace(against_bettor=likelier)
    return found
