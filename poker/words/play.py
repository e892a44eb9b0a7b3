"""What happened at the table, and what the coach makes of it."""

from poker.games import Game
from poker.names import counted
from poker.play.coach import Reading, Review
from poker.play.deal import Event
from poker.words.advice import opponent_hands, price_verdict, throw
from poker.words.figures import estimate, percent

CLOSE_DISCARD = 0.015


def did(event: Event) -> str:
    """Such as `raised to 12`."""
    text = {
        "post": f"posted {event.amount}",
        "fold": "folded",
        "check": "checked",
        "call": f"called {event.amount}",
        "bet": f"bet {event.amount}",
        "raise": f"raised to {event.amount}",
        "draw": f"drew {counted(event.amount, 'card')}" if event.amount else "kept all five",
    }[event.verb]
    return f"{text}, all-in" if event.all_in else text


def result(net: int) -> str:
    if not net:
        return "You break even"
    return f"You {'win' if net > 0 else 'lose'} {counted(abs(net), 'chip')}"


def _your_chance(reading: Reading) -> str:
    chance = reading.chance
    return (
        f"{estimate(chance.share, False)} of the time against "
        f"{counted(chance.opponents, 'opponent')}, where a fair share is {percent(chance.fair)}"
    )


def suggestion(reading: Reading, may_raise: bool) -> str:
    bet = may_raise and reading.worth_a_bet
    if reading.price:
        return price_verdict(reading.price) + " That is enough to raise." * bet
    return f"{'Bet' if bet else 'Check, which is free'}: you win {_your_chance(reading)}."


def assumptions(reading: Reading, game: Game) -> str:
    tightest = min(reading.opponents, key=lambda tightness: tightness.top_percent)
    who = "anyone who has bet holds" if game.board and tightest.at_least else "each opponent has"
    drawing = " It counts on your best discard." if reading.discard else ""
    return (
        "This assumes that everyone still in calls, that there is no more betting, "
        f"and that {who} {opponent_hands(tightest, game)}.{drawing}"
    )


def judgement(review: Review) -> tuple[bool, str]:
    """Whether the decision was sound on what was known then, and why."""
    view, action, reading, chosen = review
    if chosen and reading.discard:
        best = reading.discard
        if best.share - chosen.share < CLOSE_DISCARD:
            return True, "No other discard was clearly better."
        return False, (
            f"That wins {estimate(chosen.share, False)} of the time. "
            f"{throw(view.cards, best.thrown)} to win {estimate(best.share, False)}."
        )
    chance, price = f"You stood to win {_your_chance(reading)}.", reading.price
    if action.kind == "raise":
        if reading.chance.share >= reading.chance.fair:
            return True, chance
        return False, f"{chance} That is a bluff: it gains only if they fold."
    if price:
        figures = (
            f"Calling needed {percent(price.needed)}, "
            f"and you stood to win {estimate(price.held.share, False)} of the time."
        )
        if price.close:
            return True, f"{figures} It was close either way."
        return price.worth_it == (action.kind == "call"), figures
    if reading.worth_a_bet and view.options and view.options.raise_to:
        return False, f"{chance} A bet would have made worse hands pay."
    return True, f"{chance} Checking was free."
