"""How rare each category is."""

from math import comb

from poker.ranking.categories import Category
from poker.ranking.games import Game

# The published counts for the best five of seven cards from a full deck.
IN_SEVEN_CARDS = {
    Category.STRAIGHT_FLUSH: 41_584,
    Category.FOUR_OF_A_KIND: 224_848,
    Category.FULL_HOUSE: 3_473_184,
    Category.FLUSH: 4_047_644,
    Category.STRAIGHT: 6_180_020,
    Category.THREE_OF_A_KIND: 6_461_620,
    Category.TWO_PAIR: 31_433_400,
    Category.ONE_PAIR: 58_627_800,
    Category.HIGH_CARD: 23_294_460,
}


def in_five_cards(game: Game) -> dict[Category, int]:
    """The ways to choose the ranks, times the ways to choose their suits."""
    ranks = len(game.deck) // 4
    runs, unsuited = ranks - 3, 4**5 - 4
    return {
        Category.STRAIGHT_FLUSH: runs * 4,
        Category.FOUR_OF_A_KIND: ranks * (ranks - 1) * 4,
        Category.FULL_HOUSE: ranks * (ranks - 1) * 4 * 6,
        Category.FLUSH: (comb(ranks, 5) - runs) * 4,
        Category.STRAIGHT: runs * unsuited,
        Category.THREE_OF_A_KIND: ranks * comb(ranks - 1, 2) * 4**3,
        Category.TWO_PAIR: comb(ranks, 2) * (ranks - 2) * 6 * 6 * 4,
        Category.ONE_PAIR: ranks * comb(ranks - 1, 3) * 6 * 4**3,
        Category.HIGH_CARD: (comb(ranks, 5) - runs) * unsuited,
    }


def rarity(game: Game) -> tuple[int, dict[Category, float]]:
    """A number of cards that suits the game, and how often they make each category."""
    seven = len(game.deck) == 52 and game.most + game.board == 7
    counts = IN_SEVEN_CARDS if seven else in_five_cards(game)
    return 7 if seven else 5, {kind: counts[kind] / sum(counts.values()) for kind in game.order}
