"""Small whole numbers, one in each lane, as a plane for each binary digit."""

from collections.abc import Sequence
from operator import and_

from poker.odds.planes.bits import Plane, Planes, union

Number = Planes  # the units first. A rank has four digits, and is 0 for a two

# Nine exchanges sort any five numbers.
_SORTING_NETWORK = ((0, 1), (3, 4), (2, 4), (2, 3), (1, 4), (0, 3), (0, 2), (1, 3), (1, 2))


def unlike(first: Number, second: Number) -> Number:
    """For each digit, where the two differ. With the result, either gives back the other."""
    return [a ^ b for a, b in zip(first, second)]


def flipped(number: Number, every: Plane) -> Number:
    return [digit ^ every for digit in number]


def same_rank(rank: Number, other_flipped: Number) -> Plane:
    """The other comes flipped, as it is compared with many."""
    (a, b, c, d), (w, x, y, z) = rank, other_flipped
    return (a ^ w) & (b ^ x) & (c ^ y) & (d ^ z)


def exceeds(number: Number, other: Number) -> Plane:
    differing = unlike(number, other)
    return _decided(number[1:], differing[1:], number[0] & differing[0])


def exceeds_if_unequal(number: Number, other: Number) -> Plane:
    """A little quicker than `exceeds`, but it may be set where they are equal."""
    return _decided(number[1:], unlike(number[1:], other[1:]), number[0])


def _decided(digits: Number, differing: Number, otherwise: Plane) -> Plane:
    """The highest of the digits that differs from another number's."""
    for digit, differs in zip(digits, differing):
        otherwise ^= (otherwise ^ digit) & differs
    return otherwise


def chosen(numbers: Sequence[Number], lanes: Planes) -> Number:
    """Each number in its own lanes, and zero in the rest."""
    return [union(map(and_, digits, lanes)) for digits in zip(*numbers)]


def sorted_five(numbers: Sequence[Number]) -> list[Number]:
    """The largest first."""
    ordered = list(numbers)
    for high, low in _SORTING_NETWORK:
        first, second = ordered[high], ordered[low]
        differing = unlike(first, second)
        swapping = _decided(second[1:], differing[1:], second[0])
        changes = [differs & swapping for differs in differing[:-1]]
        ordered[high] = [*unlike(first, changes), first[-1] | second[-1]]
        ordered[low] = [*unlike(second, changes), first[-1] & second[-1]]
    return ordered


def largest(numbers: Sequence[Number], entered: Planes, every: Plane) -> tuple[Number, Planes]:
    """The largest of the numbers that are entered in each lane, and where each is that one."""
    best: Number = []
    for digits in reversed([*zip(*numbers)]):
        best.insert(0, union(map(and_, entered, digits)))
        unset = best[0] ^ every
        entered = [lanes & (digit | unset) for lanes, digit in zip(entered, digits)]
    return best, entered
