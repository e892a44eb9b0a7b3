"""Finding a spot: the filters that Review's address and `poker review` share."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import TypeVar

from poker.cards.card import CARDS, read_cards
from poker.errors import PokerError, located, quoted, whole_number
from poker.odds.planes.bits import Planes, ones
from poker.ranges.combos import Combo, combo_of
from poker.ranges.notation import Range, weights_of
from poker.ranking.games import HOLDEM
from poker.study.hand_kinds import MADE, sort_lanes
from poker.table.positions import Position
from poker.tracker.profiles import depth_of, table_size
from poker.tracker.rivals import name_line
from poker.tracker.stats import CHANCES, TIMES, Stat
from poker.tracker.summaries import Summary, Tracked
from poker.tracker.tally import Faced

T = TypeVar("T")
Hands = Sequence[Tracked]
_Filter = Callable[[Hands, str], list[Tracked]]

SEATS = {place.name.lower().replace("_", "-"): place for place in Position}
POTS = {"limped": range(1), "raised": range(1, 2), "3-bet": range(2, 1000)}  # by the raises
STREETS = {"flop": 3, "turn": 4, "river": 5, "showdown": 0}  # by the board's cards
FACED = {
    "open": Faced.OPEN,
    "3-bet": Faced.THREE_BET,
    "4-bet": Faced.FOUR_BET,
    "c-bet": Faced.CONTINUATION_BET,
    "bet": Faced.BET,
    "raise": Faced.RAISE,
    "check-raise": Faced.CHECK_RAISE,
    "all-in": Faced.ALL_IN,
}
STATS = {stat.name.lower(): stat for stat in Stat}
CROWD = 4  # players to the flop, which stands for any more too
# These pick hands whatever was dealt or done in them, so what they leave is a fair sample.
FAIR = ("date", "session", "stakes", "site", "opponent", "tournament", "among")

_BREAK = timedelta(hours=1)  # between sessions
_TIME = r"(?:\d{4}(?:-\d\d(?:-\d\d(?:T[\d:]{2,8})?)?)?)?"
_SPAN = re.compile(rf"({_TIME})(?:\.\.({_TIME}))?")


def filtered(hands: Hands, wanted: Mapping[str, str]) -> list[Tracked]:
    """In the order given. `wanted` has a value for any of `FILTERS`."""
    chosen = list(hands)
    for key, narrow in FILTERS.items():
        if value := wanted.get(key):
            with located(f"The filter {quoted(key)}"):
                chosen = narrow(chosen, value)
    return chosen


def _among(choices: Mapping[str, T], text: str) -> T:
    if (key := text.lower()) not in choices:
        raise PokerError(f"{quoted(text)} isn't one of {', '.join(choices)}.")
    return choices[key]


def _with_bits(hands: Hands, mask: int) -> list[Tracked]:
    return [hand for hand in hands if hand.summary.marks & mask]


def _by_seat(hands: Hands, text: str) -> list[Tracked]:
    place = text if text in set(Position) else _among(SEATS, text.replace(" ", "-")).value
    return [hand for hand in hands if hand.summary.position == place]


@cache
def _combo(cards: str) -> Combo:
    return combo_of(read_cards(cards))


def _two_cards(hands: Hands) -> list[Tracked]:
    return [hand for hand in hands if len(hand.summary.cards) == len("AsKs")]


def _by_cards(hands: Hands, text: str) -> list[Tracked]:
    weights = weights_of(Range(text))
    return [hand for hand in _two_cards(hands) if weights.get(_combo(hand.summary.cards))]


def _by_pot_kind(hands: Hands, text: str) -> list[Tracked]:
    raises = _among(POTS, text)
    return [hand for hand in hands if hand.summary.raises in raises]


def _by_players(hands: Hands, text: str) -> list[Tracked]:
    players = whole_number(text.removesuffix("+"), "The number of players", 2, CROWD)
    return [hand for hand in hands if min(hand.summary.to_the_flop, CROWD) == players]


def _by_street(hands: Hands, text: str) -> list[Tracked]:
    if not (length := len("As") * _among(STREETS, text)):
        return _with_bits(hands, TIMES[Stat.WENT_TO_SHOWDOWN])
    return [hand for hand in hands if len(hand.summary.board) >= length]


def _by_faced(hands: Hands, text: str) -> list[Tracked]:
    bit = _among(FACED, text).value
    return [hand for hand in hands if hand.summary.faced & bit]


def _by_made_hand(hands: Hands, text: str) -> list[Tracked]:
    """In hold'em, on the last board that the user saw. All the hands are sorted at once."""
    kind = _among({kind: kind for kind in MADE}, text)
    seen = [it for it in _two_cards(hands) if it.summary.board and it.summary.game == HOLDEM.name]
    hole, board = (
        _planes([it.summary.cards for it in seen]),
        _planes([it.summary.board for it in seen]),
    )
    lanes = sort_lanes(hole, board, HOLDEM.board, HOLDEM, ones(len(seen)))[kind]
    return [hand for hand, bit in zip(seen, f"{lanes:0{len(seen)}b}") if bit == "1"]


