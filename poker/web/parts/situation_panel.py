"""On Hand, the coach's advice for the betting that the user has described."""

from htpy import p

from poker.cards.money import Amounts
from poker.coach.facts.holding import Holding
from poker.coach.situations import situated_advice
from poker.web.parts.coach_panel import grounds
from poker.web.parts.glossary import explained
from poker.web.parts.markup import bar, headline, note
from poker.web.runtime.address import Address
from poker.web.runtime.updates import Update, show
from poker.words.on_situations import advice_without_chips, taken_for_granted, the_price


def coached(
    holding: Holding, address: Address, amounts: Amounts | None, name: str, verdict: str
) -> Update:
    found = situated_advice(holding, address.get, amounts)
    advice = found.advice
    return show(
        status=headline(name, advice_without_chips(advice)),
        price=amounts and [p[the_price(advice, amounts)], bar(advice.share, advice.needed)],
        situation=[p[explained(verdict)], note(taken_for_granted(found)), grounds(advice)],
    )
