"""Advice on one hand."""

from collections.abc import Sequence
from math import ceil

from poker.coach.facts.grades import Grade, grade_of
from poker.coach.facts.holding import ANY_HAND, Holding, Tightness
from poker.coach.facts.outs import Outs
from poker.coach.facts.pot_odds import CLOSE, Price, is_checked
from poker.coach.facts.strength import Chance, Place, Standing, Strength
from poker.english import counted, listed
from poker.ranking.categories import Category
from poker.ranking.games import HOLDEM, Game
from poker.ranking.names import PHRASES, PLURAL, SINGULAR
from poker.study.hand_kinds import Draw
from poker.table.setup import Said
from poker.words.figures import estimate, percent, signs


def starting_name(holding: Holding) -> str:
    if not holding.game.has_ranges:
        return "Before the flop"
    low, high = sorted(holding.cards, key=lambda card: card.rank)
    if high.rank == low.rank:
        return f"A pair of {PLURAL[high.rank]}"
    suits = "of one suit" if high.suit is low.suit else "of different suits"
    return f"{SINGULAR[high.rank].title()} and {SINGULAR[low.rank]} {suits}"


def verdict(strength: Strength, outs: Outs | None = None, draws: Sequence[Draw] = ()) -> str:
    """How good the hand is, and what it is drawing to. `draws` are for a game with no board."""
    grade, _, why = _verdict(strength).partition(":")
    if grade in map(str, (Grade.MIDDLING, Grade.WEAK)) and (draws or (outs and outs.is_big_draw)):
        grade += " for now, but a good draw"
    low = " A low flush often loses to a higher one." if outs and outs.low_flush else ""
    return f"{grade}:{why} {_draws_held(outs.draws if outs else draws)}{low}".strip()


def _verdict(strength: Strength) -> str:
    match strength:
        case Place(_, place, among, top):
            half = f"best {ceil(100 * top)}%" if top <= 0.5 else "weaker half"
            return (
                f"{grade_of(strength)}: number {place} of the {among} starting hands, "
                f"in the {half} of what you can be dealt."
            )
        case Chance(_, equity, exact):
            return (
                f"{grade_of(strength)}: wins {estimate(equity, exact)} of the time "
                "against one random hand."
            )
    return _standing_verdict(strength)


def _standing_verdict(standing: Standing) -> str:
    beats, ties, _, exact, unbeatable = standing
    total = standing.total
    tying = percent(ties / total) if exact else estimate(ties / total, False)
    if unbeatable and not beats:
        return "A split: every hand an opponent could hold ties with yours."
    if unbeatable:
        level = f", though {tying} tie with it" if ties else ""
        return f"The best possible: no hand an opponent could hold beats yours{level}."
    if exact:
        whole = 100 * beats // total
        ahead = f"{whole}%" if whole else "under 1%" if beats else "none"
    else:
        ahead = estimate(beats / total, False) if beats else "almost none"
    level = f", and level with {tying}" if ties > 0.05 * total else ""
    grade = grade_of(standing)
    title = "Most often a split" if ties > beats and grade is not Grade.WEAK else grade
    return f"{title}: ahead of {ahead} of the hands an opponent could hold{level}."


def standing_in_full(standing: Standing) -> str:
    beats, ties, trails, exact, unbeatable = standing
    if not exact:
        if unbeatable:
            return "Right now no hand beats you."
        return f"Right now {estimate(trails / standing.total, exact)} of random hands beat you."
    return (
        f"Of the {standing.total:,} hands an opponent could hold, right now you beat {beats:,}, "
        f"tie with {ties:,} and trail {trails:,}."
    )


def ways(count: int, standing: Standing) -> str:
    return counted(count, "hand") if standing.exact else estimate(count / standing.total, False)


def against(chance: Chance) -> str:
    return (
        f"{counted(chance.opponents, 'opponent')}: {estimate(chance.equity, chance.exact)} "
        f"(a fair share is {percent(chance.fair)})"
    )


CHANCES_ASSUME = (
    "This is your equity if each opponent holds random cards and everyone stays to the end."
)


def _draws_held(draws: Sequence[Draw]) -> str:
    names = [
        "two overcards"
        if draw is Draw.OVERCARDS
        else f"{'an' if draw is Draw.OPEN_ENDED else 'a'} {draw.value}"
        for draw in draws
    ]
    return f"You have {listed(names)}." if names else ""


def outs_in_full(outs: Outs) -> str:
    if not outs.total:
        return "No single card lifts you to a better kind of hand, except by helping everyone."
    improve = "improves" if outs.total == 1 else "improve"
    return (
        f"{outs.total} of the {outs.unseen} unseen cards {improve} your hand. The chance that one "
        f"comes by the river is {percent(outs.by_river)}. A better hand can still lose."
    )


def made_by(outs: Outs, kind: Category) -> str:
    """Such as `a flush`, or `a higher straight` for someone who has a straight."""
    if kind is not outs.now:
        return PHRASES[kind]
    return f"a higher {PHRASES[kind].removeprefix('a ')}"


def opponent_hands(tightness: Tightness, game: Game) -> str:
    if not tightness.at_least:
        return "random cards"
    if game.has_ranges:
        return f"one of the best {tightness.top_percent}% of starting hands"
    ending = "" if game.has_draw else " by the end"
    return f"{PHRASES[tightness.at_least]} or better{ending}"


def what_is_missing(game: Game, said: Said) -> str:
    if not said("bet"):
        return f"Add what a call costs you{', or 0 if nobody has bet' * (game is HOLDEM)}."
    return (
        "There is nothing to call." if is_checked(said) else "Add the pot to learn whether to call."
    )


def price_verdict(price: Price, advice: str = "") -> str:
    chances = [price.held, *filter(None, [price.against_bettor])]
    decimals = 1 if any(abs(each.equity - price.needed) < CLOSE for each in chances) else 0
    needed, held = percent(price.needed, decimals), _chance(price.held, decimals)
    drawing = f" by drawing {counted(len(price.thrown), 'card')}" if price.thrown else ""
    if price.against_bettor:
        return (
            f"Call only if they would bet any hand: you need to win {needed} of the time, and you "
            f"win {held}{drawing} against random cards, but "
            f"{_chance(price.against_bettor, decimals)} against even a loose player's hands."
        )
    if price.nuts and not advice:
        advice = "Raise if you can"
    if not advice:
        advice = "Call" if price.worth_it else "Fold"
        if held.removeprefix("about ") == needed:
            advice = "Call or fold, as you like"
        elif price.close:
            advice += ", but it is close"
    return f"{advice}: you need to win {needed} of the time, and you win {held}{drawing}."


def _chance(chance: Chance, decimals: int = 0) -> str:
    if not chance.exact and not decimals:
        return estimate(chance.equity, False)
    shown = percent(chance.equity, decimals)
    return shown if chance.exact or not shown[0].isdigit() else f"about {shown}"


def price_assumes(call: str, final_pot: str, price: Price, bettor: Tightness, game: Game) -> str:
    split = "a split counts as half a win"
    if len(game.sides) > 1:
        split = "half or a quarter of it counts as that much of a win"
    text = (
        f"You pay {call} for a pot of {final_pot}, and {split}. This assumes "
        f"no more betting, and that the opponent holds {opponent_hands(bettor, game)}."
    )
    if bettor is ANY_HAND:
        text += " Someone who bets usually has better than that."
    if price.without_draw:
        text += (
            f" It counts on throwing {signs(price.thrown)}. If the draw is already over, "
            f"you win {_chance(price.without_draw)}."
        )
    return text
