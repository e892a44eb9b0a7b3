"""The draws that every book on five-card draw teaches."""

from collections import Counter
from itertools import combinations

from poker.cards.card import Cards, Rank
from poker.coach.facts.outs import Draw
from poker.ranking.categories import Category
from poker.ranking.hands import Hand


def standard_plays(cards: Cards) -> list[Cards]:
    """What to throw. A pair beside a four-card draw gives two plays, and nothing gives none."""
    category, counts = Hand(cards).category, Counter(card.rank for card in cards)
    if category >= Category.STRAIGHT:
        return [()]
    unpaired = tuple(card for card in cards if counts[card.rank] == 1)
    if category > Category.ONE_PAIR:
        return [unpaired]
    chases = {thrown: draws_kept(cards, thrown) for thrown in combinations(cards, 1)}
    best = [thrown for thrown, draws in chases.items() if Draw.FLUSH in draws]
    best = best or [thrown for thrown, draws in chases.items() if draws]
    return [unpaired, *best] if category is Category.ONE_PAIR else best


def draws_kept(cards: Cards, thrown: Cards) -> list[Draw]:
    """Whether four of a suit are kept, and whether four in a row that are open at both ends."""
    kept = [card for card in cards if card not in thrown]
    ranks, draws = {card.rank for card in kept}, []
    if len(ranks) == len(kept) == 4:
        if len({card.suit for card in kept}) == 1:
            draws.append(Draw.FLUSH)
        if max(ranks) - min(ranks) == 3 and Rank.ACE not in ranks:
            draws.append(Draw.OPEN_ENDED)
    return draws


def draws_held(cards: Cards) -> list[Draw]:
    """The good draws of a hand that has still to draw."""
    return max((draws_kept(cards, thrown) for thrown in standard_plays(cards)), key=len, default=[])
