"""The reference evaluator: the value of five cards under a game and a rule set.

A hand takes the first category whose pattern it matches, and ties are broken by its ranks. The
faster evaluators, `hand_numbers` and `odds.planes`, are tested against this one.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from poker.cards.card import Cards, Rank, pattern_key
from poker.ranking.categories import PATTERNS, Category, Shape, ace_to_five_shape, shape_of
from poker.ranking.games import Game, Side
from poker.ranking.names import ROYAL_FLUSH, category_name, low_name
from poker.ranking.rules import Rules


class Value(NamedTuple):
    strength: tuple[int, ...]  # the greater wins
    category: Category
    rank: Rank
    name: str
    shape: Shape


class Ranking:
    """One order on five-card hands. Hands can be compared only within a ranking."""

    def __init__(
        self, order: tuple[Category, ...], wheel: tuple[Rank, ...], rules: Rules, side: Side
    ) -> None:
        self.order, self.wheel, self.rules, self.side = order, wheel, rules, side
        self._seen: dict[int, Value] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _shared_ranking, (self.order, self.wheel, self.rules, self.side)

    def value(self, five: Cards) -> Value:
        """Memoised by `pattern_key`, of which there are only a few thousand."""
        key = pattern_key(five)
        value = self._seen.get(key)
        if value is None:
            ranks = [card.rank for card in five]
            if self.side.ace_to_five:
                shape = ace_to_five_shape(ranks)
            else:
                shape = shape_of(ranks, bool(key & 0xFFFF), self.wheel)
            value = self._seen[key] = self._evaluate(shape)
        return value

    def best(self, fives: Iterable[Cards]) -> Cards:
        """The first of the strongest."""
        seen = self._seen
        best: Cards = ()
        strongest: tuple[int, ...] = ()
        for five in fives:
            strength = (seen.get(pattern_key(five)) or self.value(five)).strength
            if strength > strongest:
                best, strongest = five, strength
        return best

    def _evaluate(self, shape: Shape) -> Value:
        order = (Category.FIVE_OF_A_KIND, *self.order)
        category = next(category for category in order if PATTERNS[category].matches(shape))
        place, ranks = order.index(category), shape.ranks
        if self.side.low:
            strength = (place, *(-self.side.height(rank) for rank in ranks))
            return Value(strength, category, ranks[0], low_name(category, ranks), shape)
        rank = max(ranks[: PATTERNS[category].size]) if self.rules.top_card else ranks[0]
        strength = (-place, *ranks) if self.rules.kickers else (-place, rank)
        royal = shape.straight and shape.flush and rank is Rank.ACE
        name = ROYAL_FLUSH if royal else category_name(category, ranks)
        return Value(strength, category, rank, name, shape)


@cache
def _shared_ranking(
    order: tuple[Category, ...], wheel: tuple[Rank, ...], rules: Rules, side: Side
) -> Ranking:
    return Ranking(order, wheel, rules, side)


@cache
def ranking_for(game: Game, rules: Rules, side: Side | None = None) -> Ranking:
    """The ranking for one side (high or low) of the pot; by default the game's first."""
    game.check_rules(rules)
    side = side or game.sides[0]
    wheel = game.wheel if rules.low_ace and not side.low else ()
    return _shared_ranking(game.order, wheel, rules, side)
