"""How often a player does the things that trackers count, out of the chances to."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from poker.table.events import FORCED, ActionType
from poker.table.played_hand import PlayedHand
from poker.table.positions import Position, position_of


class Stat(IntEnum):
    """In the order that they come up in a hand."""

    VPIP = 0
    PFR = 1
    STEAL = 2
    FOLD_TO_STEAL = 3
    THREE_BET = 4
    FOLD_TO_THREE_BET = 5
    FOUR_BET = 6
    CONTINUATION_BET = 7
    FOLD_TO_CONTINUATION_BET = 8
    CHECK_RAISE = 9
    AGGRESSION = 10
    WON_WHEN_SAW_FLOP = 11
    WENT_TO_SHOWDOWN = 12
    WON_AT_SHOWDOWN = 13


class Rate(NamedTuple):
    times: int = 0
    chances: int = 0

    @property
    def frequency(self) -> float:
        return self.times / self.chances if self.chances else 0


# A player's marks in one hand are a number. It has two counters for each stat, of this many bits:
# the chances, and then the times. Only two stats can come up more than once.
_WIDTHS = [{Stat.CHECK_RAISE: 2, Stat.AGGRESSION: 8}.get(stat, 1) for stat in Stat]
_STARTS = [0, *accumulate(2 * width for width in _WIDTHS)]
CHANCES = [(1 << width) - 1 << start for width, start in zip(_WIDTHS, _STARTS)]
TIMES = [mask << width for mask, width in zip(CHANCES, _WIDTHS)]
# What one chance adds to the marks: if it is passed up, and if it is taken.
MARK = [(1 << start, (1 << width) + 1 << start) for width, start in zip(_WIDTHS, _STARTS)]


def took(stat: Stat, marked: int) -> bool:
    return bool(marked & TIMES[stat])


def rates(marked: Iterable[int]) -> dict[Stat, Rate]:
    counts = Counter(marked).items()

    def total(mask: int) -> int:
        return sum((each & mask) * count for each, count in counts) // (mask & -mask)

    return {stat: Rate(total(TIMES[stat]), total(CHANCES[stat])) for stat in Stat}


def positions_in(hand: PlayedHand) -> tuple[Position, ...]:
    """Where the small blind's seat is empty, the first player is the big blind."""
    forced = takewhile(lambda event: event.type in FORCED, hand.events)
    posts = [event for event in forced if event.type is ActionType.POST]
    seats, second_posts = len(hand.players), any(event.player == 1 for event in posts)
    empty = bool(seats > 2 and posts and posts[0].paid >= hand.big_blind and not second_posts)
    return _positions(seats + empty)[empty:]


@cache
def _positions(seats: int) -> tuple[Position, ...]:
    return tuple(position_of(player, seats) for player in range(seats))
