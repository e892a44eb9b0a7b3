"""Advice from a few facts: what is in the middle, what a call costs, and how many are still in."""

from typing import NamedTuple

from htpy import p

from poker.coach.facts.holding import Holding, tightness_named
from poker.coach.facts.pot_odds import PotOdds, price, read_pot_odds
from poker.coach.situations import asks_the_coach, situated_advice
from poker.errors import PokerError
from poker.web.hand.study import each_hand, study
from poker.web.parts.coach_panel import evidence
from poker.web.parts.glossary import explained
from poker.web.parts.markup import bar, headline, note
from poker.web.runtime.messages import Exchange, Query, Screen, Show
from poker.words import advice as words
from poker.words.holdings import price_assumes, price_verdict


class Named(NamedTuple):
    name: str
    verdict: str


def quick_advice(holding: Holding, query: Query, named: Named) -> Exchange[bool]:
    """It takes the verdict's place in the answer. Gives whether the coach read the betting."""
    said = query.address.get
    try:
        odds = read_pot_odds(said)
        if asks_the_coach(holding.game, said, odds):
            yield from _coached(holding, query, odds, named.name)
            return True
        if odds:
            yield from _by_the_price(holding, odds, said("opponent", "any"), named)
        elif not query.address.is_blank("bet", "total", "pot"):
            yield Show(price=note(words.what_is_missing(holding.game, said)))
    except PokerError as error:
        yield Show(alert=p[str(error)])
    return False


def _by_the_price(holding: Holding, odds: PotOdds, opponent: str, named: Named) -> Screen:
    bettor = tightness_named("any" if holding.game.low else opponent)
    found = yield from price(holding, odds, bettor)
    call, final_pot = odds.show(odds.call), odds.show(odds.final_pot)
    yield Show(
        status=headline(named.name, price_verdict(found)),
        price=[
            p[explained(named.verdict)],
            bar(found.held.equity, found.needed),
            note(price_assumes(call, final_pot, found, bettor, holding.game)),
        ],
    )


def _coached(holding: Holding, query: Query, odds: PotOdds | None, name: str) -> Screen:
    found = situated_advice(holding, query.address.get, odds)
    advice = found.advice
    line = words.call_or_fold(advice, odds) if odds else words.advice_without_chips(advice)
    paying = odds and [bar(advice.share, odds.needed), note(words.what_you_pay(odds))]
    yield Show(
        status=headline(name, line),
        price=[paying, note(words.taken_for_granted(found))],
        situation=[evidence(advice, in_blinds=True), study(advice, query.address)],
    )
    if query.action.get("do") == "each-hand":
        yield from each_hand(advice)
