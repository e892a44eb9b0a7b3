"""Advice on one hand."""

from math import ceil

from poker.cards.card import Cards
from poker.coach.facts.discards import Choice, Outcomes, after_throwing
from poker.coach.facts.holding import ANY_HAND, Holding, Tightness
from poker.coach.facts.outs import Draw, Outs
from poker.coach.facts.price import Price
from poker.coach.facts.strength import Chance, Place, Standing, Strength
from poker.ranking.categories import Category
from poker.ranking.games import Game
from poker.ranking.names import PHRASES, PLURAL, SINGULAR, TITLES, counted, listed
from poker.words.figures import estimate, percent, signs

GRADES = ("Very strong", "Strong", "Decent", "Middling", "Weak")
# The least that earns each grade but the last.
_BY_STANDING = (0.98, 0.85, 0.65, 0.4)
_BY_PLACE = (0.965, 0.85, 0.7, 0.5)
_BY_CHANCE = (0.65, 0.59, 0.53, 0.47)


def starting_name(holding: Holding) -> str:
    if not holding.game.has_ranges:
        return "Before the flop"
    low, high = sorted(holding.cards, key=lambda card: card.rank)
    if high.rank == low.rank:
        return f"A pair of {PLURAL[high.rank]}"
    suits = "of one suit" if high.suit is low.suit else "of different suits"
    return f"{SINGULAR[high.rank].title()} and {SINGULAR[low.rank]} {suits}"


def _grade(value: float, floors: tuple[float, ...]) -> str:
    return GRADES[sum(value < floor for floor in floors)]


def verdict(strength: Strength, outs: Outs | None = None) -> str:
    """How good the hand is, and what it is drawing to."""
    grade, _, ground = _verdict(strength).partition(":")
    big = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
    if outs and grade in GRADES[3:] and sum(len(outs.by_category.get(k, [])) for k in big) >= 8:
        grade += " for now, but a good draw"
    return f"{grade}:{ground} {_draws_held(outs)}".strip()


def _verdict(strength: Strength) -> str:
    match strength:
        case Place(_, place, among, top):
            half = f"best {ceil(100 * top)}%" if top <= 0.5 else "weaker half"
            return (
                f"{_grade(1 - top, _BY_PLACE)}: number {place} of the {among} starting hands, "
                f"in the {half} of what you can be dealt."
            )
        case Chance(_, share, exact):
            return (
                f"{_grade(share, _BY_CHANCE)}: wins {estimate(share, exact)} of the time "
                "against one random hand."
            )
    return _standing_verdict(strength)


def _standing_verdict(standing: Standing) -> str:
    beats, ties, trails, exact = standing
    total = standing.total
    if exact and not trails:
        if not beats:
            return "A split: every hand an opponent could hold ties with yours."
        level = f", though {percent(ties / total)} tie with it" if ties else ""
        return f"The best possible: no hand an opponent could hold beats yours{level}."
    whole = 100 * beats // total if exact else min(round(100 * beats / total), 99)
    ahead = f"{'' if exact else 'about '}{whole}%" if whole else "under 1%" if beats else "none"
    if not exact and not beats:
        ahead = "almost none"
    level = f", and level with {percent(ties / total)}" if ties > 0.05 * total else ""
    grade = _grade((beats + ties / 2) / total, _BY_STANDING)
    return f"{grade}: ahead of {ahead} of the hands an opponent could hold{level}."


def standing_in_full(standing: Standing) -> str:
    beats, ties, trails, exact = standing
    if not exact:
        return f"Right now {estimate(trails / standing.total, exact)} of random hands beat you."
    return (
        f"Of the {standing.total:,} hands an opponent could hold, right now you beat {beats:,}, "
        f"tie with {ties:,} and trail {trails:,}."
    )


def ways(count: int, standing: Standing) -> str:
    return counted(count, "hand") if standing.exact else estimate(count / standing.total, False)


