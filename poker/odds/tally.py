"""Adding up showdown results into equity, wins, ties and a margin of error."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product, starmap, zip_longest
from math import fsum, sqrt
from operator import add, mul
from typing import NamedTuple

from poker.odds.planes.bits import Plane, Planes, at_least, union, with_known, without
from poker.odds.planes.features import board_features
from poker.odds.planes.judge import judge
from poker.odds.planes.knockout import Holds, Outcome
from poker.odds.spot import Endings, Spot
from poker.ranking.categories import Category
from poker.steps import Steps

# A little over 1.96, as deals that are only pairwise independent have slightly heavier tails.
_Z_95 = 2.0

_Splits = list[tuple[int, Plane]]  # a number of winners, and the deals that have so many


@dataclass(frozen=True)
class Equity:
    share: list[float]  # equity: the mean fraction of the pot
    win: list[float]  # outright
    tie: list[float]  # deals split
    margin: list[float]  # 95%, on the share
    deals: int
    exact: bool


@dataclass(frozen=True)
class HiLoEquity(Equity):
    scoop: list[float]  # the whole pot, as `win` is
    high: list[float]  # won or shared
    low: list[float]
    quartered: list[float]  # a share of one half, and none of the other


class Lanes(NamedTuple):
    """A group of lanes that count alike."""

    plane: Plane
    deals: int = 1  # how many deals each lane stands for; negative to take them away again
    weight: float = 1.0  # of each such deal, from the players' ranges


class Batch(NamedTuple):
    """Deals that have been ranked, ready to be tallied."""

    lanes: list[Lanes]
    outcome: Outcome
    hands: list[Planes]
    board: Planes  # empty where a lane stands for many boards

    def weight_of(self, plane: Plane) -> float:
        return sum(
            (lanes & plane).bit_count() * deals * weight for lanes, deals, weight in self.lanes
        )


class PotShare(NamedTuple):
    """The deals in which a player takes this fraction of the pot."""

    player: int
    fraction: float
    plane: Plane


class Tally:
    """Running totals over the deals counted so far."""

    needs_cards = False  # whether `add` looks at the cards, not just at who won

    def __init__(self, players: int) -> None:
        self.deals, self.total = 0, 0.0
        # For each player, the weight of the deals by the fraction of the pot that they take.
        self.taken = [defaultdict[float, float](float) for _ in range(players)]
        self._halves: list[list[float]] = []  # in hi-lo, for each player; see `_hi_lo_results`
        # Ordered pairs of deals with the same hole cards: in all, and by the product of two shares.
        self._pairs, self._products = 0, [Counter[float]() for _ in range(players)]

    def merge(self, other: "Tally") -> None:
        self.deals += other.deals
        self.total += other.total
        self._pairs += other._pairs
        self._products = [*map(add, self._products, other._products)]
        for own, more in zip(self.taken, other.taken):
            for fraction, weight in more.items():
                own[fraction] += weight
        if other._halves:
            halves = zip_longest(self._halves, other._halves, fillvalue=[0.0] * 3)
            self._halves = [[*map(add, own, more)] for own, more in halves]

    def add(self, batch: Batch) -> Steps[None]:
        self.count(pot_shares(batch.outcome), batch.lanes)
        self.count_halves(batch)
        yield

    def count_halves(self, batch: Batch) -> None:
        if batch.outcome.won_low:
            self._halves = self._halves or [[0.0] * 3 for _ in self.taken]
            for weights, planes in zip(self._halves, _hi_lo_results(batch.outcome)):
                for kind, plane in enumerate(planes):
                    weights[kind] += batch.weight_of(plane)

    def count(self, taken: Sequence[PotShare], groups: Iterable[Lanes]) -> None:
        for lanes, deals, weight in groups:
            width = lanes.bit_count()
            counted, gapless = width * deals, width == lanes.bit_length()
            self.deals += counted
            self.total += counted * weight
            for player, fraction, plane in taken:
                won = plane if gapless and plane.bit_length() <= width else plane & lanes
                self.taken[player][fraction] += won.bit_count() * deals * weight

    def count_winners(self, won: Planes, deals: int, unknown: Sequence[int]) -> None:
        """The `unknown` seats hold any cards, so they fare alike, and share what the rest leave."""
        self.deals += deals
        self.total += deals
        for winners, split in _by_winner_count(won):
            left = winners * split.bit_count()
            for player, plane in enumerate(won):
                if player not in unknown:
                    left -= (times := (plane & split).bit_count())
                    self.taken[player][1 / winners] += times
            for player in unknown:
                self.taken[player][1 / winners] += left / len(unknown)

    def count_alike(self, first: Outcome, second: Outcome, lanes: Plane, times: int) -> None:
        """Note two boards that were dealt to the same hole cards, as a sample of such pairs."""
        self._pairs += lanes.bit_count() * times
        for one, other in product(pot_shares(first), pot_shares(second)):
            if one.player == other.player:
                both = (one.plane & other.plane & lanes).bit_count()
                self._products[one.player][one.fraction * other.fraction] += both * times

    def count_heads_up(
        self, player: int, deals: int, wins: float, ties: float, *, weight: float
    ) -> None:
        """Add deals between two players, from one player's side."""
        self.deals += deals
        self.total += deals * weight
        for side, outright in ((player, wins), (1 - player, deals - wins - ties)):
            self.taken[side][1] += outright * weight
            self.taken[side][0.5] += ties * weight

    def share(self, player: int) -> float:
        """The player's equity."""
        return self._fraction(self._moment(player, 1))

    def margin(self, player: int) -> float:
        """The 95% margin of error, to the far end of an Agresti–Coull ("plus four") interval.

        Adding two wins and two losses keeps it valid after few deals, and for a hand that hasn't
        won yet. Deals that share their hole cards tend to end alike, which widens it.
        """
        deals, scale = self.deals + 4, self.deals / self.total if self.deals else 0
        mean, square = ((scale * self._moment(player, power) + 2) / deals for power in (1, 2))
        off_centre = abs(mean - self.share(player)) + 0.5 / deals if self.deals else 1.0
        together = fsum(starmap(mul, self._products[player].items()))
        alike = max(0.0, together - self._pairs * self.share(player) ** 2) if self._pairs else 0.0
        return min(1.0, off_centre + _Z_95 * sqrt((square - mean * mean + alike / deals) / deals))

    def equity(self, exact: bool) -> Equity:
        players = range(len(self.taken))
        ties = [
            fsum(weight for fraction, weight in own.items() if fraction < 1) for own in self.taken
        ]
        found = Equity(
            share=[self.share(player) for player in players],
            win=[self._fraction(own[1]) for own in self.taken],
            tie=[*map(self._fraction, ties)],
            margin=[0.0 if exact else self.margin(player) for player in players],
            deals=self.deals,
            exact=exact,
        )
        if not self._halves:
            return found
        high, low, quartered = ([*map(self._fraction, kind)] for kind in zip(*self._halves))
        return HiLoEquity(**vars(found), scoop=found.win, high=high, low=low, quartered=quartered)

    def _moment(self, player: int, power: int) -> float:
        return fsum(weight * fraction**power for fraction, weight in self.taken[player].items())

    def _fraction(self, weight: float) -> float:
        # Adding and taking away fractional weights can round to just outside the interval.
        return min(1.0, max(0.0, weight / self.total))


