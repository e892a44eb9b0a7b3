"""Rank counts, flushes and straights, worked out for every deal at once."""

from collections.abc import Sequence
from typing import NamedTuple

from poker.odds.planes.bits import Plane, Planes, union
from poker.ranking.games import Game

NO_RANKS = [0] * 13


class RankCounts(NamedTuple):
    """For each rank, the deals that hold at least so many cards of it."""

    one: Planes
    two: Planes
    three: Planes
    four: Planes


class Board(NamedTuple):
    counts: RankCounts
    suit: Sequence[Plane] = (
        0,
    ) * 4  # for each suit, where the board has three or more: one suit at most
    suited: Planes = NO_RANKS  # the ranks that it has in that suit
    three_suited: Plane = 0
    four_suited: Plane = 0
    five_suited: Plane = 0


def count_ranks(cards: Planes) -> RankCounts:
    counts = RankCounts([], [], [], [])
    for first in range(0, 52, 4):
        a, b, c, d = cards[first : first + 4]
        any_ab, both_ab, any_cd, both_cd = a | b, a & b, c | d, c & d
        together, apart = both_ab | both_cd, any_ab & any_cd
        counts.one.append(any_ab | any_cd)
        counts.two.append(together | apart)
        counts.three.append(together & apart)
        counts.four.append(both_ab & both_cd)
    return counts


def count_in_binary(planes: Sequence[Plane], most: int = 7) -> tuple[Plane, Plane, Plane]:
    """The ones, twos and fours of how many of the planes are set: never more than `most`."""
    # The shortest first, so that the sums stay short for as long as they can.
    filled = sorted(filter(None, planes), key=int.bit_length)
    units, twos, fours, carried = filled.pop(0) if len(filled) % 2 else 0, 0, 0, 0
    for a, b in zip(filled[::2], filled[1::2]):
        odd = a ^ b
        carry = a & b | units & odd
        units ^= odd
        if most > 5:
            fours |= twos & carry
        elif most > 3:
            carried |= carry
        twos ^= carry
    # With two carries at most, they make a four where there was one and none is left over.
    return units, twos, carried ^ twos if carried else fours


def three_four_five(planes: Sequence[Plane]) -> tuple[Plane, Plane, Plane]:
    """Where at least so many of the planes are set: never more than five."""
    units, twos, fours = count_in_binary(planes, 5)
    return fours | twos & units, fours, fours & units


def decrement(units: Plane, twos: Plane, fours: Plane, by: Plane) -> tuple[Plane, Plane, Plane]:
    """A count in binary, less one in the lanes of `by`."""
    units ^= by
    borrow = by & units
    twos ^= borrow
    return units, twos, fours ^ borrow & twos


def ranks_held(cards: Planes) -> Planes:
    return [union(cards[first : first + 4]) for first in range(0, 52, 4)]


def ranks_in_suit(cards: Planes, suit: Sequence[Plane]) -> Planes:
    """The ranks held in whichever suit each deal picks."""
    clubs, diamonds, hearts, spades = suit
    return [
        union((c & clubs, d & diamonds, h & hearts, s & spades))
        for c, d, h, s in zip(cards[0::4], cards[1::4], cards[2::4], cards[3::4])
    ]


def board_features(cards: Planes) -> Board:
    suit, four, five = zip(*(three_four_five(cards[place::4]) for place in range(4)))
    suited = ranks_in_suit(cards, suit)
    return Board(count_ranks(cards), suit, suited, union(suit), union(four), union(five))


def straight_order(ranks: Planes, game: Game) -> Planes:
    """The ranks from low to high, with the ace at both ends if it can play low."""
    return [ranks[12] if game.wheel else 0, *ranks[game.lowest - 2 :]]


def straight_tops(ranks: Planes, game: Game) -> Planes:
    """For each rank, the deals that hold a straight up to it."""
    ordered = straight_order(ranks, game)
    twos = {at: ordered[at] & ordered[at + 1] for at in range(1, len(ordered) - 2, 2)}
    tops = []
    # Two straights that are one rank apart share four cards. Every deck has an even number.
    for at in range(1, len(ordered) - 4, 2):
        shared = twos[at] & twos[at + 2]
        tops += [ordered[at - 1] & shared, shared & ordered[at + 4]]
    return [0] * (13 - len(tops)) + tops
