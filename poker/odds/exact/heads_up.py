"""Exact heads-up hold'em equity from the flop on, however wide the ranges.

A block of lanes holds every runout. Combos that differ only in suits that can't make a flush form
one class (suit isomorphism), and each class is ranked once. The wider range's classes lie side by
side, a block each, and each class of the other range is compared with them all in one pass.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import comb

from poker.odds.planes.bits import (
    Plane,
    Planes,
    all_subsets,
    at_least,
    card_planes,
    join_blocks,
    ones,
    tile,
    with_known,
)
from poker.odds.planes.features import board_features
from poker.odds.planes.judge import judge
from poker.odds.spot import Indexes, Seat, Spot
from poker.odds.tally import Tally
from poker.ranges.combos import Combo
from poker.ranking.games import HOLDEM
from poker.steps import Steps, finish

_ComboClass = list[tuple[Indexes, float]]  # suit-isomorphic combos, with their weights


class _Runouts:
    """A block of lanes, one for each runout. It is padded to `stride` whole bytes."""

    def __init__(self, spot: Spot) -> None:
        stub = spot.stub
        lanes = comb(len(stub), spot.to_come)
        self.every, self.stride = ones(lanes), -(-lanes // 8)
        self.cards = card_planes(stub, all_subsets(len(stub), spot.to_come))
        self.board = with_known(self.cards, spot.board, self.every)

    def repeat(self, plane: Plane, times: int) -> Plane:
        return tile(plane, 8 * self.stride, times)

    def block(self, plane: Plane) -> bytes:
        return plane.to_bytes(self.stride, "little")

    def blocks(self, plane: Plane, count: int) -> list[bytes]:
        data = plane.to_bytes(self.stride * count, "little")
        return [data[start : start + self.stride] for start in range(0, len(data), self.stride)]

    def compare(self, ours: Planes, index: int, theirs: Planes, count: int) -> list[list[bytes]]:
        """Where block `index` of our strengths wins, and ties, against each of `count` blocks."""
        ahead, tied = 0, self.repeat(self.every, count)
        for our_digits, their_digit in zip(ours, theirs):
            our_digit = self.repeat(our_digits >> 8 * self.stride * index & self.every, count)
            differs = (our_digit ^ their_digit) & tied
            ahead |= differs & our_digit
            tied ^= differs
        return [self.blocks(ahead, count), self.blocks(tied, count)]


class _Opponents:
    """The wider range's combos of one weight, with a block of runouts each."""

    def __init__(self, members: list[tuple[int, Indexes]], runouts: _Runouts) -> None:
        self._classes, self._hands = zip(*members)
        self._runouts, self._free = runouts, dict[int, Plane]()
        cards, every = runouts.cards, runouts.every
        self._possible = [every ^ (cards[first] | cards[second]) for first, second in self._hands]

    def spread(self, by_class: list[bytes]) -> Plane:
        return join_blocks([by_class[index] for index in self._classes])

    def without_card(self, card: int) -> Plane:
        """The possible deals in which neither this player nor the runout has the card."""
        if card not in self._free:
            block, unused = self._runouts.block, self._runouts.every ^ self._runouts.cards[card]
            self._free[card] = join_blocks(
                [
                    block(0 if card in hand else possible & unused)
                    for hand, possible in zip(self._hands, self._possible)
                ]
            )
        return self._free[card]


def count_heads_up(spot: Spot, tally: Tally) -> Iterator[float | None]:
    ranges = [_combo_classes(spot, seat) for seat in spot.seats]
    narrow, wide = sorted((0, 1), key=lambda player: len(ranges[player]))
    runouts, count = _Runouts(spot), len(ranges[wide])
    members = defaultdict(list)
    for number, combo_class in enumerate(ranges[wide]):
        for hand, weight in combo_class:
            members[weight].append((number, hand))
    opponents = {weight: _Opponents(group, runouts) for weight, group in members.items()}
    theirs = yield from _strengths(spot, ranges[wide], runouts)
    strengths = yield from _strengths(spot, ranges[narrow], runouts)
    for number, combo_class in enumerate(ranges[narrow]):
        ahead, tied = runouts.compare(strengths, number, theirs, count)
        for their_weight, group in opponents.items():
            wins, ties = group.spread(ahead), group.spread(tied)
            for (first, second), weight in combo_class:
                valid = group.without_card(first) & group.without_card(second)
                counts = (plane.bit_count() for plane in (valid, valid & wins, valid & ties))
                tally.count_heads_up(narrow, *counts, weight=weight * their_weight)
                yield None
        yield (number + 1) / len(ranges[narrow])


