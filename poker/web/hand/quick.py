"""Advice from a few facts: what is in the middle, what a call costs, and how many are still in."""

from typing import NamedTuple

from htpy import p

from poker.coach.facts.holding import Holding, tightness_named
from poker.coach.facts.pot_odds import PotOdds, price, read_pot_odds
from poker.coach.situation_keys import asks_the_coach
from poker.errors import PokerError
from poker.web.parts.glossary import explained
from poker.web.parts.markup import bar, headline, note
from poker.web.runtime.messages import Exchange, Query, Screen, Show
from poker.words.holdings import price_assumes, price_verdict, what_is_missing


class Named(NamedTuple):
    name: str
    verdict: str


def quick_advice(holding: Holding, query: Query, named: Named) -> Exchange[bool]:
    """It takes the verdict's place in the answer. Gives whether the coach read the betting."""
    said = query.address.get
    try:
        odds = read_pot_odds(said)
        if asks_the_coach(holding.game, said, odds):
            # Here, as the coach takes long to compile, and a plain verdict does without it.
            from poker.web.hand.coached import coached

            yield from coached(holding, query, odds, named.name)
            return True
        if odds:
            yield from _by_the_price(holding, odds, said("opponent", "any"), named)
        elif not query.address.is_blank("bet", "total", "pot"):
            yield Show(price=note(what_is_missing(holding.game, said)))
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
