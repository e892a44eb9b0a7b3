"""Ranks, suits and cards, and the one parser for cards as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, IntEnum
from typing import NoReturn
from unicodedata import normalize

from poker.errors import PokerError, SharedCardError, quoted

RANK_LETTERS = "23456789TJQKA"
LONGEST_TEXT = 10_000
_MAX_JOKERS = 2
NEEDS_SUITS = "This needs the suits, and ranks alone have none. Write cards like As or 10h."
NO_WILD_CARDS = (
    "Jokers and wild cards work only in naming a hand and in showdowns, not in odds or elsewhere."
)


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


class Suit(Enum):
    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"


def rank_letter(rank: int) -> str:
    return RANK_LETTERS[rank - 2]


class Card:
    """One of the 52 cards. Each exists once, so equal cards are the same object."""

    __slots__ = ("code", "index", "key_bits", "rank", "suit")
    rank: Rank
    suit: Suit
    code: str
    index: int  # 0 to 51: four to a rank, from the twos up
    key_bits: int  # adds up over a hand to a count of each rank and suit; see `pattern_key`

    def __new__(cls, rank: int | str, suit: Suit | None = None) -> "Card":
        if isinstance(rank, str) and suit is None:
            return read_card(rank)
        if not isinstance(rank, int) or not 2 <= rank <= 14:
            raise PokerError(f"A rank is 2 to 14, not {quoted(rank)}.")
        if not isinstance(suit, Suit):
            raise PokerError(f"A suit is a Suit, such as Suit.HEARTS, not {quoted(suit)}.")
        return CARDS[(rank - 2) * 4 + SUITS.index(suit)]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)

    def __repr__(self) -> str:
        return f"Card({self.rank.value}, {self.suit})"

    def __str__(self) -> str:
        return f"{self.rank.name.title()} of {self.suit.name.title()}"


class BareRank(Card):
    """A card whose suit wasn't given. Asking for its suit raises a `PokerError`."""

    __slots__ = ()

    def __getattr__(self, name: str) -> NoReturn:
        raise PokerError(NEEDS_SUITS) if name in ("suit", "index") else AttributeError(name)

    def __reduce__(self) -> tuple[object, ...]:
        return bare_rank, (self.rank,)

    def __repr__(self) -> str:
        return f"<{self} of any suit>"

    def __str__(self) -> str:
        return self.rank.name.title()


class Joker(Card):
    """Always wild. Code that asks for its rank or suit doesn't support wild cards, so it fails."""

    __slots__ = ()
    code = "Jk"

    def __getattr__(self, name: str) -> NoReturn:
        raise PokerError(NO_WILD_CARDS) if name in Card.__slots__ else AttributeError(name)

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.code,)

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    def __str__(self) -> str:
        return "Joker"


def _make_card(rank: Rank, suit: Suit | None) -> Card:
    fields: dict[str, object] = {"rank": rank, "code": rank_letter(rank)}
    key_bits = 1 << 16 + 3 * (rank - 2)
    if suit:
        place = SUITS.index(suit)
        fields.update(suit=suit, code=rank_letter(rank) + suit.value, index=(rank - 2) * 4 + place)
        key_bits += 1 << 4 * place
    card = object.__new__(Card if suit else BareRank)
    for name, value in {**fields, "key_bits": key_bits}.items():
        object.__setattr__(card, name, value)
    return card


SUITS = tuple(Suit)
CARDS = tuple(_make_card(rank, suit) for rank in Rank for suit in SUITS)
JOKER = object.__new__(Joker)  # one object stands for both jokers
_BARE_RANKS = {rank: _make_card(rank, None) for rank in Rank}

Cards = tuple[Card, ...]
CardsLike = str | Card | Iterable[Card | str]


def bare_rank(rank: Rank) -> Card:
    return _BARE_RANKS[rank]


def pattern_key(five: Cards) -> int:
    """A number that five cards share with all of the same ranks and flush suit, if any.

    The sum has four bits for each suit and, above those, three for each rank. Adding 3 to a suit's
    count sets its top bit only at five cards, and the mask drops its other bits.
    """
    a, b, c, d, e = five
    return a.key_bits + b.key_bits + c.key_bits + d.key_bits + e.key_bits + 0x3333 & ~0x7777


_SUIT_SIGNS = {"c": "cC♣♧", "d": "dD♦♢", "h": "hH♥♡", "s": "sS♠♤"}


def _rank_signs(rank: Rank) -> set[str]:
    letter = rank_letter(rank)
    return {letter, letter.lower()} | ({"10", "0"} if rank is Rank.TEN else set())


