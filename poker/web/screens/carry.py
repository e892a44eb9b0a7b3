"""Taking the cards along from one of Hand, Showdown and Odds to another.

Each of the three shows only part of a deal. The page sends the addresses that the user has been
through, and replaying them gives the whole: what one screen can't show, it leaves alone.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from poker.cards.card import Cards
from poker.cards.notation import write_cards
from poker.errors import PokerError
from poker.ranges.holdings import read_player
from poker.ranking.games import GAMES
from poker.referee.showdowns import read_folded
from poker.web.parts.fields import typed_cards
from poker.web.runtime.address import Address, link
from poker.web.runtime.updates import Question, Screen

Pairs = list[tuple[str, str]]
_CARRIED = {
    "hand": {"cards", "board", "game", "wild"},
    "showdown": {"p", "board", "game", "wild", "name", "bet", "bets", "folded", "button"},
    "odds": {"p", "board", "game", "dead"},
}


@dataclass(eq=False)
class _Place:
    """Where cards go. Text that only one screen understands, such as a range, waits there."""

    cards: Cards = ()
    typed: dict[str, str] = field(default_factory=dict)  # by screen

    def take(self, address: Address, text: str) -> None:
        cards = _cards_in(text, address)
        if cards != self.cards:
            self.cards, self.typed = cards, {}
        self.typed[address.screen] = text

    def text(self, screen: str) -> str:
        return self.typed.get(screen, write_cards(self.cards))


@dataclass(eq=False)
class _Seat(_Place):
    name: str = ""
    bet: str = ""
    folded: bool = False
    button: bool = False


@dataclass
class _Table:
    seats: list[_Seat] = field(default_factory=lambda: [_Seat(), _Seat()])
    board: _Place = field(default_factory=_Place)
    second_board: str = ""
    dead: Cards = ()
    game: str = ""
    wild: str = ""
    options: dict[str, Pairs] = field(default_factory=dict)  # the other keys, by screen

    @property
    def live(self) -> list[_Seat]:
        """Someone who has folded has no odds, but odds need two players."""
        live = [seat for seat in self.seats if not seat.folded]
        return live if len(live) > 1 else self.seats

    @property
    def mucked(self) -> Cards:
        return tuple(card for seat in self.seats if seat not in self.live for card in seat.cards)

    @property
    def dealt(self) -> Cards:
        return tuple(card for place in (*self.seats, self.board) for card in place.cards)


def answer(question: Question) -> Screen:
    trail = [(Address(address), afresh) for address, afresh in json.loads(question.form["trail"])]
    yield {"address": carried(trail, question.address.screen)}


def carried(trail: Iterable[tuple[Address, bool]], screen: str) -> str:
    """Each address says whether it was begun afresh: by a link, Clear or Example."""
    table = _Table()
    for address, afresh in trail:
        if afresh and address.screen != "showdown" and address.is_blank("cards", "p", "board"):
            continue
        if afresh and _is_another_deal(table, address):
            table = _Table([_Seat(name=seat.name) for seat in table.seats])
        _take(table, address)
    return link(screen, _pairs(table, screen))


def _cards_in(text: str, address: Address) -> Cards:
    if address.screen == "odds":
        with suppress(PokerError):
            holding = read_player(text, GAMES.get(address.get("game")), address.all("p"))
            return () if isinstance(holding, str) else holding
    return typed_cards(text)


def _is_another_deal(table: _Table, address: Address) -> bool:
    texts = [text for key in ("cards", "p", "board") for text in address.all(key)]
    new, old = {card for text in texts for card in _cards_in(text, address)}, set(table.dealt)
    return 2 * len(new & old) <= min(len(new), len(old))


def _take(table: _Table, address: Address) -> None:
    screen = address.screen
    if screen == "hand":
        table.seats[0].take(address, address.get("cards"))
    elif screen == "odds":
        _take_odds(table, address)
    else:
        _take_showdown(table, address)
    table.board.take(address, address.get("board"))
    table.game = address.get("game")
    if "wild" in _CARRIED[screen]:
        table.wild = address.get("wild")
    table.options[screen] = [pair for pair in address.pairs if pair[0] not in _CARRIED[screen]]


def _reseated(seats: list[_Seat], address: Address) -> list[_Seat]:
    """The seat of each player in the address, though some have been added or removed."""
    texts = address.all("p")
    texts += [""] * (2 - len(texts))
    left, found = list(seats), []
    for at, text in enumerate(texts):
        removed = max(len(left) - len(texts[at:]), 0)
        same = (seat for seat in left[: removed + 1] if seat.text(address.screen) == text)
        seat = next(same, left[0] if left else _Seat())
        left = left[left.index(seat) + 1 :] if left else []
        seat.take(address, text)
        found.append(seat)
    return found


def _take_odds(table: _Table, address: Address) -> None:
    live = table.live
    table.dead = tuple(c for c in typed_cards(address.get("dead")) if c not in table.mucked)
    players = _reseated(live, address)
    stayed = [seat for seat in table.seats if seat in players or seat not in live]
    table.seats = stayed + [seat for seat in players if seat not in live]


def _take_showdown(table: _Table, address: Address) -> None:
    table.seats = _reseated(table.seats, address)
    names = dict(enumerate(address.all("name")))
    bets = dict(enumerate(address.all("bet") or address.get("bets").split(",")))
    folded: list[int] = []
    with suppress(PokerError):
        folded = read_folded(address.get("folded"), len(table.seats))
    for at, seat in enumerate(table.seats):
        seat.name, seat.bet, seat.folded = names.get(at, ""), bets.get(at, ""), at in folded
        seat.button = address.get("button") == str(at + 1)
    table.second_board = "".join(address.all("board")[1:2])


def _pairs(table: _Table, screen: str) -> Pairs:
    shared = [("board", table.board.text(screen))]
    if screen == "hand":
        players = []
        shared.insert(0, ("cards", table.seats[0].text(screen)))
    elif screen == "odds":
        players = [("p", seat.text(screen)) for seat in table.live]
        dead = [card for card in table.dead if card not in table.dealt]
        shared.append(("dead", write_cards((*dead, *table.mucked))))
    else:
        players = [("p", seat.text(screen)) for seat in table.seats] + _stakes(table.seats)
        shared.append(("board", table.second_board))
    shared += [("game", table.game), ("wild", table.wild), *table.options.get(screen, [])]
    if players == [("p", "")] * 2 and not table.board.text(screen):
        players = []
    return players + [(key, value) for key, value in shared if value]


def _stakes(seats: list[_Seat]) -> Pairs:
    folded = [str(at) for at, seat in enumerate(seats, 1) if seat.folded]
    pairs = [("folded", ",".join(folded))] if folded else []
    pairs += [("button", str(at)) for at, seat in enumerate(seats, 1) if seat.button]
    if any(seat.name for seat in seats):
        pairs += [("name", seat.name) for seat in seats]
    if any(seat.bet for seat in seats):
        pairs += [("bet", seat.bet) for seat in seats]
    return pairs
