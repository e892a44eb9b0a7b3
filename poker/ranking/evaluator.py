"""The readable evaluator: what five cards are worth under a game and a rule set."""

from functools import cache
from typing import NamedTuple

from poker.cards.card import Cards, Rank, pattern_key
from poker.ranking.categories import PATTERNS, Category, Shape, shape_of
from poker.ranking.games import Game
from poker.ranking.names import ROYAL_FLUSH, category_name
from poker.ranking.rules import Rules


class Value(NamedTuple):
    strength: tuple[int, ...]  # the greater wins
    category: Category
    rank: Rank
    name: str
    shape: Shape


class Ranking:
    """One order on five-card hands. Hands can be compared only within a ranking."""

    def __init__(self, order: tuple[Category, ...], wheel: tuple[Rank, ...], rules: Rules) -> None:
        self.order, self.wheel, self.rules = order, wheel, rules
        self._patterns = [(category, PATTERNS[category]) for category in order]
        self._seen: dict[int, Value] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _shared_ranking, (self.order, self.wheel, self.rules)

    def value(self, five: Cards) -> Value:
        """Each of the few thousand patterns of ranks is worked out once, when it is first met."""
        key = pattern_key(five)
        value = self._seen.get(key)
        if value is None:
            shape = shape_of([card.rank for card in five], bool(key & 0xFFFF), self.wheel)
            value = self._seen[key] = self._evaluate(shape)
        return value

    def _evaluate(self, shape: Shape) -> Value:
        for place, (category, pattern) in enumerate(self._patterns):
            if pattern.matches(shape):
                rank = max(shape.ranks[: pattern.size]) if self.rules.top_card else shape.ranks[0]
                strength = (-place, *shape.ranks) if self.rules.kickers else (-place, rank)
                royal = shape.straight and shape.flush and rank is Rank.ACE
                name = ROYAL_FLUSH if royal else category_name(category, shape.ranks)
                return Value(strength, category, rank, name, shape)
        raise AssertionError("every hand is at least a high card")


@cache
def _shared_ranking(order: tuple[Category, ...], wheel: tuple[Rank, ...], rules: Rules) -> Ranking:
    return Ranking(order, wheel, rules)


@cache
def ranking_for(game: Game, rules: Rules) -> Ranking:
    game.check_rules(rules)
    return _shared_ranking(game.order, game.wheel if rules.low_ace else (), rules)
