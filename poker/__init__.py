"""Name poker hands, settle showdowns and work out the odds."""

from importlib import import_module
from typing import TYPE_CHECKING

from poker.cards.card import Card, Rank, Suit
from poker.errors import PokerError
from poker.ranking.categories import Category
from poker.ranking.hands import Hand, best_hand

__version__ = "1.2.0"
__all__ = [
    "Card",
    "Category",
    "Deck",
    "Hand",
    "PlayedHand",
    "PokerError",
    "Range",
    "Rank",
    "Suit",
    "advise",
    "best_hand",
    "breakdown",
    "equity",
    "evaluate",
    "icm",
    "push_fold",
    "push_fold_table",
    "read_hands",
    "review",
    "showdown",
]

if TYPE_CHECKING:
    from poker.coaching import advise, review
    from poker.formats.hand_files import read_hands
    from poker.odds.equity import equity
    from poker.ranges.notation import Range
    from poker.ranking.hand_numbers import evaluate
    from poker.referee.deck import Deck
    from poker.referee.showdown import showdown
    from poker.study.breakdown import breakdown
    from poker.study.icm import icm
    from poker.study.push_fold import push_fold
    from poker.study.push_fold_table import push_fold_table
    from poker.table.played_hand import PlayedHand
else:
    # Loaded on first use: the page and each command then start with only the code they need.
    _HOMES = {
        "Deck": "referee.deck",
        "PlayedHand": "table.played_hand",
        "Range": "ranges.notation",
        "advise": "coaching",
        "breakdown": "study.breakdown",
        "equity": "odds.equity",
        "evaluate": "ranking.hand_numbers",
        "icm": "study.icm",
        "push_fold": "study.push_fold",
        "push_fold_table": "study.push_fold_table",
        "read_hands": "formats.hand_files",
        "review": "coaching",
        "showdown": "referee.showdown",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'poker' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(f"poker.{_HOMES[name]}"), name)
        return found

    def __dir__():
        return sorted({*globals(), *_HOMES})
