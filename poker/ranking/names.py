"""What hands and ranks are called."""

from collections.abc import Callable, Iterable, Sequence

from poker.cards.card import Rank
from poker.ranking.categories import Category

TITLES = {
    Category.STRAIGHT_FLUSH: "Straight Flush",
    Category.FOUR_OF_A_KIND: "4 of a Kind",
    Category.FULL_HOUSE: "Full House",
    Category.FLUSH: "Flush",
    Category.STRAIGHT: "Straight",
    Category.THREE_OF_A_KIND: "3 of a Kind",
    Category.TWO_PAIR: "Two Pair",
    Category.ONE_PAIR: "Pair",
    Category.HIGH_CARD: "High Card",
}
PHRASES = {
    Category.STRAIGHT_FLUSH: "a straight flush",
    Category.FOUR_OF_A_KIND: "four of a kind",
    Category.FULL_HOUSE: "a full house",
    Category.FLUSH: "a flush",
    Category.STRAIGHT: "a straight",
    Category.THREE_OF_A_KIND: "three of a kind",
    Category.TWO_PAIR: "two pair",
    Category.ONE_PAIR: "a pair",
    Category.HIGH_CARD: "only a high card",
}
ROYAL_FLUSH = "Royal Flush"

SINGULAR = {rank: rank.name.lower() for rank in Rank}
PLURAL = {rank: "sixes" if rank is Rank.SIX else f"{word}s" for rank, word in SINGULAR.items()}
_FACES = {rank: rank.name.title() if rank > 10 else str(rank.value) for rank in Rank}


def _top_card(ranks: Sequence[Rank]) -> str:
    return f"{_FACES[ranks[0]]} high"


def _pairs(ranks: Sequence[Rank]) -> list[str]:
    """The higher first. A full house or four of a kind holds pairs too."""
    first, other = ranks[0], ranks[3]
    if other == first or ranks.count(other) == 1:
        return [PLURAL[first]]
    return [PLURAL[max(first, other)], PLURAL[min(first, other)]]


_DETAILS: dict[Category, Callable[[Sequence[Rank]], str]] = {
    Category.STRAIGHT_FLUSH: _top_card,
    Category.FOUR_OF_A_KIND: lambda ranks: PLURAL[ranks[0]],
    Category.FULL_HOUSE: lambda ranks: f"{PLURAL[ranks[0]]} and {PLURAL[ranks[3]]}",
    Category.FLUSH: _top_card,
    Category.STRAIGHT: _top_card,
    Category.THREE_OF_A_KIND: lambda ranks: PLURAL[ranks[0]],
    Category.TWO_PAIR: lambda ranks: " and ".join(_pairs(ranks)),
    Category.ONE_PAIR: lambda ranks: _pairs(ranks)[0],
    Category.HIGH_CARD: lambda ranks: _FACES[ranks[0]],
}


def category_name(category: Category, ranks: Sequence[Rank]) -> str:
    """The name of five ranks, most significant first, taken as a hand of this category."""
    return f"{TITLES[category]} ({_DETAILS[category](ranks)})"


def player_name(index: int) -> str:
    return f"Player {index + 1}"


YOU = "You"


def acting(name: str, verb: str) -> str:
    """`Ann wins`, but `You win`."""
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def within_sentence(name: str) -> str:
    return name.lower() if name == YOU else name


def whose(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
