"""Which cards to throw in five-card draw."""

from collections.abc import Iterable
from itertools import combinations
from math import comb
from typing import NamedTuple

from poker.cards.card import Cards
from poker.coach.facts.holding import Holding, Tightness
from poker.odds.job import Job
from poker.odds.pictures import Pictures
from poker.odds.planes import Steps
from poker.odds.spot import Seat, Spot, indexes
from poker.ranking.categories import Category
from poker.ranking.games import DRAW

# Every choice gets a rough look, and only the leaders a close one.
ROUGH_TRIALS = 16_000
CLOSE_TRIALS = 390_000
LEADERS = 6


class Choice(NamedTuple):
    thrown: Cards
    share: float  # of the pot, against the opponents' hands


class Outcomes(NamedTuple):
    ways: dict[Category, int]  # the best first
    total: int

    def at_least(self, category: Category) -> int:
        return sum(ways for kind, ways in self.ways.items() if kind >= category)


def every_choice(cards: Cards) -> list[Cards]:
    return [thrown for size in range(6) for thrown in combinations(cards, size)]


def after_throwing(cards: Cards, thrown: Cards) -> Holding:
    return Holding(tuple(card for card in cards if card not in thrown), (), DRAW, thrown)


def weigh(
    cards: Cards, choices: Iterable[Cards], opponents: list[Tightness], trials: int
) -> Steps[list[Choice]]:
    """These choices, the best first."""
    weighed = []
    for thrown in choices:
        job = Job(after_throwing(cards, thrown).to_the_end(opponents), trials=trials, seed=0)
        yield from job.slices()
        weighed.append(Choice(thrown, job.result().share[0]))
        yield
    # A hand that nothing beats is not broken up for a difference that is only noise.
    return sorted(weighed, key=lambda choice: -choice.share + 0.0003 * len(choice.thrown))


def best_discards(cards: Cards, opponents: list[Tightness]) -> Steps[list[Choice]]:
    """All 32 choices, the best first."""
    rough = yield from weigh(cards, every_choice(cards), opponents, ROUGH_TRIALS)
    leaders = [choice.thrown for choice in rough[:LEADERS]]
    return (yield from weigh(cards, leaders, opponents, CLOSE_TRIALS)) + rough[LEADERS:]


def outcomes(cards: Cards, thrown: Cards) -> Steps[Outcomes]:
    """Every hand that the draw can make, counted."""
    kept = indexes(after_throwing(cards, thrown).cards)
    spot = Spot(DRAW, (Seat(kept, len(thrown)),), dead=indexes(thrown))
    pictures = Pictures(spot)
    yield from Job(spot, exact=True, tally=pictures).slices()
    total = comb(len(spot.stub), len(thrown))
    ways = {kind: round(share * total) for kind, share in pictures.categories(0).items() if share}
    return Outcomes(ways, total)


def worth_showing(cards: Cards, ranked: list[Choice], count: int = 3) -> list[Choice]:
    """The best few, and the best one-card draw to a flush or straight, which people ask about."""
    chases = (choice for choice in ranked if is_four_card_draw(cards, choice.thrown))
    chase = next(chases, ranked[0])
    return ranked[:count] + [chase] * (chase not in ranked[:count])


def is_four_card_draw(cards: Cards, thrown: Cards) -> bool:
    """Whether four cards of a suit, or four in a row, are kept."""
    kept = [card for card in cards if card not in thrown]
    ranks = {card.rank for card in kept}
    return len(ranks) == len(kept) == 4 and (
        len({card.suit for card in kept}) == 1 or max(ranks) - min(ranks) == 3
    )
