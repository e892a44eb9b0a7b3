"""Parses one hand's text: its header, its seats and its actions. Chat is passed over."""

import re
from collections import defaultdict
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from poker.cards.card import Cards
from poker.errors import PokerError, quoted
from poker.formats.amounts import AMOUNT, currency, sum_amounts
from poker.formats.sites.grammar import LineKind, ParsedLine, Site, known_cards
from poker.formats.sites.tournaments import buy_in_of, finishes_in
from poker.ranking.games import Game, game_named
from poker.table.events import Money
from poker.table.played_hand import Limit, Origin

_LONGEST_LINE = 1_000
_FLAGS = re.M | re.I  # for a site's header patterns

# The header.
_GAME = re.compile(
    r"(?P<other>(?:6\+|six plus|swap|short ?deck)(?: hold.?em)?|stud\b|razz|draw\b|badugi"
    r"|courchevel|fusion|irish|pineapple)|(?P<holdem>hold\W{0,3}em|\bNLH\b)|omaha|\b[PN]LO(?![a-z])",
    re.I,
)
_HI_LO = re.compile(r"hi?[/ -]?lo?\b|hilo|^-?\d?/?8\b", re.I)
_LIMIT = re.compile(
    r"(?P<NONE>no.limit|\bNL[HO]?\b)|(?P<POT>pot.limit|\bPLO?\b)|(?P<FIXED>limit)", re.I
)
# An ante may follow in brackets of its own.
_BLINDS = re.compile(rf"({AMOUNT})/({AMOUNT})(?: ?\({AMOUNT}\))?(?: [A-Z]{{3}})?(?:\)| Blinds| - )")
_TIME = re.compile(r"(\d{4}|\d\d)[-/ ](\d\d?)[-/ ](\d{4}|\d\d?)(?: - |[ T])(\d\d?):(\d\d):(\d\d)")
_BUTTON = re.compile(r"Seat #?(\d{1,9}) is the button")
_PLAY_MONEY = re.compile(r"\((?:play money|practice play)\)", re.I)

# The seats and the summary.
_SEAT = re.compile(
    rf"^Seat (\d{{1,9}}): (.{{1,100}}) \( ?({AMOUNT})(?: in chips)?(?:, [^()\n]*)? ?\)", re.M
)
_TOTAL = re.compile(rf"^Total pot ?\(?({AMOUNT})(k?)[^|\n]*(.*)", re.M | re.I)
_TAX = re.compile(rf"\| Tax ({AMOUNT})")
_BOARD = re.compile(r"^(?:FIRST )?Board(?: 1)?:? (\[[^\[\]\n]*\])", re.M)
_SEAT_RESULT = re.compile(r"^Seat.\d{1,9}: (.*(?:\[| won | collected ).*)", re.M)
_HOLE_CARDS = re.compile(r"(?:showed|mucked|\[Mucked\]) (\[[^\[\]]+\])|\[([^\[\]-]+)-")
_WON = re.compile(rf" (?:won|collected) \(?({AMOUNT})")

# Lines that move money outside the betting.
_PAYMENTS = {LineKind.UNCALLED_BET, LineKind.COLLECTED, LineKind.CASH_DROP}
_PAYMENTS |= {LineKind.CASHED_OUT, LineKind.HOUSE_PAYS, LineKind.HOUSE_TAKES}


class _Header(NamedTuple):
    id: str
    game: Game
    limit: Limit
    big_blind: Money  # 0 where it isn't stated
    button: int  # a seat's number, or 0
    origin: Origin


class _SeatLine(NamedTuple):
    number: int
    stack: Money