def against(chance: Chance) -> str:
    return (
        f"{counted(chance.opponents, 'opponent')}: {estimate(chance.share, chance.exact)} "
        f"(a fair share is {percent(chance.fair)})"
    )


CHANCES_ASSUME = (
    "This is your equity if each opponent holds random cards and everyone stays to the end."
)


def _draws_held(outs: Outs | None) -> str:
    names = [
        "two overcards"
        if draw is Draw.OVERCARDS
        else f"{'an' if draw is Draw.OPEN_ENDED else 'a'} {draw.value}"
        for draw in (outs.draws if outs else [])
    ]
    return f"You have {listed(names)}." if names else ""


def outs_in_full(outs: Outs) -> str:
    if not outs.total:
        return "No single card lifts you to a better kind of hand, except by helping everyone."
    return (
        f"{outs.total} of the {outs.unseen} unseen cards improve{'s' * (outs.total == 1)} your "
        f"hand. The chance that one comes by the river is {percent(outs.by_river)}. "
        "A better hand can still lose."
    )


def opponent_hands(tightness: Tightness, game: Game) -> str:
    if not tightness.at_least:
        return "random cards"
    if game.has_ranges:
        return f"one of the best {tightness.top_percent}% of starting hands"
    ending = "" if game.classroom else " by the end"
    return f"{PHRASES[tightness.at_least]} or better{ending}"


def price_verdict(price: Price, advice: str = "") -> str:
    decimals = 1 if price.close else 0
    needed, held = percent(price.needed, decimals), _chance(price.held, decimals)
    if price.against_bettor:
        return (
            f"Call only if they would bet any hand: you need to win {needed} of the time, and "
            f"you win {held} against random cards, but {_chance(price.against_bettor)} against "
            "even a loose player's hands."
        )
    advice = advice or f"{'Call' if price.worth_it else 'Fold'}{', but it is close' * price.close}"
    return f"{advice}: you need to win {needed} of the time, and you win {held}."


def _chance(chance: Chance, decimals: int = 0) -> str:
    if chance.exact:
        return percent(chance.share, decimals)
    return f"about {percent(chance.share, 1)}" if decimals else estimate(chance.share, False)


def price_assumes(call: str, final_pot: str, bettor: Tightness, game: Game) -> str:
    caution = " Someone who bets usually has better than that." * (bettor is ANY_HAND)
    return (
        f"You pay {call} for a pot of {final_pot}, and a split counts as half a win. This assumes "
        f"no more betting{' or drawing' * game.classroom}, and that the opponent holds "
        f"{opponent_hands(bettor, game)}.{caution}"
    )


def throw(cards: Cards, thrown: Cards) -> str:
    kept = after_throwing(cards, thrown).cards
    if thrown and kept:
        return f"Keep {signs(kept)} and throw {signs(thrown)}"
    return "Throw all five" if thrown else "Keep all five"


def discard_result(choice: Choice, outcomes: Outcomes, now: Category) -> str:
    wins = f"Wins {estimate(choice.share, False)} of the time."
    better = {kind: count for kind, count in outcomes.ways.items() if kind > now}
    if not choice.thrown or not better:
        return wins
    least = min(better)
    made = PHRASES[least] + " or better" * (len(better) > 1)
    return f"{wins} Makes {made} {counted(outcomes.at_least(least), 'time')} in {outcomes.total:,}."


def every_outcome(outcomes: Outcomes) -> str:
    made = ", ".join(f"{TITLES[kind]} {count:,}" for kind, count in outcomes.ways.items())
    return f"Of {outcomes.total:,} draws: {made}." if outcomes.total > 1 else ""


def discards_assume(opponents: int, tightness: Tightness, game: Game) -> str:
    ending = opponent_hands(tightness, game) if tightness.at_least else "five random cards"
    return (
        "The best of the 32 choices, ranked by the chance of beating "
        f"{counted(opponents, 'opponent')} with {ending}."
    )