def tally_deals(
    spot: Spot, tally: Tally, dealt: list[Planes], lanes: list[Lanes], every: Plane
) -> Steps[Outcome]:
    """Rank and count deals, given the unknown cards of each seat and then of the board."""
    hands = [with_known(cards, seat.known, every) for seat, cards in zip(spot.seats, dealt)]
    board = with_known(dealt[-1], spot.board, every)
    features = board_features(board) if spot.game.board else None
    losers_matter = tally.needs_cards or any(seat.endings for seat in spot.seats)
    outcome = yield from judge(spot, features, hands, every, losers_matter=losers_matter)
    for seat, holds in zip(spot.seats, outcome.holds):
        if seat.endings:
            lanes = list(_by_ending(lanes, seat.endings, holds, spot.game.order))
    yield from tally.add(Batch(lanes, outcome, hands, board))
    return outcome


def _by_ending(
    groups: list[Lanes], endings: Endings, holds: Holds, order: tuple[Category, ...]
) -> Iterator[Lanes]:
    for left, deals, weight in groups:
        for floor, its_weight in endings:
            reached = order[: order.index(floor) + 1]
            matching = left & union(map(holds.__getitem__, reached)) if floor != order[-1] else left
            left ^= matching
            if matching:
                yield Lanes(matching, deals, weight * its_weight)


def pot_shares(outcome: Outcome) -> list[PotShare]:
    if outcome.won_low:
        return list(_hi_lo_shares(outcome))
    return [
        PotShare(player, 1 / winners, plane)
        for winners, split in _by_winner_count(outcome.won)
        for player, winning in enumerate(outcome.won)
        if (plane := winning & split)
    ]


def _by_winner_count(won: Planes) -> _Splits:
    reached = [*at_least(won, len(won)), 0]
    splits = enumerate((plane ^ more for plane, more in pairwise(reached)), 1)
    return [(winners, plane) for winners, plane in splits if plane]


def _hi_lo_shares(outcome: Outcome) -> Iterator[PotShare]:
    low = list(outcome.won_low)
    highs, lows, split = _by_winner_count(outcome.won), _by_winner_count(low), union(low)
    for player, (high_won, low_won) in enumerate(zip(outcome.won, low)):
        halves = product(_halves(high_won, highs, split), _halves(low_won, lows, split))
        whole = without(high_won, split)
        pieces = [(1 / winners, whole & plane) for winners, plane in highs]
        pieces += [(a + b, first & second) for (a, first), (b, second) in halves]
        by_fraction: dict[float, Plane] = {}
        for fraction, plane in pieces:
            if fraction and plane:
                by_fraction[fraction] = union((by_fraction.get(fraction, 0), plane))
        yield from (PotShare(player, fraction, plane) for fraction, plane in by_fraction.items())


def _halves(won: Plane, splits: _Splits, split: Plane) -> list[tuple[float, Plane]]:
    """The deals in which the pot is split, by how much of it this half brings."""
    taken = [(0.5 / winners, won & split & plane) for winners, plane in splits]
    return [(fraction, plane) for fraction, plane in [(0.0, without(split, won)), *taken] if plane]


def _hi_lo_results(outcome: Outcome) -> list[tuple[Plane, Plane, Plane]]:
    """For each player, the deals in which they win or tie the high, the low, and are quartered.

    Quartered means sharing one half with others and winning none of the other.
    """
    shared_high, shared_low = (at_least(won, 2)[1] for won in (outcome.won, outcome.won_low))
    shared_high &= union(outcome.won_low)
    return [
        (high, low, (high ^ low) & (high & shared_high | low & shared_low))
        for high, low in zip(outcome.won, outcome.won_low)
    ]
