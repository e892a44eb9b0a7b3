"""Name poker hands, settle showdowns and work out the odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from poker.cards import Card, Rank, Suit
from poker.categories import Category
from poker.errors import PokerError
from poker.hands import Hand, best_hand

__version__ = "1.0.0"
__all__ = [
    "Card",
    "Category",
    "Deck",
    "Hand",
    "PokerError",
    "Range",
    "Rank",
    "Suit",
    "best_hand",
    "equity",
    "showdown",
]

if TYPE_CHECKING:
    from poker.deck import Deck
    from poker.odds.job import equity
    from poker.ranges import Range
    from poker.showdowns import showdown
else:
    # Loaded on first use: the page and each command then start with only the code they need.
    _HOMES = {"Deck": "deck", "Range": "ranges", "equity": "odds.job", "showdown": "showdowns"}

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'poker' has no attribute {name!r}")
        return getattr(import_module(f"poker.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_HOMES})
