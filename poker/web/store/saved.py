"""Each document that the page keeps: tables, settings, drills and ranges."""

from typing import Any, NamedTuple

from poker.cards.card import check_one_deck, read_cards, write_cards
from poker.coach.player_types import UNSEEN
from poker.errors import PokerError, whole_number
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.practice.drills import KINDS, Score
from poker.practice.opponents import style_named
from poker.practice.sitting import Sitting, playable_named
from poker.ranges.notation import with_connectors_alone
from poker.referee.deck import DEALS_IN_A_DECK
from poker.study.icm import MOST_FOR_ICM, read_payouts
from poker.table.deal import Deal, cards_needed
from poker.table.setup import read_setup
from poker.tracker.tournaments import FieldPrizes
from poker.web.runtime.messages import Commit, Exchange, Screen
from poker.web.store.documents import Document
from poker.web.store.first_format import DealRecord, replayed
from poker.web.store.hands import played_here, record_of
from poker.web.store.records import damaged, from_plain


def sitting_to_plain(sitting: Sitting) -> dict[str, Any]:
    return {
        "hand": hand_to_plain(sitting.hand),
        "stub": write_cards(sitting.deal.stub),
        "tendencies": [list(each) for each in sitting.tendencies],
    }


def sitting_from_plain(plain: Any, seed: str) -> Sitting:
    try:
        hand, stub = hand_from_plain(plain["hand"]), read_cards(plain["stub"])
        tendencies = [tuple(min(abs(float(n)), 100) for n in each) for each in plain["tendencies"]]
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise damaged() from None
    game, most_seats = playable_named(hand.game)
    places = [stub, hand.board, *(each.dealt + each.drawn for each in hand.players)]
    check_one_deck(("the deck", cards) for cards in places)
    whole = (
        hand.id.isdecimal()
        and len(hand.players) <= most_seats
        and all(len(cards) == game.most for cards in hand.cards)
        and sum(map(len, places)) >= cards_needed(game, len(hand.players))
        and [len(each) for each in tendencies] == [len(UNSEEN)] * len(hand.players)
        and [at for at, each in enumerate(hand.players) if each.seat == 1] == [hand.hero]
    )
    if not whole:
        raise damaged()
    sitting = Sitting(Deal(hand, stub), seed, tendencies)
    for style in sitting.styles:
        style_named(style)
    return sitting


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
        key: sitting_to_plain(Sitting(replayed(from_plain(record, DealRecord)), ""))
        for key, record in tables.items()
    }


def _check_tables(tables: dict[str, object]) -> None:
    for plain in tables.values():
        sitting_from_plain(plain, "")


def _check_table(keys: dict[str, str]) -> None:
    read_setup(keys.get)


def _check_prizes(given: dict[str, FieldPrizes]) -> None:
    for prizes in given.values():
        read_payouts(prizes.payouts, MOST_FOR_ICM)


def _check_deck(deck: QuickDeck) -> None:
    whole_number(deck.deals, "The number of deals", 0, DEALS_IN_A_DECK)


TABLES = Document("tables", dict[str, object], dict, _check_tables, (_as_played_hands,))
SETTINGS = Document("settings", Settings, Settings)
LOOK = Document("look", Look, Look)
LAST_TABLE = Document("last-table", dict[str, str], dict, _check_table)
PRIZES = Document("prizes", dict[str, FieldPrizes], dict, _check_prizes)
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
        entries |= yield from played_here([record_of(sitting.hand)])
    yield from Commit(entries)


class _Shown(NamedTuple):
    kind: str = ""
    seed: int = 0
    given: str = ""  # its answer, once there is one


class _Drills(NamedTuple):
    scores: dict[str, Score]
    shown: dict[str, _Shown]  # by drill, so that two tabs don't take each other's question


class Practice(NamedTuple):
    """The scores, and one drill's question."""

    scores: dict[str, Score]
    kind: str = ""
    seed: int = 0
    given: str = ""


def _question_by_drill(data: Any) -> Any:
    """Version 1 had one question, for its own drill and for the mix of them all."""
    shown = {field: data[field] for field in _Shown._fields}
    return {"scores": data["scores"], "shown": {"": shown, data["kind"].split("/")[0]: shown}}


def _check_drills(drills: _Drills) -> None:
    if any(shown.kind and shown.kind not in KINDS for shown in drills.shown.values()):
        raise PokerError("It names a drill that doesn't exist.")


DRILL_PROGRESS = Document(
    "drills", _Drills, lambda: _Drills({}, {}), _check_drills, (_question_by_drill,)
)


def load_practice(drill: str = "") -> Exchange[Practice]:
    drills = yield from DRILL_PROGRESS.load()
    return Practice(drills.scores, *drills.shown.get(drill, _Shown()))


def save_practice(drill: str, practice: Practice) -> Screen:
    shown = (yield from DRILL_PROGRESS.load()).shown | {drill: _Shown(*practice[1:])}
    yield from DRILL_PROGRESS.save(_Drills(practice.scores, shown))


def _connectors_spelt_out(saved: dict[str, str]) -> dict[str, str]:
    """In version 1, `T9s+` meant only T9s."""
    return {name: with_connectors_alone(text) for name, text in saved.items()}


RANGES = Document("ranges", dict[str, str], dict, upgrades=(_connectors_spelt_out,))


# A backup is checked against these, so every document is listed.
_ALL: tuple[Document[Any], ...] = (
    TABLES,
    SETTINGS,
    LOOK,
    LAST_TABLE,
    PRIZES,
    QUICK_DECK,
    DRILL_PROGRESS,
    RANGES,
)
DOCUMENTS = {document.name: document for document in _ALL}
