"""What the Play screens keep on the device."""

from typing import NamedTuple

from poker.errors import PokerError, whole_number
from poker.practice.drills import KINDS, Score
from poker.practice.opponents import style_named
from poker.referee.deck import DEALS_IN_A_DECK
from poker.table.records import Record
from poker.web.storage.documents import Document


class Settings(NamedTuple):
    coach: bool = True
    quick: bool = False


class Look(NamedTuple):
    four_colours: bool = False


class QuickDeck(NamedTuple):
    seed: str = ""
    deals: int = 0


class Practice(NamedTuple):
    scores: dict[str, Score]
    kind: str = ""  # of the question on show
    seed: int = 0
    given: str = ""  # its answer, once there is one


def _check_tables(tables: dict[str, Record]) -> None:
    for record in tables.values():
        record.check()
        record.replay()
        for style in record.styles:
            style_named(style)


def _check_history(history: list[Record]) -> None:
    for record in history:
        record.check()


def _check_deck(deck: QuickDeck) -> None:
    whole_number(deck.deals, "The number of deals", 0, DEALS_IN_A_DECK)


def _check_practice(practice: Practice) -> None:
    if practice.kind and practice.kind not in KINDS:
        raise PokerError("It names a drill that doesn't exist.")


TABLES = Document("tables", dict[str, Record], dict, _check_tables)
HISTORY = Document("history", list[Record], list, _check_history)
SETTINGS = Document("settings", Settings, Settings)
LOOK = Document("look", Look, Look)
QUICK_DECK = Document("quick-deal", QuickDeck, QuickDeck, _check_deck)
PRACTICE = Document("drills", Practice, lambda: Practice({}), _check_practice)
