"""What a holding is worth when a round of betting ends.

It is the holding's equity in each pot, and what the betting still to come adds or takes away. That
part, which holds position and implied odds, is a fitted network's output times the pot and the log
of the stack-to-pot ratio, so it is nothing once the chips are all in.
"""

from collections.abc import Sequence
from math import log, log1p
from operator import mul
from typing import NamedTuple

from poker.coach import parameters
from poker.coach.equities import Equities
from poker.coach.groups import nearness_to_top
from poker.coach.network import networks
from poker.coach.ranges import Line
from poker.odds.columns import Vector
from poker.odds.multiway import against_all

NETWORKS = ("preflop value", "flop value", "turn value")
DEEPEST = 40  # the greatest stack-to-pot ratio that the fit has many of


class Rival(NamedTuple):
    """An opponent who sees the round out. All is numbers, so that several can be averaged."""

    equity: float  # ours against them
    stake: float  # in the whole hand, once they have called
    owes: float  # of that, what the line doesn't yet show in the pot
    behind: float
    strength: float  # of their range, against any hand
    later: float  # whether they act after us
    strong: float
    folds: float  # the shifts of their kind
    raises: float


def rival(equities: Equities, line: Line, other: int, mass: Vector) -> Rival:
    """`mass` is their range by group, and adds up to 1."""
    betting, kind = line.betting, line.profiles[other].kind
    owes = min(max(betting.bets) - betting.bets[other], betting.stacks[other])
    return Rival(
        equities.against(other, mass),
        line.in_blinds(betting.totals[other] + owes),
        line.in_blinds(owes),
        line.in_blinds(betting.stacks[other] - owes),
        sum(map(mul, mass, equities.groups.strengths)),
        other > equities.turn.player,
        kind.strong,
        *kind.postflop[:2],
    )


def averaged(rivals: Sequence[Rival], weights: Sequence[float]) -> Rival:
    total = sum(weights)
    return Rival(*(sum(map(mul, field, weights)) / total for field in zip(*rivals)))


class RoundEnd:
    """The line may show some of the rivals as folded: their `owes` makes up for it."""

    def __init__(self, equities: Equities, line: Line, rivals: Sequence[Rival]) -> None:
        self.equities, self.line, self.rivals = equities, line, rivals
        player = equities.turn.player
        self._stake = line.in_blinds(line.betting.totals[player])
        reach = max((each.behind for each in rivals), default=0)
        self.behind = min(line.in_blinds(line.betting.stacks[player]), reach)
        self.pot = self._pot_up_to(self._stake)

    def _pot_up_to(self, level: float) -> float:
        betting, in_blinds = self.line.betting, self.line.in_blinds
        shown = sum(min(in_blinds(total), level) for total in betting.totals if total)
        owed = sum(min(it.stake, level) - min(it.stake - it.owes, level) for it in self.rivals)
        return in_blinds(sum(betting.antes)) + shown + owed

    def _equity(self, level: float = 0) -> float:
        """Against those who have matched this much."""
        each = (it.equity for it in self.rivals if it.stake >= level)
        return against_all(each, self.equities.concentration)

    def at_showdown(self) -> float:
        """With no more betting. Each side pot has its own rivals."""
        short = {it.stake for it in self.rivals if it.stake < self._stake - 1e-6}
        won = below = 0.0
        for level in sorted(short):
            pot = self._pot_up_to(level)
            won, below = won + (pot - below) * self._equity(level), pot
        return won + (self.pot - below) * self._equity(self._stake - 1e-6)

    @property
    def scale(self) -> float:
        return self.pot * log1p(min(self.behind / self.pot, DEEPEST))

    def inputs(self) -> Vector:
        equities, betting, count = self.equities, self.line.betting, len(self.rivals)
        equity, mean = min(self._equity(), 1), averaged(self.rivals, [1] * count)
        raisers = [
            e.player for e in betting.events if e.round == betting.round and e.is_bet_or_raise
        ]
        led = raisers[-1:] == [equities.turn.player]
        return [
            *equities.groups.inputs_of(equities.group),
            *(3 * equity, nearness_to_top(equity), 3 * min(it.equity for it in self.rivals)),
            *(min(count, 4) - 1, mean.later, min(mean.later * count, 1), 4 * mean.strength),
            *(mean.strong, mean.folds, mean.raises),
            *(led, bool(raisers) and not led, len(raisers) > 1),
            self.scale / self.pot / 2,
            log(min(self.pot, 100)) / 2,
        ]

    def value(self) -> float:
        """What we take out of the pot, and win or lose in later rounds."""
        value, number = self.at_showdown(), self.line.betting.round
        if self.behind <= 0 or number == len(NETWORKS):
            return value
        later = self.scale * networks()[NETWORKS[number]].for_one(self.inputs())[0]
        most = self.pot + self.behind * len(self.rivals)
        return min(max(value + later, value * parameters.LEAST_REALISED), most)
