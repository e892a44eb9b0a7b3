"""What the coach says at the five-card draw table."""

from poker.coach.draw_coach import CLEAR_EDGE, Decision, Reading
from poker.coach.facts.discards import Choice
from poker.coach.facts.price import Price
from poker.ranking.names import counted
from poker.table.events import Verb
from poker.words.figures import estimate, percent
from poker.words.on_discards import throw
from poker.words.on_holdings import price_verdict


def _your_chance(reading: Reading) -> str:
    chance = reading.chance
    return (
        f"{estimate(chance.share, False)} of the time against "
        f"{counted(chance.opponents, 'opponent')}, where a fair share is {percent(chance.fair)}"
    )


def suggestion(reading: Reading) -> str:
    """What to do, a colon, and why. It fits two lines on a phone."""
    held = estimate(reading.chance.share, False)
    if reading.discard and reading.advice is Verb.DRAW:
        return f"{throw(reading.view.cards, reading.discard.thrown)}: you win {held} of the time."
    if reading.price:
        raising = reading.advice is Verb.RAISE
        return price_verdict(reading.price, "Raise, or at least call" if raising else "")
    why = f"you win {held} of the time, and a fair share is {percent(reading.chance.fair)}."
    if reading.advice is Verb.BET:
        return f"{'Raise' if max(reading.view.bets) else 'Bet'}, up to the pot: {why}"
    thin = reading.chance.share > reading.chance.fair
    return f"Check, as your edge is thin: {why}" if thin else f"Check, which is free: {why}"


def plan(reading: Reading) -> str:
    """The discard that a bet or a call before the draw counts on."""
    if not reading.discard or reading.advice is Verb.DRAW:
        return ""
    return f"The figure counts on this draw: {throw(reading.view.cards, reading.discard.thrown)}."


ASSUMED = (
    "This assumes that everyone still in calls, that there is no more betting, and that opponents "
    "end with the hands that are usual for how they bet and draw."
)


def judgement(decision: Decision) -> str:
    """Why the decision was sound, or doubtful, on what was known then."""
    reading, event, chosen, overbet = decision
    if chosen and reading.discard:
        return _on_discard(decision, chosen, reading.discard)
    if overbet:
        return (
            f"That risked {overbet.call:,} to win {reading.view.pot:,}. Only good hands call so "
            f"much. Against those you needed {percent(overbet.needed)}, "
            f"and stood to win {estimate(overbet.held.share, False)} of the time."
        )
    chance = f"You stood to win {_your_chance(reading)}."
    if decision.is_bluff:
        dear = reading.price and reading.price.needed > reading.chance.fair
        figures = _on_price(reading.price) if reading.price and dear else chance
        return f"{figures} That is a bluff: it gains only if they fold."
    if event.is_bet_or_raise:
        return chance
    if reading.price and reading.price.close:
        return f"{_on_price(reading.price)} It was close either way."
    if reading.price:
        more = " That was enough to raise." if reading.can_press(CLEAR_EDGE) else ""
        return _on_price(reading.price) + more
    advice = "Checking was free." if decision.sound else "A bet would have made worse hands pay."
    return f"{chance} {advice}"


def summing_up(decisions: list[Decision]) -> str:
    """After a hand, in one line."""
    doubtful = next((each for each in decisions if not each.sound), None)
    if not doubtful:
        return "Nothing doubtful in that hand."
    return f"{doubtful.reading.view.stage}: doubtful. {judgement(doubtful)}"


def _on_price(price: Price) -> str:
    return (
        f"Calling needed {percent(price.needed)}, "
        f"and you stood to win {estimate(price.held.share, False)} of the time."
    )


def _on_discard(decision: Decision, chosen: Choice, advised: Choice) -> str:
    wins = f"That wins {estimate(chosen.share, False)} of the time."
    other = f"{throw(decision.reading.view.cards, advised.thrown)} to win"
    if not decision.sound:
        return f"{wins} {other} {estimate(advised.share, False)}."
    if chosen.standard:
        return f"{wins} It is a standard play."
    if advised.standard:
        return f"{wins} The standard play was not clearly better."
    return f"{wins} No other discard was clearly better."
