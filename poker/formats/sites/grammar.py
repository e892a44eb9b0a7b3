"""The kinds of line in a hand history, the patterns that sites share, and the `Site` class.

A line pattern is a regular expression for the start of a line, in any case. In it, AMOUNT stands
for the amount to read, IGNORED for any other amount, CARDS for cards in brackets, and NAME for a
player.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from poker.cards.card import Cards, read_cards
from poker.formats.amounts import AMOUNT, sum_amounts
from poker.table.events import Money


class LineKind(IntEnum):
    ANTE = auto()  # any dead money
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    STRADDLE = auto()
    LATE_POST = auto()  # a big blind of it is live, and the rest is dead
    LIVE_POST = auto()  # the same, but less than a big blind is live too
    FOLD = auto()
    CHECK = auto()
    CALL = auto()  # the amount is what was added
    CALL_TO = auto()  # the amount is the street's total
    BET = auto()
    BET_TO = auto()
    STREET = auto()
    DEALT = auto()
    SHOWN = auto()
    UNCALLED_BET = auto()
    COLLECTED = auto()
    CASH_DROP = auto()  # added to the pot by the house
    CASHED_OUT = auto()  # in place of the pot
    HOUSE_PAYS = auto()  # outside the pot, as for insurance
    HOUSE_TAKES = auto()
    RAKE = auto()
    IGNORE = auto()


class ParsedLine(NamedTuple):
    kind: LineKind
    amount: Money = 0
    cards: Cards = ()
    name: str = ""
    street: str = ""
    run: str = ""  # which board, where the hand is run more than once


LinePatterns = Mapping[str, LineKind]

# These follow a player's name.
_ACTIONS: LinePatterns = {
    r"folds?(?: & shows)?(?: CARDS)?": LineKind.FOLD,
    r"checks": LineKind.CHECK,
    r"calls? AMOUNT": LineKind.CALL,
    r"bets AMOUNT": LineKind.BET,
    r"raises (?:IGNORED )?to AMOUNT": LineKind.BET_TO,
    r"posts (?:the |a )?small blind (?:of )?AMOUNT": LineKind.SMALL_BLIND,
    r"posts (?:the |a )?big blind (?:of )?AMOUNT": LineKind.BIG_BLIND,
    r"posts (?:the |an? )?ante (?:of )?AMOUNT": LineKind.ANTE,
    r"(?:posts (?:the |a )?)?straddles? (?:of )?AMOUNT": LineKind.STRADDLE,
    r"collected AMOUNT": LineKind.COLLECTED,
    r"(?:shows|mucks) CARDS": LineKind.SHOWN,
}
# These are lines of their own.
_DEALER_LINES: LinePatterns = {
    r"\*\*\* (?P<run>\w+ )?(?P<street>flop|turn|river)(?P<run_number> \d)? \*\*\*:? CARDS": (
        LineKind.STREET
    ),
    r"dealt to NAME CARDS$": LineKind.DEALT,
    r"uncalled bet (?:of )?AMOUNT returned to NAME$": LineKind.UNCALLED_BET,
}

_PLACEHOLDERS = {
    "AMOUNT": rf"[(\[]? ?(?P<amount>{AMOUNT}(?: \+ {AMOUNT})?) ?[)\]]?",
    "IGNORED": AMOUNT,
    "CARDS": r"(?P<cards>(?:\[[^\[\]]*\] ?)+)",
    "NAME": r"(?P<name>.+?)",
}
_PLACEHOLDER = re.compile("|".join(_PLACEHOLDERS))


@dataclass(frozen=True)
class Rake:
    """The most that a site takes from a cash game's pot, for hands that don't state it."""

    rate: Decimal = Decimal("0.1")  # With any jackpot fee, no site takes more.
    cap: int | None = None  # in US dollars

    def allows(self, rake: Money, pot: Money, currency: str) -> bool:
        if self.cap is not None and currency == "USD" and rake > self.cap:
            return False
        # Rake may be rounded up to a cent, or to a chip.
        rounding = Decimal("0.01") if currency or rake % 1 else 1
        return 0 <= rake < self.rate * pot + rounding


@dataclass(frozen=True)
class Site:
    """How one site writes a hand. Each pattern has the named groups that its comment gives."""

    name: str
    first_line: str  # matches the start of a hand
    header: str  # `id`, and `game`: the text that holds the game, the limit and the blinds
    # A `site` in the header takes the place of the name.
    table: str = r"^Table:? '(?P<table>.*)'"  # `table`
    tournament: str = r"Tournament #(?P<tournament>[\w-]+)"  # `tournament`
    hero: str = ""  # `name`; needed only where others' cards are dealt face up too
    summary: str = "*** SUMMARY ***"  # plain text; a hand without it is cut off
    has_totals: bool = True  # if not, the summary holds only more actions
    # These two are tried before the shared patterns.
    actions: LinePatterns = field(default_factory=dict)
    dealer_lines: LinePatterns = field(default_factory=dict)
    preprocess: Callable[[str], str] = str  # rewrites a hand's text before it is parsed
    rake: Rake = field(default=Rake())
    wins_uncalled: bool = False  # whether an uncalled bet usually counts among the winnings
    after_name: str = " *:? +"  # what stands between a player's name and their action

    @cached_property
    def parse_action(self) -> Callable[[str], ParsedLine | None]:
        """Parses what follows a player's name."""
        return _line_parser(self.actions, _ACTIONS, prefix=self.after_name)

    @cached_property
    def parse_dealer_line(self) -> Callable[[str], ParsedLine | None]:
        return _line_parser(self.dealer_lines, _DEALER_LINES)


def _line_parser(
    own: LinePatterns, shared: LinePatterns, prefix: str = ""
) -> Callable[[str], ParsedLine | None]:
    """The first pattern that matches counts. Most lines recur, so results are cached."""
    patterns = [
        (re.compile(prefix + _PLACEHOLDER.sub(lambda it: _PLACEHOLDERS[it[0]], text), re.I), kind)
        for text, kind in (*own.items(), *shared.items())
    ]

    @lru_cache(maxsize=4096)
    def parse(line: str) -> ParsedLine | None:
        for pattern, kind in patterns:
            if found := pattern.match(line):
                groups = found.groupdict("")
                return ParsedLine(
                    kind,
                    sum_amounts(groups.get("amount", "")),
                    known_cards(groups.get("cards", "")),
                    groups.get("name", ""),
                    groups.get("street", "").lower(),
                    (groups.get("run", "") + groups.get("run_number", "")).strip().lower(),
                )
        return None

    return parse


def known_cards(text: str) -> Cards:
    """The cards in a text such as `[As, Kd]`, or none if they are face down."""
    spaced = text.replace("[", " ").replace("]", " ").replace(",", " ")
    return read_cards(spaced) if spaced.strip(" ?*xX-") else ()
