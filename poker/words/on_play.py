"""What happened at the table, and what the coach makes of it."""

from poker.coach.draw_coach import Reading, Review
from poker.coach.facts.discards import Choice
from poker.ranking.games import Game
from poker.ranking.names import counted
from poker.table.events import Event, Money, Verb
from poker.table.view import View
from poker.words.figures import estimate, percent
from poker.words.on_holdings import opponent_hands, price_verdict, throw

CLOSE_DISCARD = 0.02
GOOD_EDGE, CLEAR_EDGE = 0.13, 0.3  # enough to suggest a bet, and to call not betting a mistake


def did(event: Event) -> str:
    """Such as `raised to 12`."""
    text = {
        Verb.ANTE: f"put in {event.paid:,}",
        Verb.POST: f"posted {event.paid:,}",
        Verb.FOLD: "folded",
        Verb.CHECK: "checked",
        Verb.CALL: f"called {event.paid:,}",
        Verb.BET: f"bet {event.total:,}",
        Verb.RAISE: f"raised to {event.total:,}",
        Verb.DRAW: f"drew {counted(event.drawn, 'card')}" if event.drawn else "kept all five",
    }[event.verb]
    return f"{text}, all-in" if event.all_in else text


def result(net: Money) -> str:
    if not net:
        return "You break even"
    return f"You {'win' if net > 0 else 'lose'} {counted(abs(int(net)), 'chip')}"


def _your_chance(reading: Reading) -> str:
    chance = reading.chance
    return (
        f"{estimate(chance.share, False)} of the time against "
        f"{counted(chance.opponents, 'opponent')}, where a fair share is {percent(chance.fair)}"
    )


def _worth_raising(view: View, reading: Reading, edge: float) -> bool:
    """It takes more to raise a player who has bet than to bet first."""
    bettors = any(e.round == view.round and e.is_bet_or_raise for e in view.events)
    return bool(view.options and view.options.may_raise) and reading.edge > edge + 0.2 * bettors


def suggestion(view: View, reading: Reading) -> str:
    raising = _worth_raising(view, reading, GOOD_EDGE)
    if reading.price:
        return price_verdict(reading.price, "Raise, or at least call" * raising)
    advice = "Bet, up to the size of the pot" if raising else "Check, which is free"
    return f"{advice}: you win {_your_chance(reading)}."


def assumptions(reading: Reading, game: Game) -> str:
    tightest = min(reading.opponents, key=lambda tightness: tightness.top_percent)
    who = "anyone who has bet holds" if tightest.at_least else "each opponent has"
    hands = f"{who} {opponent_hands(tightest, game)}"
    if not game.board:
        hands = "opponents end with the hands that are usual for how they bet and draw"
    drawing = " It counts on your best discard." if reading.discard else ""
    return (
        "This assumes that everyone still in calls, that there is no more betting, "
        f"and that {hands}.{drawing}"
    )


def judgement(review: Review) -> tuple[bool, str]:
    """Whether the decision was sound on what was known then, and why."""
    view, event, reading, chosen, _ = review
    if chosen and reading.discard:
        return _judge_discard(view, chosen, reading.discard)
    if event.is_bet_or_raise:
        return _judge_bet(review)
    missed = _worth_raising(view, reading, CLEAR_EDGE)
    if price := reading.price:
        figures = (
            f"Calling needed {percent(price.needed)}, "
            f"and you stood to win {estimate(price.held.share, False)} of the time."
        )
        if price.close:
            return True, f"{figures} It was close either way."
        figures += " That was enough to raise." * missed
        return price.worth_it == (event.verb is Verb.CALL), figures
    advice = "A bet would have made worse hands pay." if missed else "Checking was free."
    return not missed, f"You stood to win {_your_chance(reading)}. {advice}"


def _judge_discard(view: View, chosen: Choice, best: Choice) -> tuple[bool, str]:
    if best.share - chosen.share < CLOSE_DISCARD:
        return True, "No other discard was clearly better."
    return False, (
        f"That beats one usual opponent {estimate(chosen.share, False)} of the time. "
        f"{throw(view.cards, best.thrown)} to win {estimate(best.share, False)}."
    )


def _judge_bet(review: Review) -> tuple[bool, str]:
    if (overbet := review.overbet) and not overbet.worth_it:
        return False, (
            f"That risked {overbet.call} to win {review.view.pot}. Only good hands call so much, "
            f"and against those you win {estimate(overbet.held.share, False)} of the time."
        )
    chance = f"You stood to win {_your_chance(review.reading)}."
    if review.reading.edge >= 0:
        return True, chance
    return False, f"{chance} That is a bluff: it gains only if they fold."
