"""Ranks, suits and cards."""

from enum import Enum, IntEnum
from typing import NoReturn

from poker.errors import PokerError, quoted

RANK_LETTERS = "23456789TJQKA"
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

    __slots__ = ("code", "index", "rank", "suit", "tally")
    rank: Rank
    suit: Suit
    code: str
    index: int  # 0 to 51: four to a rank, from the twos up
    tally: int  # adds up over a hand to a count of each rank and suit; see `pattern_key`

    def __new__(cls, rank: int | str, suit: Suit | None = None) -> "Card":
        if isinstance(rank, str) and suit is None:
            from poker.cards.notation import read_card  # which imports this module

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
    """A card whose suit wasn't given. Whatever asks for the suit is refused."""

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
    """Always wild. Whatever asks for its rank or suit doesn't know wild cards, and is refused."""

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


def _mint(rank: Rank, suit: Suit | None) -> Card:
    fields: dict[str, object] = {"rank": rank, "code": rank_letter(rank)}
    tally = 1 << 16 + 3 * (rank - 2)
    if suit:
        place = SUITS.index(suit)
        fields.update(suit=suit, code=rank_letter(rank) + suit.value, index=(rank - 2) * 4 + place)
        tally += 1 << 4 * place
    card = object.__new__(Card if suit else BareRank)
    for name, value in {**fields, "tally": tally}.items():
        object.__setattr__(card, name, value)
    return card


SUITS = tuple(Suit)
CARDS = tuple(_mint(rank, suit) for rank in Rank for suit in SUITS)
JOKER = object.__new__(Joker)  # both of them
_BARE_RANKS = {rank: _mint(rank, None) for rank in Rank}

Cards = tuple[Card, ...]


def bare_rank(rank: Rank) -> Card:
    return _BARE_RANKS[rank]


def pattern_key(five: Cards) -> int:
    """A number that five cards share with all of the same ranks and flush suit, if any.

    The tallies hold three bits for each rank above four for each suit. Adding 3 to a suit's
    count sets its top bit only at five cards, and the mask drops its other bits.
    """
    a, b, c, d, e = five
    return a.tally + b.tally + c.tally + d.tally + e.tally + 0x3333 & ~0x7777