def _combo_classes(spot: Spot, seat: Seat) -> list[_ComboClass]:
    max_suited = [sum(card % 4 == suit for card in spot.board) + spot.to_come for suit in range(4)]
    # A card's number, less any suit that can't make a flush: in an offsuit hand, and a suited one.
    offsuit, suited = (
        [card + 52 if max_suited[card % 4] >= needed else card // 4 for card in range(52)]
        for needed in (4, 3)
    )
    classes = defaultdict(list)
    for hand, weight in seat.holdings(spot.stub):
        names = suited if hand[0] % 4 == hand[1] % 4 else offsuit
        first, second = names[hand[0]], names[hand[1]]
        classes[(first, second) if first < second else (second, first)].append((hand, weight))
    return list(classes.values())


def _strengths(spot: Spot, classes: list[_ComboClass], runouts: _Runouts) -> Steps[Planes]:
    """Each class's hand strength on each runout, from the first of its combos."""
    full, empty = runouts.block(runouts.every), runouts.block(0)
    hands = [combo_class[0][0] for combo_class in classes]
    held = sorted({card for hand in hands for card in hand})
    planes = [join_blocks([full if card in hand else empty for hand in hands]) for card in held]
    board = board_features([runouts.repeat(plane, len(classes)) for plane in runouts.board])
    every = runouts.repeat(runouts.every, len(classes))
    outcome = yield from judge(spot, board, [card_planes(held, planes)], every)
    return outcome.best


class BoardCombos:
    """Every combo that a board leaves. `kinds` lists them in suit-isomorphic classes."""

    def __init__(self, board: Indexes) -> None:
        any_two = Seat(missing=2)
        self._spot = Spot(HOLDEM, (any_two, any_two), board, 5 - len(board))
        self._classes = _combo_classes(self._spot, any_two)
        self.kinds = [[(hand[1], hand[0]) for hand, _ in combos] for combos in self._classes]
        self.class_of = {combo: at for at, combos in enumerate(self.kinds) for combo in combos}
        self.runouts = _Runouts(self._spot)

    @cached_property
    def strengths(self) -> Planes:
        return finish(_strengths(self._spot, self._classes, self.runouts))


@lru_cache(maxsize=6)
def rivals_on(board: Indexes) -> BoardCombos:
    return BoardCombos(board)


class Race:
    """One hand's equity on a board, from the runouts on which it beats or ties each class."""

    def __init__(self, own: Combo, board: Indexes) -> None:
        self._own, self._combos = own, rivals_on(board)
        runouts, strengths = self._combos.runouts, self._combos.strengths
        index, count = self._combos.class_of[own], len(self._combos.kinds)
        self._ahead, self._tied = (
            [int.from_bytes(block, "little") for block in blocks]
            for blocks in runouts.compare(strengths, index, strengths, count)
        )
        possible = runouts.every ^ (runouts.cards[own[0]] | runouts.cards[own[1]])
        self._without = [possible ^ (possible & plane) for plane in runouts.cards]

    def shares(self) -> dict[Combo, float]:
        """Our equity against each combo that our hand doesn't block."""
        found, without, own = {}, self._without, self._own
        for combo_class, ahead, tied in zip(self._combos.kinds, self._ahead, self._tied):
            for combo in combo_class:
                first, second = combo
                if first not in own and second not in own:
                    valid = without[first] & without[second]
                    won = (valid & ahead).bit_count() + (valid & tied).bit_count() / 2
                    found[combo] = won / valid.bit_count()
        return found

    def share_against(self, deals: Iterable[Sequence[Combo]]) -> float | None:
        """Our equity over these deals, each a combo per opponent. None if none is possible."""
        won, played = 0.0, 0
        for deal in deals:
            cards = {card for combo in deal for card in combo}
            if len(cards) < 2 * len(deal):
                continue
            valid = self._combos.runouts.every
            for card in cards:
                valid &= self._without[card]
            played += valid.bit_count()
            classes = [self._combos.class_of[combo] for combo in deal]
            for index in classes:
                valid &= self._ahead[index] | self._tied[index]
            won += valid.bit_count()
            ties = at_least([valid & self._tied[index] for index in classes], len(classes))
            # The nth player who ties cuts our part from 1/n to 1/(n + 1).
            won -= sum(plane.bit_count() / (n * (n + 1)) for n, plane in enumerate(ties, 1))
        return won / played if played else None
