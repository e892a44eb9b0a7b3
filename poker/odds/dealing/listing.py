"""Ranges as lists of the ways to deal them, and those lists laid along the lanes."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from poker.errors import PokerError
from poker.odds.planes.bits import WIDTH, Plane, Planes, join_blocks, merged, ones, tile
from poker.odds.spot import Spot

NO_FIT = "These ranges can't be dealt together: they need the same cards."
NO_CARD = 52

_FEWEST_LISTED = 1024  # a shorter list is repeated, so that rounding it up to bytes wastes little
_STRETCHES = 32
_DIGITS = [bytes(b"01"[card >> place & 1] for card in range(256)) for place in range(6)]


class JointRange(NamedTuple):
    seats: list[int]
    hands: list[bytes]  # the seats' hole cards, end to end
    weights: list[float] | None  # None if they are all the same


def joint_ranges(spot: Spot, most_listed: int) -> list[JointRange]:
    """Narrow, unweighted ranges are joined, so that their clashes need never be dealt."""
    ranges = [(seat.combos, place) for place, seat in enumerate(spot.seats) if seat.combos]
    joined: list[JointRange] = []
    for combos, place in sorted(ranges, key=lambda seated: len(seated[0])):
        low_first = sorted(combos, key=min)
        weights = [combos[combo] for combo in low_first] if len({*combos.values()}) > 1 else None
        own = JointRange([place], [*map(bytes, low_first)], weights)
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


def lay_out(seats: Sequence[int], hands: list[bytes], times: int) -> dict[int, Planes]:
    """Each seat's card planes, with a lane for each of the hands, repeated `times` times."""
    return _card_planes(seats, hands, lambda plane: tile(plane, len(hands), times))


def fill_a_batch(joint: JointRange, trials: int) -> tuple[dict[int, Planes], Plane]:
    """Each seat's card planes, with every hand equally often; and the lanes that hold one.

    The hands keep their order, lowest cards first. A plane ends at its last set lane, so those of
    the low cards, which ranges seldom hold, stay short and cost little.
    """
    copies = ceil(_FEWEST_LISTED / len(joint.hands))
    hands = [hand for hand in joint.hands for _ in range(copies)] if copies > 1 else joint.hands
    size = ceil(len(hands) / 8)
    times, step = WIDTH // 8 // size, ceil(size / _STRETCHES)
    if trials:
        times = ceil(trials / ceil(trials / (times * len(hands))) / len(hands))

    def stretched(plane: Plane) -> Plane:
        data = plane.to_bytes(size, "little")
        return join_blocks(data[at : at + step] * times for at in range(0, size, step))

    return _card_planes(joint.seats, hands, stretched), stretched(ones(len(hands)))


def _card_planes(
    seats: Sequence[int], hands: list[bytes], widened: Callable[[Plane], Plane]
) -> dict[int, Planes]:
    """Reading text into a plane is slow, so only the binary digits of each card are read."""
    cards, lanes = b"".join(reversed(hands)), widened(ones(len(hands)))

    def planes_of(column: bytes) -> Planes:
        planes = [lanes]
        for table in reversed(_DIGITS):
            digit = widened(int(column.translate(table), 2))
            ones_here = [plane & digit for plane in planes]
            planes = [it for plane, one in zip(planes, ones_here) for it in (plane ^ one, one)]
        return planes[:NO_CARD]

    columns = [planes_of(cards[at :: 2 * len(seats)]) for at in range(2 * len(seats))]
    return {seat: merged(*columns[2 * at : 2 * at + 2]) for at, seat in enumerate(seats)}
