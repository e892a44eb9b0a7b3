"""Wild cards: which they are, and what they may stand for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle

from poker.cards.card import (
    CARDS,
    JOKER,
    SUITS,
    BareRank,
    Card,
    Cards,
    CardsLike,
    Rank,
    Suit,
    bare_rank,
    read_text,
)
from poker.errors import PokerError, located, quoted
from poker.ranking.evaluator import Ranking
from poker.ranking.games import Game
from poker.ranking.names import PLURAL, SINGULAR

Wild = frozenset[Card]  # a wild rank is its four cards and its bare rank; the joker is always in
ONLY_JOKERS: Wild = frozenset([JOKER])

_NICKNAMES = {
    r"one[ -]?eyed jacks?": "Jh Js",
    r"one[ -]?eyed kings?": "Kd",
    r"suicide kings?": "Kh",
    r"deuces?": "2",
    r"treys?": "3",
    r"jokers?|and|are|is|wild|none": "",
} | {f"{PLURAL[rank]}|{SINGULAR[rank]}": bare_rank(rank).code for rank in Rank}


def read_wild(given: CardsLike | None) -> Wild:
    """From ranks, cards and their nicknames: `3 9`, `Jh Js`, `deuces and one-eyed jacks`."""
    if not given:
        return ONLY_JOKERS
    wild = set(ONLY_JOKERS)
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    with located("Wild cards"):
        for named in (card for item in items for card in _read_wild_item(item)):
            wild.add(named)
            if isinstance(named, BareRank):
                wild.update(card for card in CARDS if card.rank == named.rank)
    return frozenset(wild)


def _read_wild_item(item: object) -> Cards:
    if isinstance(item, Card):
        return (item,)
    if isinstance(item, int) and item in set(Rank):
        return (bare_rank(Rank(item)),)
    if not isinstance(item, str):
        raise PokerError(f"{quoted(item)} is not a rank or a card.")
    text = re.sub(r"['’]s\b|[&+/]", " ", item)
    for nickname, codes in _NICKNAMES.items():
        text = re.sub(rf"\b(?:{nickname})\b", codes, text, flags=re.IGNORECASE)
    try:
        # A word at a time, as `J K` are two ranks and `3 H` no card.
        return tuple(card for word in text.split() for card in _ranks_or_cards(word))
    except PokerError:
        raise PokerError(
            f"{quoted(item)} is not ranks or cards. Write them like 2, 3 9, Jh Js or deuces."
        ) from None


def _ranks_or_cards(word: str) -> Cards:
    """Ranks don't run together here, so that no stray word is taken for some."""
    cards = read_text(word)
    if re.search("[a-z]{3}|[0-9]{2}", word.lower().replace("10", "t")) and any(
        isinstance(card, BareRank) for card in cards
    ):
        raise PokerError(word)
    return cards


def has_wild_cards(cards: Iterable[Card], wild: Wild) -> bool:
    """Whether any card has been made wild, or a joker dealt."""
    return wild != ONLY_JOKERS or JOKER in cards


def check_wild(game: Game, wild: Wild, cards: Iterable[Card]) -> None:
    if has_wild_cards(cards, wild) and not game.takes_wild:
        raise PokerError(f"Wild cards and jokers are for high-hand games, not {game.title}.")


def best_use(five: Cards, wild: Wild, ranking: Ranking) -> Cards:
    """What each of five cards plays as, when the wild ones are put to their best use."""
    if wild.isdisjoint(five):
        return five
    natural = tuple(card for card in five if card not in wild)
    suitless = any(isinstance(card, BareRank) for card in five)
    candidates = _substitutes(natural, ranking, suitless)
    stand_ins = list(max(candidates, key=lambda extra: ranking.value(natural + extra).strength))
    # A wild card that is wanted as itself stays itself.
    kept = [card for card in five if card in wild and card in stand_ins]
    for card in set(kept):
        stand_ins.remove(card)
    return tuple(
        card if card not in wild or (card in kept and card not in five[:at]) else stand_ins.pop(0)
        for at, card in enumerate(five)
    )


def _substitutes(natural: Cards, ranking: Ranking, suitless: bool) -> Iterator[Cards]:
    """The few uses of the wild cards that can be best: more of a kind, a straight or a flush."""
    needed, counts = 5 - len(natural), Counter(card.rank for card in natural)
    suits = (ranking.rules.suit_order or SUITS)[::-1]

    def made(ranks: Iterable[Rank], of: Iterable[Suit]) -> Cards:
        return tuple(bare_rank(r) if suitless else Card(r, s) for r, s in zip(ranks, cycle(of)))

    commonest = max(counts, key=lambda rank: (counts[rank], rank), default=Rank.ACE)
    unused = [suit for suit in suits if Card(commonest, suit) not in natural]
    yield made([commonest] * needed, [*unused, *suits])
    if not natural or len(counts) < len(natural):
        return
    suited = not suitless and len({card.suit for card in natural}) == 1
    suit = natural[0].suit if suited else suits[0]
    straights = [[Rank(top - step) for step in range(5)] for top in range(6, 15)]
    for straight in (*straights, ranking.wheel):
        if set(straight).issuperset(counts):
            yield made((rank for rank in straight if rank not in counts), [suit])
    if suited:
        yield made([rank for rank in reversed(Rank) if rank not in counts][:needed], [suit])