class ParsedHand:
    """What one hand's text states, not yet checked. Players are keyed by name."""

    def __init__(self, site: Site, text: str) -> None:
        self.site = site
        rewritten = site.preprocess(text)
        body, ended, summary = rewritten.partition(f"\n{site.summary}")
        seats = list(_SEAT.finditer(body))
        top = body[: seats[0].start()] if seats else body
        self.header = _parse_header(site, top[:_LONGEST_LINE], seats[0][3] if seats else "")
        if not ended or not seats:
            raise PokerError("It is cut off.")
        if site.summary in summary:
            raise PokerError("It runs into another hand, whose heading is missing.")
        self.seats = {
            seat[2].strip(): _SeatLine(int(seat[1]), sum_amounts(seat[3])) for seat in seats
        }
        if len(self.seats) < len(seats) or "" in self.seats:
            raise PokerError("Its players don't each have a name of their own.")
        self.actions: list[tuple[str, ParsedLine]] = []  # posts, actions and streets, in order
        self.payments: defaultdict[LineKind, dict[str, Money]] = defaultdict(dict)
        self.cards: dict[str, Cards] = {}
        self.dealt: dict[str, Cards] = {}  # dealt face up; under "" if to an unnamed hero
        self.summary_board: Cards = ()
        self.summary_winnings: dict[str, Money] = {}
        self.total: Money | None = None
        self.fees: Money | None = None  # rake and any others
        self.tax: Money = 0  # listed among the fees, but not always taken from the pot
        self._parse_lines(body[seats[-1].end() :] + ("" if site.has_totals else summary))
        self._parse_summary(summary)
        self.finishes = finishes_in(rewritten, self.seats) if self.header.origin.tournament else {}
        marked = re.search(site.hero, text, re.M) if site.hero else None
        self.heroes = [marked["name"]] if marked else [] if site.hero else list(self.dealt)

    def _parse_lines(self, text: str) -> None:
        # A name may start with another, or hold any word: take the longest that parses.
        by_initial: dict[str, list[str]] = {}
        for name in sorted(self.seats, key=len, reverse=True):
            by_initial.setdefault(name[0], []).append(name)
        parse_action, parse_dealer_line = self.site.parse_action, self.site.parse_dealer_line
        for line in text.split("\n")[1:]:
            line = line[:_LONGEST_LINE]
            for name in by_initial.get(line[:1], ()):
                if line.startswith(name) and (parsed := parse_action(line[len(name) :])):
                    self._add_line(name, parsed)
                    break
            else:
                if parsed := parse_dealer_line(line):
                    self._add_line(parsed.name, parsed)

    def _add_line(self, name: str, parsed: ParsedLine) -> None:
        kind = parsed.kind
        if kind is LineKind.DEALT or kind is LineKind.SHOWN:
            # One card is a draw for the button, or part of a hand.
            if len(parsed.cards) >= self.header.game.fewest:
                self._add_cards(name, parsed.cards)
                if kind is LineKind.DEALT:
                    self.dealt[name] = parsed.cards
        elif kind in _PAYMENTS:
            self.payments[kind][name] = self.payments[kind].get(name, 0) + parsed.amount
        elif kind is not LineKind.IGNORE:
            self.actions.append((name, parsed))
            if kind is LineKind.FOLD and len(parsed.cards) >= self.header.game.fewest:
                self._add_cards(name, parsed.cards)

    def _add_cards(self, name: str, cards: Cards) -> None:
        known = self.cards.setdefault(name, cards)
        if set(known) < set(cards):
            self.cards[name] = cards
        elif not set(known) >= set(cards):
            raise PokerError(f"{quoted(name)} shows other cards than were dealt.")

    def _parse_summary(self, summary: str) -> None:
        if total := _TOTAL.search(summary):
            self.total = None if total[2] else sum_amounts(total[1])  # "1.32k" is rounded
            self.fees = sum_amounts(total[3]) if total[3] else None
            self.tax = sum(map(sum_amounts, _TAX.findall(total[3])))
        if board := _BOARD.search(summary):
            self.summary_board = known_cards(board[1])
        for line in _SEAT_RESULT.findall(summary):
            name = max(
                (name for name in self.seats if line.startswith(f"{name} ")), key=len, default=""
            )
            rest = line[len(name) : _LONGEST_LINE] if name else ""
            if name not in self.cards and (held := _HOLE_CARDS.search(rest)):
                cards = known_cards(held[1] or held[2])
                if len(cards) >= self.header.game.fewest:
                    self.cards[name] = cards
            if won := sum(map(sum_amounts, _WON.findall(rest))):
                self.summary_winnings[name] = won


def _parse_header(site: Site, text: str, stack: str) -> _Header:
    """`stack` is one of the stacks as it is written, which shows the currency."""
    if not (title := re.search(site.header, text, _FLAGS)):
        raise PokerError("Its heading isn't one that can be read.")
    game, limit, big_blind = _parse_game(title["game"])
    table, tournament = (
        re.search(site.table, text, _FLAGS),
        re.search(site.tournament, text, _FLAGS),
    )
    chips = tournament or _PLAY_MONEY.search(text)
    origin = Origin(
        site.name,
        table["table"] if table else "",
        _parse_time(text),
        "" if chips else currency(text, stack),
        tournament["tournament"] if tournament else "",
        buy_in_of(site.name, text) if tournament else "",
    )
    button = _BUTTON.search(text)
    return _Header(title["id"], game, limit, big_blind, int(button[1]) if button else 0, origin)


@lru_cache(maxsize=256)
def _parse_game(words: str) -> tuple[Game, Limit, Money]:
    """A tournament's name can hold any word, so the last game that is named counts."""
    *_, named = None, *_GAME.finditer(words)
    if not named or named["other"]:
        game = quoted(named[0] if named else words.strip())
        raise PokerError(f"Its game is {game}, and only hold'em and Omaha are read.")
    if named["holdem"]:
        name, limit = "holdem", Limit.NONE
    else:
        name, limit = "omaha-hi-lo" if _HI_LO.search(words[named.end() :]) else "omaha", Limit.POT
    for stated in _LIMIT.finditer(words, max(0, named.start() - len("Fixed Limit Texas "))):
        limit = Limit[str(stated.lastgroup)]
    *_, blinds = None, *_BLINDS.finditer(words)
    # At fixed limit, the two amounts are the bets, and the big blind is the smaller.
    big_blind = sum_amounts(blinds[1 if limit is Limit.FIXED else 2]) if blinds else 0
    return game_named(name), limit, big_blind


def _parse_time(text: str) -> str:
    if not (found := _TIME.search(text)):
        return ""
    first, month, last, hour, minute, second = map(int, found.groups())
    year, day = max(first, last), min(first, last)
    try:
        return datetime(year, month, day, hour, minute, second).isoformat()
    except ValueError:
        return ""
