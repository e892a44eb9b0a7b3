"""Pot odds: the equity that a call needs, and whether a hand has it."""

from collections.abc import Callable
from typing import NamedTuple, Self

from poker.cards.card import Cards
from poker.cards.money import read_amounts, read_money
from poker.coach.facts.discards import advised_discard, after_throwing
from poker.coach.facts.holding import ANY_HAND, LOOSE, Holding, Tightness
from poker.coach.facts.strength import Chance, Standing, chance, strength
from poker.errors import PokerError, located
from poker.steps import Steps
from poker.table.setup import Said

CLOSE = 0.02
SURE = 0.99  # a hand that wins this often has nothing to fear from a raise


class PotOdds(NamedTuple):
    """What a call costs, and what it can win."""

    call: int
    final_pot: int  # with every bet in it, and the call
    show: Callable[[int], str] = str  # an amount, as the user wrote theirs

    @classmethod
    def facing(cls, call: int, total: int, show: Callable[[int], str] = str) -> Self:
        """`total` is the pot with every bet in it."""
        return cls(call, total + call, show)

    @property
    def total(self) -> int:
        return self.final_pot - self.call

    @property
    def needed(self) -> float:
        return self.call / self.final_pot


class Price(NamedTuple):
    call: int
    final_pot: int  # with the call in it
    held: Chance
    against_bettor: Chance | None = None  # if a call that beats random cards loses to likelier ones
    thrown: Cards = ()  # at a draw that `held` counts on
    without_draw: Chance | None = None
    nuts: bool = False  # too good for a mere call

    @property
    def needed(self) -> float:
        return PotOdds(self.call, self.final_pot).needed

    @property
    def worth_it(self) -> bool:
        return self.held.equity >= self.needed

    @property
    def close(self) -> bool:
        return abs(self.held.equity - self.needed) < CLOSE


def is_checked(said: Said) -> bool:
    """Whether the user says that a call costs nothing."""
    with located("Bet"):
        return bool(said("bet")) and not read_money(said("bet") or "")


def read_pot_odds(said: Said) -> PotOdds | None:
    """`total` is the pot with every bet in it, and `pot` is that less `bet`, the amount to call."""
    bet, total, pot = (said(key) or "" for key in ("bet", "total", "pot"))
    if not bet or not (total or pot) or is_checked(said):
        return None
    if total and pot:
        raise PokerError("Give the pot with every bet in it, or before the bet, but not both.")
    amounts = read_amounts([("Pot", total or pot), ("Bet", bet)])
    given, call = amounts.values
    if total and given < call:
        raise PokerError(f"Pot: with the bet in it, it is at least {amounts.show(call)}.")
    return PotOdds.facing(call, given if total else given + call, amounts.show)


def price(holding: Holding, odds: PotOdds, bettor: Tightness) -> Steps[Price]:
    held = yield from chance(holding, [bettor])
    found = Price(odds.call, odds.final_pot, held, nuts=_is_the_nuts(holding, held))
    if holding.game.has_draw:
        thrown, equity, _ = yield from advised_discard(holding.cards, [bettor])
        if thrown:
            drawing = Chance(1, equity, exact=False)
            found = found._replace(held=drawing, thrown=thrown, without_draw=found.held)
            holding = after_throwing(holding.cards, thrown)
    if bettor is ANY_HAND and found.worth_it and not holding.game.low:
        likelier = yield from chance(holding, [LOOSE])
        if likelier.equity < found.needed - CLOSE / 2:
            return found._replace(against_bettor=likelier)
    return found


def _is_the_nuts(holding: Holding, held: Chance) -> bool:
    """All but sure to win, or on the river beaten by nothing and better than the board."""
    if held.equity < SURE and len(holding.board) == 5 and not holding.game.low:
        standing = strength(holding)
        return isinstance(standing, Standing) and standing.unbeatable and standing.beats > 0
    return held.equity >= SURE
