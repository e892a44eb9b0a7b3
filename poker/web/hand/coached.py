"""The coach's answer to the quick form, in hold'em."""

from poker.coach.facts.holding import Holding
from poker.coach.facts.pot_odds import PotOdds
from poker.coach.situations import situated_advice
from poker.web.hand.study import each_hand, study
from poker.web.parts.coach_panel import evidence
from poker.web.parts.markup import bar, headline, note
from poker.web.runtime.messages import Query, Screen, Show
from poker.words import advice as words


def coached(holding: Holding, query: Query, odds: PotOdds | None, name: str) -> Screen:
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
