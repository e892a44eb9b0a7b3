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
from poker.words.on_situations import (
    advice_without_chips,
    call_or_fold,
    taken_for_granted,
    what_you_pay,
)


def coached(
    holding: Holding, address: Address, amounts: Amounts | None, name: str, verdict: str
) -> Update:
    found = situated_advice(holding, address.get, amounts)
    advice = found.advice
    line = call_or_fold(advice) if amounts else advice_without_chips(advice)
    return show(
        status=headline(name, line),
        price=amounts and [p[line], bar(advice.share, advice.needed), note(what_you_pay(amounts))],
        situation=[p[explained(verdict)], note(taken_for_granted(found)), grounds(advice)],
    )