def _glyph(card: Card) -> str:
    """Unicode's playing card. Each suit runs up from the ace, with a knight above the jack."""
    place = 1 if card.rank is Rank.ACE else card.rank + (card.rank > Rank.JACK)
    return chr(0x1F0A0 + 16 * "shdc".index(card.suit.value) + place)


_DECK = frozenset(CARDS)
_BY_CODE = {card.code: card for card in CARDS}
_GLYPHS = {_glyph(card): card for card in CARDS}
_SPELLINGS = {
    **{
        spelling: card
        for card in CARDS
        for rank in _rank_signs(card.rank)
        for suit in _SUIT_SIGNS[card.suit.value]
        for spelling in (rank + suit, suit + rank)
    },
    **{sign: bare_rank(rank) for rank in Rank for sign in _rank_signs(rank)},
    **_GLYPHS,
}
# Card glyphs become codes. Invisible marks (emoji selectors, byte-order marks) are dropped.
_TO_PLAIN_TEXT = str.maketrans(
    {glyph: card.code for glyph, card in _GLYPHS.items()}
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060", "")
)

RANK_PATTERN = "(?:10|[02-9TJQKAtjqka])"
SUIT_PATTERN = f"[{''.join(_SUIT_SIGNS.values())}]"
CARD_PATTERN = f"(?:{RANK_PATTERN}{SUIT_PATTERN}|{SUIT_PATTERN}{RANK_PATTERN})"
_CARD_FORMS = (
    re.compile(f"{RANK_PATTERN}{SUIT_PATTERN}?"),
    re.compile(SUIT_PATTERN + RANK_PATTERN),
)
_SEPARATORS = re.compile(r"""[\s,;/|\-–—()\[\]{}"'`‘’“”]+""")
_JOKER = re.compile(f"((?i:joker|jk(?!{SUIT_PATTERN}))|[🃏🂿🃟])")
_RANK_WORDS = {rank.name.lower(): rank_letter(rank) for rank in Rank} | {"deuce": "2"}
_IN_WORDS = (
    rf"(?i)\b({'|'.join(_RANK_WORDS)}|{RANK_PATTERN})[\s_]+(?:of[\s_]+)?"
    r"(club|diamond|heart|spade)s?\b"
)


def plain_text(text: str) -> str:
    """The text with wide letters, pictures of cards and `Ace of Spades` spelt the usual way."""
    if not text.isascii():
        text = normalize("NFKC", text).translate(_TO_PLAIN_TEXT)
    if any(map(text.lower().__contains__, ("club", "diamond", "heart", "spade"))):
        text = re.sub(_IN_WORDS, lambda m: _RANK_WORDS.get(m[1].lower(), m[1]) + m[2][0], text)
    return text


def split_words(text: str) -> list[str]:
    """The runs of text between separators."""
    return [word for word in _SEPARATORS.split(plain_text(text)) if word]


def read_text(text: str) -> Cards:
    """The cards in a text, which may include bare ranks and repeats."""
    if len(text) > LONGEST_TEXT:
        raise PokerError(f"Cards can take up {LONGEST_TEXT:,} characters at most.")
    try:
        # Most lists have one card between spaces or commas, and this reads them much faster.
        return tuple(map(_SPELLINGS.__getitem__, text.replace(",", " ").split()))
    except KeyError:
        return _run_of_codes(text) or _with_jokers(text) or _read_words(text)


def _run_of_codes(text: str) -> Cards:
    """The cards of text such as `AsKd`, or () if it is written in any other way."""
    try:
        return tuple([_BY_CODE[text[at : at + 2]] for at in range(0, len(text), 2)])
    except KeyError:
        return ()


def _read_words(text: str) -> Cards:
    return tuple(card for word in _rejoined(split_words(text)) for card in _read_word(word))


def _with_jokers(text: str) -> Cards:
    """The cards, or () if there is no joker. Among ranks alone, `JK` is a jack and a king."""
    first, *rest = _JOKER.split(text)
    if not rest:
        return ()
    signs, cards = rest[::2], _read_words(first)
    for between in rest[1::2]:
        cards += (JOKER, *_read_words(between))
    if any(sign.lower() != "jk" for sign in signs):
        return cards
    exact_case = set(signs) == {JOKER.code}
    if is_suitless(cards):
        return cards if exact_case and len(cards) == 5 else ()
    return cards if exact_case or len(cards) > len(signs) else ()


