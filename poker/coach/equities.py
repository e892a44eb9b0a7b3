"""One holding's equity against the ranges that were read."""

from functools import cached_property, lru_cache
from operator import mul
from random import Random

from poker.coach.groups import COMBOS, groups_on
from poker.coach.ranges import Line
from poker.odds.columns import Vector
from poker.odds.equity import Job
from poker.odds.exact.heads_up import Race
from poker.odds.exact.preflop_table import class_table
from poker.odds.multiway import concentration_for
from poker.odds.spot import Indexes, Seat, Spot, range_seat
from poker.ranges.combos import Combo, Weights
from poker.ranking.games import HOLDEM
from poker.study.concentrations import CONCENTRATIONS

DEALS = 500  # of hands to several opponents. Each is played on every runout.
PREFLOP_TRIALS = 10_000


class Equities:
    def __init__(self, line: Line, player: int, own: Combo) -> None:
        self.line, self.own, self.turn = line, own, line.turn(player)
        self.groups = groups_on(line.board)
        self.group = self.groups.group_of[own]
        self._possible, self._each = _against_each(own, line.board)

    @cached_property
    def _weights(self) -> dict[int, Vector]:
        """By opponent and combo, less what our cards rule out. If that is all, any hand will do."""
        left = {
            other: list(map(mul, self.line.reads[other].weights, self._possible))
            for other in self.turn.opponents
        }
        return {other: it if any(it) else self._possible for other, it in left.items()}

    @cached_property
    def masses(self) -> dict[int, Vector]:
        """By opponent and group. Each adds up to 1."""
        return {at: normalised(self.groups.mass(it)) for at, it in self._weights.items()}

    @cached_property
    def by_group(self) -> dict[int, Vector]:
        """By opponent, our equity against each group of their hands."""
        if not self.line.board:
            return dict.fromkeys(self.turn.opponents, _against_starting_hands(self.group))
        found = {}
        for other, weights in self._weights.items():
            won, total = self.groups.mass(map(mul, weights, self._each)), sum(weights)
            found[other] = [it and pots / total / it for pots, it in zip(won, self.masses[other])]
        return found

    def heads_up(self, other: int) -> float:
        return self.against(other, self.masses[other])

    def against(self, other: int, mass: Vector) -> float:
        """Against a part of that opponent's range, given by group."""
        return min(float(sum(map(mul, mass, self.by_group[other])) / (sum(mass) or 1)), 1.0)

    def range_of(self, other: int) -> Weights:
        weights = self._weights[other]
        most = max(weights)
        return {combo: weight / most for combo, weight in zip(COMBOS, weights) if weight}

    @cached_property
    def share(self) -> float:
        """At a showdown with those who have put chips in by choice."""
        involved, board = self.turn.involved, self.line.board
        if len(involved) == 1:
            return self.heads_up(involved[0])
        if not board:
            seats = [range_seat(self.range_of(other), set()) for other in involved]
            spot = Spot(HOLDEM, (Seat(self.own), *seats), to_come=5)
            return Job(spot, trials=PREFLOP_TRIALS, seed=0).result().share[0]
        rng = Random(0)
        hands = [rng.choices(COMBOS, self._weights[other], k=DEALS) for other in involved]
        sampled = _race(self.own, board).share_against(zip(*hands))
        least = min(map(self.heads_up, involved))
        return least / len(involved) if sampled is None else sampled

    @cached_property
    def concentration(self) -> float:
        """For `against_all`. After the flop it is the one that agrees with the sample."""
        if not self.line.board or len(self.turn.opponents) == 1:
            return CONCENTRATIONS[0 if self.line.board else self.group]
        return concentration_for(list(map(self.heads_up, self.turn.opponents)), self.share)

    @cached_property
    def has_the_nuts(self) -> bool:
        """No holding is the favourite against it, and it is more than the board gives everyone."""
        each = [equity for equity, dealt in zip(self._each, self._possible) if dealt]
        return min(each) >= 0.5 < max(each)


def normalised(mass: Vector) -> Vector:
    total = sum(mass) or 1
    return [weight / total for weight in mass]


@lru_cache(maxsize=8)
def _race(own: Combo, board: Indexes) -> Race:
    return Race(own, board)


def _against_starting_hands(group: int) -> Vector:
    table = class_table()
    return [pots / met for pots, met in zip(table.pots[group], table.meetings[group])]


@lru_cache(maxsize=16)
def _against_each(own: Combo, board: Indexes) -> tuple[Vector, Vector]:
    """By `COMBOS`: 1 if it can be dealt with ours, and our equity against it."""
    if board:
        shares = _race(own, board).shares()
        return [float(combo in shares) for combo in COMBOS], [shares.get(c, 0.0) for c in COMBOS]
    groups = groups_on(board)
    possible = [float(first not in own and second not in own) for first, second in COMBOS]
    return possible, list(groups.by_combo(_against_starting_hands(groups.group_of[own])))
