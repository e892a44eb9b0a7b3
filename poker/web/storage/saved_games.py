"""What the Play screens keep on the device."""

from typing import NamedTuple

from poker.cards.notation import write_cards
from poker.errors import PokerError, whole_number
from poker.practice.drills import KINDS, Score
from poker.practice.sitting import Sitting
from poker.referee.deck import DEALS_IN_A_DECK
from poker.table.events import Verb
from poker.web.storage.documents import Document
from poker.web.storage.first_format import Record, replayed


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
        replayed(record)


def record_of(sitting: Sitting) -> Record:
    hand = sitting.hand
    dealt = [card for cards in zip(*(each.dealt for each in hand.players)) for card in cards]
    drawn = [card for each in hand.players for card in each.drawn]
    actions = [
        f"draw {write_cards(hand.players[event.player].thrown)}".strip()
        if event.verb is Verb.DRAW
        else f"raise {event.total}"
        if event.is_bet_or_raise
        else "fold"
        if event.verb is Verb.FOLD
        else "call"
        for event in hand.events
        if event.is_choice
    ]
    return Record(
        hand.game,
        int(hand.id),
        sitting.styles,
        hand.players[-1].seat - 1,
        [int(each.stack) for each in sorted(hand.players, key=lambda each: each.seat)],
        write_cards([*dealt, *drawn, *hand.board, *sitting.deal.stub]),
        actions,
        int(hand.nets[sitting.user]) if hand.finished else 0,
    )


def _check_deck(deck: QuickDeck) -> None:
    whole_number(deck.deals, "The number of deals", 0, DEALS_IN_A_DECK)


def _check_practice(practice: Practice) -> None:
    if practice.kind and practice.kind not in KINDS:
        raise PokerError("It names a drill that doesn't exist.")


TABLES = Document("tables", dict[str, Record], dict, _check_tables)
HISTORY = Document("history", list[Record], list)
SETTINGS = Document("settings", Settings, Settings)
LOOK = Document("look", Look, Look)
QUICK_DECK = Document("quick-deal", QuickDeck, QuickDeck, _check_deck)
PRACTICE = Document("drills", Practice, lambda: Practice({}), _check_practice)
