"""Bit slicing: a *plane* is an integer whose bit i, or *lane* i, is one fact about deal i.

One `&`, `|` or `^` then works on every deal at once. Nothing here uses `~`, because negative
integers are slow: `every` is the plane of all lanes, and `every ^ plane` is the complement.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import comb
from operator import or_, xor

Plane = int
Planes = list[Plane]  # one for each of 52 cards, or for each of 13 ranks from the twos up

# Lanes in a batch. A quarter of this is much slower per deal, and twice as many gains little.
WIDTH = 1 << 17
HIGH_FIRST = range(12, -1, -1)


@lru_cache(maxsize=4)
def ones(lanes: int) -> Plane:
    return (1 << lanes) - 1


def union(planes: Iterable[Plane]) -> Plane:
    # Empty planes are skipped, as `0 | plane` costs a whole copy.
    filled = filter(None, planes)
    return reduce(or_, filled, next(filled, 0))


def parity(planes: Iterable[Plane]) -> Plane:
    """The lanes in which an odd number of the planes is set."""
    filled = filter(None, planes)
    return reduce(xor, filled, next(filled, 0))


def without(plane: Plane, unwanted: Plane) -> Plane:
    return plane ^ (plane & unwanted) if unwanted else plane


def at_least(planes: Iterable[Plane], count: int) -> Planes:
    """The lanes in which at least one of the planes is set, at least two, … up to `count`."""
    reached = [0] * count
    for plane in filter(None, planes):
        for level in range(count - 1, 0, -1):
            if reached[level - 1]:
                reached[level] |= reached[level - 1] & plane
        reached[0] |= plane
    return reached


def first_few(planes: Iterable[Plane], count: int, among: Plane) -> tuple[Planes, Planes]:
    """The planes, keeping in each of these lanes only the first `count` that are set.

    Also, for each n below `count`, those of the lanes in which n or fewer are set.
    """
    at_most, picked = [among] * count, []
    for plane in planes:
        taken = plane & at_most[-1]
        picked.append(taken)
        if taken:
            for n in range(count - 1, 0, -1):
                fewer = taken & at_most[n - 1]
                at_most[n] ^= taken ^ fewer
                taken = fewer
            at_most[0] ^= taken
    return picked, at_most


def merged(first: Planes, second: Planes) -> Planes:
    """The union of each pair of planes."""
    return [a | b if a and b else a or b for a, b in zip(first, second)]


def tile(plane: Plane, lanes: int, times: int) -> Plane:
    """A plane that is `lanes` wide, repeated side by side."""
    if times == 1 or not plane:
        return plane
    half = tile(plane, lanes, times // 2)
    doubled = half | half << lanes * (times // 2)
    return doubled << lanes | plane if times % 2 else doubled


def join_blocks(blocks: Iterable[bytes]) -> Plane:
    return int.from_bytes(b"".join(blocks), "little")


def card_planes(cards: Sequence[int], planes: Sequence[Plane]) -> Planes:
    """52 planes, empty but for these cards."""
    placed = [0] * 52
    for card, plane in zip(cards, planes):
        placed[card] = plane
    return placed


def with_known(dealt: Planes, known: Iterable[int], every: Plane) -> Planes:
    """Add cards that are the same in every deal."""
    cards = dealt.copy()
    for card in known:
        cards[card] = every
    return cards


@lru_cache(maxsize=8)
def all_subsets(count: int, size: int) -> tuple[Plane, ...]:
    """A plane for each of `count` things, with a lane for each way to choose `size` of them.

    The choices among n + 1 things are those among the first n, followed by the smaller choices
    among the first n with the new thing added.
    """
    by_size: list[Planes] = [[] for _ in range(size + 1)]
    for n in range(count):
        for k in range(size, 0, -1):
            done = comb(n, k)
            by_size[k] = [old | added << done for old, added in zip(by_size[k], by_size[k - 1])]
            by_size[k].append(ones(comb(n, k - 1)) << done)
        by_size[0].append(0)
    return tuple(by_size[size])
