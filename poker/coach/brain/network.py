"""Small fitted networks, run on hundreds of holdings at once.

One big integer holds a column of numbers, a 32-bit lane for each holding, so that one
multiplication by a weight serves them all.
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice
from operator import mul
from struct import unpack_from

ONE = 1 << 10  # the scale of an input
WEIGHT_BITS = 9
FITTED = "fitted.bin"  # written by scripts/fit_coach
NAMES = ("preflop", "reader", "chooser")

Column = int
Layer = list[Sequence[int]]  # for each unit, its weights and then its bias


def pack(values: Iterable[float]) -> Column:
    """Of values that aren't negative."""
    return int.from_bytes(array("I", [int(value * ONE) for value in values]), sys.byteorder)


def unpack(column: Column, lanes: int) -> Sequence[int]:
    return array("I", column.to_bytes(4 * lanes, sys.byteorder))


@lru_cache(maxsize=16)
def _ones(lanes: int) -> Column:
    return int.from_bytes(array("I", [1] * lanes), sys.byteorder)


class Network:
    """Rectified linear units. Its first inputs differ by holding, and the rest are shared."""

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers

    def scores(
        self, columns: Sequence[Column], shared: Sequence[float], lanes: int = 1
    ) -> list[list[float]]:
        """For each output, its value for each holding."""
        ones, rest = _ones(lanes), [*(int(value * ONE) for value in shared), ONE]
        # With this added no lane is negative, and a lane's top bit says that its sum wasn't.
        lift, kept_bits = 1 << 31, (1 << 31 - WEIGHT_BITS) - 1
        for layer in self.layers:
            sums = [
                sum(
                    map(mul, unit, columns),
                    (lift + sum(map(mul, unit[len(columns) :], rest))) * ones,
                )
                for unit in layer
            ]
            columns = [total >> WEIGHT_BITS & (total >> 31 & ones) * kept_bits for total in sums]
            rest = [ONE]
        scale = ONE << WEIGHT_BITS
        return [[(lane - lift) / scale for lane in unpack(total, lanes)] for total in sums]


@cache
def networks() -> dict[str, Network]:
    """The file is little-endian 16-bit integers. For each network: the number of its layers, and
    for each of those, the number of units, the numbers in a unit, and the units."""
    data = files(__package__).joinpath(FITTED).read_bytes()
    numbers = iter(unpack_from(f"<{len(data) // 2}h", data))

    def layer() -> Layer:
        units, size = next(numbers), next(numbers)
        return [tuple(islice(numbers, size)) for _ in range(units)]

    return {name: Network([layer() for _ in range(next(numbers))]) for name in NAMES}
