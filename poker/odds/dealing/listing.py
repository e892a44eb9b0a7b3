"""Ranges as lists of the ways to deal them, and those lists laid along the lanes."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from poker.errors import PokerError
from poker.odds.planes.bits import WIDTH, Planes, merged, ones, tile
from poker.odds.spot import Spot

NO_FIT = "These ranges can't be dealt together: they need the same cards."
NO_CARD = 52

# Joint deals of narrow ranges that are worth listing, to avoid rejections: more for a long sample.
_MAX_ENUMERATED = 8192
_DEALS_FOR_EACH_LISTED = 50
_DIGITS = [bytes(b"01"[card >> place & 1] for card in range(256)) for place in range(6)]


class JointRange(NamedTuple):
    seats: list[int]
    hands: list[bytes]  # the seats' hole cards, end to end
    weights: list[float] | None  # None if they are all the same


NO_RANGES = JointRange([], [b""], None)  # there is one way to deal them


def joint_ranges(spot: Spot, trials: int) -> list[JointRange]:
    """Narrow, unweighted ranges are joined, so that their clashes need never be dealt."""
    most_listed = max(_MAX_ENUMERATED, min(trials // _DEALS_FOR_EACH_LISTED, WIDTH // 2))
    ranges = [(seat.combos, place) for place, seat in enumerate(spot.seats) if seat.combos]
    joined: list[JointRange] = []
    for combos, place in sorted(ranges, key=lambda seated: len(seated[0])):
        weights = [*combos.values()] if len({*combos.values()}) > 1 else None
        own = JointRange([place], [*map(bytes, combos)], weights)
        last = joined[-1] if joined else None
        if not last or last.weights or weights or len(last.hands) * len(combos) > most_listed:
            joined.append(own)
        else:
            joined[-1] = JointRange([*last.seats, place], _ways(last.hands, own.hands), None)
    return joined


def _ways(earlier: list[bytes], hands: list[bytes]) -> list[bytes]:
    lacking = {card: [it for it in earlier if card not in it] for card in {it[0] for it in hands}}
    ways: list[bytes] = []
    for hand in hands:
        second = hand[1]
        ways += [held + hand for held in lacking[hand[0]] if second not in held]
    if not ways:
        raise PokerError(NO_FIT)
    return ways


def copies_in_a_batch(ways: int, lanes: int, trials: int) -> int:
    """How often to lay out each way, so that equal batches go little beyond any `trials`."""
    most = lanes // ways
    return ceil(trials / ceil(trials / (most * ways)) / ways) if trials else most


def card_digits(rows: Sequence[bytes]) -> list[Planes]:
    """Rows of cards, a lane for each. Gives each column as the binary digits of its card."""
    cards, size = b"".join(reversed(rows)), len(rows[0])
    return [[int(cards[at::size].translate(it), 2) for it in _DIGITS] for at in range(size)]


def lay_out(seats: Sequence[int], hands: list[bytes], times: int) -> dict[int, Planes]:
    """Each seat's card planes, with a lane for each of the hands, repeated `times` times."""

    def planes_of(digits: Planes) -> Planes:
        planes = [ones(len(hands) * times)]
        for digit in (tile(it, len(hands), times) for it in reversed(digits)):
            ones_here = [plane & digit for plane in planes]
            planes = [it for plane, one in zip(planes, ones_here) for it in (plane ^ one, one)]
        return planes[:NO_CARD]

    columns = [*map(planes_of, card_digits(hands))]
    return {seat: merged(*columns[2 * at : 2 * at + 2]) for at, seat in enumerate(seats)}
