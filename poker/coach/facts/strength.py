"""How good a hand is: where it stands now, and how often it wins in the end."""

from typing import NamedTuple

from poker.coach.facts.holding import ANY_HAND, Holding, Tightness
from poker.odds.job import Job
from poker.odds.planes import Steps
from poker.ranges.combos import combo_of, label_of, starting_hands
from poker.ranges.hand_order import HAND_ORDER

QUICK_TRIALS = 30_000
CLOSE_MARGIN = 0.002


class Standing(NamedTuple):
    """Against each hand that one opponent could hold, or against a sample of them."""

    beats: int
    ties: int
    trails: int
    exact: bool

    @property
    def total(self) -> int:
        return self.beats + self.ties + self.trails


class Place(NamedTuple):
    label: str
    place: int  # from 1
    among: int
    top: float  # the share of all hands dealt that are this good or better


class Chance(NamedTuple):
    opponents: int
    share: float
    exact: bool

    @property
    def fair(self) -> float:
        return 1 / (self.opponents + 1)


Strength = Standing | Place | Chance


def strength(holding: Holding) -> Strength:
    """The quickest sound measure for this game and street."""
    if holding.before_flop and holding.game.has_ranges:
        order = HAND_ORDER[holding.game.name].split()
        label = label_of(combo_of(holding.cards))
        sizes = [len(starting_hands()[name]) for name in order]
        place = order.index(label) + 1
        return Place(label, place, len(order), sum(sizes[:place]) / sum(sizes))
    if holding.before_flop:
        job = Job(holding.to_the_end([ANY_HAND]), trials=QUICK_TRIALS, seed=0)
        return Chance(1, job.result().share[0], exact=False)
    trials = None if holding.game.has_ranges else QUICK_TRIALS
    result = Job(holding.as_it_stands(), trials=trials, seed=0).result()
    beats, ties = (round(part[0] * result.deals) for part in (result.win, result.tie))
    return Standing(beats, ties, result.deals - beats - ties, result.exact)


def chance(
    holding: Holding, opponents: list[Tightness], trials: int | None = None
) -> Steps[Chance]:
    """The share of the pot if everyone stays to the end. The same cards give the same figure."""
    job = Job(holding.to_the_end(opponents), trials=trials, seed=0, margin=CLOSE_MARGIN)
    yield from job.slices()
    return Chance(len(opponents), job.result().share[0], job.exact)


def chances(holding: Holding) -> Steps[list[Chance]]:
    """Against each number of random hands that the deck can serve."""
    found = []
    for opponents in range(1, holding.most_opponents + 1):
        found.append((yield from chance(holding, [ANY_HAND] * opponents)))
        yield
    return found
