"""Parses one hand's text: its header, its seats and its actions. Chat is passed over."""

import re

from poker.errors import PokerError
from poker.formats.amounts import AMOUNT, currency, sum_amounts
from poker.formats.sites.grammar import Site, known_cards
from poker.formats.sites.headings import parse_game, parse_time
from poker.formats.sites.parsed import Header, ParsedHand, SeatLine
from poker.formats.sites.tournaments import buy_in_of, finishes_in
from poker.table.played_hand import Origin

_LONGEST_LINE = 1_000
_FLAGS = re.M | re.I  # for a site's header patterns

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


def parse_hand(site: Site, text: str) -> ParsedHand:
    rewritten = site.preprocess(text)
    body, ended, summary = rewritten.partition(f"\n{site.summary}")
    seats = list(_SEAT.finditer(body))
    top = body[: seats[0].start()] if seats else body
    header = _parse_header(site, top[:_LONGEST_LINE], seats[0][3] if seats else "")
    if not ended or not seats:
        raise PokerError("It is cut off.")
    if site.summary in summary:
        raise PokerError("It runs into another hand, whose heading is missing.")
    seated = [SeatLine(seat[2].strip(), int(seat[1]), sum_amounts(seat[3])) for seat in seats]
    hand = ParsedHand(header, seated, site.rake)
    hand.wins_uncalled = site.wins_uncalled
    _parse_lines(hand, site, body[seats[-1].end() :] + ("" if site.has_totals else summary))
    _parse_summary(hand, summary)
    if header.origin.tournament:
        hand.finishes = finishes_in(rewritten, hand.seats)
    marked = re.search(site.hero, text, re.M) if site.hero else None
    hand.heroes = [marked["name"]] if marked else [] if site.hero else list(hand.dealt)
    return hand


def _parse_lines(hand: ParsedHand, site: Site, text: str) -> None:
    # A name may start with another, or hold any word: take the longest that parses.
    by_initial: dict[str, list[str]] = {}
    for name in sorted(hand.seats, key=len, reverse=True):
        by_initial.setdefault(name[0], []).append(name)
    parse_action, parse_dealer_line = site.parse_action, site.parse_dealer_line
    for line in text.split("\n")[1:]:
        line = line[:_LONGEST_LINE]
        for name in by_initial.get(line[:1], ()):
            if line.startswith(name) and (parsed := parse_action(line[len(name) :])):
                hand.add(name, parsed)
                break
        else:
            if parsed := parse_dealer_line(line):
                hand.add(parsed.name, parsed)


def _parse_summary(hand: ParsedHand, summary: str) -> None:
    if total := _TOTAL.search(summary):
        hand.total = None if total[2] else sum_amounts(total[1])  # "1.32k" is rounded
        hand.fees = sum_amounts(total[3]) if total[3] else None
        hand.tax = sum(map(sum_amounts, _TAX.findall(total[3])))
    if board := _BOARD.search(summary):
        hand.summary_board = known_cards(board[1])
    for line in _SEAT_RESULT.findall(summary):
        name = max(
            (name for name in hand.seats if line.startswith(f"{name} ")), key=len, default=""
        )
        rest = line[len(name) : _LONGEST_LINE] if name else ""
        if name not in hand.cards and (held := _HOLE_CARDS.search(rest)):
            cards = known_cards(held[1] or held[2])
            if len(cards) >= hand.header.game.fewest:
                hand.cards[name] = cards
        if won := sum(map(sum_amounts, _WON.findall(rest))):
            hand.summary_winnings[name] = won


def _parse_header(site: Site, text: str, stack: str) -> Header:
    """`stack` is one of the stacks as it is written, which shows the currency."""
    if not (title := re.search(site.header, text, _FLAGS)):
        raise PokerError("Its heading isn't one that can be read.")
    game, limit, big_blind = parse_game(title["game"])
    table, tournament = (
        re.search(site.table, text, _FLAGS),
        re.search(site.tournament, text, _FLAGS),
    )
    chips = tournament or _PLAY_MONEY.search(text)
    name = title.groupdict().get("site") or site.name
    origin = Origin(
        name,
        table["table"] if table else "",
        parse_time(text),
        "" if chips else currency(text, stack),
        tournament["tournament"] if tournament else "",
        buy_in_of(name, text) if tournament else "",
    )
    button = _BUTTON.search(text)
    return Header(title["id"], game, limit, big_blind, int(button[1]) if button else 0, origin)
