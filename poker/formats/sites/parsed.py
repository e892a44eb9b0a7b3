"""What a history states of one hand, in whichever format, before it is checked."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from poker.cards.card import Cards
from poker.errors import PokerError, quoted
from poker.formats.sites.grammar import LineKind, ParsedLine, Rake
from poker.ranking.games import Game
from poker.table.events import Money
from poker.table.played_hand import Finish, Limit, Origin

LONGEST_NAME = 100

# Lines that move money outside the betting.
_PAYMENTS = {LineKind.UNCALLED_BET, LineKind.COLLECTED, LineKind.CASH_DROP}
_PAYMENTS |= {LineKind.CASHED_OUT, LineKind.HOUSE_PAYS, LineKind.HOUSE_TAKES}
_ACTIONS = (
    {*LineKind} - _PAYMENTS - {LineKind.DEALT, LineKind.SHOWN, LineKind.RAKE, LineKind.IGNORE}
)


class Header(NamedTuple):
    id: str
    game: Game
    limit: Limit
    big_blind: Money  # 0 where it isn't stated
    button: int  # a seat's number, or 0
    origin: Origin


class SeatLine(NamedTuple):
    name: str
    number: int
    stack: Money


class ParsedHand:
    """Players are keyed by name."""

    def __init__(self, header: Header, seats: Sequence[SeatLine], rake: Rake) -> None:
        self.header, self.rake = header, rake
        self.seats = {seat.name: seat for seat in sorted(seats, key=lambda seat: seat.number)}
        if len(self.seats) < len(seats) or "" in self.seats:
            raise PokerError("Its players don't each have a name of their own.")
        if any(len(name) > LONGEST_NAME for name in self.seats):
            raise PokerError(f"A player's name has more than {LONGEST_NAME} characters.")
        self.actions: list[tuple[str, ParsedLine]] = []  # posts, actions and streets, in order
        self.payments: defaultdict[LineKind, dict[str, Money]] = defaultdict(dict)
        self.cards: dict[str, Cards] = {}
        self.dealt: dict[str, Cards] = {}  # dealt face up; under "" if to an unnamed hero
        self.heroes: list[str] = []
        self.finishes: dict[str, Finish] = {}
        self.summary_board: Cards = ()
        self.summary_winnings: dict[str, Money] = {}
        self.paid: dict[str, Money] = {}  # all that a player put in, where that is stated
        self.total: Money | None = None
        self.fees: Money | None = None  # rake and any others
        self.tax: Money = 0  # listed among the fees, but not always taken from the pot
        self.wins_uncalled = False  # whether an uncalled bet usually counts among the winnings

    def add(self, name: str, line: ParsedLine) -> None:
        kind = line.kind
        # One card is a draw for the button, or part of a hand.
        if (
            line.cards
            and len(line.cards) >= self.header.game.fewest
            and kind is not LineKind.STREET
        ):
            self._add_cards(name, line.cards)
            if kind is LineKind.DEALT:
                self.dealt[name] = line.cards
        if kind in _ACTIONS:
            self.actions.append((name, line))
        elif kind in _PAYMENTS:
            self.payments[kind][name] = self.payments[kind].get(name, 0) + line.amount
        elif kind is LineKind.RAKE:
            self.fees = (self.fees or 0) + line.amount

    def _add_cards(self, name: str, cards: Cards) -> None:
        known = self.cards.setdefault(name, cards)
        if set(known) < set(cards):
            self.cards[name] = cards
        elif not set(known) >= set(cards):
            raise PokerError(f"{quoted(name)} shows other cards than were dealt.")
