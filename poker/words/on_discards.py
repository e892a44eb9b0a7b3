"""Which cards to throw in five-card draw."""

from poker.cards.card import Cards
from poker.coach.facts.discards import Choice, Outcomes, after_throwing, is_four_card_draw
from poker.coach.facts.holding import Tightness
from poker.ranking.categories import Category
from poker.ranking.games import Game
from poker.ranking.names import PHRASES, TITLES, counted
from poker.words.figures import estimate, signs
from poker.words.on_holdings import opponent_hands

SAMPLING_NOISE = 0.005


def throw(cards: Cards, thrown: Cards) -> str:
    kept = after_throwing(cards, thrown).cards
    if thrown and kept:
        return f"Keep {signs(kept)} and throw {signs(thrown)}"
    return "Throw all five" if thrown else "Keep all five"


def discard_result(cards: Cards, choice: Choice, outcomes: Outcomes, now: Category) -> str:
    text = f"Wins {estimate(choice.share, False)} of the time."
    # Nobody draws to a straight in the hope of a pair.
    floor = Category.THREE_OF_A_KIND if is_four_card_draw(cards, choice.thrown) else now
    better = [kind for kind in outcomes.ways if kind > max(now, floor)]
    if choice.thrown and better:
        least = min(better)
        made = f"{PHRASES[least]} or better" if len(better) > 1 else PHRASES[least]
        text += f" Makes {made} {counted(outcomes.at_least(least), 'time')} in {outcomes.total:,}."
    return text


def why_first(cards: Cards, ranked: list[Choice]) -> str:
    """What puts the advised choice first, if it isn't its figure alone."""
    first, behind = ranked[0], max(choice.share for choice in ranked) - ranked[0].share
    if not first.standard:
        return ""
    if behind <= 0:
        return "This is the standard play."
    if behind < SAMPLING_NOISE:
        return "This is the standard play, and no other does clearly better."
    if is_four_card_draw(cards, first.thrown):
        return (
            "This is the standard play. Another wins more often if nobody bets, but mostly with "
            "hands too weak to call a bet. A straight or a flush wins big pots."
        )
    return "This is the standard play, though against such strong hands another wins more often."


def every_outcome(outcomes: Outcomes) -> str:
    made = ", ".join(f"{TITLES[kind]} {count:,}" for kind, count in outcomes.ways.items())
    return f"Of {outcomes.total:,} draws: {made}." if outcomes.total > 1 else ""


def discards_assume(opponents: int, tightness: Tightness, game: Game) -> str:
    ending = opponent_hands(tightness, game) if tightness.at_least else "five random cards"
    return (
        "The best of the 32 choices. Each figure is the chance of beating "
        f"{counted(opponents, 'opponent')} with {ending}."
    )
