"""What an opponent in five-card draw ends with, going by what they were seen to do."""

from poker.coach.facts.holding import LOOSE, Tightness
from poker.coach.facts.rarity import in_five_cards
from poker.ranking.categories import Category
from poker.ranking.games import DRAW

_CLASSES = (Category.STRAIGHT, Category.TWO_PAIR, Category.ONE_PAIR, Category.HIGH_CARD)
# In 100 hands: a straight or better, two pair or trips, a pair, and nothing; by cards drawn.
# A pair that draws three improves 29 times in 100. The mixes of starting hands are estimates.
_ENDINGS = {
    None: (4, 34, 54, 8),
    0: (85, 10, 3, 2),
    1: (14, 45, 12, 29),
    2: (7, 53, 36, 4),
    3: (1, 27, 68, 4),
    4: (1, 8, 42, 49),
    5: (1, 7, 42, 50),
}
_AFTER_A_BET = (2, 2, 1, 0.5)


def drawn_hand(cards_drawn: int | None, has_bet: bool = False) -> Tightness:
    """Random hands, reweighted to that mix. None is someone who stays in and has yet to draw."""
    counts, endings, ceiling = in_five_cards(DRAW), [], max(Category) + 1
    for floor, share, boost in zip(_CLASSES, _ENDINGS[cards_drawn], _AFTER_A_BET):
        at_random = sum(count for kind, count in counts.items() if floor <= kind < ceiling)
        endings.append((floor, share * (boost if has_bet else 1) / at_random))
        ceiling = floor
    return LOOSE._replace(name="drawn", endings=tuple(endings))
