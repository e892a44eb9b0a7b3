"""Counting who wins how much."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from poker.odds.batches import judge
from poker.odds.features import read_board
from poker.odds.knockout import Holds, Outcome
from poker.odds.planes import Plane, Planes, Steps, at_least, union, with_known
from poker.odds.spot import Endings, Spot
from poker.ranking.categories import Category

Z_95 = 1.96


@dataclass(frozen=True)
class Equity:
    share: list[float]  # of the pot
    win: list[float]  # outright
    tie: list[float]  # deals split
    margin: list[float]  # 95%, on the share
    deals: int
    exact: bool


class Lanes(NamedTuple):
    plane: Plane
    deals: int = 1  # how many deals each lane stands for; negative to take them away again
    weight: float = 1.0  # of each such deal, from the players' ranges


class Batch(NamedTuple):
    lanes: list[Lanes]
    outcome: Outcome
    hands: list[Planes]
    board: Planes  # empty where a lane stands for many boards


class Taking(NamedTuple):
    player: int
    sharers: int
    plane: Plane


def takings(won: Planes) -> list[Taking]:
    """Each player's winning deals, by how many players share the pot."""
    reached = [*at_least(won, len(won)), 0]
    splits = [plane ^ more for plane, more in pairwise(reached)]
    return [
        Taking(player, sharers, plane)
        for sharers, split in enumerate(splits, 1)
        for player, winning in enumerate(won)
        if (plane := winning & split)
    ]


class Tally:
    needs_cards = False  # whether `add` looks at the cards, not just at who won

    def __init__(self, players: int) -> None:
        self.deals, self.total = 0, 0.0
        self.won = [[0.0] * players for _ in range(players)]  # [player][sharers - 1]

    def add(self, batch: Batch) -> Steps[None]:
        self.count(takings(batch.outcome.won), batch.lanes)
        yield

    def count(self, taken: Sequence[Taking], groups: Iterable[Lanes]) -> None:
        for lanes, deals, weight in groups:
            counted = lanes.bit_count() * deals
            self.deals += counted
            self.total += counted * weight
            for player, sharers, plane in taken:
                self.won[player][sharers - 1] += (plane & lanes).bit_count() * deals * weight

    def count_two(
        self, player: int, deals: int, wins: float, ties: float, *, weight: float
    ) -> None:
        """Add deals between two players, from one player's side."""
        self.deals += deals
        self.total += deals * weight
        for side, outright in ((player, wins), (1 - player, deals - wins - ties)):
            self.won[side][0] += outright * weight
            self.won[side][1] += ties * weight

    def share(self, player: int) -> float:
        return self._fraction(self._moment(player, 1))

    def margin(self, player: int) -> float:
        """Two imagined wins and losses keep this honest for a hand that has never yet won."""
        deals, scale = self.deals + 4, self.deals / self.total if self.deals else 0
        mean, square = ((scale * self._moment(player, power) + 2) / deals for power in (1, 2))
        return Z_95 * sqrt((square - mean * mean) / deals)

    def equity(self, exact: bool) -> Equity:
        players = range(len(self.won))
        return Equity(
            share=[self.share(player) for player in players],
            win=[self._fraction(won[0]) for won in self.won],
            tie=[self._fraction(sum(won[1:])) for won in self.won],
            margin=[0.0 if exact else self.margin(player) for player in players],
            deals=self.deals,
            exact=exact,
        )

    def _moment(self, player: int, power: int) -> float:
        return sum(won / sharers**power for sharers, won in enumerate(self.won[player], 1))

    def _fraction(self, weight: float) -> float:
        # Adding and taking away fractional weights can round to just outside the interval.
        return min(1.0, max(0.0, weight / self.total))


def tally_deals(
    spot: Spot, tally: Tally, dealt: list[Planes], lanes: list[Lanes], every: Plane
) -> Steps[None]:
    """Judge and count deals, given the unknown cards of each seat and then of the board."""
    hands = [with_known(cards, seat.known, every) for seat, cards in zip(spot.seats, dealt)]
    board = with_known(dealt[-1], spot.board, every)
    outcome = yield from judge(spot, read_board(board) if spot.game.board else None, hands, every)
    for seat, holds in zip(spot.seats, outcome.holds):
        if seat.endings:
            lanes = list(_by_ending(lanes, seat.endings, holds, spot.game.order))
    yield from tally.add(Batch(lanes, outcome, hands, board))


def _by_ending(
    groups: list[Lanes], endings: Endings, holds: Holds, order: tuple[Category, ...]
) -> Iterator[Lanes]:
    for left, deals, weight in groups:
        for floor, its_weight in endings:
            reached = order[: order.index(floor) + 1]
            part = left & union(map(holds.__getitem__, reached)) if floor != order[-1] else left
            left ^= part
            if part:
                yield Lanes(part, deals, weight * its_weight)
