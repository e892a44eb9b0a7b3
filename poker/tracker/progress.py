"""A leak's cost per 100 hands over time."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from poker.tracker.leaks import Leak
from poker.tracker.summaries import Tracked

FEWEST_IN_A_PERIOD = 50
MOST_PERIODS = 6


class Period(NamedTuple):
    start: str  # when its first hand was played
    costs: list[float]  # of the leak in each hand, in big blinds

    @property
    def per_hundred(self) -> float:
        return 100 * sum(self.costs) / len(self.costs)


def periods_of(leak: Leak, hands: Sequence[Tracked]) -> list[Period]:
    """Equal runs of the judged hands, which come oldest first. Empty if there are too few.

    Hands that the user picked are no sample of their play, and are left out.
    """
    judged = [hand for hand in hands if hand.mistakes is not None and not hand.summary.picked]
    count = min(len(judged) // FEWEST_IN_A_PERIOD, MOST_PERIODS)
    costs: dict[int, float] = {}
    for hand, mistake in leak.cases:
        costs[id(hand)] = costs.get(id(hand), 0) + mistake.cost
    runs = (
        judged[len(judged) * at // count : len(judged) * (at + 1) // count] for at in range(count)
    )
    periods = [Period(run[0].summary.when, [costs.get(id(it), 0) for it in run]) for run in runs]
    return periods if count > 1 else []


def trend(periods: Sequence[Period]) -> int:
    """-1 if the later half costs clearly less than the earlier, 1 if clearly more, else 0."""
    half = len(periods) // 2
    means, variance = [], 0.0
    for some in (periods[:half], periods[-half:]):
        costs = [cost for period in some for cost in period.costs]
        means.append(mean := sum(costs) / len(costs))
        variance += (sum(cost * cost for cost in costs) / len(costs) - mean**2) / len(costs)
    change = means[1] - means[0]
    return 0 if abs(change) <= 2 * sqrt(max(variance, 0)) else 1 if change > 0 else -1