def _planes(texts: Sequence[str]) -> Planes:
    """The first text has the highest lane."""
    digits = {card.code: bytearray(b"0" * (len(texts) + 1)) for card in CARDS}
    for lane, text in enumerate(texts, 1):
        for start in range(0, len(text), 2):
            digits[text[start : start + 2]][lane] = ord("1")
    return [int(each, 2) for each in digits.values()]


def _by_time(hands: Hands, text: str) -> list[Tracked]:
    if not (span := _SPAN.fullmatch(text)):
        raise PokerError(
            f"Write it as 2026-03-31, 2026-03 or 2026-01..2026-03, not {quoted(text)}."
        )
    first, last = span[1] or "0", (span[1] if span[2] is None else span[2]) + "~"
    return [hand for hand in hands if first <= hand.summary.when <= last]


def _by_opponent(hands: Hands, name: str) -> list[Tracked]:
    line = name_line(name)
    return [hand for hand in hands if line in hand.summary.rivals]


def _by_pot(hands: Hands, text: str) -> list[Tracked]:
    least = whole_number(text, "The pot", 0, 10**9)
    return [hand for hand in hands if hand.summary.pot >= least]


def _by_group(hands: Hands, text: str) -> list[Tracked]:
    """The hands whose stats are counted together: by game, size of table and depth."""
    wanted, sample = tuple(text.split()), (it for it in hands if not it.summary.picked)
    return [
        it
        for it in sample
        if (it.summary.game, table_size(it.summary.players), depth_of(it.summary)) == wanted
    ]


def stakes_of(summary: Summary) -> str:
    return f"{float(summary.big_blind):g} {summary.currency}"


FILTERS: dict[str, _Filter] = {
    "seat": _by_seat,
    "kind": _by_pot_kind,
    "flop": _by_players,
    "street": _by_street,
    "faced": _by_faced,
    "did": lambda hands, stat: _with_bits(hands, TIMES[_among(STATS, stat)]),
    "could": lambda hands, stat: _with_bits(hands, CHANCES[_among(STATS, stat)]),
    "opponent": _by_opponent,
    "site": lambda hands, site: [it for it in hands if it.summary.site == site],
    "date": _by_time,
    "session": _by_time,
    "pot": _by_pot,
    "tournament": lambda hands, key: [
        it for it in hands if it.summary.entry and it.summary.entry.key == key
    ],
    "cards": _by_cards,
    "among": _by_group,
    "stakes": lambda hands, stakes: [it for it in hands if stakes_of(it.summary) == stakes],
    "made": _by_made_hand,
}


def sessions_in(hands: Hands) -> dict[str, int]:
    """How many hands each has, by its first and last times. The hands come oldest first."""
    sessions: list[list[str]] = []
    ends = ""
    for hand in hands:
        when = hand.summary.when[:19]
        if sessions and (when <= ends or when <= (ends := _break_after(sessions[-1][-1]))):
            sessions[-1].append(when)
        elif ends := _break_after(when):
            sessions.append([when])
    return {f"{times[0]}..{times[-1]}": len(times) for times in reversed(sessions)}


def _break_after(when: str) -> str:
    """Empty where the time isn't known."""
    try:
        return (datetime.fromisoformat(when) + _BREAK).isoformat()
    except (OverflowError, ValueError):
        return ""