def _rejoined(words: list[str]) -> list[str]:
    """Joins ranks and suits that are written apart: `A ♠ K ♥` is two cards."""
    if len(words) % 2 or not any(re.fullmatch(SUIT_PATTERN, word) for word in words[:2]):
        return words
    pairs = [first + second for first, second in zip(words[::2], words[1::2])]
    return pairs if all(re.fullmatch(CARD_PATTERN, pair) for pair in pairs) else words


def _read_word(word: str) -> list[Card]:
    for form in _CARD_FORMS:
        signs = form.findall(word)
        if "".join(signs) == word:
            return [_SPELLINGS[sign] for sign in signs]
    bad = re.sub(f"^(?:{RANK_PATTERN}{SUIT_PATTERN})+(?=..)", "", word)
    bad = re.sub(f"(?<=..)(?:{RANK_PATTERN}{SUIT_PATTERN})+$", "", bad)
    raise PokerError(f"{quoted(bad)} is not a card. Write a rank, then a suit, like As or 10h.")


def read_card(given: CardsLike) -> Card:
    cards = read_cards(given, jokers=True)
    if len(cards) != 1:
        raise PokerError(f"{quoted(given)} is {len(cards)} cards, not one.")
    return cards[0]


def read_cards(given: CardsLike, *, ranks_alone: bool = False, jokers: bool = False) -> Cards:
    """Distinct cards from text or `Card`s. `ranks_alone` also admits five bare ranks."""
    if isinstance(given, str):
        cards = read_text(given)
    elif isinstance(given, Card):
        cards = (given,)
    elif isinstance(given, Iterable):
        cards = tuple(card for item in given for card in _read_item(item))
    else:
        raise PokerError(f"{quoted(given)} is not cards.")
    if are_from_one_deck(cards):
        return cards
    check_one_hand(cards)
    if is_suitless(cards) and not ranks_alone:
        raise PokerError(NEEDS_SUITS)
    if not jokers and JOKER in cards:
        raise PokerError(NO_WILD_CARDS)
    return cards


def _read_item(item: object) -> Cards:
    if isinstance(item, Card):
        return (item,)
    if isinstance(item, str):
        return read_text(item)
    raise PokerError(f"{quoted(item)} is not a card.")


def are_from_one_deck(cards: Cards) -> bool:
    """All different, with no joker or bare rank: the usual case, which needs no other check."""
    return len(_DECK.intersection(cards)) == len(cards)


def is_suitless(cards: Cards) -> bool:
    return BareRank in map(type, cards)


def check_one_hand(cards: Cards) -> None:
    """Refuse a repeated card, and bare ranks unless there are just five of them."""
    size = len(cards)
    if JOKER in cards:
        _check_jokers(cards)
        cards = tuple(card for card in cards if card is not JOKER)
    bare = [card for card in cards if isinstance(card, BareRank)]
    if bare and (len(bare), size) != (len(cards), 5):
        raise PokerError(
            f"{quoted(bare[0].code)} has no suit. Write cards like As or 10h, or five ranks alone."
        )
    if len(bare) == 5 and len(set(bare)) == 1:
        raise PokerError(f"A deck has only four cards of rank {bare[0].code}, not five.")
    if not bare and len(set(cards)) < len(cards):
        card = Counter(cards).most_common(1)[0][0]
        raise PokerError(f"{card.code} ({card}) appears twice.")


def _check_jokers(cards: Cards, error_type: type[PokerError] = PokerError) -> None:
    if (jokers := cards.count(JOKER)) > _MAX_JOKERS:
        raise error_type(f"A deck has {_MAX_JOKERS} jokers at most, not {jokers}.")


def check_one_deck(places: Iterable[tuple[str, Cards]]) -> None:
    """Refuse cards that one deck couldn't have dealt to all these named places."""
    holders: dict[Card, str] = {}
    ranks: Counter[Rank] = Counter()
    jokers: Cards = ()
    for place, cards in places:
        for card in cards:
            if card is JOKER:
                jokers += (card,)
                _check_jokers(jokers, SharedCardError)
                continue
            if card in holders:
                raise SharedCardError(
                    f"{card.code} ({card}) appears twice: in {holders[card]} and in {place}."
                )
            if not isinstance(card, BareRank):
                holders[card] = place
            ranks[card.rank] += 1
            if ranks[card.rank] > 4:
                raise SharedCardError(
                    f"A deck has only four cards of rank {card.code[0]}, and {place} has a fifth."
                )


def write_cards(cards: Sequence[Card], between: str = "") -> str:
    return between.join(card.code for card in cards)
