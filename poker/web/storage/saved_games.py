"""What the Play screens keep on the device."""

from typing import Any, NamedTuple

from poker.errors import whole_number
from poker.practice.sitting import Sitting
from poker.referee.deck import DEALS_IN_A_DECK
from poker.web.runtime.updates import Exchange, Screen
from poker.web.storage.documents import Document
from poker.web.storage.first_format import Record, replayed
from poker.web.storage.hand_store import played_here
from poker.web.storage.plain_sittings import sitting_from_plain, sitting_to_plain
from poker.web.storage.shapes import from_plain


class Settings(NamedTuple):
    coach: bool = True
    quick: bool = False


class Look(NamedTuple):
    four_colours: bool = False


class QuickDeck(NamedTuple):
    seed: str = ""
    deals: int = 0


def _as_played_hands(tables: Any) -> Any:
    """Version 1 kept a deck and actions to replay."""
    return {
        key: sitting_to_plain(Sitting(replayed(from_plain(record, Record)), ""))
        for key, record in tables.items()
    }


def _check_tables(tables: dict[str, object]) -> None:
    for plain in tables.values():
        sitting_from_plain(plain, "")


def _check_deck(deck: QuickDeck) -> None:
    whole_number(deck.deals, "The number of deals", 0, DEALS_IN_A_DECK)


TABLES = Document("tables", dict[str, object], dict, _check_tables, (_as_played_hands,))
SETTINGS = Document("settings", Settings, Settings)
LOOK = Document("look", Look, Look)
QUICK_DECK = Document("quick-deal", QuickDeck, QuickDeck, _check_deck)


def _key(game: str, seed: str) -> str:
    return f"{game} {seed}".strip()


def load_sitting(game: str, seed: str) -> Exchange[Sitting | None]:
    plain = (yield from TABLES.load()).get(_key(game, seed))
    return None if plain is None else sitting_from_plain(plain, seed)


def save_sitting(sitting: Sitting) -> Screen:
    """Once after each change. A hand that has ended joins the history in the same transaction,
    which the page refuses if another tab has moved the game on."""
    tables = yield from TABLES.load()
    tables[_key(sitting.hand.game, sitting.seed)] = sitting_to_plain(sitting)
    entries = TABLES.entry(tables)
    if sitting.over:
        entries |= yield from played_here(sitting.hand)
    yield {"store": entries}
